import random
from itertools import combinations

import pytest

from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.simulate import play_game
from mixbook.games.mix.state import Room
from mixbook.games.mix.ui.table.floor_plan import Spot, floor_plan


def crypt(*fronts):
    return [Room("pit", front) for front in (None, *fronts)]


def test_the_longest_way_winds_to_and_fro():
    spots = floor_plan(crypt(*range(8)))
    way = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (2, 1), (2, 0)]
    assert [spots[room] for room in range(9)] == way


def test_a_side_room_lies_beside_the_way():
    assert floor_plan(crypt(0, 0, 2))[1] == Spot(1, 0)


@pytest.mark.parametrize("bushy", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_no_rooms_overlap_and_no_corridors_cross(seed, bushy):
    chooser = random.Random(seed)
    rooms = crypt(*(chooser.randint(0 if bushy else max(0, n - 1), n) for n in range(22)))
    spots = floor_plan(rooms)
    assert len(set(spots.values())) == len(rooms)
    corridors = [sorted((spots[room.behind], spots[n])) for n, room in enumerate(rooms) if n]
    for upper, lower in corridors:
        assert lower.row - upper.row == 1 or (upper.row, upper.column + 1) == lower
    down = [(upper, lower) for upper, lower in corridors if upper.row < lower.row]
    for (a, b), (c, d) in combinations(down, 2):
        assert a.row != c.row or (a.column - c.column) * (b.column - d.column) >= 0


@pytest.mark.parametrize("bot", BOTS)
def test_the_crypts_of_whole_games_fit_a_phone(bot):
    for player in play_game(Mix(), [bot, "expert"], 0).state.players:
        for size in range(1, len(player.rooms) + 1):
            spots = floor_plan(player.rooms[:size]).values()
            assert max(spot.row for spot in spots) < 6
            assert max(spot.column for spot in spots) < 7

import random

import pytest

from mixbook.games.mix.state import Room
from mixbook.games.mix.ui.table.floor_plan import Spot, floor_plan


def crypt(*fronts):
    return [Room("pit", front) for front in (None, *fronts)]


def test_the_longest_way_runs_straight_down_and_side_rooms_share_a_column():
    spots = floor_plan(crypt(0, 0, 2, 2, 4))
    assert [spots[room] for room in (0, 2, 4, 5)] == [Spot(row, 0) for row in range(4)]
    assert (spots[1], spots[3]) == (Spot(1, 1), Spot(2, 1))


@pytest.mark.parametrize("seed", range(40))
def test_no_rooms_overlap_and_no_corridors_meet(seed):
    chooser = random.Random(seed)
    rooms = crypt(*(chooser.randint(0, last) for last in range(25)))
    spots = floor_plan(rooms)
    assert len(set(spots.values())) == len(rooms)
    crossed_by = {}
    for number, room in list(enumerate(rooms))[1:]:
        front, own = spots[room.behind], spots[number]
        assert own.row == front.row + 1
        assert own.column >= front.column
        for column in range(front.column, own.column + 1):
            assert crossed_by.setdefault((own.row, column), room.behind) == room.behind

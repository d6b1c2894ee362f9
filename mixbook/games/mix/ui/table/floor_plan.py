"""Lays a crypt out on a grid. Its longest way winds to and fro, so that all of it fits a phone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count, product
from typing import NamedTuple

from mixbook.games.mix.state import ENTRANCE, Room

# Columns and rows, the best first; and the first lane's row with the rows from lane to lane.
_SIZES = ((4, 3), (5, 3), (5, 4), (6, 4), (5, 5), (6, 5), (7, 5), (7, 6), (7, 7))
_LANES = ((0, 2), (1, 2), (0, 3), (1, 3))
_STEPS = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1), (1, 1), (1, -1))
_PATIENCE = 60

Fronts = tuple[int | None, ...]


class Spot(NamedTuple):
    row: int
    column: int


def floor_plan(rooms: Sequence[Room]) -> Mapping[int, Spot]:
    """Each room's spot. It goes by the crypt's shape alone, and so gives no card away."""
    return _plan(tuple(room.behind for room in rooms))


@lru_cache(maxsize=4096)
def _plan(fronts: Fronts) -> Mapping[int, Spot]:
    depth: dict[int | None, int] = defaultdict(int)
    behind: dict[int | None, list[int]] = defaultdict(list)
    for number in reversed(range(len(fronts))):
        depth[fronts[number]] = max(depth[fronts[number]], depth[number] + 1)
        behind[fronts[number]].insert(0, number)
    for rooms in behind.values():
        rooms.sort(key=lambda number: -depth[number])
    way = [ENTRANCE]
    while behind[way[-1]]:
        way.append(behind[way[-1]][0])

    def walk(number: int) -> Iterator[int]:
        yield number
        for other in reversed(behind[number]):
            yield from walk(other)

    aside = [number for number in walk(ENTRANCE) if number not in way]
    for (columns, rows), (top, gap) in product(_SIZES, _LANES):
        spots = dict(zip(way, _lanes(columns, top, gap), strict=False))
        if spots[way[-1]].row < rows and _tuck(aside, fronts, spots, Spot(rows, columns), count()):
            first = min(spot.row for spot in spots.values())
            return {number: Spot(row - first, column) for number, (row, column) in spots.items()}
    return _in_layers(behind, depth)


def _lanes(columns: int, top: int, gap: int) -> Iterator[Spot]:
    for lane in count():
        across = range(columns)[:: -1 if lane % 2 else 1]
        yield from (Spot(top + lane * gap, column) for column in across)
        yield from (Spot(top + lane * gap + down, across[-1]) for down in range(1, gap))


def _tuck(
    rooms: Sequence[int], fronts: Fronts, spots: dict[int, Spot], size: Spot, tries: Iterator[int]
) -> bool:
    """Put each of `rooms` next to the one in front of it, so that no corridors cross."""
    if not rooms:
        return True
    front, taken = spots[fronts[rooms[0]] or ENTRANCE], {spot: n for n, spot in spots.items()}
    for down, right in _STEPS:
        spot = Spot(front.row + down, front.column + right)
        if spot in taken or not (0 <= spot.row < size.row and 0 <= spot.column < size.column):
            continue
        one, other = (
            taken.get(Spot(front.row, spot.column)),
            taken.get(Spot(spot.row, front.column)),
        )
        if one is not None and other is not None and (fronts[one] == other or fronts[other] == one):
            continue
        spots[rooms[0]] = spot
        if next(tries) < _PATIENCE and _tuck(rooms[1:], fronts, spots, size, tries):
            return True
        del spots[rooms[0]]
    return False


def _in_layers(
    behind: Mapping[int | None, list[int]], depth: Mapping[int | None, int]
) -> dict[int, Spot]:
    """For a crypt too bushy to wind: each room one row below the one in front. It may scroll."""
    spots: dict[int, Spot] = {}
    first_free: dict[int, int] = defaultdict(int)

    def lay(number: int, row: int, leftmost: int) -> None:
        column = max(leftmost, *(first_free[row + step] for step in range(depth[number] + 1)))
        spots[number] = Spot(row, column)
        first_free[row] = column + 1
        for other in behind[number]:
            lay(other, row + 1, column)

    lay(ENTRANCE, 0, 0)
    return spots

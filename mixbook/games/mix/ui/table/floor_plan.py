"""Lays a crypt out on a grid: the entrance on top, each room one row below the one in front."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mixbook.games.mix.state import ENTRANCE, Room


class Spot(NamedTuple):
    row: int
    column: int


def floor_plan(rooms: Sequence[Room]) -> dict[int, Spot]:
    """Each room's spot, in walking order. The longest way runs straight down; none cross."""
    behind = defaultdict(list)
    for number, room in enumerate(rooms):
        behind[room.behind].append(number)
    depth: dict[int, int] = {}
    for number in reversed(range(len(rooms))):
        depth[number] = 1 + max((depth[other] for other in behind[number]), default=0)

    spots: dict[int, Spot] = {}
    first_free: dict[int, int] = defaultdict(int)

    def lay(number: int, row: int, leftmost: int) -> None:
        column = max(leftmost, *(first_free[row + step] for step in range(depth[number])))
        spots[number] = Spot(row, column)
        first_free[row] = column + 1
        for other in sorted(behind[number], key=lambda other: -depth[other]):
            lay(other, row + 1, column)

    if rooms:
        lay(ENTRANCE, 0, 0)
    return spots

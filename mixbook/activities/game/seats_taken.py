"""The games between devices that a browser has opened, so that it finds its way back to them."""

from dataclasses import dataclass, field

from mixbook.activities.saves import read_save, write_save
from mixbook.engine import BadInput, Json
from mixbook.render.friends import TakenSeat

MAX_REMEMBERED = 20


@dataclass
class _Save:
    seats: list[TakenSeat] = field(default_factory=list)


def seats_key(game: str) -> str:
    return f"{game}.friends"


def read_seats(saved: Json) -> list[TakenSeat]:
    try:
        return read_save(saved, _Save).seats[:MAX_REMEMBERED]
    except BadInput:
        return []


def write_seats(seats: list[TakenSeat]) -> Json:
    return write_save(_Save(seats[:MAX_REMEMBERED]))

import json
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import pytest

from mixbook.engine.schema import WrongShape, structure, unstructure


class Side(StrEnum):
    LEFT = "left"


class Place(NamedTuple):
    row: int
    marked: frozenset[int] = frozenset()


@dataclass
class Sample:
    names: list[str] = field(default_factory=list)
    count: int | None = None
    shown: bool = False
    side: Side = Side.LEFT
    place: Place | None = None


def test_a_value_comes_back_through_json():
    value = Sample(["a"], 2, True, Side.LEFT, Place(1, frozenset({3, 2})))
    assert structure(json.loads(json.dumps(unstructure(value))), Sample) == value


@pytest.mark.parametrize(
    ("stored", "path"),
    [
        ({"names": "ab"}, "names"),
        ({"names": ["a", 1]}, "names[1]"),
        ({"count": "1"}, "count"),
        ({"count": True}, "count"),
        ({"count": 1.5}, "count"),
        ({"shown": 1}, "shown"),
        ({"side": "up"}, "side"),
        ({"place": [None, []]}, "place[0]"),
    ],
)
def test_nothing_is_coerced_and_the_field_is_named(stored, path):
    with pytest.raises(WrongShape) as fault:
        structure(stored, Sample)
    assert fault.value.field == path

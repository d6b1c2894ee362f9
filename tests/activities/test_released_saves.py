"""The files in saves/ were written by released versions, and are never written anew."""

import json
from pathlib import Path

import pytest

from mixbook.activities.blocks import create_activity
from mixbook.activities.envelope import seal, unseal
from mixbook.activities.preferences import Preferences
from mixbook.book.outline import Block
from tests.activities.driver import Reader

SAMPLES = json.loads((Path(__file__).parent / "saves" / "every-activity-1.json").read_text())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["key"])
def test_a_save_of_format_1_opens_whole(sample):
    activity, before = create_activity(Block(*sample["block"])), unseal(sample["save"])
    reader = Reader(activity, saved=sample["save"])
    assert (activity.save_key, reader.refusal) == (sample["key"], None)
    after = json.loads(json.dumps(activity.save()))
    if old := before.get("record", {}).pop("players", None):
        new = after["record"].pop("players")
        assert (new["bot"], new["names"]) == (old.get("computer"), old["names"])
    assert {key: after[key] for key in before} == before


def test_the_reading_options_of_format_1_open():
    options = Preferences(None, lambda: None)
    Reader(options, saved=seal({"language": "nb", "parallel": True}))
    assert (options.language, options.parallel) == ("nb", True)

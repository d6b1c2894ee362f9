import codecs
import gzip
import io
import json
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.engine import BadRecord, Play, SeededChance, record
from mixbook.games.known import KNOWN_GAMES
from mixbook.games.mastermind.game import Mastermind
from mixbook.i18n import translator
from mixbook.render.errors import explain

PLAY = Play(Mastermind(), SeededChance(1))
for move in ("code 1234", "guess 1122", "guess 1234", "swap", "draw", "guess 6543"):
    PLAY.move(move)
TEXT = record.dumps(PLAY)


def refusal_of(content):
    with pytest.raises(BadRecord) as refused:
        record.loads(content, KNOWN_GAMES)
    return refused.value


def edited(change):
    data = json.loads(TEXT)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
    ids=["bom", "crlf", "reindented", "utf-16", "utf-16 without bom", "utf-16 big-endian"],
)
def test_how_a_file_is_saved_changes_nothing(content):
    assert record.loads(content, KNOWN_GAMES).state == PLAY.state


@pytest.mark.parametrize(
    ("content", "reason", "move"),
    [
        (b"", "empty", None),
        (b" " * 5_000_001, "too-large", None),
        (b'{"moves": ' + b"[" * 100_000, "too-deep", None),
        ("Here is my game:\n" + TEXT, "not-json", None),
        (b"[1]", "not-a-record", None),
        (b"1" * 10_000, "not-a-record", None),
        (TEXT[: TEXT.index("swap")], "truncated", 4),
        (TEXT.replace('"swap",', '"swap"'), "not-json", 4),
        (TEXT.replace("guess 1122", "guess 1133"), "edited", 2),
        (TEXT.replace("code 1234", "code 1134"), "bad-move", 1),
        (edited(lambda data: data.update(version=2)), "newer", None),
        (edited(lambda data: data.update(game="chess")), "other-game", None),
        (edited(lambda data: data["settings"].update(rows=9)), "edited-start", None),
        (edited(lambda data: data["settings"].update(rounds=3)), "bad-start", None),
        (edited(lambda data: data["moves"].pop()), "truncated", 5),
        (edited(lambda data: data["moves"].pop(1)), "edited", 2),
        (edited(lambda data: data["moves"][4].update(chance=[99])), "bad-move", 5),
        (edited(lambda data: data["moves"][4].update(chance=["1"])), "bad-field", 5),
        (edited(lambda data: data.update(moves=[0] * 20_001)), "too-long", None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_record_names_the_cause_and_the_move(content, reason, move):
    refusal = refusal_of(content)
    assert (refusal.reason, refusal.values.get("move")) == (f"record.{reason}", move)
    assert explain(refusal, translator("de")).startswith(f"Zug {move}: ") == bool(move)


def zipped(text):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("game.json", text)
    return content.getvalue()


@pytest.mark.parametrize(
    "start",
    [b"\xff\xd8\xff\xe0", b"\x89PNG\r\n\x1a\n", b"\0\0\0\x18ftypheic", b"%PDF-1.7\n", b"{", b"["],
    ids=["jpeg", "png", "heic", "pdf", "brace", "bracket"],
)
def test_a_photo_is_no_record_whatever_brackets_its_bytes_hold(start):
    photos = (start + random.Random(seed).randbytes(200_000) for seed in range(10))
    assert {refusal_of(photo).reason for photo in photos} == {"record.not-a-record"}


@pytest.mark.parametrize(
    "content",
    [zipped(TEXT), gzip.compress(TEXT.encode()), r"{\rtf1 Hi", "<p>Hi", "a;b\n1;2", "[" * 99_999],
    ids=["zip", "gzip", "rtf", "html", "csv", "brackets"],
)
def test_another_kind_of_file_is_called_no_record(content):
    assert refusal_of(content).reason == "record.not-a-record"


def test_a_record_cut_anywhere_is_called_truncated():
    cuts = range(1, len(TEXT.rstrip()))
    assert {refusal_of(TEXT[:cut]).reason for cut in cuts} == {"record.truncated"}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(sorted(json.loads(TEXT))), JSON)
def test_any_value_in_any_field_is_refused_in_words(field, value):
    if value != json.loads(TEXT)[field]:
        assert explain(refusal_of(edited(lambda data: data.update({field: value}))), translator())


def test_a_recorder_keeps_up_with_moves_and_undo():
    play = Play(Mastermind(), SeededChance(1))
    recorder = record.Recorder(play)
    play.move("code 1234")
    first = recorder.to_json()
    play.turns.pop()
    for move in ("code 4321", "guess 1122"):
        play.move(move)
        assert recorder.to_json() == record.to_json(play)
    assert [entry["move"] for entry in first["moves"]] == ["code 1234"]

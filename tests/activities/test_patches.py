import json
import re
from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.activities.patches import Patcher, patch
from tests.games.mix.activities.table.playing import hasten, next_clicks, started, state_of

#: A fifth of the 56 kB that a click sent when every frame was whole.
MOST_BYTES = 11_200
TEXTS = st.lists(st.sampled_from(["<", "+", "a", "💀", "<p>a long piece</p>"])).map("".join)


def applied(old, steps):
    def cut(text):
        return [piece for piece in re.split(r"(?=[<+])", text) if piece]

    pieces = cut(old)
    for step in steps:
        if isinstance(step, str):
            pieces += cut(step)
        else:
            for place in range(step[0], sum(step)):
                pieces.append(pieces[place])
    return "".join(pieces)[len(old) :]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXTS, TEXTS)
def test_a_patch_makes_the_new_text_from_the_old(old, new):
    assert applied(old, patch(old, new)) == new


def test_whoever_has_not_the_latest_version_gets_all_of_it():
    patcher, frame = Patcher(), {"html": "<p>a long piece</p>"}
    first = patcher.shorten(frame, {"has": None})
    second = patcher.shorten(frame, {"has": first["version"]})
    assert (first["html"], second["html"]) == (frame["html"], [[0, 2]])
    assert patcher.shorten(frame, {"has": first["version"]})["html"] == frame["html"]


def test_a_click_in_the_middle_of_a_game_of_mix_sends_little():
    reader, patcher = hasten(started("expert"), lambda state: state.day == 10), Patcher()
    sent, sizes = patcher.shorten(reader.frame), []
    while state_of(reader).day < 14:
        frame = reader.click(next_clicks(reader)[0]).frame
        sent = patcher.shorten(frame, {"has": sent["version"]})
        sizes.append(len(json.dumps(sent)))
    assert len(sizes) > 40
    assert fmean(sizes) < MOST_BYTES

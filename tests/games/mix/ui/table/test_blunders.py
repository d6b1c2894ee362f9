import pytest

from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.ui.table.blunders import Blunder, find

GAME = Mix()
AT_THE_POST = {"rooms": ["guard-post", "bedroom"], "at": 1}
HURT = {**AT_THE_POST, "skeletons": ["knocked-out"]}
BUILDERS = ["build"] * 3


@pytest.mark.parametrize(
    ("situation", "text", "blunder"),
    [
        ({"day": 9}, "roll", None),
        ({"day": 10}, "roll", Blunder.NO_QUARTERS),
        ({"day": 11}, "roll", Blunder.NO_QUARTERS),
        ({"day": 12}, "roll", None),
        ({"day": 17}, "roll", Blunder.NO_QUARTERS),
        ({"day": 23}, "roll", Blunder.NO_QUARTERS),
        ({"day": 11, "rooms": ["bedroom"]}, "roll", None),
        ({"day": 11, "rooms": ["bedroom planned"]}, "roll", Blunder.NO_QUARTERS),
        ({"day": 11, "rooms": ["bedroom progress=2"], "skeletons": BUILDERS}, "roll", None),
        (
            {"day": 11, "rooms": ["pendulum planned", "bedroom planned"], "skeletons": BUILDERS},
            "roll",
            Blunder.NO_QUARTERS,
        ),
        ({"rooms": ["bedroom"]}, "place tripwire 0", None),
        ({"rooms": ["bedroom"]}, "place tripwire 1", Blunder.BEHIND_QUARTERS),
        ({"rooms": ["bedroom planned"]}, "place guard-post 1", Blunder.BEHIND_QUARTERS),
        ({"rooms": ["bedroom", "coffee-station"]}, "place tripwire 2", Blunder.BEHIND_QUARTERS),
        ({"rooms": ["bedroom"]}, "place dungeon 1", None),
        ({"rooms": ["bedroom"], "hand": ["arrow-slits"]}, "place arrow-slits 1", None),
        ({"rooms": ["bedroom"], "hand": ["spiked-boudoir"]}, "place spiked-boudoir 1", None),
        ({**AT_THE_POST, "party": ["knight"]}, "guards 1", None),
        ({**HURT, "party": ["knight"]}, "guards 1", Blunder.HURT_GUARD),
        ({**HURT, "party": ["knight"]}, "guards", None),
        ({**HURT, "wave": 1}, "guards 1", None),
    ],
)
def test_what_counts_as_a_blunder(situation, text, blunder):
    state, move = position(**situation), GAME.parse_move(text)
    assert move in GAME.legal_moves(state)
    assert find(GAME.view(state, 0), move, GAME.settings) is blunder

import pytest

from mixbook.engine import Refusal, SeededChance
from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.scoring import Mistake
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.ui.refusals import explain_mistake
from mixbook.i18n import translator
from mixbook.render.errors import explain

TRIED = ["guess 1", "code 1", "code 1123", "guess 1123", "guess 1239", "answer 0,1", "reveal"]
TRIED += ["swap", "draw", "fly", "code x"]
PLAYED = ["code 1234", *["guess 1235", "answer 3,0"] * 4, "reveal", "swap"]
PLAYED += ["code 1234", "guess 1234", "answer 4,0", "reveal"]
BAD_SETTINGS = [{"rounds": 3}, {"rounds": 0}, {"rows": 1}, {"pegs": 9}, {"colours": 99}, {"x": 1}]


def refusals():
    game = Mastermind(Settings(guess_repeats=False, rows=4, by_hand=(True, True)))
    chance = SeededChance(1)
    states = [game.start(chance).state]
    for move in PLAYED:
        states.append(game.apply(states[-1], game.parse_move(move), chance).state)
    for state in states:
        for move in TRIED:
            try:
                game.apply(state, game.parse_move(move), chance)
            except Refusal as refusal:
                yield refusal
    for settings in BAD_SETTINGS:
        with pytest.raises(Refusal) as refused:
            Settings.from_json(settings)
        yield refused.value


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_every_refusal_of_a_match_has_its_own_translated_words(language):
    t = translator(language)
    words = {refusal.reason: explain(refusal, t) for refusal in refusals()}
    texts = {*words.values(), *(explain_mistake(mistake, t) for mistake in Mistake)}
    assert len(words) > 20
    assert len(texts) == len(words) + len(Mistake) - 1  # a wrong answer is worded as its mistake
    assert not [text for text in texts if "{" in text or "[en]" in text]


def test_a_repeated_colour_is_named():
    with pytest.raises(Refusal) as refused:
        Variant().check_code((1, 3, 2, 3))
    assert "Grün" in explain(refused.value, translator("de"))

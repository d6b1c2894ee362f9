import random
from pathlib import Path

import htpy as h
import pytest

from mixbook.book import texts
from mixbook.book.rules import all_rules
from mixbook.games.mix import crypt
from mixbook.games.mix.activities.guided import activity, topics
from mixbook.games.mix.activities.guided.activity import GuidedGame
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui.table import coach
from mixbook.i18n import translator
from tests.activities.driver import Reader
from tests.games.mix.activities.table.playing import at_the_end, follow, hasten, started, state_of

STORED = Path(__file__).parents[3] / "activities" / "saves" / "guided-1.txt"
ESSENTIALS = {
    *("welcome", "day", "trap", "job-build", "work-dice", "tool", "market", "quarters"),
    *("dungeon", "job-village", "attack", "traps-go-off", "guards", "melee", "hits"),
    *("bodyguard", "revive", topics.LAST),
}


@pytest.fixture(scope="module")
def followed():
    """The reader at the end, and for each click the state before it, its lesson and its action."""
    reader, steps = Reader(GuidedGame()), []
    while topics.LAST not in reader.activity.guide.taught:
        steps.append((state_of(reader), reader.activity.guide.lesson, follow(reader)))
    return reader, steps


def test_the_first_dice_are_rolled_after_a_page_of_reading(followed):
    _, steps = followed
    before = steps[: [action for _, _, action in steps].index("move roll")]
    words = " ".join(
        coach.topic_text(topic, "text", translator()) for _, topic, _ in before if topic
    )
    # Two minutes, at 200 words a minute and 3 seconds a click.
    assert len(words.split()) * 60 / 200 + len(before) * 3 <= 120


def test_the_suggested_line_is_safe_and_teaches_everything_once(followed):
    reader, steps = followed
    taught = reader.activity.guide.taught
    assert len(taught) == len(set(taught))
    assert set(taught) >= ESSENTIALS | {"event", "summon", "hide", "tricks"}
    assert "game-anyway" not in [action for _, _, action in steps]
    attacked = next(state for state, _, _ in steps if state.attack)
    assert len(crypt.quarters(attacked.players[0], reader.activity.guide.game.cards)) == 2


def test_rules_come_when_they_matter(followed):
    when = {topic: state for state, topic, _ in followed[1]}
    assert when["work-dice"].phase is Phase.WORK
    assert when["event"].phase is Phase.EVENT
    assert when["summon"].players[0].prisoners >= 5
    assert when["guards"].phase is Phase.GUARDS
    assert when["melee"].attack.fight
    assert when["bodyguard"].attack.found
    assert when[topics.LAST].day == 12


def test_afterwards_the_game_simply_goes_on(followed):
    reader = hasten(Reader(GuidedGame(), saved=followed[0].saved), at_the_end)
    assert reader.activity.guide.taught[-1] == topics.LAST
    assert "peasants killed" in reader.text


@pytest.mark.parametrize("seed", range(3))
def test_the_guide_makes_sense_off_its_line(seed, monkeypatch):
    monkeypatch.setattr(activity, "SEED", str(seed))
    reader, chooser = Reader(GuidedGame()), random.Random(seed)
    game = reader.activity.guide
    while topics.LAST not in game.taught:
        legal = game.sight.legal
        if game.suggestion:
            assert game.suggestion.move in legal
            assert coach.topic_text(game.suggestion.topic, "reason", translator())
        if game.suggestion and not game.lesson and chooser.random() < 0.3 * (seed + 1):
            verb = chooser.choice(sorted({move.verb for move in legal}))
            move = chooser.choice([move for move in legal if move.verb == verb])
            for click in game.table.clicks_for(str(move)):
                # The shops open on later days.
                if click in reader.offered:
                    reader.click(click)
            if "table-cancel" in reader.offered:
                reader.click("table-cancel")
        else:
            follow(reader)
    assert set(game.taught) >= ESSENTIALS


def test_a_learner_who_only_rolls_is_urged_to_build_quarters():
    reader = Reader(GuidedGame())
    while state_of(reader).day < 8 or reader.activity.guide.lesson:
        reader.click("move roll") if "move roll" in reader.offered else follow(reader)
    assert "Plan “Bedroom” behind" in reader.text
    assert "Finish living quarters" in reader.text


def test_every_lesson_links_to_a_rule():
    for topic, entry in texts.load("guide").items():
        assert (entry.data.get("rule") in all_rules()) == coach.teaches(topic)


def test_a_reload_keeps_the_place_and_what_was_taught():
    reader = Reader(GuidedGame())
    for _ in range(25):
        follow(reader)
    again = Reader(GuidedGame(), saved=reader.saved)
    assert (state_of(again), again.activity.guide.taught) == (
        state_of(reader),
        reader.activity.guide.taught,
    )


def test_a_save_of_the_first_release_opens():
    reader = Reader(GuidedGame(), saved=STORED.read_text().strip())
    assert state_of(reader).day == 5
    assert "market" in reader.activity.guide.taught
    follow(reader)


def test_starting_over_takes_a_second_thought():
    reader = Reader(GuidedGame()).click("guide-got-it", "guide-follow")
    assert "start" not in reader.offered
    assert state_of(reader.click("new", "resume")).phase is Phase.ENTRANCE
    assert reader.click("new", "start").html == Reader(GuidedGame()).html


def test_the_static_edition_has_the_guides_lessons():
    html = str(h.fragment[GuidedGame().still(translator())])
    assert html.index("Welcome, necromancer") < html.index("Now you know how to play")
    assert "<button" not in html


def test_the_guided_game_opens_its_own_download():
    reader, other = Reader(GuidedGame()), Reader(GuidedGame())
    for _ in range(25):
        follow(reader)
    other.upload(reader.send({"type": "download"})["download"]["text"].encode())
    assert state_of(other) == state_of(reader)
    assert other.activity.guide.taught == reader.activity.guide.taught
    follow(other)


def test_a_game_for_two_is_sent_to_the_full_game():
    reader = Reader(GuidedGame())
    reader.upload(started("friend").activity.download().text.encode())
    assert "Open it in the full game." in reader.text

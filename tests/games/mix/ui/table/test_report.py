"""What the report tells under each owner's name is what changed in that owner's crypt."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import htpy as h
import pytest

from mixbook.activities.base import Action
from mixbook.engine import Play, ScriptedChance, SeededChance
from mixbook.games.mix.activities.table import Display, GameTable, history
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.positions import position
from mixbook.games.mix.simulate import play_game
from mixbook.games.mix.ui.names import card_name
from mixbook.games.mix.ui.table.report import meanwhile, report, spoken
from mixbook.games.mix.ui.table.score import kills_by_room
from mixbook.games.mix.ui.table.whole import draw_table
from mixbook.i18n import translator
from mixbook.render.plain import plain_text

EN = translator("en")
GAME = Mix()
SEEDS = range(6)
OWNER = r"(Your crypt|Crypt: \w+)\."
# A sentence, what it changes, and by how much for each of its number or skeletons.
CHANGES = [
    (r"haul comes home: (\d+)", "resources", 1),
    (r"(\d+) resources? (?:is|are) gained", "resources", 1),
    (r"(?:for|Costs) (\d+) resource", "resources", -1),
    (r"(\d+) prisoners? (?:is|are) locked up", "prisoners", 1),
    (r"(\d+) prisoners? (?:are sacrificed|escape)", "prisoners", -1),
    (r"(?:[Cc]osts|free|for) (\d+) prisoner", "prisoners", -1),
    (r"\w rises()", "skeletons", 1),
    (r"(.*) swept up", "skeletons", -1),
    (r"is finished()", "rooms", 1),
    (r"(.*) rested again after the night", "healed", 1),
]


def text_of(drawing):
    return plain_text(str(h.div[drawing]))


def told(scene):
    own, *named = re.split(OWNER, text_of(report(scene)))
    seats = {scene.crypt_title(seat): seat for seat in (0, 1)}
    parts = [(scene.view.active, own), (1 - scene.view.active, text_of(meanwhile(scene)))]
    parts += zip(map(seats.get, named[::2]), named[1::2], strict=True)
    changes = Counter()
    for owner, text in parts:
        for line in text.split("."):
            for pattern, thing, sign in CHANGES:
                for found in re.findall(pattern, line):
                    amount = int(found) if found.isdecimal() else len(re.split(", | and ", found))
                    changes[owner, thing] += sign * amount
    return {key: amount for key, amount in changes.items() if amount}


def changed(before, after):
    def wealth(own):
        rooms = sum(room.built for room in own.rooms)
        things = {"resources": own.resources, "prisoners": own.prisoners, "rooms": rooms}
        return things | {"skeletons": len(own.skeletons)}

    return {
        (seat, thing): amount - wealth(old)[thing]
        for seat, (old, new) in enumerate(zip(before.players, after.players, strict=True))
        for thing, amount in wealth(new).items()
        if amount != wealth(old)[thing]
    }


@cache
def whole_game(seed):
    return play_game(GAME, list(BOTS)[seed % 5 :][:2], seed)


def mornings(seed):
    """The game as it stood at the start of each turn from day 2 on."""
    whole = whole_game(seed)
    for count, turn in enumerate(whole.turns, 1):
        if turn.step.state.day > 1 and any(event.kind == "turn" for event in turn.step.events):
            play = Play(GAME, position=whole.opening.state)
            play.turns = whole.turns[:count]
            yield play


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("people", [1, 2])
def test_a_morning_tells_every_change_since_the_players_last_move(seed, people):
    for play in mornings(seed):
        seat, names = play.to_move, ("Al", "Bo")
        table = GameTable(play, computer=1 - seat if people == 1 else None)
        table.tell_since = since = history.last_move_by(play, (seat,))
        reported = told(table.scene(EN, seat, names=names))
        healed = {key[0]: reported.pop(key) for key in list(reported) if key[1] == "healed"}
        assert reported == changed(history.state_before(play, since), play.state)
        assert healed == {
            event.values["player"]: len(event.values["skeletons"])
            for turn in play.turns[since:]
            for event in turn.step.events
            if event.kind == "healed"
        }


def after(move, *dice, game=GAME, computer=1, viewer=0, **described):
    play = Play(game, ScriptedChance(dice, SeededChance(1)), position(game, **described))
    play.move(move)
    return GameTable(play, computer=computer).scene(EN, viewer, names=("Al", "Bo"))


@pytest.mark.parametrize(("computer", "own"), [(1, "Your crypt"), (None, "Crypt: Al")])
def test_the_morning_after_an_attack_says_whose_skeleton_is_rested(computer, own):
    scene = after(
        "fight",
        *(6, 1),
        computer=computer,
        skeletons=["knocked-out", ""],
        rival={"skeletons": ["level=3", "", "knocked-out"]},
        **{"active": 1, "party": ["bard used"], "at": 0, "guards": [1]},
    )
    morning = scene.news._replace(recent=history.episodes(scene.news.recent)[-1])
    scene = replace(scene, news=morning)
    assert f"{own}. Rattle is rested" in spoken(scene)
    assert "Crypt: Bo. Smirk is rested" in spoken(scene)
    assert told(scene) == {(0, "healed"): 1, (1, "healed"): 1}


@pytest.mark.parametrize("computer", [1, None])
def test_resources_from_the_opponents_event_are_not_folded_away_with_their_turn(computer):
    card = next(c.id for c in GAME.cards.events.values() if "share-the-glade" in str(c.options))
    start = position(skeletons=["build"], rival={}, dice=[2], stacked=[card])
    play = Play(GAME, SeededChance(1), start)
    for move in ("collect", "roll", "collect", "choose share-the-glade"):
        play.move(move)
    table = GameTable(play, computer=computer)
    table.tell_since = 0
    scene = table.scene(EN, 0, names=("Al", "Bo"))
    gift = f"2 resources are gained, thanks to the opponent’s card “{card_name(card, EN)}”."
    assert gift in text_of(report(scene))
    assert gift in spoken(scene)


def test_all_the_building_that_a_card_brings_is_told():
    cards = GAME.settings_json()["cards"]
    mixed = {"act": 1, "options": {"go-on": {"gains": {"resources": 1, "building": 3}}}}
    game = from_settings({"cards": cards | {"events": {"mixed": mixed}}})
    rooms = ["tripwire planned", "bedroom planned"]
    said = spoken(after("choose go-on", game=game, event="mixed", rooms=rooms))
    assert re.findall(r"Room (\d) \([^)]*\) gains (\d) building", said) == [("1", "2"), ("2", "1")]


def test_a_new_skeleton_with_a_lost_ones_number_is_called_new():
    said = spoken(after("fight", 1, 6, skeletons=2, party=["bard used"], at=0, guards=[]))
    assert re.search(r"gone for good\. A new skeleton rises: Rattle\.", said)


def test_kills_count_for_the_room_of_a_fight_that_began_before_the_log():
    described = {"rooms": ["guard-post", "bedroom"], "wave": 1, "at": 1, "guards": [1]}
    scene = after("cast finger-of-death", spells=["finger-of-death"], **described)
    assert kills_by_room(scene.news.recent, 0) == {1: 3}


@pytest.mark.parametrize("language", ["en", "de", "nb"])
@pytest.mark.parametrize("viewer", [0, 1], ids=["one seat", "the other"])
@pytest.mark.parametrize("tied", [False, True])
def test_you_is_only_ever_a_label_and_never_a_name_in_a_sentence(language, viewer, tied):
    t = translator(language)
    start = position(
        wave=1,
        active=1,
        rival={"peasants_killed": 0 if tied else 9, "adventurers_killed": 1},
        at=0,
        guards=[],
    )
    ended = Play(GAME, ScriptedChance([1, *[8] * 6]), start)
    ended.move("fight")
    for play in (ended, whole_game(0)):
        table = GameTable(play, Display(), computer=1 - viewer)
        table.play_action(Action("table-log"))
        scene = table.scene(t, viewer, names=("@", "Bo") if viewer == 0 else ("Al", "@"))
        text = plain_text(str(draw_table(scene)))
        assert "(@)" in text
        assert not re.search(r"@:? +[a-zæøåäöü]", text), text

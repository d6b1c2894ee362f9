import re
from collections import Counter

import pytest

from mixbook.activities.base import Activity
from mixbook.engine import Play, ScriptedChance, SeededChance
from mixbook.games.mix.activities.table import Display, GameTable
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Phase
from mixbook.i18n import translator
from mixbook.render.plain import plain_text
from tests.activities.driver import Reader

GAME = Mix()
POST = {"rooms": ["guard-post", "bedroom"], "party": ["knight"], "at": 1}
RICH = {
    "resources": 30,
    "prisoners": 6,
    "skeletons": ["sword shovel", "", "armour"],
    "store": ["axe"],
    "rooms": ["dungeon", "coffee-station", "workbench", "library", "training-hall", "pit planned"],
    "spells": ["grave-gold", "frenzy"],
    "market": ["boulder"],
}
SELDOM_REACHED = [
    RICH,
    {"skeletons": ["shovel"], "dice": [1]},
    {
        "rooms": ["bone-temple"],
        "wave": 1,
        "at": 1,
        "guards": [1],
        "spells": ["mend"],
        "prisoners": 2,
    },
    {
        **POST,
        "rooms": ["coffee-station", "guard-post", "bedroom"],
        "at": 2,
        "skeletons": ["knocked-out"],
    },
]


class Bare(Activity):
    def __init__(self, state, display, dice, live):
        play = Play(GAME, ScriptedChance(dice, then=SeededChance(0)), state)
        self.table, self.live = GameTable(play, display), live

    def title(self, t):
        return ""

    def draw(self, t):
        return self.table.draw(t, self.table.play.to_move, live=self.live)

    def act(self, action):
        self.table.play_action(action)

    def announce(self, t):
        return self.table.announce(t, self.table.play.to_move)


def seated(state, dice=(), *, live=True, **display):
    return Reader(Bare(state, Display.of(display), dice, live))


def try_move(reader, text):
    return reader.click(*reader.activity.table.clicks_for(text))


@pytest.fixture(scope="module")
def positions():
    """A few of every phase, from real games."""
    found, counts = [position(**situation) for situation in SELDOM_REACHED], Counter()
    for seed in range(12):
        play, bot = Play(GAME, SeededChance(seed)), BOTS[["random", "expert", "novice"][seed % 3]]()
        while play.to_move is not None:
            state = play.state
            kind = state.phase, state.day // 12
            if counts[kind] < 2 and (len(play.turns) % 9 == seed % 9 or not counts[kind]):
                counts[kind] += 1
                found.append(state)
            play.move(bot.choose(play.view(play.to_move), GAME.legal_moves(state)))
    return found


@pytest.mark.parametrize("dim", [False, True])
def test_every_legal_move_can_be_clicked(positions, dim):
    assert {state.phase for state in positions} == set(Phase) - {Phase.OVER}
    verbs = set()
    for state in positions:
        table = GameTable(Play(GAME, position=state), Display(shortcuts=dim))
        offered_after = {}
        for move in GAME.legal_moves(state):
            *picks, last = table.clicks_for(str(move))
            if (key := tuple(picks)) not in offered_after:
                offered_after[key] = seated(state, dim=dim, shortcuts=dim).click(*picks).offered
            assert last == f"move {move}"
            assert last in offered_after[key]
            verbs.add(move.verb)
    assert verbs == set(Verb)


def test_a_table_that_is_not_live_has_no_buttons(positions):
    for state in positions:
        assert "<button" not in seated(state, live=False).html


@pytest.mark.parametrize("dim", [False, True])
@pytest.mark.parametrize(
    ("situation", "text", "rule"),
    [
        ({"rooms": ["dungeon"]}, "place tripwire 1", "mix.rooms.dead-end"),
        (
            {"rooms": ["bone-temple"], "hand": ["blood-chapel"]},
            "place blood-chapel 0",
            "mix.temple.only-one",
        ),
        ({"resources": 2}, "buy-tool club", "mix.plan.buy-tool"),
        ({}, "job 1 village", "mix.prisoners.need-dungeon"),
        ({"rooms": ["dungeon"], "prisoners": 4}, "summon 1 2", "mix.plan.summon"),
        ({"rooms": ["pit"]}, "take-back 1", "mix.reading.plan-building"),
        ({"dice": [1, 2, 3]}, "reroll 1", "mix.work.shovel"),
        ({**POST, "skeletons": ["knocked-out", ""]}, "guards 1", "mix.guard.knocked-out"),
        ({"rooms": ["pit", "bedroom"], "party": ["knight"]}, "go 2", "mix.attack.path"),
    ],
)
def test_a_tempting_move_is_offered_and_refused_with_its_rule(situation, text, rule, dim):
    state = position(**situation)
    reader = try_move(seated(state, dim=dim), text)
    assert reader.refusal.rule == rule
    assert f"#{rule}" in reader.html
    assert reader.activity.table.play.state is state


def test_a_forbidden_move_looks_it_only_on_request():
    assert "not allowed now" in seated(position(), dim=True).text
    assert "not allowed now" not in seated(position()).text


def test_a_display_limits_what_is_offered():
    reader = seated(position(), panels=[], verbs=["buy-tool", "roll"], shop=["club"])
    assert reader.offered == {"move buy-tool club", "move roll"}
    assert "Your crypt" not in reader.text


@pytest.mark.parametrize("wishes", [{"panel": []}, {"panels": ["cellar"]}, {"verbs": ["dance"]}])
def test_a_misspelt_display_is_an_error(wishes):
    with pytest.raises((TypeError, ValueError)):
        Display.of(wishes)


def test_a_card_stays_in_the_fingers_after_a_refusal_but_not_after_a_move():
    reader = try_move(seated(position(rooms=["dungeon"])), "place bedroom 1")
    reader.click("move place bedroom 0")
    assert not [action for action in reader.offered if action.startswith("move place")]
    assert "Room 2 (Bedroom) is planned" in reader.text.replace("\xa0", " ")


def test_the_dice_stay_in_sight_after_they_are_collected():
    reader = seated(position(skeletons=["build"], rooms=["bedroom planned"], dice=[6]))
    reader.click("move collect")
    assert 'aria-label="blue die: 6"' in reader.html
    assert "Room 1 (Bedroom) is finished" in reader.frame["say"].replace("\xa0", " ")


def test_a_melee_round_shows_each_pair_and_who_is_hit():
    state = position(**{**POST, "party": ["bard used"]}, skeletons=["", ""], guards=[1, 2])
    reader = seated(state, dice=[2, 6, 3]).click("move fight")
    paired, spare = map(plain_text, reader.html.partition('mt-facts">Def')[0].split("mt-pair")[1:3])
    assert re.search(r"(?s)Bard: dead.*is hit.*d6: 3.*for the level.*<.*Skeleton 2.*d6: 6", paired)
    assert paired.count("is hit") == 1
    assert re.search(r"(?s)No opponent.*Skeleton 1.*d6: 2", spare)


def test_building_from_an_event_is_reported():
    start = position(rooms=["pit planned"], stacked=["helpful-beavers"])
    play = Play(GAME, ScriptedChance([2, 2, 2], then=SeededChance(0)), start)
    for move in ("roll", "collect", "choose go-on"):
        play.move(move)
    assert "Room 1 (Pit) gains" in GameTable(play, Display()).announce(translator(), 0).replace(
        "\xa0", " "
    )

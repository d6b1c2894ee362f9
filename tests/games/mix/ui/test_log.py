import pytest

from mixbook.engine.chance import SeededChance
from mixbook.engine.play import Play
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.cards import Gain, Strike
from mixbook.games.mix.cards.effects import ABILITY_STRIKES, SPELL_STRIKES
from mixbook.games.mix.combat import PEASANT, Pair, Roll
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import HIDDEN, Player, Room
from mixbook.games.mix.ui.log import Log
from mixbook.games.mix.ui.log.sentences import SENTENCES
from mixbook.i18n import translator
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.render.links import rule_href
from tests.games.mix.ui.engine_words import KINDS, event_kinds

EN = translator("en")
ANY_RULE = "mix.house.melee"


def event(kind, **values):
    cause = values.pop("cause", None)
    made = next(one for one in KINDS if one.kind == kind)(ANY_RULE, **values)
    if cause:
        made.cause = cause
    return made


@pytest.fixture(scope="module")
def events():
    game, found = Mix(), []
    for seed, name in enumerate([*BOTS, *BOTS]):
        play, bot = Play(game, SeededChance(seed)), BOTS[name](seed, game.settings)
        while (seat := play.to_move) is not None:
            play.move(bot.choose(play.view(seat), game.legal_moves(play.state)))
        found += play.events
    return found


def test_every_kind_of_event_in_the_engine_has_a_sentence_and_no_sentence_is_spare():
    additions = {"with-bonus", "turned-away"}
    assert {key.partition(".")[0] for key in SENTENCES} - additions == event_kinds()


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_whole_games_are_told_in_full(events, language):
    logs = [Log(translator(language), seat) for seat in (0, 1)]
    assert len({happening.kind for happening in events}) > 0.85 * len(event_kinds())
    for happening in events:
        text = logs[happening.only_for or 0].text(happening)
        assert text
        assert UNTRANSLATED_MARK not in text
        assert "None" not in text


def test_every_line_links_to_its_rule(events):
    for happening in {(e.kind, e.rule): e for e in events}.values():
        line = str(Log(EN, happening.only_for).line(happening))
        assert f'href="{rule_href(happening.rule, EN)}"' in line


def test_a_secret_gives_a_line_to_its_owner_alone(events):
    secrets = [happening for happening in events if happening.only_for == 0]
    assert {"dealt", "own-room", "hidden", "cards-drawn"} <= {e.kind for e in secrets}
    assert str(Log(EN, 0).lines(secrets)).count("<li>") == len(secrets)
    for viewer in (1, None):
        log = Log(EN, viewer)
        assert {log.text(secret) for secret in secrets} == {None}
        assert "<li>" not in str(log.lines(secrets))


def test_every_strike_and_gain_that_a_new_card_could_use_has_words():
    rolled_or_mended = {Strike.DICE, Strike.CROWD_DICE, Strike.MEND}
    helpful = {Strike.RALLY, Strike.WARD, Strike.BOOST}
    sides = [(SPELL_STRIKES, "defenders", "intruders"), (ABILITY_STRIKES, "intruders", "defenders")]
    for strikes, friend, enemy in sides:
        for strike in strikes - rolled_or_mended:
            target = friend if strike in helpful else enemy
            assert Log(EN, 0).text(event("strike", strike=strike, amount=2, target=target))
    told_otherwise = {
        Gain.BUILDING,
        Gain.PRISONERS,
        Gain.DELAY,
        Gain.WEAPON,
        Gain.TOOL,
        Gain.ARMOUR,
    }
    for gain in set(Gain) - told_otherwise:
        assert Log(EN, 0).text(event("gain", gain=gain, amount=0, cause="pit"))


@pytest.mark.parametrize(
    ("happening", "text"),
    [
        (event("no-event"), "The event deck is empty, so the forest stays quiet."),
        (event("guards", room=1, skeletons=()), "Nobody stands guard."),
        (event("guards", room=1, skeletons=(2,)), "Skeleton 2 stands guard."),
        (event("guards", room=1, skeletons=(1, 3)), "Skeleton 1 and Skeleton 3 stand guard."),
        (
            event("trick-given", trick="bow", adventurer=None),
            "Nobody has a use for this trick: Bow.",
        ),
        (
            event("prisoners-gained", count=1, turned_away=2),
            "1 prisoner is locked up. 2 go free for lack of cells.",
        ),
        (
            event("spell", card="frenzy", prisoners=2, factor=3),
            "“Frenzy” is cast, and sacrificing 2 prisoners multiplies its strength by 3.",
        ),
        (
            event("game-over", winner=1, peasants=(7, 7), adventurers=(1, 2)),
            "Winner, for killing more adventurers: Bo. Peasants killed: 7 (Al) and 7 (Bo).",
        ),
        (
            event("game-over", winner=None, peasants=(7, 7), adventurers=(2, 2)),
            "The game is a draw. Peasants killed: 7 (Al) and 7 (Bo).",
        ),
        (
            event("event-chosen", card="thick-fog", option="go-on", price=0, prisoners=0),
            "The fog is thick and white. So are your skeletons.",
        ),
        (event("event-outcome", card="retired", option="run", success=True), "The event is over."),
    ],
)
def test_a_line_reads_as_it_should(happening, text):
    assert Log(EN, 0, names=["Al", "Bo"]).text(happening) == text


def test_melee_shows_each_die_with_its_bonus_and_whether_it_hit():
    melee = event(
        "melee",
        round=2,
        ours=(Roll(1, 6, 5, 2, 7),),
        theirs=(Roll(PEASANT, 8, 6, -1, 5), Roll(PEASANT, 8, 3, -1, 2)),
        fled=(Roll(PEASANT, 8, 1, -1, 0),),
        pairs=(Pair(7, 5, False, True),),
    )
    log = Log(EN, 0)
    assert log.text(melee) == "Melee, round 2. [Defenders: 5+2*] [Intruders: 6−1, 3−1, 1]"
    for label in ("defender’s d6: 5, a hit", "intruder’s d8: 6, a miss", "intruder’s d8: 1, flees"):
        assert f'aria-label="{label}"' in str(log.line(melee))


@pytest.mark.parametrize(("seen", "name"), [("pit", "Room 1 (Pit)"), (HIDDEN, "Room 1")])
def test_a_face_down_room_is_named_only_for_a_viewer_who_knows_it(seen, name):
    players = [Player(rooms=(Room("iron-gate", None), Room(seen, 0)))]
    finished = event("room-built", room=1, card=HIDDEN)
    assert Log(EN, 0, players=players).text(finished) == f"{name} is finished."


def test_a_name_stays_text_and_is_said_once_for_a_run_of_lines():
    html = str(Log(EN, 0, names=["<i>", "Bo"]).lines([event("no-event")] * 2))
    assert html.count("&lt;i&gt;") == 1

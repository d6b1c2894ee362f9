import json
import re
from pathlib import Path

import htpy as h
import pytest

from mixbook.activities.envelope import seal, unseal
from mixbook.activities.game import Players
from mixbook.engine import Match, Play, Step, record
from mixbook.games.mix.activities import full_game
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui.table.report import LOG_PAGE
from mixbook.games.mix.ui.table.score import kills_by_room
from mixbook.i18n import translator
from tests.activities.driver import Reader
from tests.games.mix.activities.table.playing import (
    at_the_end,
    hasten,
    is_over,
    leaked,
    match_of,
    next_clicks,
    play_until,
    presenter_of,
    secret_names,
    started,
    state_of,
)

STORED = Path(__file__).parents[3] / "activities" / "saves" / "full-game-1.txt"
RIVAL = {"rooms": ["bedroom"]}
POST = {"rooms": ["guard-post", "bedroom"], "rival": RIVAL, "at": 1}


def at(bot="novice", **situation):
    """A game from a prepared position."""
    game = full_game.FullGame()
    reader = Reader(game).click("start")
    play = Play(Mix(), position=position(**{"rival": RIVAL, **situation}))
    players = Players(bot, ["Ann", "Bo"])
    game.sit_down(game.present(Match(game.rules, play, players.seats, "test")), players)
    reader.send({"type": "dismiss"})
    return reader


def reloaded(reader):
    return Reader(full_game.FullGame(), saved=reader.saved)


def planning(reader):
    return "move roll" in reader.offered


def with_other_secrets(state, viewer):
    def shuffled(player):
        rooms = [room if room.face_up else room._replace(card="boulder") for room in player.rooms]
        hand, spells = ("pit",) * len(player.hand), ("grave-gold",) * len(player.spells)
        return player._replace(rooms=tuple(rooms), hand=hand, spells=spells)

    attack = state.attack
    if attack and attack.hiding is not None and state.active != viewer and not attack.found:
        attack = attack._replace(hiding=1 if attack.hiding != 1 else 2)
    players = [own if seat == viewer else shuffled(own) for seat, own in enumerate(state.players)]
    return state._replace(players=tuple(players), attack=attack)


@pytest.fixture(scope="module")
def finished():
    return hasten(started("expert"), at_the_end)


@pytest.mark.parametrize("opponent", ["expert", "friend"])
def test_no_secret_is_ever_in_the_page(opponent):
    reader, checked = started(opponent), set()
    match = match_of(reader)
    play, compared = match.play, set()
    # The browser tests search every page of a whole game for the names of secret cards.
    while play.state.day <= 11:
        reader.click(*next_clicks(reader, "novice"))
        state, viewer = play.state, match.viewer
        assert viewer in ((0,) if opponent != "friend" else (None, state.to_move))
        secrets = secret_names(play, viewer)
        assert not leaked(secrets, reader.html + reader.frame["say"])
        checked |= secrets
        moment = state.day // 6, state.phase, state.active, viewer
        if play.turns and moment not in compared:
            # Whatever the secrets are, the page is the same.
            compared.add(moment)
            real, html = play.turns[-1], reader.click("table-log").html
            assert not leaked(secrets, html)
            opened = presenter_of(reader).table.selection
            other = real.step._replace(state=with_other_secrets(state, viewer))
            play.turns[-1] = real._replace(step=other)
            presenter_of(reader).table.pick_up_again(opened)
            assert reader.runner.html() == html
            play.turns[-1] = real
    assert {Phase.STEER, Phase.FIGHT, Phase.EVENT} <= {moment[1] for moment in compared}
    assert len(checked) > 2


def test_the_search_for_secrets_finds_them_in_their_owners_page():
    reader = started("friend").click("here")
    assert leaked(secret_names(match_of(reader).play, None), reader.html)


@pytest.mark.parametrize("opponent", ["novice", "friend"])
def test_a_quiet_day_takes_at_most_three_clicks(opponent):
    reader = play_until(started(opponent), planning)
    while state_of(reader).day < 9:
        turn, clicks = (state_of(reader).day, state_of(reader).active), 1
        reader.click("move roll")
        while not planning(reader):
            reader.click(*next_clicks(reader))
            clicks += 1
        assert (state_of(reader).day, state_of(reader).active) != turn
        assert clicks <= 3


def test_a_reroll_fits_into_a_quiet_day_too():
    reader = at(day=2, skeletons=["shovel"], dice=[1]).click("move reroll-all")
    assert planning(reader.click(*next_clicks(reader)))


def test_a_job_that_leads_nowhere_is_pointed_out():
    reader = at(day=2)
    assert "no planned room" not in reader.text
    assert "no planned room" in reader.click("move job 1 build").text


def test_undo_reaches_back_to_the_morning_and_ends_with_the_roll():
    reader = play_until(started(), planning)
    morning = state_of(reader)
    assert "undo" not in reader.offered
    reader.click("move job 1 build", "table-open gear", "move buy-tool pickaxe", "undo", "undo")
    assert state_of(reader) == morning
    assert "undo" not in reader.click("move job 1 build", "move roll").offered


@pytest.mark.parametrize(
    ("situation", "clicks", "words"),
    [
        ({"day": 10}, ["move roll"], "no finished living quarters"),
        (
            {"rooms": ["bedroom"]},
            ["table-card tripwire", "move place tripwire 1"],
            "behind your living",
        ),
        (
            {**POST, "party": ["bard"], "skeletons": ["knocked-out"]},
            ["move guards 1"],
            "it is crushed",
        ),
    ],
)
def test_a_blunder_is_questioned_and_then_allowed(situation, clicks, words):
    reader = at(**situation).click(*clicks)
    turns = match_of(reader).play.turns
    assert words in reader.text
    assert words in reader.frame["say"]
    assert words not in reader.click("game-back").text
    assert not turns
    reader.click(clicks[-1], "game-anyway")
    assert f"move {turns[0].move}" == clicks[-1]


def test_the_computer_waits_for_each_room_unless_told_to_skip():
    situation = {
        "rooms": ["cobweb-hall", "cobweb-hall", "guard-post", "bedroom"],
        "party": ["bard"],
    }
    stepping = at(**situation)
    assert state_of(stepping.click("game-next")).attack.at == 1
    assert state_of(at(**situation).click("game-skip")).phase is Phase.GUARDS


def test_a_fight_ends_alike_round_by_round_and_fast_forwarded():
    slow, fast = (
        at(**POST, wave=1, skeletons=["armour level=3"] * 4, guards=[1, 2, 3, 4]) for _ in "ab"
    )
    while state_of(slow).attack.fight:
        slow.click("move fight")
    assert len(match_of(slow).play.turns) > 1
    assert state_of(fast.click("game-finish-fight")) == state_of(slow)


def test_the_end_of_an_attack_is_told_before_the_next_begins():
    reader = at(rooms=["crossbow-statue", "bedroom"], party=["bard"]).click("game-next")
    assert "The crypt has held" in reader.text
    assert {action for action in reader.offered if "table-" not in action} == {"game-next", "new"}
    assert "The bard is killed" not in reader.click("game-next").text


def test_two_people_hand_over_for_a_hiding_place():
    reader = at(None, rooms=["bedroom", "bedroom"], party=["bard"])
    assert "Ann picks a hiding place. Bo, look away!" in reader.text
    assert "move hide 2" not in reader.offered
    reader.click("here", "move hide 2")
    assert "To move: Bo" in reader.text
    assert "necromancer is here" not in reader.text
    assert "Bedroom" not in reader.text


def test_two_people_hand_over_for_an_event():
    reader = at(None, hand=["boulder"], stacked=["troll-bridge"]).click("here")
    assert "Boulder" in reader.text
    assert "Pass the device to Bo, who reads" in reader.click("move roll").text
    assert "Boulder" not in reader.text


def test_a_defender_asks_to_see_their_spells():
    reader = at(None, **POST, wave=1, guards=[1, 2, 3], spells=["frenzy", "mend"])
    assert "Frenzy" not in reader.click("game-look").text
    reader.click("here", "move cast frenzy")
    assert "Mend" not in reader.text


def test_a_spell_that_ends_the_attack_is_followed_by_a_hand_over():
    situation = {**POST, "party": ["bard"], "guards": [1], "spells": ["finger-of-death", "mend"]}
    reader = at(None, **situation)
    while "game-look" not in reader.offered:
        reader.click("move pass")
    # The rival's crypt has had its attack, so the next morning is the caster's.
    play = match_of(reader).play
    play.turns.append(play.turns[-1]._replace(step=Step(play.state._replace(first=1))))
    reader.click("game-look", "here", "move cast finger-of-death")
    assert state_of(reader).attack is None
    while "game-next" in reader.offered:
        reader.click("game-next")
    assert (state_of(reader).phase, state_of(reader).to_move) == (Phase.PLAN, 0)
    assert "here" in reader.offered
    assert "Mend" not in reader.html


@pytest.mark.parametrize(("spells", "offered"), [(["frenzy"], False), ([], True)])
def test_the_attacker_cannot_hurry_past_the_defenders_spells(spells, offered):
    reader = at(None, **POST, party=["bard"], guards=[1, 2], spells=spells)
    assert state_of(reader).phase is Phase.ABILITIES
    assert ("game-finish-fight" in reader.offered) == offered
    assert "game-finish-fight" not in reader.click("move pass").offered


def test_names_stay_text_and_are_told_apart():
    reader = Reader(full_game.FullGame()).click("opponent friend")
    reader.click("start", **{"name-0": " <b>Å\x00\n" + "x" * 99, "name-1": "<b>Å " + "x" * 99})
    assert "<b>Å" not in reader.html
    assert "Pass the device to <b>Å " + "x" * 19 + " " in reader.text


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_can_be_played_against(bot):
    assert match_of(play_until(started(bot), planning)).seats[1].bot == bot


def test_the_readings_are_offered_with_their_text_and_reach_the_engine():
    reader = Reader(full_game.FullGame())
    assert "gone for good" in reader.text
    choices = ["spells showdown-only", "tool_reroll any-die", "crushed for-one-attack"]
    reader.click(*(f"reading {choice}" for choice in choices), "start")
    settings = match_of(reloaded(reader)).play.game.settings
    assert [f"{c.split()[0]} {getattr(settings, c.split()[0])}" for c in choices] == choices
    assert "back at work next morning" in reader.text
    assert "gone for good" not in reader.text


def test_games_differ_unless_the_address_has_a_seed():
    def deal(**query):
        return state_of(Reader(full_game.FullGame(), **query).click("start"))

    assert deal(seed="x") == deal(seed="x")
    assert len({deal() for _ in range(3)}) > 1


def test_the_final_score_adds_up(finished):
    play = match_of(finished).play
    for seat, score in enumerate(play.result.scores):
        assert sum(kills_by_room(play.events, seat).values()) == score
        assert f"<strong>{score}</strong>" in finished.html
    verdict = {0: "You win!", 1: "The Archlich wins!", None: "A draw"}[play.result.winner]
    assert verdict in finished.text
    on_the_maps = re.findall(r'class="mt-gain">[^>]*data-text="(\d+)"', finished.html)
    assert sum(map(int, on_the_maps)) == sum(play.result.scores)


def test_the_log_reaches_back_to_the_deal_and_every_line_links_to_its_rule(finished):
    reader = play_until(reloaded(finished), is_over).click("table-log")
    events = match_of(reader).play.log(0)
    rules = []
    while True:
        log = reader.html[reader.html.index('class="mx-log"') :].partition("</ol>")[0]
        rules[:0] = re.findall(r'href="[^"#]*#([^"]*)"', log)
        if "table-page 1" not in reader.offered:
            break
        reader.click("table-page 1")
    assert len(events) > LOG_PAGE
    assert rules == [event.rule for event in events]


def test_a_reload_in_a_fight_shows_the_same_and_rolls_the_same():
    def in_a_fight(state):
        attack = state.attack
        return attack and attack.fight and attack.fight.round > 1

    reader = hasten(started("expert"), in_a_fight)
    again = reloaded(reader)
    assert again.html == reader.html
    clicks = next_clicks(reader)
    assert again.click(*clicks).html == reader.click(*clicks).html


def test_a_reload_puts_two_peoples_secrets_away():
    reader = play_until(started("friend"), planning)
    assert "here" in reloaded(reader).offered


def test_a_save_of_the_first_release_opens_and_plays_to_the_end():
    reader = Reader(full_game.FullGame(), saved=STORED.read_text().strip())
    state = state_of(reader)
    assert (state.day, state.attack.fight.round) == (17, 2)
    assert state_of(hasten(reader, at_the_end)).day == 23


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "save.newer"),
        ({"seed": 7}, "save.unreadable"),
        ({"since": "x"}, "save.unreadable"),
        ({"record": []}, "record.not-a-record"),
    ],
)
def test_a_damaged_save_is_set_aside(change, reason):
    reader = Reader(full_game.FullGame(), saved=seal(unseal(started().saved) | change))
    assert reader.frame["unreadable"]
    assert reader.refusal.reason == reason
    assert "start" in reader.offered


def test_a_download_opens_again_with_its_players(finished):
    reader = Reader(full_game.FullGame())
    reader.upload(finished.send({"type": "download"})["download"]["text"].encode("utf-16"))
    assert state_of(reader) == state_of(finished)
    assert match_of(reloaded(reader)).seats[1].bot == "expert"


def test_a_record_from_elsewhere_is_played_on_by_two_people():
    reader = started()
    reader.upload(record.dumps(Play(Mix())).encode())
    assert "Pass the device to Player" in reader.text


def test_a_bad_upload_leaves_the_game_untouched():
    reader = play_until(started(), planning)
    text = reader.send({"type": "download"})["download"]["text"]
    state, saved = state_of(reader), reader.saved
    mastermind = json.dumps(json.loads(text) | {"game": "mastermind"})
    for bad in ("", "[]", text[:-40], text.replace("keep", "hide", 1), mastermind):
        reader.upload(bad.encode())
        assert reader.refusal.reason.startswith("record.")
        assert (state_of(reader), reader.saved) == (state, saved)
        assert planning(reader)


def test_no_single_tap_loses_a_game():
    reader = play_until(started(), planning)
    saved = unseal(reader.saved)["record"]
    assert "start" not in reader.offered
    assert "replaces the one you are playing" in reader.click("new", "opponent expert").text
    assert planning(reader.click("resume"))
    assert unseal(reader.saved)["record"] == saved
    assert state_of(reader.click("new", "start")).day == 0


def test_the_static_edition_shows_a_fight_and_a_score():
    html = str(h.fragment[full_game.FullGame().still(translator())])
    assert "Melee, round" in html
    assert "peasants killed" in html
    assert "<button" not in html


@pytest.mark.parametrize("opponent", ["novice", "friend"])
def test_a_click_works_out_the_legal_moves_and_a_seats_view_of_a_position_once(
    opponent, monkeypatch
):
    asked = []

    def counted(method):
        def counting(game, state, *seat):
            asked.append((method.__name__, state, seat))
            return method(game, state, *seat)

        return counting

    for method in (Mix.view, Mix.legal_moves):
        monkeypatch.setattr(Mix, method.__name__, counted(method))
    reader = at(None if opponent == "friend" else opponent, day=10, rooms=POST["rooms"])
    while state_of(reader).day < 12:
        for click in next_clicks(reader):
            asked.clear()
            reader.click(click)
            different = {(name, id(state), seat) for name, state, seat in asked}
            assert len(different) == len(asked), click

"""What the pages of one game show and may do."""

import json
import random
from collections import Counter
from dataclasses import replace

import htpy as h
import pytest

from mixbook.activities.base import Action
from mixbook.activities.blocks import create_activity
from mixbook.activities.envelope import unseal
from mixbook.book.outline import Block
from mixbook.engine import Match, Play, Refusal, Seat, record
from mixbook.engine.apart import SeatedMatch
from mixbook.extras import Extras
from mixbook.games.mastermind.ruleset import RULES
from mixbook.i18n import translator
from mixbook.web.friends.table import FRIEND, INVITER, ONLOOKER, Table, Tap
from tests import pseudo
from tests.activities.driver import Reader
from tests.games.mastermind.activities.playing import place
from tests.web.friends.phones import token_in
from tests.web.friends.tables import Page, new_table, pages_at, play


def stored_moves(table):
    return [move.text for move in table.store.load(table.id).moves]


@pytest.fixture
def guessing(store):
    """The inviter has hidden 1234."""
    pages = pages_at(new_table(store))
    pages[INVITER].click(*place("1234"), "code")
    return [page.look() for page in pages]


@pytest.fixture
def planning(store):
    """The page that plans the first day of MIX."""
    pages = pages_at(new_table(store, "mix"))
    next(_ for _ in play(pages) if pages[0].table.match.play.state.phase == "plan")
    return next(page for page in pages if page.look().to_move)


def a_job(page):
    return next(a for a in page.offered if "job" in a and "build" in a)


def other_mix_secrets(state, seat, chooser, cards):
    def others(held, kind):
        return tuple(chooser.choice(list(kind)) for _ in held)

    def changed(own):
        rooms = [
            r if r.face_up else r._replace(card=others("1", cards.rooms)[0]) for r in own.rooms
        ]
        return own._replace(
            hand=others(own.hand, cards.rooms),
            spells=others(own.spells, cards.spells),
            dealt=others(own.dealt, cards.rooms),
            rooms=tuple(rooms),
        )

    attack = state.attack
    if attack and attack.hiding is not None and state.active != seat and not attack.found:
        attack = attack._replace(hiding=attack.hiding + 1)
    players = tuple(own if n == seat else changed(own) for n, own in enumerate(state.players))
    return state._replace(players=players, attack=attack)


def other_code(state, seat, *_):
    hidden = state.secret and not state.revealed and seat != state.codemaker
    return replace(state, secret=state.secret[::-1]) if hidden else state


@pytest.mark.parametrize(
    ("game", "bot", "with_others", "phases"),
    [
        ("mix", "expert", other_mix_secrets, {"plan", "keep-room", "hide", "steer", "fight"}),
        ("mastermind", "medium", other_code, {"guess"}),
    ],
    ids=["mix", "mastermind"],
)
def test_no_screen_depends_on_a_secret_and_the_store_has_every_move(
    store, game, bot, with_others, phases
):
    table, chooser, t = new_table(store, game), random.Random(0), translator()
    match, turns, compared = table.match, table.match.play.turns, Counter()
    cards = getattr(match.play.game, "cards", None)

    def seen_by(role):
        presenter = table.new_screen(role).presenter
        while getattr(presenter, "pausing", False):
            presenter.act(Action("game-next"))
        return str(h.fragment[presenter.draw(t, "AB")]), presenter.announce(t, "AB")

    while (seat := match.play.to_move) is not None:
        with table.changing(seat, Tap("bot", 0)):
            match.submit(seat, match.rules.bots[bot](match.view_for(seat), "0"), match.revision)
        real, phase = turns[-1], match.play.state.phase
        if table.over or (compared[phase] > 8 and chooser.random() < 0.9):
            continue
        for role in (INVITER, FRIEND, ONLOOKER):
            state = with_others(real.step.state, table.seat_of(role), chooser, cards)
            if state != real.step.state:
                shown, turns[-1] = (
                    seen_by(role),
                    real._replace(step=real.step._replace(state=state)),
                )
                assert seen_by(role) == shown
                turns[-1] = real
                compared[phase] += 1
    assert phases <= set(compared)
    assert Table(store, table.id).match.play.turns == turns


def test_a_repeated_move_counts_once_even_after_a_restart(planning, store):
    request = planning.request(a_job(planning))
    planning.send(request)
    moves = stored_moves(planning.table)
    again = Page(Table(store, planning.table.id), planning.role)
    again.visit.screen.tap = planning.visit.screen.tap
    for page in (planning, again):
        assert "counts only once" in page.send(request)["say"]
        assert "counts only once" in page.text
        assert stored_moves(page.table) == moves


def test_one_page_plans_without_waiting_but_the_seats_other_page_is_stale(planning):
    other = Page(planning.table, planning.role)
    jobs = [action for action in planning.offered if "job" in action and "build" in action]
    made = len(stored_moves(planning.table))
    stale = other.request(jobs[2])
    for request in [planning.request(job) for job in jobs[:2]]:
        planning.send(request)
    assert "the screen had changed" in other.send(stale)["say"]
    assert len(stored_moves(planning.table)) == made + 2
    planning.click("undo")
    assert len(stored_moves(planning.table)) == made + 1


def test_a_move_out_of_turn_changes_nothing(guessing):
    inviter, _, onlooker = guessing
    for page in (inviter, onlooker):
        assert "the other player’s turn" in page.send(page.request("guess"))["say"]
    assert stored_moves(inviter.table) == ["code 1234"]


def test_a_seat_cannot_move_for_the_other_whatever_its_presenter_asks():
    whole = Match(RULES, Play(RULES.from_settings({})), [Seat(), Seat()])
    with pytest.raises(Refusal, match="not-your-turn"):
        SeatedMatch(whole, 1).submit(0, "draw", 0)
    moves = iter(map(whole.play.game.parse_move, ["code 1234", "guess 1234"]))
    SeatedMatch(whole, 0).run(lambda: next(moves))
    assert len(whole.play.turns) == 1


def test_a_half_placed_row_outlasts_the_connection(guessing):
    friend = guessing[FRIEND].click("peg 1", "peg 2")
    Page(friend.table, FRIEND).click("peg 3", "peg 5", "guess")
    assert stored_moves(friend.table)[-1] == "guess 1235"


def test_a_page_that_wakes_replays_what_it_missed(guessing):
    inviter, friend, _ = guessing
    for guess in ("2345", "3456", "4561"):
        friend.click(*place(guess), "guess")
    woken = Page(friend.table, INVITER, shown=inviter.frame["shown"])
    rows = [woken.html.count('class="mm-row"')]
    assert "While you were away" in woken.text
    while woken.frame["busy"]:
        rows.append(woken.send({"type": "tick"})["html"].count('class="mm-row"'))
    assert list(dict.fromkeys(rows)) == [1, 2, 3]
    assert not Page(friend.table, INVITER, shown=woken.frame["shown"]).frame["busy"]


def test_a_round_that_the_friend_has_cleared_away_is_still_told(guessing):
    inviter, friend, _ = guessing
    friend.click(*place("1234"), "guess", "swap", "draw")
    assert "Last round: Cracked in 1 row! Player 1 scores 1 point." in inviter.text


def test_the_screen_and_the_tab_say_whose_turn_it_is_and_who_is_there(store):
    table = new_table(store)
    inviter = Page(table, INVITER)
    assert "your turn" in inviter.frame["title"]
    assert "Player 2 is invited" in inviter.text
    friend = Page(table, FRIEND, "de").click("name", name="Bo")
    assert "Bo is away" in inviter.text
    table.present = frozenset({FRIEND})
    assert "Bo is here" in inviter.click("draw").text
    assert inviter.frame["title"] == "Bo to move · Mastermind"
    assert friend.look().frame["title"] == "Du bist am Zug · Mastermind"
    assert "for 30 days" in inviter.text


def test_each_page_has_only_the_links_that_are_its_own_to_give(guessing):
    inviter, friend, onlooker = guessing
    tokens = inviter.table.tokens

    def known(page):
        return [role for role, token in enumerate(tokens) if token in json.dumps(page.look().frame)]

    assert token_in(inviter.html, "data-invite") == tokens[FRIEND]
    friend.click(*place("2345"), "guess")
    assert [known(page) for page in guessing] == [[INVITER, ONLOOKER], [FRIEND, ONLOOKER], []]
    assert onlooker.offered == {}


def test_names_stay_text_and_short(guessing):
    inviter, friend, _ = guessing
    friend.click("name", name="<b>{x}\u202e\ud800")
    assert "&lt;b&gt;{x}? to move" in inviter.look().html
    assert "up to 24 characters" in friend.click("name", name="n" * 25).text
    assert "nnn" not in inviter.text


def test_resigning_gives_the_record_and_a_rematch_needs_both(guessing):
    inviter, friend, onlooker = guessing
    for page in guessing:
        assert "download" not in page.send({"type": "download"})
    assert not friend.click("resign", "play-on").table.over
    friend.click("resign", "resign-now")
    assert "Player 2 has resigned" in onlooker.text
    assert "the screen had changed" in friend.send(friend.request("peg 1"))["say"]
    text = inviter.send({"type": "download"})["download"]["text"]
    assert len(record.loads(text, {"mastermind": RULES.from_settings}).turns) == 1
    assert inviter.table.standing.seed not in text
    inviter.click("rematch")
    assert "Player 1 wants a rematch" in friend.text
    assert stored_moves(inviter.table) == ["code 1234"]
    friend.click("rematch")
    assert stored_moves(inviter.table) == []
    assert [page.look().to_move for page in guessing] == [False, True, False]
    friend.click("draw")
    assert Page(Table(friend.table.store, friend.table.id), INVITER).to_move


def test_a_browser_finds_its_way_back_from_the_lobby(store, monkeypatch):
    monkeypatch.setattr("mixbook.extras._in_use", Extras(friends=True))
    first, second = new_table(store), new_table(store)
    Page(first, FRIEND).click("name", name="Bo")
    seats = None
    for table in (first, second, first):
        seats = Page(table, INVITER).send({"type": "open", "saved": seats})["seats"]
    assert len(unseal(seats)["seats"]) == 2
    lobby = Reader(create_activity(Block("play", "mastermind.match")))
    lobby.send({"type": "open", "saved": None, "others": {lobby.activity.reads_saves: seats}})
    assert f'#{first.tokens[INVITER]}">Back to the game with Bo<' in lobby.html


@pytest.mark.parametrize("name", ["mastermind.match", "mix.full-game"])
def test_a_lobby_invites_only_where_a_server_holds_games(name, monkeypatch):
    without = Reader(create_activity(Block("play", name)))
    assert "invite" not in without.offered
    assert "This edition has none" in without.text
    monkeypatch.setattr("mixbook.extras._in_use", Extras(friends=True))
    reader = Reader(create_activity(Block("play", name)))
    before = reader.html
    assert reader.click("invite").frame["invite"]["game"] == name.partition(".")[0]
    assert "invite" not in reader.send({"type": "dismiss"})
    assert reader.html == before


def test_all_its_words_are_from_the_catalogue(store, tmp_path, monkeypatch):
    monkeypatch.setenv("MIXBOOK_LOCALES", str(pseudo.write_catalogue(tmp_path)))
    table = new_table(store)
    pages = [Page(table, role, pseudo.LANGUAGE) for role in (INVITER, FRIEND)]
    found = set()
    for page, action in [(0, "draw"), (1, "resign"), (1, "resign-now"), (0, "rematch")]:
        pages[page].click(action)
        for one in pages:
            found |= pseudo.bypasses(one.look().html)
    assert {text for text in found if "http" not in text} == set()


def test_nonsense_is_refused_and_changes_nothing(planning):
    moves, good = stored_moves(planning.table), planning.request("move roll")
    for key in good:
        for value in (None, [], {"a": []}, -1, "\ud800", 10**30):
            assert "html" in planning.send({**good, key: value})
    assert stored_moves(planning.table) == moves

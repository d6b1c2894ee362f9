import pytest

from mixbook.engine import Match, Play, Refusal, Seat, record
from mixbook.engine import match as engine_match
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.ruleset import RULES
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.ruleset import RULES as MIX

TWO = (Seat("Ann"), Seat("Bo"))


def by_hand(seats=TWO, seed="test"):
    return Match(RULES, Play(Mastermind(Settings(by_hand=(True, True)))), seats, seed)


def planning():
    return Match(MIX, Play(Mix(), position=position(rival={})), TWO)


@pytest.mark.parametrize(
    ("seat", "revision", "reason"),
    [(1, 0, "match.not-your-turn"), (None, 0, "match.not-your-turn"), (0, 1, "action.late")],
)
def test_another_seats_move_or_a_stale_one_is_refused(seat, revision, reason):
    match = by_hand()
    with pytest.raises(Refusal, match=reason):
        match.submit(seat, "code 1234", revision)
    assert (match.revision, match.play.turns) == (0, [])


def test_a_move_that_is_sent_twice_is_made_once_even_after_an_undo():
    match = planning()
    match.submit(0, "buy-tool club", 0)
    for _ in range(2):
        with pytest.raises(Refusal, match=r"action\.late"):
            match.submit(0, "buy-tool club", 0)
        if match.play.turns:
            match.undo(0, match.revision)
    assert match.play.turns == []


def test_nobody_takes_back_the_others_move():
    match = by_hand()
    match.submit(0, "code 1234", 0)
    for seat in (0, 1):
        with pytest.raises(Refusal, match="not-your-turn"):
            match.undo(seat, 1)


def test_a_seat_gets_its_own_view_and_only_its_own_moves():
    match = by_hand()
    match.submit(0, "code 1234", 0)
    match.submit(1, "guess 1356", 1)
    assert [str(move) for move in match.view_for(0).legal] == ["answer 1,1"]
    for seat in (1, None):
        assert (match.view_for(seat).view.secret, match.view_for(seat).legal) == (None, ())


def test_secrets_wait_until_their_owner_has_the_device():
    match = by_hand()
    assert (match.needs_hand_over, match.viewer, match.actor) == (True, None, None)
    match.hand_over()
    assert match.viewer == 0
    match.look_away()
    assert (match.needs_hand_over, match.viewer) == (True, None)
    match.hand_over()
    match.submit(0, "code 1234", 0)
    assert (match.holder, match.viewer) == (1, None)


def test_bots_play_the_same_game_from_the_same_seed():
    def played(seed):
        match = by_hand([Seat(bot="easy"), Seat(bot="medium")], seed)
        match.run(match.bots_choice)
        assert match.play.result
        return record.dumps(match.play)

    assert played("a") == played("a") != played("b")


def test_a_run_of_moves_that_never_ends_is_cut_off_and_so_is_the_match(monkeypatch):
    monkeypatch.setattr(engine_match, "MAX_MOVES", engine_match.MAX_RUN + 5)
    match = planning()

    def dither():
        return ("job 1 build", "job 1 forest")[len(match.play.turns) % 2]

    match.run(dither)
    assert len(match.play.turns) == engine_match.MAX_RUN
    match.run(dither)
    with pytest.raises(Refusal, match=r"match\.too-long"):
        match.submit(0, dither(), match.revision)
    assert len(match.play.turns) == engine_match.MAX_MOVES

import subprocess
import sys
from pathlib import Path

import pytest

from mixbook.engine import BadInput, Play, Refusal, Result, RuleViolation, SeededChance, record
from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.game import Mastermind, from_settings
from mixbook.games.mastermind.scoring import Mistake
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import Phase

RECORDS = Path(__file__).parents[2] / "records"
BY_HAND = {"by_hand": [True, True]}


def played(*moves, **settings):
    play = Play(from_settings(settings), SeededChance(1))
    for move in moves:
        play.move(move)
    return play


def test_the_codemaker_scores_a_point_a_row_and_the_higher_total_wins():
    play = played("code 1234", "guess 1122", "guess 1234")
    assert (play.state.phase, play.state.scores, play.result) == (Phase.SWAP, (2, 0), None)
    play.move("swap")
    assert (play.state.codemaker, play.state.rows, play.view(0).round_number) == (1, (), 2)
    for move in ("code 6543", "guess 1111", "guess 2222", "guess 6543"):
        play.move(move)
    assert (play.result, play.to_move) == (Result((2, 3), winner=1), None)


def test_equal_totals_are_a_draw():
    play = played("code 1234", "guess 1234", "swap", "code 4321", "guess 4321")
    assert play.result == Result((1, 1), winner=None)


@pytest.mark.parametrize(("last", "points"), [("guess 1111", 5), ("guess 1234", 4)])
def test_a_full_board_earns_the_bonus_only_if_the_code_stands(last, points):
    play = played("code 1234", *["guess 1111"] * 3, last, rows=4, first_codemaker=1)
    assert play.state.scores == (0, points)


@pytest.mark.parametrize(
    ("settings", "moves", "rule"),
    [
        ({}, ["code 123"], "code.four-pegs"),
        ({}, ["code 1123"], "code.no-repeats"),
        ({}, ["code 1237"], "house.colours"),
        ({}, ["guess 1234"], "code.four-pegs"),
        ({}, ["draw", "guess"], "guess.row"),
        ({}, ["draw", "code 1234"], "guess.goal"),
        ({}, ["draw", "reveal"], "code.hidden"),
        ({}, ["draw", "guess 1111", "swap"], "guess.rows-stay"),
        ({"guess_repeats": False}, ["draw", "guess 1123"], "reading.guess-repeats"),
        ({"rows": 4}, ["draw", *["guess 1111"] * 5], "house.full-rows"),
        ({}, ["code 1234", "guess 1234", "guess 1234"], "end.cracked"),
        ({}, ["code 1234", "guess 1234", "draw"], "end.swap-roles"),
        (BY_HAND, ["draw", "guess 1111", "guess 2222"], "feedback.each-guess"),
        (BY_HAND, ["code 1234", "guess 1325", "answer 2,1"], "feedback.red"),
        (BY_HAND, ["code 1234", "guess 1325", "answer 1,3"], "feedback.white"),
        (BY_HAND, ["code 1234", "guess 1122", "answer 1,3"], "reading.match-once"),
        (BY_HAND, ["code 1234", "guess 1234", "answer 4,0", "swap"], "end.reveal"),
    ],
)
def test_a_forbidden_move_cites_its_rule_and_changes_nothing(settings, moves, rule):
    play = played(*moves[:-1], **settings)
    before = play.state
    with pytest.raises(RuleViolation) as refused:
        play.move(moves[-1])
    assert (refused.value.rule, play.state) == (f"mastermind.{rule}", before)


def test_a_wrong_answer_is_diagnosed_and_may_be_mended():
    game = from_settings(BY_HAND)
    play = Play(game, position=game.position((1, 2, 3, 4), [(5, 5, 5, 5), (1, 3, 2, 5)]))
    with pytest.raises(RuleViolation) as refused:
        play.move("answer 2,1")
    assert refused.value.values["diagnosis"].mistake is Mistake.SWAPPED
    play.move("answer 1,2")
    assert [str(row) for row in play.state.rows] == ["5555=0,0", "1325=1,2"]
    assert (play.to_move, play.state.scores) == (1, (0, 0))


def test_nothing_but_the_answers_tells_two_secrets_apart_before_the_reveal():
    one, other = (played(code, "guess 1155", **BY_HAND) for code in ("code 1234", "code 1346"))
    for move in ("answer 1,0", "guess 2222"):
        for player in (1, None):
            assert (one.view(player), one.log(player)) == (other.view(player), other.log(player))
        one.move(move)
        other.move(move)
    assert one.view(0).secret == (1, 2, 3, 4)


def test_a_code_cracked_by_hand_is_shown_by_the_codemaker():
    play = played("code 1234", "guess 1234", "answer 4,0", **BY_HAND)
    assert (play.view(1).secret, play.to_move) == (None, 0)
    play.move("reveal")
    assert play.view(1).secret == (1, 2, 3, 4)


def test_a_code_can_be_taken_back_but_not_a_guess():
    assert played("code 1234").can_undo
    assert not played("code 1234", "guess 1111").can_undo


@pytest.mark.parametrize("repeats", [False, True])
def test_chance_draws_every_code(repeats):
    variant, chance = Variant(4, 3, repeats), SeededChance(2)
    assert {variant.draw_code(chance) for _ in range(1000)} == set(variant.codes())


@pytest.mark.parametrize("seed", range(4))
def test_listed_moves_are_accepted_and_the_record_replays(seed):
    game = Mastermind(Settings(4, 3, seed > 1, rounds=4, by_hand=(True, seed % 2 == 0)))
    chance = SeededChance(seed)
    play = Play(game, chance)
    while moves := game.legal_moves(play.state):
        move = chance.draw(moves)
        assert game.parse_move(str(move)) == move
        play.move(move)
    assert [done.codemaker for done in play.state.finished] == [0, 1, 0, 1]
    assert record.loads(record.dumps(play), {game.name: from_settings}).state == play.state


@pytest.mark.parametrize(
    ("name", "result"),
    [("default", Result((4, 3), winner=0)), ("by-hand", Result((2, 5), winner=1))],
)
def test_stored_records_still_replay(name, result):
    content = (RECORDS / f"mastermind-{name}.json").read_bytes()
    assert record.loads(content, {"mastermind": from_settings}).result == result


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"colours": 3}, "too-few-colours"),
        ({"colours": 4, "pegs": 5}, "too-few-colours"),
        ({"colours": 3, "pegs": 3}, "colours-range"),
        ({"colours": 11}, "colours-range"),
        ({"pegs": 6}, "pegs-range"),
        ({"rows": 0}, "rows-range"),
        ({"rounds": 3}, "odd-rounds"),
        ({"rounds": 0}, "rounds-range"),
        ({"code_repeats": True, "guess_repeats": False}, "uncrackable"),
        ({"speed": 1}, "setting.unknown"),
    ],
)
def test_impossible_settings_name_the_cause(settings, reason):
    with pytest.raises(Refusal, match=reason):
        from_settings(settings)


@pytest.mark.parametrize("setting", Settings().to_json())
@pytest.mark.parametrize("value", [None, "4", 2.0, [], [1, 0], {}])
def test_settings_of_the_wrong_type_are_refused(setting, value):
    with pytest.raises(BadInput, match=f"setting.*{setting}"):
        from_settings({setting: value})


@pytest.mark.parametrize("text", ["", "guess 12 34", "guess ١٢٣٤", "code abcd", "answer 1", "go"])
def test_malformed_moves_are_bad_input(text):
    with pytest.raises(BadInput):
        Mastermind().parse_move(text)


def test_playing_does_not_load_numpy():
    modules = "games.mastermind.game games.mastermind.players games.mastermind.puzzles"
    imports = [f"import mixbook.{name}" for name in modules.split()]
    lines = [*imports, "import mixbook.games.mastermind.ui.refusals, sys", "print(*sys.modules)"]
    done = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, check=True)
    assert b"numpy" not in done.stdout.split()

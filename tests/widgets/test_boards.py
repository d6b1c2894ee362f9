"""The boards as a Jupyter user meets them, with clicks sent as the browser sends them."""

import json

import ipywidgets
import pytest
from traitlets import TraitError

from mixbook.engine import BadInput, RuleViolation
from mixbook.games.mastermind import widgets as mastermind
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.widgets import MastermindBoard
from mixbook.games.mix import widgets as mix
from mixbook.games.mix.widgets import MixTable, position
from mixbook.render.plain import plain_text
from mixbook.widgets import Exercise


def click(board, *actions):
    for action in actions:
        board._handle_custom_msg({"type": "act", "action": action}, [])
        assert board.runner.refusal is None


def words(board):
    return plain_text(board.runner.html())


def first_that_fits(codes, rows):
    return codes[0]


def test_clicks_and_calls_drive_one_game_that_can_be_observed():
    board, seen = MastermindBoard(secret="1234"), []
    board.observe(lambda change: seen.append(change.new), "moves")
    board.move("guess 1122")
    assert board.result is None
    click(board, "peg 1", "peg 2", "peg 3", "peg 4", "guess")
    assert seen == [["guess 1122"], ["guess 1122", "guess 1234"]]
    assert (board.result.winner, len(board.play.state.rows)) == (0, 2)
    with pytest.raises(RuleViolation, match="Start a new game"):
        board.move("guess 1234")


def test_a_linked_setting_starts_a_new_game_and_keeps_a_secret_that_fits():
    board, slider = MastermindBoard(secret="1236"), ipywidgets.IntSlider(6)
    ipywidgets.link((slider, "value"), (board, "colours"))
    board.move("guess 1122")
    slider.value = 8
    assert (board.moves, board.play.state.secret) == ([], (1, 2, 3, 6))
    click(board, "peg 8")
    slider.value = 5
    assert max(board.play.state.secret) <= 5
    with pytest.raises(TraitError, match="colour"):
        board.colours = 3
    assert board.colours == 5


def test_the_browser_can_change_a_setting_and_nothing_else():
    board = MastermindBoard()
    board.set_state({"colours": 7, "moves": ["guess 1234"], "first_drawing": "<script>"})
    assert (board.colours, board.moves) == (7, [])
    assert "<script>" not in board.first_drawing


def test_no_synced_trait_depends_on_the_secret():
    def synced(secret):
        board = MastermindBoard(secret)
        board.move("guess 5566")
        return json.dumps({**board.get_state(), "layout": None})

    assert synced("1234") == synced("4321")


def test_a_table_hides_what_the_opponent_keeps():
    table = MixTable(seed=1)
    while table.play.state.day < 2:
        table.move(str(table.play.sight(0).legal[0]))
    theirs = [told for told, turn in zip(table.moves, table.play.turns, strict=True) if turn.player]
    assert {told for told in theirs if told.startswith("keep")} == {"keep"}


def test_a_table_starts_from_a_position():
    table = MixTable(position(skeletons=["build", "forest"]), lang="de")
    table.move("roll")
    assert table.moves == ["roll"]
    assert "Skelett" in words(table)
    click(table, "restart")
    assert table.moves == []


def test_a_readers_function_is_the_opponent():
    board = MastermindBoard(opponent=first_that_fits, seed=1)
    board.move("guess " + "".join(map(str, board.play.state.secret)))
    board.move("swap")
    board.move("code 1234")
    assert board.moves[-1] == "guess 1234"
    assert board.result.scores == (1, 1)

    asked = []
    table = MixTable(opponent=lambda view, legal: asked.append(view.viewer) or legal[0])
    for _ in range(2):
        table.move(str(table.play.sight(0).legal[0]))
    assert set(asked) == {1}


def test_a_strategy_is_ranked_against_ours():
    ranking = mastermind.rank(first_that_fits, colours=5, pegs=3)
    assert ranking["first_that_fits"] == ranking["first-consistent"] > ranking["optimal"]
    assert list(ranking.values()) == sorted(ranking.values())
    with pytest.raises(BadInput, match="still not cracked"):
        mastermind.rank(lambda codes, rows: "111", colours=4, pegs=3)
    assert mix.rank(lambda view, legal: legal[0], games=1)["expert"] == 0


@pytest.mark.parametrize(
    ("make", "error", "says"),
    [
        (lambda: MastermindBoard(secret="1123"), RuleViolation, "twice|once|repeat"),
        (lambda: MastermindBoard(colors=7), TypeError, "no setting 'colors'"),
        (lambda: MastermindBoard(pegs=40), BadInput, "40|from"),
        (lambda: MastermindBoard(lang="xx"), TraitError, "one of en, de, nb"),
        (lambda: MastermindBoard().move("guess 12"), RuleViolation, "4 in all, not 2"),
        (lambda: MixTable(opponent="expret"), BadInput, "Did you mean “expert”"),
        (lambda: MixTable(position()).move("collect"), RuleViolation, r"[A-Z]\w* \w+ "),
        (lambda: MixTable("day 3"), TypeError, "position"),
    ],
)
def test_errors_are_plain(make, error, says):
    with pytest.raises(error, match=says):
        make()


def last_guess(**more):
    start = Mastermind().position((1, 2, 3, 4), [(1, 2, 4, 3)])
    return Exercise(start, "Crack {it}", lambda line: line.state.rows[-1].cracked, **more)


def test_an_exercise_from_a_cell_has_its_task_hints_and_verdict():
    exercise = last_guess(hints=["Swap two."], lost=lambda line: line.moves, lang="de")
    click(exercise, "lesson-hint")
    assert "Crack {it}" in words(exercise)
    assert "Swap two.\n" in words(exercise) + "\n"
    click(exercise, "peg 2", "peg 1", "peg 3", "peg 4", "guess")
    assert not exercise.solved
    click(exercise, "lesson-again", "peg 1", "peg 2", "peg 3", "peg 4", "guess")
    assert exercise.solved


def test_a_wrong_solution_is_refused_as_the_cell_runs():
    with pytest.raises(BadInput, match="does not reach"):
        last_guess(solution=["guess 4321"])

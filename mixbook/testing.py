"""The contract that every game keeps, as tests that a plug-in inherits. See docs/new-game.md."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from mixbook.activities.runner import Runner
from mixbook.book.exercises import Attempt, all_exercises
from mixbook.book.outline import page_of
from mixbook.book.rules import all_rules
from mixbook.engine import (
    BadInput,
    Match,
    Play,
    Refusal,
    Ruleset,
    RuleViolation,
    ScriptedChance,
    Seat,
    SeededChance,
    record,
)
from mixbook.engine.play import Turn
from mixbook.i18n import translator
from mixbook.plugins import plugins

_NONSENSE = ("", "fly 3", "<b>", "9" * 5000, "guess ²", "job ² forest")
_TRIES = 400
_TAPS = 30


class GameContract:
    """Subclass it under a name that starts with `Test`, and set `game` to the plug-in's id."""

    game: str

    @property
    def rules(self) -> Ruleset:
        return plugins()[self.game].ruleset()

    @property
    def play(self) -> record.AnyPlay:
        """A whole game of seeded random moves."""
        return _random_game(self.rules.from_settings)

    def _turns(self) -> Iterator[tuple[Any, Turn[Any, Any]]]:
        """Each with the state before it."""
        steps = (self.play.opening, *(turn.step for turn in self.play.turns))
        return zip((step.state for step in steps), self.play.turns, strict=False)

    def test_a_game_ends_with_nobody_to_move(self) -> None:
        play = self.play
        assert play.result, "random moves never ended the game"
        assert (play.to_move, len(play.result.scores)) == (None, 2)
        assert not play.game.legal_moves(play.state)

    def test_a_move_leaves_the_old_state_as_it_was(self) -> None:
        for state, turn in self._turns():
            before = hash(state)
            step = self.play.game.apply(state, turn.move, ScriptedChance(turn.outcomes))
            assert (step, hash(state)) == (turn.step, before), turn.move

    def test_moves_survive_their_text_and_nonsense_is_bad_input(self) -> None:
        parse = self.play.game.parse_move
        assert all(parse(str(turn.move)) == turn.move for turn in self.play.turns)
        for text in _NONSENSE:
            try:
                parse(text)
            except BadInput:
                continue
            raise AssertionError(f"{text[:20]!r} was read as a move")

    def test_events_and_refusals_name_a_rule_and_a_refusal_rolls_no_die(self) -> None:
        play, choose = self.play, random.Random(3).choice
        cited = {event.rule for event in play.events}
        for _ in range(_TRIES):
            dice = ScriptedChance([1], then=SeededChance(1))
            try:
                play.game.apply(choose(play.turns).step.state, choose(play.turns).move, dice)
            except RuleViolation as violation:
                cited.add(violation.rule)
                assert dice.unused, "a move was refused after its roll"
        assert cited <= set(all_rules()), cited - set(all_rules())

    def test_a_view_shows_no_more_than_the_viewers_events_tell(self) -> None:
        """Two moves or rolls of the other player that are told alike must look alike."""
        game, secrets = self.play.game, 0
        for number, (state, turn) in enumerate(self._turns()):
            legal = game.legal_moves(state)
            for move in (turn.move, legal[0], legal[-1]):
                steps = turn.step, game.apply(state, move, SeededChance(number))
                for viewer in (0, 1, None):
                    told = [[e for e in s.events if e.visible_to(viewer)] for s in steps]
                    differ = turn.step.events and steps[0].state != steps[1].state
                    if differ and told[0] == told[1] and viewer != turn.player:
                        first, second = (game.view(s.state, viewer) for s in steps)
                        assert first == second, f"{viewer} can tell {turn.move} from {move}"
                        secrets += 1
        assert secrets or not self.rules.secrecy, "the events give every secret away"

    def test_undo_never_gives_a_new_roll(self) -> None:
        game, seats = self.play.game, (Seat(), Seat())
        for state, turn in self._turns():
            match = Match(self.rules, Play(game, position=state), seats, "seed")
            match.submit(turn.player, turn.move, match.revision)
            made = match.play.turns[-1]
            try:
                match.undo(turn.player, match.revision)
            except Refusal:
                continue
            again = game.apply(state, turn.move, SeededChance("other dice"))
            assert again == made.step, f"{turn.move} can be taken back and end otherwise"

    def test_a_record_replays_without_the_seed(self) -> None:
        again = record.loads(record.dumps(self.play), {self.game: self.rules.from_settings})
        assert (again.state, again.events) == (self.play.state, self.play.events)

    def test_every_bot_makes_legal_moves(self) -> None:
        for name, bot in self.rules.bots.items():
            for state, turn in list(self._turns())[:_TAPS]:
                play = Play(self.play.game, position=state)
                assert play.move(bot(play.sight(turn.player), "seed")) is not None, name

    def test_every_rule_is_on_a_page(self) -> None:
        own = [name for name, rule in all_rules().items() if rule.game == self.game]
        assert own, "texts/rule.toml has no rule"
        assert all(map(page_of, own)), "run `mixbook notebooks` on the game's notebooks"

    def test_every_solution_solves_and_every_mistake_is_recognised(self) -> None:
        for exercise in (one for one in all_exercises().values() if one.game == self.game):
            problem = exercise.deal()
            for mistake in (None, *problem.mistakes):
                attempt = Attempt(problem)
                for move in mistake.moves if mistake else problem.solution:
                    attempt.move(move)
                verdict = attempt.slip and attempt.slip.mistake
                assert (attempt.solved, verdict) == (not mistake, mistake), exercise.id

    def test_the_whole_game_comes_back_from_its_save(self) -> None:
        plugin, choose, t = plugins()[self.game], random.Random(5).choice, translator()
        create = plugin.activities()[plugin.whole_game or ""]
        runner, saved = Runner(create(), t), None
        frame = runner.handle({"type": "open", "saved": None, "query": {"seed": "1"}})
        for _ in range(_TAPS):
            action = "start" if "start" in runner.offered else choose(sorted(runner.offered))
            frame = runner.handle({"type": "tick" if frame["busy"] else "act", "action": action})
            saved = frame.get("save", saved)
        again = Runner(create(), t)
        again.handle({"type": "open", "saved": saved})
        assert (again.refusal, again.activity.download()) == (None, runner.activity.download())


@cache
def _random_game(from_settings: record.GameBuilder) -> record.AnyPlay:
    play, choose = Play(from_settings({}), SeededChance(7)), random.Random(7).choice
    while play.result is None and len(play.turns) < record.MAX_MOVES:
        play.move(choose(play.game.legal_moves(play.state)))
    return play

"""The surfaces of the two exercises on handling the real box."""

from htpy import Node

from mixbook.activities.lesson.presenter import ExercisePresenter
from mixbook.games.mastermind.lessons.drills import Part, Stance
from mixbook.games.mastermind.ui.diagram import marked_box, part_name, part_question, pin
from mixbook.games.mastermind.ui.side_view import side_view, stance_words
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


class TourPresenter(ExercisePresenter):
    def draw(self, t: Translator, *, live: bool) -> Node:
        wanted = self.attempt.state.wanted

        def marker(part: Part) -> Node:
            mark = pin("?" if part in wanted else "✓")
            if not live:
                return mark
            return kit.button(mark, f"move {part}", style="bare", label=part_name(part, t))

        return [
            h.p(".mm-question", data_key=len(wanted))[self.announce(t)],
            marked_box(marker, t),
        ]

    def announce(self, t: Translator) -> str:
        wanted = self.attempt.state.wanted
        return part_question(wanted[0], t) if wanted else ""


class StancePresenter(ExercisePresenter):
    def draw(self, t: Translator, *, live: bool) -> Node:
        stance: Stance = self.attempt.state
        screen = t("mastermind.do.screen", "Flip the screen")
        turn = t("mastermind.do.turn", "Swivel the box")
        ready = t("mastermind.do.ready", "Ready to play")
        return [
            side_view(stance, t),
            live
            and h.div(".actions.lesson-choices")[
                kit.button(screen, "move screen"),
                kit.button(turn, "move turn"),
                kit.button(ready, "move ready", style="primary"),
            ],
        ]

    def announce(self, t: Translator) -> str:
        return stance_words(self.attempt.state, t)

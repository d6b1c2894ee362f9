"""What surrounds an exercise's board: the steps of the lesson, the task, hints and verdicts."""

from collections.abc import Sequence, Set

from htpy import Node

from mixbook.book.exercises import Exercise, exercises_for
from mixbook.book.outline import Block
from mixbook.book.rules import rule
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import block_href


def exercise_href(exercise: Exercise, t: Translator) -> str:
    return block_href(Block("lesson", exercise.lesson), t, exercise=exercise.id)


def lesson_steps(
    exercises: Sequence[Exercise], current: Exercise, solved: Set[str], t: Translator
) -> Node:
    done = sum(exercise.id in solved for exercise in exercises)
    summary = t("lesson.progress", "{done} of {total} solved", done=done, total=len(exercises))
    return h.div(".lesson-steps")[
        h.ol[
            [
                h.li[_step(number, exercise, exercise is current, exercise.id in solved, t)]
                for number, exercise in enumerate(exercises, 1)
            ]
        ],
        h.p(".caption")[summary],
    ]


def _step(number: int, exercise: Exercise, current: bool, solved: bool, t: Translator) -> Node:
    values = {"number": number, "title": exercise.title(t)}
    if solved:
        label = t("lesson.step.solved", "Exercise {number}, solved: {title}", **values)
    else:
        label = t("lesson.step", "Exercise {number}: {title}", **values)
    return kit.button(
        h.span(class_=["lesson-dot", {"solved": solved}])[number],
        f"lesson-open {exercise.id}",
        style="bare",
        label=label,
        pressed=current,
    )


def task(title: str, text: str, key: str | None = None) -> Node:
    """A task with a new `key` scrolls into view."""
    return h.div(".lesson-task", data_key=key, data_reveal=key is not None)[
        h.h3[title], kit.paragraphs(text)
    ]


def outcome(content: Node, *, pinned: bool, final: bool) -> Node:
    """`pinned`, it floats over a tall board. A `final` one scrolls into view if it has to."""
    return h.div(class_=["lesson-outcome", {"pinned": pinned}])[
        content and h.div(data_key=str(final), data_reveal=final)[content]
    ]


def hints(texts: Sequence[str], t: Translator) -> Node:
    label = t("lesson.hints", "Hints")
    return h.ol(".lesson-hints", aria_label=label, hidden=not texts)[
        [h.li(data_keep_clear=True)[text] for text in texts]
    ]


def verdict(
    tone: kit.Tone, text: str, rules: Sequence[str], t: Translator, *buttons: Node, lead: str = ""
) -> Node:
    """What came of an attempt, the rules behind it and the way on."""
    return kit.notice(
        tone, h.p[lead and [h.b[lead], " "], text], _rules_behind(rules, t), kit.actions(*buttons)
    )


def refused(text: str, rule_id: str, t: Translator) -> Node:
    """A forbidden move. The attempt goes on, so the notice can be put away."""
    away = kit.button(t("notice.dismiss", "Got it"), "lesson-dismiss", style="quiet")
    return kit.notice(
        "bad", h.p[text], h.div(".actions.notice-foot")[kit.rule_link(rule_id, t), away]
    )


def _rules_behind(rule_ids: Sequence[str], t: Translator) -> Node:
    """Several fold into one line, to leave the board in sight. It still says if any is ours."""
    rule_ids = [rule_id for rule_id in rule_ids if rule_id]
    links = h.div(".lesson-rules")[[kit.rule_link(rule_id, t) for rule_id in rule_ids]]
    if len(rule_ids) <= 1:
        return bool(rule_ids) and links
    summary = t.plural("lesson.rule-count", "{n} rule", "{n} rules", len(rule_ids))
    ours = sorted({rule(rule_id).kind for rule_id in rule_ids} - {"original"})
    return kit.disclosure([summary, [[" ", kit.kind_badge(kind, t)] for kind in ours]], links)


def well_done(t: Translator) -> str:
    return t("lesson.well-done", "Well done!")


def next_label(t: Translator) -> str:
    return t("lesson.next", "Go on")


def watch_text(t: Translator) -> str:
    return t("lesson.watch", "Watch how it is done.")


def success(text: str, exercise: Exercise, t: Translator, *, lesson_done: bool) -> Node:
    another = kit.button(t("lesson.another", "Another like this"), "lesson-again", style="quiet")
    style = "primary path-only" if lesson_done else "primary"
    onward = [
        lesson_done and h.p(".lesson-complete")[t("lesson.complete", "Lesson complete!")],
        kit.button(next_label(t), "lesson-next", style=style, focus=True),
    ]
    buttons = (onward, exercise.varied and another)
    return verdict("good", text, exercise.rules, t, *buttons, lead=well_done(t))


def watching(t: Translator) -> Node:
    skip = kit.button(t("lesson.skip", "Skip to the end"), "lesson-skip", style="quiet", focus=True)
    return verdict("info", watch_text(t), [], t, skip)


def solution_shown(text: str, exercise: Exercise, t: Translator) -> Node:
    yours = kit.button(
        t("lesson.your-turn", "Now you"), "lesson-again", style="primary", focus=True
    )
    return verdict(
        "info", text, exercise.rules, t, yours, lead=t("lesson.shown", "That is how it is done.")
    )


def solution_button(t: Translator) -> Node:
    return kit.button(t("lesson.solution", "Show me"), "lesson-solution", style="quiet")


def retry_buttons(t: Translator, *, varied: bool, solvable: bool) -> Node:
    label = t("lesson.fresh", "Try a new one") if varied else t("lesson.retry", "Try again")
    again = kit.button(label, "lesson-again", style="primary", focus=True)
    return [again, solvable and solution_button(t)]


def test_description(length: int, t: Translator) -> str:
    return t(
        "lesson.ready.intro",
        "{count} exercises from all the chapters, with one try each and no hints. At the end you "
        "see which rules deserve another look.",
        count=length,
    )


def test_intro(length: int, t: Translator) -> Node:
    start = kit.button(t("lesson.ready.start", "Start the test"), "lesson-start", style="primary")
    return [h.p[test_description(length, t)], kit.actions(start)]


def test_steps(missed: Sequence[str | None], number: int, total: int, t: Translator) -> Node:
    place = t("lesson.ready.place", "Exercise {number} of {total}", number=number, total=total)
    return h.div(".lesson-steps")[_marks(missed, total), h.p(".caption")[place]]


def _marks(missed: Sequence[str | None], total: int) -> Node:
    marks = ["missed" if rule_id else "right" for rule_id in missed] + ["open"] * (
        total - len(missed)
    )
    return h.div(".lesson-marks", aria_hidden="true")[[h.span(class_=mark) for mark in marks]]


def test_score(missed: Sequence[str | None], t: Translator) -> str:
    right = missed.count(None)
    return t("lesson.ready.score", "{right} of {total} right", right=right, total=len(missed))


def test_result(missed: Sequence[str | None], t: Translator) -> Node:
    rules = dict.fromkeys(filter(None, missed))
    again = t("lesson.ready.again", "Take a new test")
    return h.div(".lesson")[
        h.div(".lesson-steps")[_marks(missed, len(missed))],
        h.h3[test_score(missed, t)],
        [
            h.p[t("lesson.ready.revisit", "Have another look at these before you play:")],
            h.ul(".lesson-revisit")[[_revisit(rule_id, t) for rule_id in rules]],
        ]
        if rules
        else kit.notice("good", h.p[t("lesson.ready.perfect", "You are ready. Enjoy the game!")]),
        kit.actions(kit.button(again, "lesson-start", focus=True)),
    ]


def _revisit(rule_id: str, t: Translator) -> Node:
    practise = t("lesson.ready.practise", "Practise it")
    return h.li[
        kit.rule_link(rule_id, t),
        [h.a(".btn", href=exercise_href(e, t))[practise] for e in exercises_for(rule_id)[:1]],
    ]

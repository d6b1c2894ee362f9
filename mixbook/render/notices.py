"""What any activity may have to tell the reader: a refusal, or trouble with saving."""

from collections.abc import Set

from htpy import Node

from mixbook.book.exercises import exercises_for
from mixbook.book.packs import changes
from mixbook.engine import Refusal, RuleViolation
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.errors import explain
from mixbook.render.lesson import exercise_href

STORAGE_TROUBLES = ("blocked", "conflict", "unreadable")


def refusal_notice(refusal: Refusal, t: Translator) -> Node:
    return kit.notice(
        "bad",
        h.p[explain(refusal, t)],
        h.div(".actions.notice-foot")[
            _about_the_rule(refusal.rule, t) if isinstance(refusal, RuleViolation) else None,
            kit.client_button(t("notice.dismiss", "Got it"), "dismiss"),
        ],
    )


def _about_the_rule(rule_id: str, t: Translator) -> Node:
    """The rule, and the step that teaches it."""
    practise = t("lesson.ready.practise", "Practise it")
    steps = (exercise_href(exercise, t) for exercise in exercises_for(rule_id)[:1])
    return [kit.rule_link(rule_id, t), [h.a(".rule-link", href=href)[practise] for href in steps]]


def storage_notices(troubles: Set[str], t: Translator) -> Node:
    return [
        "blocked" in troubles and _blocked(t),
        "conflict" in troubles and _conflict(t),
        "unreadable" in troubles and _unreadable(t),
    ]


def _blocked(t: Translator) -> Node:
    text = t(
        "notice.blocked",
        "Your browser’s storage is blocked or full. You can play on, but nothing is kept once "
        "you leave this page.",
    )
    noted = kit.client_button(t("notice.dismiss", "Got it"), "noted")
    return h.div(".blocked")[kit.notice("warn", h.p[text], noted)]


def _conflict(t: Translator) -> Node:
    text = t(
        "notice.conflict",
        "Another tab has saved this in the meantime. Nothing here is saved until you choose.",
    )
    answers = kit.actions(
        kit.client_button(t("notice.conflict.mine", "Keep this tab’s"), "keep-mine"),
        kit.client_button(t("notice.conflict.theirs", "Load the other tab’s"), "take-theirs"),
    )
    return h.div(".conflict")[kit.notice("warn", h.p[text], answers)]


def _unreadable(t: Translator) -> Node:
    text = t("notice.unreadable", "An earlier save could not be read. It has been kept for you.")
    return kit.notice(
        "warn",
        h.p[text],
        kit.actions(
            kit.client_button(t("notice.unreadable.download", "Download it"), "download-kept"),
            kit.client_button(t("notice.unreadable.discard", "Throw it away"), "discard-kept"),
        ),
    )


def own_cards(game: str, t: Translator) -> Node:
    """For what is built on the book's own cards, while a pack changes the rest."""
    words = t("pack.not-here", "This uses the book’s own cards and numbers, not the card pack’s.")
    return changes(game).alter_play and h.p(".remark")[words]

"""The small parts that every page and game is drawn from. Their styles are in `kit.css`."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from htpy import Node

from mixbook.book.rules import Kind, rule
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.drawing import Offer
from mixbook.render.links import rule_href

Tone = Literal["info", "good", "warn", "bad"]


class Bar(NamedTuple):
    label: str
    value: float
    shown: str
    highlight: bool = False


def button(
    content: Node,
    action: str,
    *,
    style: str = "",
    label: str | None = None,
    pressed: bool | None = None,
    disabled: bool = False,
    repeat: bool = False,
    focus: bool = False,
) -> h.Element:
    """A button that sends `action` ("verb" or "verb argument") to its activity.

    `style` is `primary`, `quiet` or classes of the caller's own; `bare` drops the button look.
    `repeat` lets a double click count twice. `focus` takes the keyboard when the control that
    had it is gone.
    """
    return h.button(
        type="button",
        class_=["btn", style],
        data_action=action,
        aria_label=label,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        disabled=disabled,
        data_repeat=repeat,
        data_focus=focus,
    )[content, not disabled and Offer(action)]


def actions(*buttons: Node) -> h.Element:
    return h.div(".actions")[buttons]


def choice(label: str, verb: str, options: Iterable[tuple[object, Node]], chosen: object) -> Node:
    """One of a few: each `(value, content)` is a button that sends "verb value"."""
    return h.fieldset(".choice")[
        h.legend[label],
        h.div[[button(text, f"{verb} {key}", pressed=key == chosen) for key, text in options]],
    ]


def text_field(
    label: str,
    name: str,
    value: str = "",
    *,
    enter: str | None = None,
    change: str | None = None,
    limit: int = 200,
) -> h.Element:
    """Its text goes with every action, as `action.fields[name]`.

    Enter sends the action `enter`, and leaving the field with new text sends `change`.
    """
    return h.label(".field")[
        h.span[label],
        h.input(
            type="text",
            name=name,
            value=value,
            maxlength=limit,
            autocomplete="off",
            data_enter=enter,
            data_change=change,
        ),
        [Offer(action) for action in (enter, change) if action],
    ]


def number_list(label: str, name: str, values: Iterable[int], chosen: int) -> h.Element:
    """It sends `name` alone as its action; the value is the field of that name."""
    options = [h.option(value=value, selected=value == chosen)[value] for value in values]
    return h.label(".field.number-list")[
        h.span[label], h.select(name=name, data_change=name)[options], Offer(name)
    ]


def client_button(text: str, command: str) -> h.Element:
    """A button for something that only the browser can do; see `board.js`."""
    return h.button(".btn.quiet", type="button", data_client=command)[text]


def notice(tone: Tone, *content: Node) -> h.Element:
    return h.div(class_=["notice", tone])[h.div[content]]


def disclosure(summary: Node, *content: Node, start_open: bool = False) -> h.Element:
    return h.details(".more", open=start_open)[h.summary[summary], h.div[content]]


def unseen(text: str) -> h.Element:
    """Text for screen readers alone."""
    return h.span(".unseen")[text]


def paragraphs(text: str) -> Node:
    return [h.p[line] for line in text.split("\n") if line.strip()]


def kind_name(kind: Kind, t: Translator) -> str:
    return {
        "original": t("kit.kind.original", "Original rule"),
        "reading": t("kit.kind.reading", "Our reading"),
        "house": t("kit.kind.house", "Our house rule"),
    }[kind]


def kind_badge(kind: Kind, t: Translator) -> h.Element:
    return h.span(class_=["badge", kind])[kind_name(kind, t)]


def rule_link(rule_id: str, t: Translator) -> h.Element:
    """A link that names the rule and, when the rule is ours, says so."""
    linked = rule(rule_id)
    return h.a(".rule-link", href=rule_href(rule_id, t))[
        h.span[linked.title(t)], linked.kind != "original" and [" ", kind_badge(linked.kind, t)]
    ]


def bar_chart(caption: str, bars: Sequence[Bar], top: float | None = None) -> h.Element:
    """Horizontal bars in a table, so that a screen reader gets the numbers."""
    longest = top or max((bar.value for bar in bars), default=0) or 1
    return h.table(".bars")[
        h.caption[caption],
        [
            h.tr(class_={"highlight": bar.highlight})[
                h.th(scope="row")[bar.label],
                h.td[h.span(".bar", style=f"--share:{bar.value / longest:.3f}"), h.span[bar.shown]],
            ]
            for bar in bars
        ],
    ]

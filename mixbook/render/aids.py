"""The player aids: one sheet of A4 for each game. Their styles are in `aids.css`."""

from typing import NamedTuple

from htpy import Node

from mixbook.book.rules import Kind, rule
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import rule_href
from mixbook.render.shell import credits_note

_SIGNS: dict[Kind, str] = {"house": "◆", "reading": "◇"}


class Aid(NamedTuple):
    title: str
    boxes: Node
    intro: Node = None


def figure(t: Translator) -> Node:
    aids = {game: aid for game, plugin in plugins().items() if (aid := plugin.aid(t))}
    jumps = [h.a(".btn", href=f"#aid-{game}")[aid.title] for game, aid in aids.items()]
    how = t("aid.print", "Print this page from your browser’s menu. Each game fills a sheet of A4.")
    return [
        h.div(".no-print")[h.div(".actions")[jumps], h.p(".remark")[how]],
        [_sheet(game, aid, t) for game, aid in aids.items()],
    ]


def _sheet(game: str, aid: Aid, t: Translator) -> Node:
    legend = [
        h.span(class_=["badge", kind])[sign, " ", kit.kind_name(kind, t)]
        for kind, sign in _SIGNS.items()
    ]
    unmarked = t("aid.unmarked", "Lines with a dot retell the original rules.")
    return h.section(".aid.wide", id=f"aid-{game}", data_part=game)[
        h.h2[aid.title],
        aid.intro,
        h.div(".aid-boxes")[aid.boxes],
        h.p(".aid-legend")[legend, h.span[unmarked]],
        h.div(".print-only")[credits_note(t)],
    ]


def box(title: str, first_rule: str, t: Translator, *content: Node) -> Node:
    """Its heading leads to the chapter that has `first_rule`."""
    return h.div(".aid-box")[h.h3[h.a(href=rule_href(first_rule, t))[title]], content]


def line(rule_id: str, text: str, t: Translator, *more: Node) -> Node:
    return h.li[sign(rule_id, t) or h.span(aria_hidden="true")["•"], h.div[text, more]]


def sign(rule_id: str, t: Translator) -> Node:
    """Marks a rule of ours; nothing for an original one."""
    kind = rule(rule_id).kind
    if kind not in _SIGNS:
        return None
    return h.span(class_=f"aid-{kind}", role="img", aria_label=kit.kind_name(kind, t))[_SIGNS[kind]]

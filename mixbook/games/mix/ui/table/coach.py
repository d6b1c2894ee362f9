"""The guided game's voice: a sentence or two, beside a picture of what they are about."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node

from mixbook.book import texts
from mixbook.book.numbers import own_numbers
from mixbook.book.rules import rule
from mixbook.games.mix.state import Skeleton
from mixbook.games.mix.ui import art, names, pieces
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import rule_href


class Remark(NamedTuple):
    """`topic` is an id in texts/guide, and `about` a card or a skeleton."""

    topic: str
    about: str | Skeleton | None = None
    n: int = 0
    need: int = 0
    cards: tuple[str, ...] = ()


def words(remark: Remark, t: Translator) -> str:
    message = texts.load("guide")[remark.topic].messages["text"]
    cards = t.join(names.card_name(card, t) for card in remark.cards)
    return t.say(message, **own_numbers("mix"), count=remark.n, need=remark.need, cards=cards)


def bubble(remarks: Sequence[Remark], t: Translator) -> Node:
    return bool(remarks) and h.div(".mt-guide")[[_line(remark, t) for remark in remarks]]


def _line(remark: Remark, t: Translator) -> Node:
    about, cited = remark.about, rule(texts.load("guide")[remark.topic].data["rule"])
    picture = (
        pieces.skeleton(about, t) if isinstance(about, Skeleton) else about and art.picture(about)
    )
    label = f"{cited.title(t)} ({kit.kind_name(cited.kind, t)})"
    return h.p(data_key=f"{remark.topic} {remark.n}", data_topic=remark.topic)[
        picture,
        h.span(".mt-says")[words(remark, t)],
        h.a(href=rule_href(cited.id, t), aria_label=label, title=label)["§"],
    ]

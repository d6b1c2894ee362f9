"""The guided game's voice: a rule when it first matters, and a move with its reason."""

import htpy as h
from htpy import Node

from mixbook.book import texts
from mixbook.book.numbers import own_numbers
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Job
from mixbook.games.mix.ui import art, names
from mixbook.games.mix.views import View
from mixbook.i18n import Translator
from mixbook.render import kit

_FOLDER = "guide"


def topic_text(topic: str, key: str, t: Translator) -> str:
    """A topic has a `title` and a `text`, or the `reason` for a suggestion, or all three."""
    message = texts.load(_FOLDER)[topic].messages.get(key)
    return t.say(message, **own_numbers("mix")) if message else ""


def teaches(topic: str) -> bool:
    entry = texts.load(_FOLDER).get(topic)
    return entry is not None and "text" in entry.messages


def lesson(topic: str, t: Translator, *, live: bool = True) -> Node:
    rule = texts.load(_FOLDER)[topic].data["rule"]
    understood = kit.button(
        t("guide.got-it", "Got it"), "guide-got-it", style="primary", focus=True
    )
    return h.div(".mt-lesson", data_key=topic)[
        h.p(".mt-lesson-title")[art.icon("spell"), topic_text(topic, "title", t)],
        kit.paragraphs(topic_text(topic, "text", t)),
        h.div(".mt-lesson-foot")[kit.rule_link(rule, t), live and understood],
    ]


def advice(move: Move, topic: str, view: View, t: Translator, *, button: bool) -> Node:
    """Without `button`, the dock already has one for this very move."""
    return h.div(".mt-advice")[
        h.p[h.b[suggestion(move, view, t)], " ", topic_text(topic, "reason", t)],
        button
        and kit.button(t("guide.follow", "Do it"), "guide-follow", style="primary", focus=True),
    ]


def suggestion(move: Move, view: View, t: Translator) -> str:
    return t("guide.suggestion", "Suggestion: {move}", move=_describe(move, view, t))


def _describe(move: Move, view: View, t: Translator) -> str:
    rooms = view.players[view.active].rooms
    card = names.card_name(move.name, t) if move.name else ""

    def room() -> str:
        return names.room_name(move.number, rooms[move.number].card, t)

    match move.verb:
        case Verb.KEEP:
            return t("guide.move.keep", "Keep “{card}”.", card=card)
        case Verb.JOB:
            job = names.job_name(Job(move.name), t)
            return t(
                "guide.move.job",
                "Give skeleton {number} the job “{job}”.",
                number=move.number,
                job=job,
            )
        case Verb.BUY_TOOL | Verb.BUY_GEAR | Verb.BUY_ROOM:
            return t("guide.move.buy", "Go shopping: {card}.", card=card)
        case Verb.DRAW_ROOMS:
            return t("guide.move.draw", "Draw room cards.")
        case Verb.PLACE:
            behind = names.room_phrase("behind", move.number, rooms[move.number].card, t)
            return t("guide.move.place", "Plan “{card}” {behind}.", card=card, behind=behind)
        case Verb.STUDY:
            return t("guide.move.study", "Place a study stone.")
        case Verb.ROLL | Verb.FIGHT:
            return t("guide.move.roll", "Roll.")
        case Verb.REROLL | Verb.REROLL_ALL:
            return t("guide.move.reroll", "Reroll.")
        case Verb.COLLECT:
            return t("guide.move.collect", "Collect.")
        case Verb.CHOOSE:
            option = names.option_name(view.event or "", move.name, t)
            return t("guide.move.choose", "“{option}”.", option=option)
        case Verb.TRICK | Verb.DEAL_TRICKS:
            return t("guide.move.tricks", "Share them out evenly.")
        case Verb.HIDE | Verb.GO | Verb.FIRST:
            return t("guide.move.room", "Pick “{room}”.", room=room())
        case Verb.GUARDS if not move.numbers:
            return t("guide.move.nobody", "Let them pass.")
        case Verb.ABILITY:
            return t("guide.move.ability", "Use this ability: {card}.", card=card)
        case Verb.PASS:
            return t("guide.move.pass", "Use no ability now.")
        case Verb.CAST | Verb.SACRIFICE | Verb.CEREMONY:
            return t("guide.move.cast", "Cast “{card}”.", card=card)
        case Verb.SUMMON:
            helpers = t.join(move.numbers)
            return t(
                "guide.move.summon", "Summon, with skeletons {numbers} as helpers.", numbers=helpers
            )
        case Verb.COFFEE:
            return t("guide.move.coffee", "Give skeleton {number} a coffee.", number=move.number)
    return t.plural(
        "guide.move.skeletons",
        "Use skeleton {numbers}.",
        "Use skeletons {numbers}.",
        len(move.numbers),
        numbers=t.join(move.numbers),
    )

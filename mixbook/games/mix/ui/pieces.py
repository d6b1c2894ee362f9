"""The things on the table: dice, skeletons, intruders and counters. Styles: `mix-pieces.css`."""

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.state import ARMOUR, Adventurer, Condition, Skeleton, WorkDie
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.art import icon, picture
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.i18n import Message, Translator
from mixbook.render import tags as h

_MOST_STARS = 4
_DICE = Phrases(
    "mix.die.",
    Message("mix.die.blue", "blue die: {face}"),
    Message("mix.die.green", "green die: {face}"),
    Message("mix.die.white", "white die: {face}"),
    Message("mix.die.ours", "defender’s d{sides}: {face}"),
    Message("mix.die.theirs", "intruder’s d{sides}: {face}"),
    Message("mix.die.trap", "trap die: {face}"),
    Message("mix.die.event", "die: {face}"),
    Message("mix.die.trick", "trick die: {face}"),
    Message("mix.die.hit", "{die}, a hit"),
    Message("mix.die.miss", "{die}, a miss"),
    Message("mix.die.flee", "{die}, flees"),
)


def die(
    face: int,
    t: Translator,
    *,
    colour: str = "white",
    sides: int = numbers.WORK_DIE_SIDES,
    mark: str = "",
    key: object = None,
) -> h.Element:
    """A die that tumbles whenever `key` changes. `mark` is `hit`, `miss` or `flee`."""
    label = _DICE.say(colour, t, face=face, sides=sides)
    return h.span(
        class_=["mx-die", colour, f"d{sides}", mark],
        role="img",
        aria_label=_DICE.say(mark, t, die=label) if mark else label,
        data_face=face,
        data_key=None if key is None else str(key),
    )


def work_die(rolled: WorkDie, t: Translator, *, key: object = None) -> h.Element:
    return die(rolled.face, t, colour=rolled.colour, key=key)


def trick_die(trick: str, t: Translator) -> h.Element:
    label = _DICE.say("trick", t, face=names.trick_name(trick, t))
    return _labelled("mx-die trick", label, icon(trick))


def skeleton(own: Skeleton, t: Translator) -> h.Element:
    return _labelled(
        "mx-piece busy" if own.busy else "mx-piece",
        skeleton_label(own, t),
        body(own.condition),
        own.armour and icon(ARMOUR, "worn dented" if own.dented else "worn"),
        own.tool and icon(own.tool, "left"),
        own.weapon and icon(own.weapon, "right"),
        h.b(data_text=own.number),
        _stars(own.level),
    )


def body(condition: Condition) -> h.Element:
    return icon("skeleton" if condition is Condition.RESTED else condition)


def skeleton_label(own: Skeleton, t: Translator) -> str:
    facts = [_level(own.level, t), names.condition_name(own.condition, t)]
    facts += [names.gear_name(item, t) for item in (own.weapon, own.tool) if item]
    if own.armour:
        dented = t("mix.piece.dented", "dented armour")
        facts.append(dented if own.dented else names.gear_name(ARMOUR, t))
    if own.busy:
        facts.append(t("mix.piece.busy", "off work"))
    return f"{names.skeleton_name(own.number, t)}: {', '.join(facts)}"


def necromancer(card_id: str | None, t: Translator) -> h.Element:
    if card_id is None:
        return _labelled("mx-piece", names.skeleton_name(0, t), icon("necromancer"))
    return _labelled("mx-piece", names.card_name(card_id, t), picture(card_id))


def adventurer(member: Adventurer, t: Translator) -> h.Element:
    facts = [_level(member.level, t)]
    if member.armour:
        facts.append(names.gear_name(ARMOUR, t))
    if member.shots:
        facts.append(t.plural("mix.piece.shots", "{n} shot", "{n} shots", member.shots))
    if not member.alive:
        facts = [t("mix.piece.dead", "dead")]
    return _labelled(
        "mx-piece" if member.alive else "mx-piece dead",
        f"{names.card_name(member.card, t)}: {', '.join(facts)}",
        picture(member.card),
        member.armour and icon(ARMOUR, "left"),
        bool(member.shots) and icon("bow", "right"),
        _stars(member.level),
    )


def peasants(n: int, t: Translator, *, rolling: int = 0) -> h.Element:
    """A crowd, in which the first `rolling` stand out as the swarm."""
    label, rolling = names.count("peasant", n, t), min(n, rolling)
    if rolling:
        label = t("mix.piece.swarm", "{crowd}, {n} in the swarm", crowd=label, n=rolling)
    waiting = icon("peasant", "waiting") if rolling else icon("peasant")
    return _labelled("mx-crowd", label, [icon("peasant")] * rolling, [waiting] * (n - rolling))


def counter(thing: str, n: int, t: Translator) -> h.Element:
    label = names.count(thing, n, t)
    return h.span(".mx-count", role="img", aria_label=label, title=label, data_text=n)[icon(thing)]


def gear(item: str, t: Translator) -> h.Element:
    label = names.gear_name(item, t)
    return h.span(".mx-count", role="img", aria_label=label, title=label)[icon(item)]


def _level(level: int, t: Translator) -> str:
    return t("mix.piece.level", "level {level}", level=level)


def _stars(level: int) -> h.Element:
    return h.small(data_text="★" * level if level <= _MOST_STARS else f"★{level}")


def _labelled(classes: str, label: str, *content: Node) -> h.Element:
    return h.span(class_=classes, role="img", aria_label=label)[content]

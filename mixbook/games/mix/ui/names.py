"""What the things of MIX are called.

A name is a label and never inflects. A sentence takes a phrase instead, which a translator gives
the article and case of its role.
"""

from typing import Literal

from mixbook.book import cards
from mixbook.games.mix.state import ENTRANCE, HIDDEN, NECROMANCER, Job
from mixbook.games.mix.ui import card_texts
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.i18n import Message, Translator

_NAMES = Phrases(
    "mix.name.",
    Message("mix.name.job.build", "Build"),
    Message("mix.name.job.forest", "Forest"),
    Message("mix.name.job.village", "Village"),
    Message("mix.name.condition.rested", "rested"),
    Message("mix.name.condition.knocked-out", "knocked out"),
    Message("mix.name.condition.crushed", "crushed"),
    Message("mix.name.trick.nothing", "Nothing"),
    Message("mix.name.trick.lockpick", "Lockpick"),
    Message("mix.name.trick.bow", "Bow"),
    Message("mix.name.trick.armour", "Armour"),
    Message("mix.name.trick.level", "Extra level"),
    Message("mix.name.count.resource", "{n} resource", "{n} resources"),
    Message("mix.name.count.prisoner", "{n} prisoner", "{n} prisoners"),
    Message("mix.name.count.building", "{n} building point", "{n} building points"),
    Message("mix.name.count.stone", "{n} study stone", "{n} study stones"),
    Message("mix.name.count.peasant", "{n} peasant", "{n} peasants"),
    Message("mix.name.count.skeleton", "{n} skeleton", "{n} skeletons"),
    Message("mix.name.count.adventurer", "{n} adventurer", "{n} adventurers"),
    Message("mix.name.count.spell", "{n} spell", "{n} spells"),
    Message("mix.name.count.room", "{n} room card", "{n} room cards"),
    Message("mix.name.subject.entrance", "The entrance"),
    Message("mix.name.subject.room", "Room {number}"),
    Message("mix.name.into.entrance", "into the entrance"),
    Message("mix.name.into.room", "into room {number}"),
    Message("mix.name.behind.entrance", "behind the entrance"),
    Message("mix.name.behind.room", "behind room {number}"),
)

_NICKNAMES = (
    Message("table.names.first", "Rattle, Tibia, Grin, Dusty, Marrow, Clack"),
    Message("table.names.second", "Creak, Fibula, Smirk, Chalky, Ribs, Knock"),
)

#: What each job brings in, as `count` names it.
YIELDS = {Job.BUILD: "building", Job.FOREST: "resource", Job.VILLAGE: "prisoner"}


def card_name(card_id: str, t: Translator) -> str:
    """The name of any card or piece of gear."""
    return t("mix.name.hidden", "Face-down card") if card_id == HIDDEN else cards.name(card_id, t)


gear_name = card_name
option_name = card_texts.option_label


def job_name(job: str, t: Translator) -> str:
    return _NAMES.say(f"job.{job}", t)


def condition_name(condition: str, t: Translator) -> str:
    return _NAMES.say(f"condition.{condition}", t)


def trick_name(trick: str, t: Translator) -> str:
    return _NAMES.say(f"trick.{trick}", t)


def count(thing: str, n: int, t: Translator) -> str:
    return _NAMES.say(f"count.{thing}", t, n=n)


def skeleton_name(number: int, t: Translator) -> str:
    if number == NECROMANCER:
        return t("mix.name.necromancer", "Necromancer")
    return t("mix.name.skeleton", "Skeleton {number}", number=number)


def nickname(number: int, seat: int, t: Translator) -> str:
    """A skeleton beyond the list of names has only its number."""
    return "".join(t.say(_NICKNAMES[seat]).split(",")[number - 1 : number]).strip()


def room_name(number: int, card_id: str, t: Translator) -> str:
    if number == ENTRANCE:
        return t("mix.name.entrance", "Entrance") if card_id == HIDDEN else card_name(card_id, t)
    if card_id == HIDDEN:
        return t("mix.name.room", "Room {number}", number=number)
    card = card_name(card_id, t)
    return t("mix.name.known-room", "{card} (room {number})", card=card, number=number)


def room_phrase(
    role: Literal["subject", "into", "behind"], number: int, card_id: str, t: Translator
) -> str:
    """The card stands in brackets, so that its gender and number govern nothing."""
    place = _NAMES.say(f"{role}.{'entrance' if number == ENTRANCE else 'room'}", t, number=number)
    if card_id == HIDDEN:
        return place
    return t("mix.name.with-card", "{place} ({card})", place=place, card=card_name(card_id, t))


def die_name(sides: int, t: Translator) -> str:
    return t("mix.name.die", "d{sides}", sides=sides)

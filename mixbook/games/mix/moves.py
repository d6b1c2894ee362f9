"""Moves and their text: a verb, then perhaps a name, then perhaps numbers."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from mixbook.engine import BadInput
from mixbook.games.mix.cards.tables import NAME

MAX_TEXT = 200


class Verb(StrEnum):
    KEEP = "keep"
    JOB = "job"
    BUY_TOOL = "buy-tool"
    BUY_GEAR = "buy-gear"
    GIVE = "give"
    STOW = "stow"
    DRAW_ROOMS = "draw-rooms"
    BUY_ROOM = "buy-room"
    PLACE = "place"
    TAKE_BACK = "take-back"
    SUMMON = "summon"
    STUDY = "study"
    CEREMONY = "ceremony"
    TRAIN = "train"
    ROLL = "roll"
    REROLL = "reroll"
    REROLL_ALL = "reroll-all"
    COLLECT = "collect"
    CHOOSE = "choose"
    TRICK = "trick"
    DEAL_TRICKS = "deal-tricks"
    HIDE = "hide"
    GO = "go"
    FIRST = "first"
    GUARDS = "guards"
    BODYGUARD = "bodyguard"
    COFFEE = "coffee"
    ABILITY = "ability"
    PASS = "pass"
    CAST = "cast"
    SACRIFICE = "sacrifice"
    FIGHT = "fight"
    DRAIN = "drain"


class Move(NamedTuple):
    """`name` is a card, an item, a job or an option; `numbers` are skeletons or rooms."""

    verb: Verb
    name: str = ""
    numbers: tuple[int, ...] = ()

    @property
    def number(self) -> int:
        return self.numbers[0]

    def __str__(self) -> str:
        name = [self.name] if self.name else []
        numbers = [str(number) for number in self.numbers]
        return " ".join([self.verb, *(numbers + name if self.verb == Verb.JOB else name + numbers)])


_NAME_AND_NUMBER = {Verb.JOB, Verb.GIVE, Verb.STOW, Verb.PLACE}
_WITH_NAME = _NAME_AND_NUMBER | {
    *(Verb.KEEP, Verb.BUY_TOOL, Verb.BUY_GEAR, Verb.BUY_ROOM, Verb.CEREMONY, Verb.CHOOSE),
    *(Verb.TRICK, Verb.ABILITY, Verb.CAST, Verb.SACRIFICE),
}
_WITH_NUMBER = _NAME_AND_NUMBER | {
    *(Verb.TAKE_BACK, Verb.STUDY, Verb.TRAIN, Verb.REROLL),
    *(Verb.HIDE, Verb.GO, Verb.FIRST, Verb.COFFEE),
}
# How many skeletons these take is a matter for the rules, not for the grammar.
_WITH_GROUP = {Verb.SUMMON, Verb.GUARDS, Verb.BODYGUARD, Verb.DRAIN}
_VERBS = {str(verb): verb for verb in Verb}
_NUMBER = re.compile(r"[0-9]{1,3}")


def well_formed(move: Move) -> bool:
    verb, name, numbers = move
    if verb not in _VERBS or bool(name) != (verb in _WITH_NAME):
        return False
    if verb in _WITH_GROUP:
        return list(numbers) == sorted(set(numbers))
    return len(numbers) == (verb in _WITH_NUMBER)


def of_verb(moves: Iterable[Move], verb: Verb) -> list[Move]:
    return [move for move in moves if move.verb is verb]


def parse_move(text: str) -> Move:
    words = text.lower().split() if len(text) <= MAX_TEXT else []
    names = [word for word in words[1:] if NAME.fullmatch(word)]
    numbers = [int(word) for word in words[1:] if _NUMBER.fullmatch(word)]
    if len(words) == 1 + len(names) + len(numbers) and words[0] in _VERBS and len(names) <= 1:
        move = Move(_VERBS[words[0]], "".join(names), tuple(sorted(numbers)))
        if well_formed(move):
            return move
    raise BadInput("mix.bad-move", text=text[:40])

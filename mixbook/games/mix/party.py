"""The adventurers of days 11 and 17, and their combat trick dice."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import hits, numbers
from mixbook.games.mix.cards import CardSet, Trick
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import Adventurer, Attack, Phase

RULE = "mix.house.trick-dice"
# By day: how many adventurers, their level and their trick dice.
PARTIES = {
    numbers.FIRST_ATTACK_DAY: (
        numbers.FIRST_ADVENTURERS,
        numbers.FIRST_LEVEL,
        numbers.FIRST_TRICK_DICE,
    ),
    numbers.SECOND_ATTACK_DAY: (
        numbers.SECOND_ADVENTURERS,
        numbers.SECOND_LEVEL,
        numbers.SECOND_TRICK_DICE,
    ),
}
_DAY_RULES = {
    numbers.FIRST_ATTACK_DAY: "mix.attack.day11",
    numbers.SECOND_ATTACK_DAY: "mix.attack.day17",
}


def recruit(name: str, level: int, cards: CardSet) -> Adventurer:
    card = cards.adventurers[name]
    shots = cards.weapons[card.weapon].shots if card.weapon else 0
    return Adventurer(name, level, card.armour, shots)


def with_tricks(attack: Attack, faces: tuple[int, ...], cards: CardSet) -> Attack:
    tricks = [cards.tricks[face - 1] for face in faces]
    return attack._replace(
        trick_roll=faces,
        tricks=tuple(trick for trick in tricks if trick not in (Trick.NOTHING, Trick.LOCKPICK)),
        lockpicks=tricks.count(Trick.LOCKPICK),
    )


def gather(draft: Draft, earlier: Attack | None) -> None:
    """Draw the party, or bring back fresh the one of the `earlier` attack on the other crypt."""
    size, level, dice = PARTIES[draft.day]
    cards, rule = draft.cards, _DAY_RULES[draft.day]
    if earlier:
        names, faces = tuple(member.card for member in earlier.party), earlier.trick_roll
        rule = "mix.reading.same-party"
    else:
        names, _ = draft.draw(tuple(cards.adventurers), size)
        faces = draft.chance.dice(dice, len(cards.tricks))
    party = tuple(recruit(name, level, cards) for name in names)
    draft.attack = with_tricks(Attack(party), faces, cards)
    draft.tell(ev.Attack(rule, draft.day, names, level))
    tricks = tuple(cards.tricks[face - 1] for face in faces)
    draft.tell(ev.TricksRolled(rule, faces, tricks))


def takers(attack: Attack) -> list[Adventurer]:
    """Those who have a use for the next trick."""
    trick = attack.tricks[0]
    return [
        member
        for member in attack.party
        if not (trick == Trick.BOW and member.shots)
        and not (trick == Trick.ARMOUR and member.armour)
    ]


def ask_for_trick(draft: Draft) -> None:
    members = takers(draft.attack)
    if len(members) > 1:
        draft.phase = Phase.TRICKS
    else:
        _give(draft, members[0] if members else None)


def named(draft: Draft, name: str, rule: str) -> Adventurer:
    """The adventurer that a move names."""
    for member in draft.attack.party:
        if member.card == name:
            return member
    raise RuleViolation(rule, "mix.no-such-adventurer", adventurer=name)


def give_trick(draft: Draft, move: Move) -> None:
    member = named(draft, move.name, RULE)
    if member not in takers(draft.attack):
        trick = draft.attack.tricks[0]
        raise RuleViolation(RULE, "mix.trick-useless", adventurer=member.card, trick=trick)
    _give(draft, member)


def deal_tricks(draft: Draft, move: Move) -> None:
    for turn in range(len(draft.attack.tricks)):
        members = takers(draft.attack)
        _give(draft, members[turn % len(members)] if members else None)


def _give(draft: Draft, member: Adventurer | None) -> None:
    trick = draft.attack.tricks[0]
    draft.attack = draft.attack._replace(tricks=draft.attack.tricks[1:])
    rule = "mix.attack.trick-levels" if trick == Trick.LEVEL else RULE
    draft.tell(ev.TrickGiven(rule, trick, member.card if member else None))
    if member is None:
        return
    if trick == Trick.LEVEL:
        member = member._replace(level=member.level + 1)
    elif trick == Trick.BOW:
        member = member._replace(shots=draft.house.trick_bow_shots)
    else:
        member = member._replace(armour=True)
    hits.put_adventurer(draft, member)

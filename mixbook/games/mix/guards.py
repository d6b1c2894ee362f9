"""Who stands in the intruders' way: guards, the bodyguard, and coffee for the knocked out."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import fight
from mixbook.games.mix.cards import CardSet, Perk
from mixbook.games.mix.crypt import perk
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import Attack, Condition, Phase, Player

CHOOSE = "mix.guard.choose"
BODYGUARD = "mix.showdown.bodyguard"
COFFEE = "mix.house.starter-rooms"


def available(player: Player) -> list[int]:
    """The rested skeletons or, only if there are none, the knocked-out ones."""
    return _in(player, Condition.RESTED) or _in(player, Condition.KNOCKED_OUT)


def coffee_drinkers(player: Player, attack: Attack, cards: CardSet) -> list[int]:
    left = perk(player, Perk.COFFEE, cards) > attack.coffees_drunk
    return _in(player, Condition.KNOCKED_OUT) if left else []


def ask_for_guards(draft: Draft) -> None:
    if available(draft.me):
        draft.phase = Phase.GUARDS
    else:
        draft.tell(ev.Guards(CHOOSE, draft.here, ()))


def ask_for_bodyguard(draft: Draft) -> None:
    candidates = available(draft.me)
    if len(candidates) > 1 or coffee_drinkers(draft.me, draft.attack, draft.cards):
        draft.phase = Phase.BODYGUARD
    else:
        _showdown(draft, tuple(candidates))


def post_guards(draft: Draft, move: Move) -> None:
    _check_available(draft, move.numbers, CHOOSE)
    limit = draft.settings.most_guards(fight.battleground(draft).id)
    if len(move.numbers) > limit:
        raise RuleViolation("mix.house.guard-limit", "mix.too-many-guards", limit=limit)
    draft.tell(ev.Guards(CHOOSE, draft.here, move.numbers))
    if move.numbers:
        fight.begin(draft, move.numbers, showdown=False)


def post_bodyguard(draft: Draft, move: Move) -> None:
    if len(move.numbers) != 1:
        raise RuleViolation(BODYGUARD, "mix.one-bodyguard")
    _check_available(draft, move.numbers, BODYGUARD)
    _showdown(draft, move.numbers)


def drink_coffee(draft: Draft, move: Move) -> None:
    skeleton, attack = draft.skeleton(move.number, COFFEE), draft.attack
    if perk(draft.me, Perk.COFFEE, draft.cards) <= attack.coffees_drunk:
        raise RuleViolation(COFFEE, "mix.no-coffee")
    if skeleton.condition is not Condition.KNOCKED_OUT:
        raise RuleViolation(COFFEE, "mix.not-knocked-out", skeleton=move.number)
    draft.put_skeleton(skeleton._replace(condition=Condition.RESTED))
    draft.attack = attack._replace(coffees_drunk=attack.coffees_drunk + 1)
    draft.tell(ev.Coffee(COFFEE, move.number))
    (ask_for_bodyguard if attack.at == attack.hiding else ask_for_guards)(draft)


def _in(player: Player, condition: Condition) -> list[int]:
    return [own.number for own in player.skeletons if own.condition is condition]


def _check_available(draft: Draft, numbers: tuple[int, ...], rule: str) -> None:
    allowed = available(draft.me)
    for number in numbers:
        if draft.skeleton(number, rule).condition is Condition.CRUSHED:
            raise RuleViolation("mix.guard.crushed", "mix.crushed", skeleton=number)
        if number not in allowed:
            raise RuleViolation("mix.guard.knocked-out", "mix.rested-first", skeleton=number)


def _showdown(draft: Draft, bodyguard: tuple[int, ...]) -> None:
    skeleton = bodyguard[0] if bodyguard else None
    draft.tell(ev.Bodyguard(BODYGUARD, draft.here, skeleton))
    fight.begin(draft, bodyguard, showdown=True)

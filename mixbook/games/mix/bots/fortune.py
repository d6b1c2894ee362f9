"""Weighing what events and ceremonies bring against what they cost."""

from collections.abc import Sequence

from mixbook.games.mix import forest, numbers
from mixbook.games.mix.bots import random_play, worth
from mixbook.games.mix.bots.outlook import DAILY_YIELD, Outlook
from mixbook.games.mix.cards import Effects, Gain, Option, Perk
from mixbook.games.mix.moves import Move

_TEMPLE_DAYS = 5  # the last days, when prisoners are kept for the temple
# In resources, for one of each.
_PLAIN = {Gain.RIVAL_RESOURCES: -0.7, Gain.WEAPON: 3.0, Gain.ARMOUR: 3.5, Gain.ROOM: 2.0}


def event_choice(look: Outlook, legal: Sequence[Move]) -> Move:
    """A seasoned bot has met every card before. The others only hear the options."""
    if not look.style.seasoned:
        return random_play.pick(legal, look.seed, look.view)
    options = {option.id: option for option in look.cards.events[look.view.event or ""].options}
    return max(legal, key=lambda move: _option(look, options[move.name]))


def ceremony_pays(look: Outlook, name: str) -> bool:
    card = look.cards.spells[name]
    if not look.style.seasoned:
        return True
    whole = sum(amount for kind, amount in card.ceremony if kind is Gain.BUILDING)
    wasteful = look.queue < whole - 1 and look.days_left > 2
    return not wasteful and _gains(look, card.ceremony) > card.prisoners


def prisoners_wanted(look: Outlook) -> int:
    spells = [look.cards.spells[name] for name in look.me.spells]
    wanted = sum(card.prisoners for card in spells) if look.days_left > 1 else 0
    cells = look.perks[Perk.CELLS]
    if look.growing and cells >= numbers.SUMMON_PRISONERS:
        wanted += numbers.SUMMON_PRISONERS
    if look.days_left <= _TEMPLE_DAYS and any(card.temple for card in look.owned):
        coming = max(card.study_spells for card in look.placed) * (look.days_left > 1)
        wanted += look.house.temple_prisoners * (sum(bool(card.combat) for card in spells) + coming)
    return min(wanted, cells)


def _option(look: Outlook, option: Option) -> float:
    sides = look.house.event_die
    faces = sides + 1 - option.need + forest.roll_bonus(look.me, option.bonus)
    chance = min(1, max(0, faces / sides))
    outcome = chance * _gains(look, option.gains) + (1 - chance) * _gains(look, option.otherwise)
    return outcome - option.price * (look.days_left > 1) - option.prisoners


def _gains(look: Outlook, effects: Effects) -> float:
    return sum(_gain(look, Gain(kind), amount) for kind, amount in effects)


def _gain(look: Outlook, kind: Gain, amount: int) -> float:
    """In resources."""
    me, house = look.me, look.house
    match kind:
        case Gain.RESOURCES:
            return amount
        case Gain.HAUL_DOUBLED:
            return me.haul
        case Gain.HAUL_LOST:
            return -me.haul
        case Gain.HAUL_LOSS:
            return -min(amount, me.haul)
        case Gain.BUILDING:
            return 1.1 * min(amount, look.queue)
        case Gain.PRISONERS:
            return 1.1 * min(amount, look.perks[Perk.CELLS] - me.prisoners)
        case Gain.ESCAPE:
            return -min(amount, me.prisoners)
        case Gain.DELAY:
            return -amount * DAILY_YIELD
        case Gain.SKELETON:
            return 10 * min(amount, house.max_skeletons - len(me.skeletons))
        case Gain.LEVEL:
            return 3.5 * min(amount, sum(house.max_level - own.level for own in me.skeletons))
        case Gain.SPELL:
            return amount * worth.SPELL / worth.WORK
        case Gain.TOOL:
            return amount * look.days_left / 8
    return amount * _PLAIN[kind]

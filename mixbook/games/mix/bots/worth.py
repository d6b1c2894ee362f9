"""Rules of thumb for what things are worth, counted in peasants killed on the last day.

They read a card's effects and never its id, so a new card needs no new code here.
"""

from collections.abc import Sequence
from typing import Any

from mixbook.games.mix import combat, numbers
from mixbook.games.mix.bots.outlook import DAILY_YIELD, Outlook
from mixbook.games.mix.cards import Effects, Perk, RoomCard, Strike
from mixbook.games.mix.state import Condition, Skeleton

WORK = 0.45  # one resource, prisoner or point of building
SPELL = 3.0
WAVES = 3.0  # that an Always Active trap can expect
_CROWD = 14  # peasants who are left when they reach a trap
_KILLS_PER_LIFE = 0.2  # of a skeleton that adds nothing to its die
_GAIN_PER_POINT = 1.58
_EDGE = 9.0  # one point in every melee of the last day
_WIDER_DIE = 0.52  # points for each extra side
_ARROWS = 0.85
_FIRST_DUNGEON = 30.0
_SEAT = 0.26  # of a skeleton's strength, for one more place among the guards
_BREADTH = 0.7  # likewise, for one more guard in the same fight
_SMITHY = 4.0
_TRAINING = 9.0
_COFFEE = 1.4
_DAILY_BONUS = 1.0


def life(look: Outlook, skeleton: Skeleton, levels: float = 0) -> float:
    """The peasants that it kills until it leaves a fight, once it has gained so many `levels`."""
    house = look.house
    points, arrows = min(house.max_level, skeleton.level + levels), 0.0
    if skeleton.weapon:
        weapon = look.cards.weapons[skeleton.weapon]
        wider = (weapon.die or house.melee_die) - house.melee_die
        points += (weapon.first_bonus + 2 * weapon.bonus) / 3 + wider * _WIDER_DIE
        arrows = weapon.shots * hit_chance(look) * _ARROWS
    hits = 1.5 if skeleton.armour and not skeleton.dented else 1  # armour serves one life of two
    return float(hits * _KILLS_PER_LIFE * _GAIN_PER_POINT**points + arrows)


def strength(look: Outlook, skeleton: Skeleton, levels: float = 0) -> float:
    """The peasants that it kills before it is crushed."""
    return life(look, skeleton, levels) * (1 + (skeleton.condition is Condition.RESTED))


def promise(look: Outlook, skeleton: Skeleton) -> float:
    """Its strength on the last day, counting levels that it may win in the attacks before."""
    attacks = look.attacks_left - 1
    key = "promise", attacks, skeleton
    if (value := look.known.get(key)) is None:
        value = look.known[key] = strength(look, skeleton, 0.5 * attacks) * (1 + 0.2 * attacks)
    return float(value)


def hit_chance(look: Outlook) -> float:
    return max(0, look.house.hit_die - look.house.hit_on + 1) / look.house.hit_die


def kills(look: Outlook, effects: Effects, intruders: int, extra: int = 0) -> float:
    """The hits that a trap or a spell deals on average."""
    dice = combat.trap_dice(effects, intruders, look.house, extra)
    return dice * hit_chance(look) + sum(n for kind, n in effects if kind is Strike.HITS)


def room(look: Outlook, card: RoomCard, owned: Sequence[RoomCard]) -> float:
    """What `card` adds to the rooms that are `owned`. Every plan uses the traps it is dealt."""
    style = look.style
    total = _guards(look, card, owned) if card.guards else 0
    if card.perks:
        total += perks(look, card.perks, owned)
    if card.trap:
        total += _trap(look, card, owned) * (1 if card.starter or not card.copies else style.traps)
    if card.study_stones:
        best = _best_study(look, owned)
        gain = max(0.0, _spells_a_day(look, card) - best)
        total += gain * max(0, look.days_left - 3) * SPELL * style.spells
    return total * look.bias(card.id)


def hideout(look: Outlook, card: RoomCard) -> float:
    """What living quarters offer beyond a place to be."""
    rites = look.style.spells * min(len(look.me.spells) + look.days_left / 4, 3) * SPELL
    return card.melee_bonus + kills(look, card.trap, _CROWD) + card.temple * rites


def perks(look: Outlook, effects: Effects, owned: Sequence[RoomCard]) -> float:
    return sum([_perk(look, kind, amount, owned) for kind, amount in effects])


def _perk(look: Outlook, kind: Any, amount: int, owned: Sequence[RoomCard]) -> float:
    style, days = look.style, max(0, look.days_left - 2)
    givers = look.cards.perk_givers[kind]
    have = sum([givers[card.id] for card in owned if card.id in givers])
    match kind:
        case Perk.CELLS if have < numbers.SUMMON_PRISONERS <= have + amount:
            return _FIRST_DUNGEON * max(0, style.last_summons - look.day - 2) / numbers.DAYS
        case Perk.CELLS if any(card.temple for card in (*owned, *look.hand)):
            spells = len(look.me.spells) + days * _best_study(look, owned)
            sacrifices = min(amount, max(0, spells * look.house.temple_prisoners - have))
            return style.spells * sacrifices / look.house.temple_prisoners * SPELL / 2
        case Perk.FOREST_BONUS | Perk.BUILD_BONUS:
            return (
                amount * days * WORK * _DAILY_BONUS * (0.95 if kind is Perk.FOREST_BONUS else 0.75)
            )
        case Perk.VILLAGE_BONUS:
            return amount * max(0, style.last_summons - look.day) * WORK * 0.6
        case Perk.SMITHY if not have:
            return style.skeletons * min(days * DAILY_YIELD, _SMITHY + look.day)
        case Perk.TRAINING if not have:
            return style.skeletons * min(days, _TRAINING)
        case Perk.COFFEE:
            return amount * _COFFEE
        case Perk.TRAP_DICE:
            return amount * 8 * style.traps
        case Perk.EXTRA_SPELLS:
            return amount * 4 * SPELL * style.spells
        case Perk.BODYGUARD_BONUS:
            return amount * 1.5
    return 0


def _best_study(look: Outlook, owned: Sequence[RoomCard]) -> float:
    return max([0, *[_spells_a_day(look, card) for card in owned if card.study_stones]])


def _spells_a_day(look: Outlook, card: RoomCard) -> float:
    spells = card.study_spells + look.perks[Perk.EXTRA_SPELLS]
    return spells * look.house.stones_per_day / card.study_stones


def _guards(look: Outlook, card: RoomCard, owned: Sequence[RoomCard]) -> float:
    """Each skeleton can lose two fights, but a room sees only one lost fight."""
    band = len(look.me.skeletons) + min(3, look.days_left // 4) * look.growing
    posts = [other.guards for other in owned if other.guards]
    room_for, largest = sum(posts), max(posts or [0])
    added = min(card.guards, band, max(0, 2 * band - room_for))
    key = "band", look.attacks_left, look.jobless
    if (each := look.known.get(key)) is None:
        promises = [promise(look, own) for own in look.me.skeletons]
        each = look.known[key] = sum(promises) / max(1, len(promises))
    more_at_once = max(0, min(card.guards, band) - largest)
    return (_SEAT * added * (1 + card.melee_bonus / 2) + _BREADTH * more_at_once) * max(each, 2.0)


def _trap(look: Outlook, card: RoomCard, owned: Sequence[RoomCard]) -> float:
    extra = look.perks[Perk.TRAP_DICE]
    key = "trap", card.id, extra, look.last_act
    if (known := look.known.get(key)) is not None:
        return float(known)
    once = kills(look, card.trap, _CROWD, extra)
    if card.neighbour and card.always_active and not card.dead_end:
        once *= 2  # from the room in front, and again from the one behind
    total = once * (WAVES if card.always_active else 1)
    for kind, amount in card.trap:
        if kind is Strike.WEAKEN:
            rivals = len([1 for other in owned for effect in other.trap if effect.kind is kind])
            total += amount * _EDGE / (1 if card.always_active else WAVES + 1) / (1 + 2 * rivals)
        elif kind is Strike.REARM:
            total += 2 * (WAVES - 1)
        elif kind is Strike.REPEL:
            total += 1
    total = total if look.last_act else total + 0.4 * min(once, 3)
    if Strike.WEAKEN not in dict(card.trap):  # which depends on the other rooms
        look.known[key] = total
    return total

"""What traps, combat spells and abilities do to the fighters."""

from mixbook.games.mix import combat, hits
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Effects, Strike
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.hits import DEFENDERS, INTRUDERS
from mixbook.games.mix.state import Condition

_DICE = (Strike.DICE, Strike.CROWD_DICE)
_EDGE_FIELDS = {Strike.WEAKEN: "weakened", Strike.RALLY: "rally", Strike.WARD: "wards"}
_HELPFUL = (Strike.RALLY, Strike.WARD, Strike.BOOST)
_OF_ROOMS = (Strike.REARM, Strike.REPEL)  # these move things in the crypt: see `traps`


def strike(
    draft: Draft, effects: Effects, rule: str, *, dice: int | None = None, by: str | None = None
) -> None:
    """Carry out the defender's `effects`, or those of the adventurer `by`.

    All the dice of a card are rolled together; `dice` replaces their number.
    """
    enemy, friend = (DEFENDERS, INTRUDERS) if by else (INTRUDERS, DEFENDERS)
    if dice is None:
        dice = combat.trap_dice(effects, draft.attack.intruders, draft.house)
    for kind, amount in effects:
        if kind in _DICE:
            _roll(draft, dice, enemy, rule)
            dice = 0
        elif kind is Strike.MEND:
            _mend(draft, amount, rule)
        elif kind not in _OF_ROOMS:
            target = friend if kind in _HELPFUL else enemy
            draft.tell(ev.Strike(rule, Strike(kind), amount, target))
            _affect(draft, Strike(kind), amount, target, by)


def _roll(draft: Draft, dice: int, target: str, rule: str) -> None:
    if dice and draft.attack.intruders:
        faces = draft.chance.dice(dice, draft.house.hit_die)
        count = combat.count_hits(faces, draft.house)
        draft.tell(ev.StrikeDice(rule, target, faces, draft.house.hit_on, count))
        _hit(draft, count, target)


def _hit(draft: Draft, count: int, target: str) -> None:
    (hits.hit_intruders if target == INTRUDERS else hits.hit_defenders)(draft, count)


def _affect(draft: Draft, kind: Strike, amount: int, target: str, by: str | None) -> None:
    attack = draft.attack
    if kind is Strike.HITS:
        _hit(draft, amount, target)
    elif kind is Strike.STRIP_ARMOUR:
        _strip_armour(draft, target)
    elif kind is Strike.SILENCE:
        draft.fight = draft.fight._replace(spell_over=True)
    elif kind is Strike.BOOST:
        member = next(member for member in attack.party if member.card == by)
        hits.put_adventurer(draft, member._replace(boost=member.boost + amount))
    elif attack.fight is None:
        # Traps do not add up, or a bodyguard could be out of every peasant's reach for ever.
        draft.attack = attack._replace(weakened=max(attack.weakened, amount))
    else:
        side, field = "theirs" if target == INTRUDERS else "ours", _EDGE_FIELDS[kind]
        edge = getattr(attack.fight, side)
        edge = edge._replace(**{field: getattr(edge, field) + amount})
        draft.fight = attack.fight._replace(**{side: edge})


def _strip_armour(draft: Draft, target: str) -> None:
    if target == INTRUDERS:
        party = tuple(member._replace(armour=False) for member in draft.attack.party)
        draft.attack = draft.attack._replace(party=party)
        return
    for skeleton in draft.me.skeletons:
        if skeleton.armour and skeleton.number in draft.fight.defenders:
            draft.put_skeleton(skeleton._replace(dented=True))


def _mend(draft: Draft, amount: int, rule: str) -> None:
    hurt = [own for own in draft.me.skeletons if own.condition is Condition.KNOCKED_OUT]
    for skeleton in sorted(hurt, key=lambda own: -own.level)[:amount]:
        draft.put_skeleton(skeleton._replace(condition=Condition.RESTED))
        draft.tell(ev.Mended(rule, skeleton.number))

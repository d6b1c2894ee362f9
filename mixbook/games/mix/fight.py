"""A fight, one round to a move: shooting first, then melee until one side is gone."""

from itertools import count

from mixbook.games.mix import combat, hits, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.combat import PEASANT, Roll, Shot, Who
from mixbook.games.mix.crypt import perk
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import NECROMANCER, Adventurer, Edge, Fight, Phase

SHOOTING = 0
FIRST_MELEE = 1
SEQUENCE = "mix.combat.sequence"


def battleground(draft: Draft) -> RoomCard:
    return draft.cards.places[draft.me.rooms[draft.here].card]


def begin(draft: Draft, defenders: tuple[int, ...], *, showdown: bool) -> None:
    attack = draft.attack
    swarm = combat.wave(attack.wave).swarm if attack.wave else 0
    fight = Fight(defenders, showdown, SHOOTING, swarm, theirs=Edge(weakened=attack.weakened))
    draft.attack = attack._replace(weakened=0, fight=fight)
    if not any(_shooters(draft, 1)):
        draft.fight = fight._replace(round=FIRST_MELEE)


def carry_on(draft: Draft) -> None:
    """End the fight, or open the window for abilities and a spell before its next round."""
    attack, fight = draft.attack, draft.fight
    if attack.killed or not attack.intruders or not (fight.defenders or fight.showdown):
        won = not (attack.killed or attack.intruders)
        draft.attack = attack._replace(party=_unboosted(attack.party), fight=None)
        draft.tell(ev.FightOver(SEQUENCE, draft.here, won))
    elif not fight.defenders:
        draft.fight = fight._replace(defenders=(NECROMANCER,))
        draft.tell(ev.LastStand("mix.showdown.protected"))
    elif not fight.abilities_over and any(m.alive and not m.ability_used for m in attack.party):
        draft.phase = Phase.ABILITIES
    else:
        draft.phase = Phase.FIGHT


def fight_round(draft: Draft, move: Move) -> None:
    if draft.fight.round == SHOOTING:
        _shoot(draft)
    else:
        _melee(draft)
    fight = draft.fight
    draft.fight = fight._replace(round=fight.round + 1, abilities_over=False, spell_over=False)


def _shooters(draft: Draft, volley: int) -> tuple[list[Who], list[Who]]:
    standing, weapons = draft.fight.defenders, draft.cards.weapons
    ours: list[Who] = [
        own.number
        for own in draft.me.skeletons
        if own.number in standing and own.weapon and weapons[own.weapon].shots >= volley
    ]
    return ours, [m.card for m in draft.attack.party if m.alive and m.shots >= volley]


def _shoot(draft: Draft) -> None:
    for volley in count(1):
        shooters = _shooters(draft, volley)
        if not (any(shooters) and draft.fight.defenders and draft.attack.intruders):
            return
        ours, theirs = (tuple(_shot(draft, who) for who in side) for side in shooters)
        rule = "mix.shoot.simultaneous" if volley == 1 else "mix.shoot.extra-shots"
        draft.tell(ev.Volley(rule, volley, ours, theirs))
        hits.hit_intruders(draft, sum(shot.hit for shot in ours))
        hits.hit_defenders(draft, sum(shot.hit for shot in theirs))


def _shot(draft: Draft, who: Who) -> Shot:
    face = draft.chance.die(draft.house.hit_die)
    return Shot(who, face, face >= draft.house.hit_on)


def _melee(draft: Draft) -> None:
    attack, fight = draft.attack, draft.fight
    ours = _ranked(_defenders_roll(draft))
    rolled = _peasants_roll(draft) if attack.wave else _adventurers_roll(draft)
    fled = tuple([roll for roll in rolled if attack.wave and roll.face == numbers.FLEE_FACE])
    theirs = _ranked([roll for roll in rolled if roll not in fled])
    pairs = combat.pair_off([roll.total for roll in ours], [roll.total for roll in theirs])
    draft.tell(ev.Melee("mix.house.melee", fight.round, ours, theirs, fled, pairs))
    if fled:
        draft.tell(ev.Fled("mix.swarm.flee", len(fled)))
    if attack.wave:
        hits.kill_peasants(draft, sum(pair.they_are_hit for pair in pairs))
    party = {member.card: member for member in attack.party}
    for pair, our, their in zip(pairs, ours, theirs, strict=False):
        if pair.they_are_hit and party:
            hits.hit_adventurer(draft, party[str(their.who)])
        if pair.we_are_hit:
            hits.hit_defender(draft, int(our.who))
    _end_melee_round(draft)


def _end_melee_round(draft: Draft) -> None:
    attack, fight = draft.attack, draft.fight
    if fight.ours.rally or fight.theirs.rally:
        fight = fight._replace(
            ours=fight.ours._replace(rally=0), theirs=fight.theirs._replace(rally=0)
        )
    goes_on = (fight.defenders or fight.showdown) and not attack.killed
    if attack.wave and draft.house.swarm_growth:
        fight = fight._replace(swarm=fight.swarm + draft.house.swarm_growth)
        if goes_on and fight.swarm <= attack.peasants:
            draft.tell(ev.SwarmGrew("mix.reading.swarm-growth", fight.swarm))
    draft.attack = attack._replace(party=_unboosted(attack.party), fight=fight)


def _unboosted(party: tuple[Adventurer, ...]) -> tuple[Adventurer, ...]:
    return tuple([member._replace(boost=0) if member.boost else member for member in party])


def _ranked(rolls: list[Roll]) -> tuple[Roll, ...]:
    return tuple(sorted(rolls, key=lambda roll: -roll.total))


def _roll(draft: Draft, who: Who, sides: int, bonus: int) -> Roll:
    face = draft.chance.die(sides)
    return Roll(who, sides, face, bonus, face + bonus)


def _armed_roll(draft: Draft, who: Who, level: int, weapon: str | None, edge: int) -> Roll:
    held = draft.cards.weapons[weapon] if weapon else None
    sides, bonus = combat.melee_die(level, held, draft.fight.round == FIRST_MELEE, draft.house)
    return _roll(draft, who, sides, bonus + edge)


def _defenders_roll(draft: Draft) -> list[Roll]:
    fight, house = draft.fight, draft.house
    edge = fight.ours.rally - fight.ours.weakened
    if NECROMANCER in fight.defenders:
        return [_roll(draft, NECROMANCER, house.melee_die, house.necromancer_bonus + edge)]
    edge += battleground(draft).melee_bonus
    if fight.showdown:
        edge += perk(draft.me, Perk.BODYGUARD_BONUS, draft.cards)
    return [
        _armed_roll(draft, own.number, own.level, own.weapon, edge)
        for own in draft.me.skeletons
        if own.number in fight.defenders
    ]


def _adventurers_roll(draft: Draft) -> list[Roll]:
    edge, cards = draft.fight.theirs.rally - draft.fight.theirs.weakened, draft.cards.adventurers
    return [
        _armed_roll(draft, m.card, m.level, cards[m.card].weapon, edge + m.boost)
        for m in draft.attack.party
        if m.alive
    ]


def _peasants_roll(draft: Draft) -> list[Roll]:
    attack, fight = draft.attack, draft.fight
    wave = combat.wave(attack.wave)
    bonus = wave.bonus - fight.theirs.weakened
    faces = draft.chance.dice(min(fight.swarm, attack.peasants), wave.die)
    return [Roll(PEASANT, wave.die, face, bonus, face + bonus) for face in faces]

"""The last evening: waves, the swarm and who wins."""

from typing import Any

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import combat, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Strike
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import ENTRANCE, State

_SPELL = "finger-of-death"
_LATER = numbers.LISTED_WAVES + 1
# The last attack of the game is on the crypt of the player without the day die.
_LAST = 1


def _at_the_post(wave: int, **more: Any) -> State:
    return position(wave=wave, rooms=["guard-post", "bedroom"], at=1, guards=[1, 2, 3], **more)


def _last_stand(mine: dict[str, Any], **theirs: Any) -> State:
    crypt = {"skeletons": ["crushed"] * 2, **mine}
    left = numbers.WAVE_SIZE - mine["peasants_killed"]
    return position(
        wave=1, peasants=left, active=_LAST, rival=crypt, at=ENTRANCE, guards=[], **theirs
    )


def _lost_rounds(rounds: int) -> list[int]:
    """The necromancer rolls as badly, and the swarm as well, as they can."""
    wave = combat.wave(1)
    swarms = (wave.swarm + m.HOUSE.swarm_growth * number for number in range(rounds))
    return [face for swarm in swarms for face in (1, *[wave.die] * swarm)]


def _spell_hits() -> int:
    return m.strength(m.CARDS.spells[_SPELL].combat, Strike.HITS)


def swarm(deal: Deal) -> Problem:
    wave = combat.wave(number := m.in_turn(deal, (1, 4, 5)))
    first_round = [5, 6, 5, *[2 + n % 3 for n in range(wave.swarm)]]

    def second_roll(line: Line) -> int:
        (melee,) = line.happened(ev.Melee, lambda e: e.round == 2)
        return len(melee.theirs) + len(melee.fled)

    return m.question(
        _at_the_post(number),
        ["fight", "fight"],
        second_roll,
        m.Lure("all", "mix.house.swarm", wave.peasants),
        m.Lure("same", "mix.reading.swarm-growth", wave.swarm),
        m.Lure("guards", "mix.house.swarm", numbers.START_SKELETONS),
        dice=first_round,
        values={"swarm": wave.swarm},
    )


def fleeing(deal: Deal) -> Problem:
    ours = [2 + deal.chance.die(m.HOUSE.melee_die - 2) for _ in range(3)]
    theirs = [numbers.FLEE_FACE, 1 + deal.chance.die(numbers.EARLY_PEASANT_DIE - 1)]
    theirs.append(m.in_turn(deal, (numbers.FLEE_FACE, 2)))
    totals = [face + m.HOUSE.skeleton_level for face in ours]
    careless = sum(pair.they_are_hit for pair in combat.pair_off(totals, theirs))
    return m.question(
        _at_the_post(1, peasants=len(theirs)),
        ["fight"],
        lambda line: sum(e.count for e in line.happened(ev.PeasantsKilled)),
        m.Lure("fled", "mix.swarm.flee", careless),
        m.Lure("pairs", "mix.house.melee"),
        choices=range(len(theirs) + 1),
        dice=ours + theirs,
        values={"ours": m.listed(totals), "theirs": m.listed(theirs)},
    )


def next_wave(deal: Deal) -> Problem:
    coming = m.in_turn(deal, (*range(2, _LATER + 1), 1))
    if coming == 1:
        start = m.calm(position(day=numbers.DAYS, rooms=["guard-post", "bedroom"]))
    else:
        start = _at_the_post(coming - 1, peasants=1)
    lowest = min(max(1, coming - deal.chance.die(3) + 1), _LATER - 2)
    return m.question(
        start,
        ["fight"] if start.attack else ["roll", "collect"],
        lambda line: line.state.attack.wave,
        m.Lure("peace", "mix.wave.next", "nobody"),
        m.Lure("other", "mix.house.later-waves" if coming == _LATER else f"mix.wave.{coming}"),
        choices=(*range(lowest, lowest + 3), "nobody"),
        dice=[6, 4, 3, 2],
        values={"wave": coming, "sixth_swarm": combat.wave(_LATER).swarm},
    )


def crowd_spell(deal: Deal) -> Problem:
    wind = m.CARDS.spells["plague-wind"]
    dice = combat.trap_dice(wind.combat, numbers.WAVE_SIZE, m.HOUSE)
    return m.task(
        _at_the_post(1, spells=[_SPELL, wind.id]),
        lambda line: m.owner(line).peasants_killed > _spell_hits(),
        [f"cast {wind.id}"],
        Mistake("small", "mix.house.swarm", [f"cast {_SPELL}"]),
        Mistake("late", "mix.combat.spell-timing", ["fight"]),
        dice=m.hit_faces(dice, max(dice // 2, _spell_hits() + 1)),
        verbs="cast",
    )


def win(deal: Deal) -> Problem:
    ward = m.CARDS.spells["rib-cage"]
    rounds = m.strength(ward.combat, Strike.WARD) + 1
    ours = numbers.WAVE_SIZE // 2
    theirs = ours + _spell_hits() - 1
    start = _last_stand(
        {"spells": [_SPELL, ward.id], "peasants_killed": ours},
        peasants_killed=theirs,
        adventurers_killed=1,
    )

    def beaten(line: Line) -> bool:
        return bool(line.happened(ev.GameOver, lambda e: e.winner == 1 - _LAST))

    return m.task(
        start,
        m.saw(ev.GameOver, lambda e: e.winner == _LAST),
        [f"cast {_SPELL}", "fight"],
        Mistake(
            "outlast",
            "mix.reading.most-kills",
            [f"cast {ward.id}", *["fight"] * rounds],
            when=lambda line: beaten(line) and line.happened(ev.WardHeld),
        ),
        Mistake("behind", "mix.end.winner", ["fight"], when=beaten),
        learner=_LAST,
        dice=_lost_rounds(rounds),
        verbs="cast",
        values={"ours": ours, "theirs": theirs},
    )


def tie(deal: Deal) -> Problem:
    peasants = 2 + deal.chance.die(numbers.WAVE_SIZE // 2)
    ours, theirs = m.in_turn(deal, ((6, 4), (3, 5), (5, 5)))
    start = _last_stand(
        {"peasants_killed": peasants, "adventurers_killed": ours},
        peasants_killed=peasants,
        adventurers_killed=theirs,
    )

    def winner(line: Line) -> str:
        seat = line.happened(ev.GameOver)[0].winner
        return "both" if seat is None else "me" if seat == _LAST else "opponent"

    return m.question(
        start,
        ["fight"],
        winner,
        m.Lure("dead", "mix.end.nobody-survives", "nobody"),
        m.Lure("tie", "mix.house.tie-break"),
        choices=("me", "opponent", "both", "nobody"),
        learner=_LAST,
        dice=_lost_rounds(1),
        values={"peasants": peasants, "ours": ours, "theirs": theirs},
    )

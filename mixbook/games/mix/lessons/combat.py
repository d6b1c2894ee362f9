"""A fight, die by die."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import combat, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Strike
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.lessons.guards import POST, at_the_post, left_out
from mixbook.games.mix.positions import position

_HIT, _MISS = m.HOUSE.hit_die - 1, m.HOUSE.hit_on - 1


def melee(deal: Deal) -> Problem:
    ours, theirs = [0], [1]
    while sum(pair.ours == pair.theirs for pair in combat.pair_off(ours, theirs)) != 1:
        ours, theirs = (list(deal.chance.dice(count, m.HOUSE.melee_die)) for count in (2, 3))
    outright = sum(pair.ours > pair.theirs for pair in combat.pair_off(ours, theirs))
    return m.question(
        at_the_post(m.party(len(theirs)), skeletons=len(ours), guards=[1, 2]),
        ["fight"],
        lambda line: len(line.happened(ev.AdventurerKilled)),
        m.Lure("tie", "mix.house.melee", outright),
        m.Lure("pairs", "mix.house.melee"),
        choices=range(len(theirs) + 1),
        dice=ours + theirs,
        values={
            "ours": m.listed(face + m.HOUSE.skeleton_level for face in ours),
            "theirs": m.listed(face + numbers.FIRST_LEVEL for face in theirs),
        },
    )


def shoot_first(deal: Deal) -> Problem:
    return m.task(
        at_the_post(m.party(1), skeletons=["axe level=3", "bow", "sword"]),
        m.saw(ev.AdventurerKilled),
        ["guards 2", "fight"],
        Mistake("nobody", "mix.guard.choose", ["guards"]),
        Mistake(
            "no-bow", "mix.house.shooting", ["guards 1 3"], when=lambda line: left_out(line, 2)
        ),
        dice=[_MISS, _HIT],
    )


def two_archers(deal: Deal) -> Problem:
    def fallen(line: Line) -> str:
        ours, theirs = line.happened(ev.SkeletonHit), line.happened(ev.AdventurerKilled)
        return "both" if ours and theirs else "skeleton" if ours else "ranger"

    party = ["ranger used", "wizard level=2 used"]
    return m.question(
        at_the_post(party, skeletons=["bow knocked-out"], guards=[1]),
        ["fight"],
        fallen,
        m.Lure("one", "mix.shoot.simultaneous"),
        choices=("ranger", "skeleton", "both"),
        dice=[m.HOUSE.hit_die, m.HOUSE.hit_on],
        values={"ours": m.HOUSE.hit_die, "theirs": m.HOUSE.hit_on},
    )


def extra_shots(deal: Deal) -> Problem:
    theirs = m.in_turn(deal, (_HIT, _MISS))
    shots = m.CARDS.weapons["bow"].shots

    def our_shots(line: Line) -> int:
        return sum(len(volley.ours) for volley in line.happened(ev.Volley))

    return m.question(
        at_the_post(["ranger used"], skeletons=["bow"], guards=[1]),
        ["fight"],
        our_shots,
        m.Lure("alive", "mix.shoot.extra-shots"),
        choices=range(shots + 1),
        dice=[1, theirs, *m.hit_faces(2 * shots, 0)],
        values={"theirs": theirs, "shots": shots},
    )


def one_spell(deal: Deal) -> Problem:
    spell, rule = "finger-of-death", "mix.combat.spell-timing"
    hits = m.strength(m.CARDS.spells[spell].combat, Strike.HITS)
    cast, day = f"cast {spell}", numbers.SECOND_ATTACK_DAY
    return m.task(
        at_the_post(m.party(hits + 1), day=day, skeletons=1, spells=[spell] * 2, guards=[1]),
        m.saw(ev.FightOver, lambda e: e.won),
        [cast, "fight"],
        Mistake("second", rule, [cast, cast], refused="mix.spell-over"),
        Mistake("late", rule, ["fight"], when=m.saw(ev.SkeletonHit)),
        dice=[4, 2, *[m.HOUSE.melee_die] * hits],
        verbs="cast",
    )


def ability(deal: Deal) -> Problem:
    face = 3
    return m.task(
        at_the_post(["farm-boy"], skeletons=2, guards=[1]),
        lambda line: line.happened(ev.SkeletonHit),
        ["ability farm-boy"],
        Mistake("saved", "mix.combat.abilities", ["pass"], when=m.saw(ev.AdventurerKilled)),
        learner=m.OPPONENT,
        dice=[face + 1, face],
        verbs="ability",
        values={"ours": face + 1 + m.HOUSE.skeleton_level, "theirs": face + numbers.FIRST_LEVEL},
    )


def cobwebs(deal: Deal) -> Problem:
    hall = m.CARDS.rooms["cobweb-hall"]
    penalty = m.strength(hall.trap, Strike.WEAKEN)
    return m.question(
        position(party=m.party(3), rooms=[hall.id, hall.id, *POST], at=0),
        ["go 1", "go 2", "go 3", "guards 1 2 3"],
        lambda line: line.state.attack.fight.theirs.weakened,
        m.Lure("sum", "mix.house.effects"),
        choices=(0, penalty, 2 * penalty),
        values={"penalty": penalty},
        panels="crypt",
    )

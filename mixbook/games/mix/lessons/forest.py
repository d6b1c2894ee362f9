"""Forest events, studies and ceremonies."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import crypt, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Gain
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position

_ACT_RULES = ("mix.setup.event-deck", "mix.event.act2", "mix.event.act3")


def troll(deal: Deal) -> Problem:
    start = position(day=3, dice=[6, 4, 5], stacked=["troll-bridge"])
    haul = sum(die.amount for die in start.players[0].dice)
    return m.task(
        start,
        m.saw(ev.HaulStored, lambda e: e.amount == haul),
        ["collect", "choose pay-the-toll"],
        Mistake("fight", "mix.event.choices", ["collect", "choose fight"]),
        Mistake("wade", "mix.work.keep-on-skeleton", ["collect", "choose wade"]),
        lost=m.saw(ev.Morning),
        dice=[2],
        panels="supplies",
        show=m.TELL_GAINS,
    )


def empty_purse(deal: Deal) -> Problem:
    start = position(
        day=13, dice=[6, 6, 4], event="witchs-bargain", resources=0, rooms=["dungeon"], prisoners=2
    )
    return m.task(
        start,
        m.saw(ev.Gain, lambda e: e.gain == Gain.SPELL),
        ["choose hand-over-a-prisoner"],
        Mistake("haul", "mix.house.events", ["choose pay"], refused="mix.too-few-resources"),
        Mistake("declined", "mix.event.choices", ["choose decline"]),
        panels="supplies",
        show=m.TELL_GAINS,
    )


def how_many_events(deal: Deal) -> Problem:
    gatherers = m.in_turn(deal, (3, 0, 2))
    band = ["forest"] * gatherers + ["build"] * (3 - gatherers)
    return m.question(
        position(day=4, skeletons=band, rooms=["pit planned"], dice=[4, 3, 5]),
        ["collect"],
        lambda line: len(line.happened(ev.EventDrawn)),
        m.Lure("one", "mix.event.one-per-player")
        if gatherers
        else m.Lure("none", "mix.event.draw"),
        choices=range(4),
    )


def used_card(deal: Deal) -> Problem:
    card = "autumn-windfall"
    return m.question(
        position(day=4, dice=[4, 3, 5], event=card),
        [],
        lambda line: "under" if card in line.state.event_pile else "away",
        m.Lure("under", "mix.event.discard", "under"),
        m.Lure("shuffle", "mix.event.no-reshuffle", "shuffle"),
        choices=("under", "shuffle", "away"),
        prelude=["choose go-on"],
        show={**m.TELL_GAINS, "cards": [card]},
    )


def acts(deal: Deal) -> Problem:
    days = (numbers.ACT_TWO_START, numbers.FIRST_ATTACK_DAY, numbers.ACT_THREE_START, 1)
    day = m.in_turn(deal, days)
    start = position(day=day)
    latest = max(m.CARDS.events[card].act for card in start.event_pile)
    return m.question(
        start,
        [],
        lambda line: latest,
        m.Lure("act", _ACT_RULES[latest - 1]),
        choices=(1, 2, 3),
        panels="day",
        values={"day": day},
    )


def first_spell(deal: Deal) -> Problem:
    stones = m.CARDS.rooms["study"].study_stones - 1
    start = position(day=8, rooms=["library stones=1", f"study stones={stones}"], hand=[])
    day = ["roll", "collect"]
    return m.task(
        m.calm(start),
        m.saw(ev.StudyFinished),
        ["study 2", *day],
        Mistake(
            "second", "mix.reading.study-stone", ["study 1", "study 2"], refused="mix.daily-limit"
        ),
        Mistake(
            "short",
            "mix.study.finish",
            ["study 1", *day],
            when=lambda line: line.happened(ev.Morning) and not line.happened(ev.StudyFinished),
        ),
        panels="crypt",
        verbs="study roll",
    )


def ceremony(deal: Deal) -> Problem:
    start = position(
        day=numbers.FIRST_ATTACK_DAY,
        rooms=["dungeon", "bedroom planned"],
        hand=[],
        spells=["bone-storm", "ghost-masons", "grave-gold"],
        prisoners=max(m.CARDS.spells[card].prisoners for card in ("ghost-masons", "grave-gold")),
    )

    def has_quarters(line: Line) -> bool:
        return bool(crypt.quarters(m.owner(line), m.CARDS))

    return m.task(
        start,
        has_quarters,
        ["ceremony ghost-masons"],
        Mistake(
            "combat", "mix.plan.ceremony", ["ceremony bone-storm"], refused="mix.not-a-ceremony"
        ),
        Mistake("gold", "mix.house.spells", ["ceremony grave-gold"]),
        panels="supplies crypt",
        verbs="ceremony",
    )

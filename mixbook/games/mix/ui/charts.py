"""The odds that the sandboxes show. Exact ones load Icepool, so they are imported when drawn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.estimates import Tally
from mixbook.games.mix.state import TOOL_FOR, Player, State
from mixbook.games.mix.ui import names
from mixbook.games.mix.work import JOB_BONUS
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from icepool import Die

_MOST_BARS = 8


def _share(label: object, chance: float, t: Translator, *, highlight: bool = False) -> kit.Bar:
    """Rounding must not make the unlikely look impossible, or the likely certain."""
    shown = t.percent(chance)
    if 0 < chance <= 0.005:
        shown = f"< {t.percent(0.01)}"
    elif 0.995 <= chance < 1:
        shown = f"> {t.percent(0.99)}"
    return kit.Bar(str(label), chance, shown, highlight)


def _spread(die: "Die[int]", t: Translator) -> list[kit.Bar]:
    return [_share(value, float(die.probability(value)), t) for value in die.outcomes()]


def chances(shares: Mapping[int, float], t: Translator) -> Node:
    caption = t("odds.chances", "The chance of each outcome")
    return kit.bar_chart(caption, [_share(value, share, t) for value, share in shares.items()])


def day_yields(game: Mix, player: Player, t: Translator) -> Node:
    """For each job that somebody has, the chance of each yield."""
    from mixbook.games.mix.odds.work import work_yield

    charts = []
    for job, perk in JOB_BONUS.items():
        if team := [own for own in player.skeletons if own.job is job and not own.busy]:
            tools = sum(own.tool == TOOL_FOR[job] for own in team)
            bonus = crypt.perk(player, perk, game.cards)
            die = work_yield(len(team), tools, game.settings.tool_reroll, bonus)
            job_name, mean = names.job_name(job, t), t.number(die.mean(), 2)
            caption = t("odds.job", "{job}: {mean} on average", job=job_name, mean=mean)
            charts.append(kit.bar_chart(caption, _spread(die, t)))
    title = t("odds.jobs", "What a day with these jobs brings, and how often")
    return [h.h3[title], h.div(".odds-charts")[charts]]


def rooms_in_time(game: Mix, state: State, t: Translator) -> Node:
    """The chance that each planned room is finished by the next attack."""
    from mixbook.games.mix.odds.work import room_finished_by

    day = min(attack for attack in numbers.ATTACK_DAYS if attack >= state.day)
    bars = [
        _share(
            names.card_name(room.card, t),
            float(room_finished_by(game, state, number, day)),
            t,
            highlight=game.cards.rooms[room.card].quarters,
        )
        for number, room in enumerate(state.players[state.active].rooms)
        if not room.built
    ]
    if not bars:
        return h.p[t("odds.rooms.none", "Plan a room to see its chance of being ready in time.")]
    caption = t("odds.rooms", "Finished by day {day}, if today’s builders keep at it", day=day)
    return kit.bar_chart(caption, bars, top=1)


def crypt_review(game: Mix, player: Player, t: Translator) -> Node:
    """What the plan costs, and what protects each of its living quarters."""
    rooms, places = player.rooms, game.cards.places
    lines = []
    for number, room in enumerate(rooms):
        if places[room.card].quarters:
            hurdles = [names.card_name(card, t) for card in _hurdles(game, player, number)]
            name = names.card_name(room.card, t)
            lines.append(
                t(
                    "odds.way",
                    "{room} · on the way there: {cards}.",
                    room=name,
                    cards=t.join(hurdles),
                )
                if hurdles
                else t("odds.way.open", "{room}: nothing stands in the intruders’ way.", room=name)
            )
    lines = lines or [t("odds.way.none", "There are no living quarters to hide in yet.")]
    building = crypt.building_left(player, game.cards)
    cost = t("odds.building", "Still needed for this plan: {building}.", building=building)
    return h.ul[[h.li[line] for line in (*lines, cost)]]


def _hurdles(game: Mix, player: Player, goal: int) -> list[str]:
    """The traps and guards on the way to a room, once everything planned is built."""
    rooms = [room._replace(built=True) for room in player.rooms]
    cards = [game.cards.places[room.card] for room in rooms]
    met = []
    for number in crypt.way_in(rooms, goal):
        if cards[number].guards or (cards[number].trap and not cards[number].neighbour):
            met.append(number)
        met += [other for other in crypt.neighbours(rooms, number) if cards[other].neighbour]
    return [rooms[number].card for number in dict.fromkeys(met)]


def trap_kills(game: Mix, state: State, t: Translator) -> Node:
    """How many of these intruders each trap kills on average, the first time and on its own."""
    from mixbook.games.mix.odds import traps

    assert state.attack
    owner = state.players[state.active]
    extra = crypt.perk(owner, Perk.TRAP_DICE, game.cards)
    means = {
        card.id: float(traps.trap_kills(card.trap, state.attack, game.house, extra).mean())
        for card in (game.cards.places[room.card] for room in owner.rooms)
        if card.trap
    }
    bars = [kit.Bar(names.card_name(card, t), n, t.number(n, 1)) for card, n in means.items()]
    return kit.bar_chart(t("odds.traps", "Average kills when a trap meets all the intruders"), bars)


def kills(tally: Tally, intruders: int, t: Translator, *, with_spells: bool) -> Node:
    """From samples of how many of the `intruders` die."""
    won = tally.at_least(intruders)
    method = t(
        "odds.fight.method",
        "From {samples} fights played by the computer. The true chance is very likely between "
        "{low} and {high}.",
        samples=tally.samples,
        low=t.percent(won.low),
        high=t.percent(won.high),
    )
    plain = not with_spells and t("odds.fight.plain", "Nobody uses another spell or ability.")
    caption = t("odds.fight.kills", "How many more intruders you kill")
    return [
        kit.bar_chart(caption, _grouped(tally, None, t)),
        h.p(".caption")[method, " ", plain],
    ]


def likely_kills(tally: Tally, t: Translator) -> str:
    return t(
        "odds.peasants.mean",
        "This crypt kills {mean} ± {error} peasants on average.",
        mean=t.number(tally.mean.value, 1),
        error=t.number(tally.mean.error, 1),
    )


def peasants_killed(tally: Tally, score: int | None, t: Translator) -> Node:
    """`score` is the reader's own, once they have one."""
    method = t(
        "odds.peasants.method",
        "From {samples} evenings played by the computer. "
        "The ± is the 95% margin of error for the average.",
        samples=tally.samples,
    )
    caption = t("odds.peasants", "Peasants killed, and how often")
    return [
        h.p[h.b[likely_kills(tally, t)]],
        score is not None and h.p[t("odds.peasants.score", "Your score: {score}.", score=score)],
        kit.bar_chart(caption, _grouped(tally, score, t)),
        h.p(".caption")[method],
    ]


def _grouped(tally: Tally, mark: int | None, t: Translator) -> list[kit.Bar]:
    """A few bars of equal width, with the one that holds `mark` picked out."""
    by_value = {kills: count / tally.samples for kills, count in enumerate(tally.counts) if count}
    low, high = min(by_value), max(by_value)
    width = -(-(high - low + 1) // _MOST_BARS)
    bars = []
    for start in range(low, high + 1, width):
        values = range(start, min(start + width, high + 1))
        label = f"{start}–{values[-1]}" if len(values) > 1 else start
        chance = sum(by_value.get(value, 0) for value in values)
        bars.append(_share(label, chance, t, highlight=mark in values))
    return bars

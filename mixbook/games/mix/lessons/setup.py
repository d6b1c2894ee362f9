"""Laying out the table."""

from collections.abc import Callable

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.engine import ScriptedChance, SeededChance
from mixbook.games.mix import crypt, gear, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import ARMOUR, ENTRANCE, State

# What a reader can check on a table, and the rule that says how it should be.
_CHECKS: dict[str, tuple[str, Callable[[State], object]]] = {
    "resources": ("mix.setup.resources", lambda state: state.players[0].resources),
    "skeletons": ("mix.setup.skeletons", lambda state: len(state.players[0].skeletons)),
    "weapons": (
        "mix.setup.weapon",
        lambda state: sum(bool(own.weapon) for own in state.players[0].skeletons),
    ),
    "market": ("mix.setup.market", lambda state: state.market),
    "rooms": ("mix.setup.starter-rooms", lambda state: state.players[0].hand),
}
_NOTHING = "nothing"


def _fresh_deal() -> State:
    """A real deal in which the opponent holds the day die, and so chooses first."""
    return m.GAME.start(ScriptedChance([m.OPPONENT + 1], then=SeededChance(0))).state


def choose_cards(deal: Deal) -> Problem:
    start = _fresh_deal()
    mine, theirs = start.players
    dealt = ("moss-witch", "mad-architect", "iron-gate", "slippery-stairs")
    others = ("pied-piper", "grave-tinker", "old-mausoleum", "misty-barrow")

    def no_builder(line: Line) -> bool:
        return not crypt.perk(line.state.players[0], Perk.BUILD_BONUS, m.CARDS)

    def no_trap(line: Line) -> bool:
        rooms = line.state.players[0].rooms
        return bool(rooms) and not m.CARDS.places[rooms[ENTRANCE].card].trap

    return m.task(
        start._replace(players=(mine._replace(dealt=dealt), theirs._replace(dealt=others))),
        m.saw(ev.EntranceKept),
        ["keep mad-architect", "keep slippery-stairs"],
        Mistake("necromancer", "mix.parts.necromancer", ["keep moss-witch"], when=no_builder),
        Mistake(
            "entrance", "mix.parts.entrance", ["keep mad-architect", "keep iron-gate"], when=no_trap
        ),
        panels="rival",
    )


def bowls(deal: Deal) -> Problem:
    item = m.in_turn(deal, ("club", "axe", ARMOUR, "pickaxe", "bow", "shovel"))
    rule = "weapon" if item in m.CARDS.weapons else "other" if item == ARMOUR else "tool"

    def carried_as(line: Line) -> str:
        bearer = gear.holding(m.owner(line).skeletons[0], item)
        return "weapons" if bearer.weapon else "tools" if bearer.tool else "other"

    return m.question(
        position(skeletons=1, store=[item]),
        [],
        carried_as,
        m.Lure(rule, f"mix.setup.{rule}-bowl"),
        choices=("weapons", "tools", "other"),
        show={"cards": [item]},
    )


def spot_the_fault(deal: Deal) -> Problem:
    fault = m.in_turn(deal, (*_CHECKS, _NOTHING))
    band = [deal.chance.draw(list(m.CARDS.weapons)), *[""] * (numbers.START_SKELETONS - 1)]
    start = position(
        skeletons={"skeletons": [*band, ""], "weapons": [*band[:-1], "spear"]}.get(fault, band),
        resources=numbers.START_RESOURCES + (2 + deal.chance.die(3) if fault == "resources" else 0),
        market=["pit", "library"] if fault == "market" else [],
        hand=[] if fault == "rooms" else None,
    )
    real = _fresh_deal()

    def difference(line: Line) -> str:
        odd = (key for key, (_, look) in _CHECKS.items() if look(line.state) != look(real))
        return next(odd, _NOTHING)

    return m.question(
        start,
        [],
        difference,
        m.Lure(fault, _CHECKS[fault][0] if fault in _CHECKS else "mix.overview.start"),
        choices=(*_CHECKS, _NOTHING),
        panels="supplies skeletons crypt market",
        show={"verbs": ["place"]},
    )


def hand_out(deal: Deal) -> Problem:
    return m.task(
        position(skeletons=2, store=["sword", "spear", "shovel"]),
        lambda line: not m.owner(line).store,
        ["give sword 1", "give spear 2", "give shovel 1"],
        Mistake(
            "two-weapons", "mix.house.gear", ["give sword 1", "give spear 1"], when=m.saw(ev.Stowed)
        ),
        panels="skeletons",
        verbs="give",
    )


def day_die(deal: Deal) -> Problem:
    idle = ["busy"] * numbers.START_SKELETONS  # no work dice, which would only distract
    return m.question(
        position(skeletons=idle, rival={"skeletons": idle}),
        ["roll"] * numbers.PLAYERS,
        lambda line: "opponent" if line.state.first == m.OPPONENT else "me",
        m.Lure("keeps", "mix.house.turn-order", "me"),
        m.Lure("rolls", "mix.setup.day-die", "roll"),
        choices=("me", "opponent", "roll"),
        panels="day",
    )

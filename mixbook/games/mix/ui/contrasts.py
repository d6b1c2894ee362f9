"""For each switchable reading, a position in which its options part."""

from collections.abc import Mapping, Sequence

from mixbook.book import cards
from mixbook.engine import Event, Play, ScriptedChance
from mixbook.engine.record import AnyPlay
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.game import from_settings
from mixbook.games.mix.positions import position
from mixbook.games.mix.ui.log import Log
from mixbook.i18n import Translator
from mixbook.render.open_questions import Contrast

SPELL = "finger-of-death"
# Of all that follows from a move, these are what the options are about.
_TOLD = (
    ev.Rerolled,
    ev.PeasantsKilled,
    ev.SkeletonHit,
    ev.AdventurerKilled,
    ev.SkeletonsLost,
    ev.Job,
)


def contrasts(t: Translator) -> Mapping[str, Contrast]:
    def result(_play: AnyPlay, events: Sequence[Event]) -> tuple[str, None]:
        told = (Log(t, 0).text(event) for event in events if isinstance(event, _TOLD))
        return " ".join(filter(None, told)), None

    builders = t(
        "open.position.tool_reroll",
        "Three skeletons are building, and each has rolled a {reroll_face}. "
        "The first two have a pickaxe, and the third has no tool.",
        reroll_face=numbers.REROLL_FACE,
    )
    rerolls = {
        f"reroll {n}": t("open.move.reroll", "You reroll the die of skeleton {number}.", number=n)
        for n in (3, 1, 2)
    }
    hiding = t(
        "open.position.spells",
        "You are hiding in your bedroom and hold the spell “{spell}”. "
        "The first wave of peasants has just met your guard at the guard post.",
        spell=cards.name(SPELL, t),
    )
    cast = {f"cast {SPELL}": t("open.move.cast", "You cast the spell.")}
    tired = t(
        "open.position.crushed",
        "All your skeletons are knocked out. "
        "The first of them holds the guard post against the last adventurer.",
    )
    fall = {
        "fight": t("open.move.fight", "They fight, and roll a tie."),
        "job 1 forest": t(
            "open.move.job", "Next morning, you send skeleton {number} to the forest.", number=1
        ),
    }
    bridge = t("open.position.guards", "The first wave of peasants reaches your narrow bridge.")
    send = {"guards 1 2 3": t("open.move.guards", "You send three guards.")}
    return {
        "mix.house.guard-limit": Contrast(bridge, _at_the_bridge, send, result),
        "mix.reading.tool-reroll": Contrast(builders, _three_builders, rerolls, result),
        "mix.reading.spells": Contrast(hiding, _guard_post_fight, cast, result),
        "mix.reading.crushed": Contrast(tired, _tired_guard, fall, result),
    }


def _three_builders(option: str) -> AnyPlay:
    game = from_settings({"tool_reroll": option})
    start = position(
        game,
        skeletons=["pickaxe build", "pickaxe build", "build"],
        rooms=["bedroom planned"],
        dice=[numbers.REROLL_FACE] * 3,
    )
    return Play(game, ScriptedChance([4, 6]), start)


def _guard_post_fight(option: str) -> AnyPlay:
    game = from_settings({"spells": option})
    start = position(
        game, rooms=["guard-post", "bedroom"], spells=[SPELL], wave=1, at=1, guards=[1]
    )
    return Play(game, ScriptedChance([]), start)


def _at_the_bridge(option: str) -> AnyPlay:
    game = from_settings({"guards": option})
    start = position(game, rooms=["narrow-bridge", "bedroom"], wave=1)
    play = Play(game, ScriptedChance([]), start)
    play.move("go 1")
    return play


def _tired_guard(option: str) -> AnyPlay:
    """The guard and the last adventurer roll a tie, so both fall and the attack is over."""
    game = from_settings({"crushed": option})
    start = position(
        game,
        skeletons=["knocked-out"] * numbers.START_SKELETONS,
        rooms=["guard-post", "bedroom"],
        party=["farm-boy used"],
        at=1,
        guards=[1],
    )
    return Play(game, ScriptedChance([3, 3, 1]), start)

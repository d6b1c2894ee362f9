"""Words the refusals of MIX: what is wrong and, where it helps, what to do instead."""

from mixbook.engine import Refusal
from mixbook.games.mix import numbers
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.games.mix.ui.values import worded
from mixbook.i18n import Message, Translator

REASONS = Phrases(
    "mix.refusal.",
    # Input and files
    Message("mix.refusal.bad-move", "“{text}” is not a MIX move."),
    Message("mix.refusal.bad-position", "This position cannot be set up: “{field}” is wrong."),
    Message("mix.refusal.setting-needs", "“{field}” works only together with “{other}”."),
    Message("mix.refusal.setting-conflict", "“{field}” cannot be combined with “{other}”."),
    Message("mix.refusal.no-free-option", "“{field}” needs an option that costs nothing."),
    Message(
        "mix.refusal.too-few-cards",
        "“{field}” needs at least {n} card.",
        "“{field}” needs at least {n} cards.",
    ),
    Message(
        "mix.refusal.too-many-cards",
        "“{field}” may have at most {n} card.",
        "“{field}” may have at most {n} cards.",
    ),
    Message("mix.refusal.setting-faces", "“{field}” must list from 1 to {limit} faces of a die."),
    Message(
        "mix.refusal.bad-id",
        "“{field}”: an id starts with a letter and has at most {limit} characters from a–z, 0–9"
        " and the hyphen.",
    ),
    Message(
        "mix.refusal.too-many-entries", "“{field}” has {found} entries, and the limit is {limit}."
    ),
    Message(
        "mix.refusal.too-many-dice",
        "“{field}” could roll {dice} dice at once, counting perks and sacrifices. The limit is "
        "{limit}.",
    ),
    Message(
        "mix.refusal.given-up", "The game had not ended after {limit} moves, and was abandoned."
    ),
    Message("mix.refusal.no-such-card", "“{field}” is not one of our cards."),
    Message("mix.refusal.duplicate-card", "Two cards have the id “{id}”."),
    Message(
        "mix.refusal.newer-rules",
        "This game uses version {version} of the MIX rules, but this mixbook knows only up to "
        "{known}. Update mixbook to open it.",
    ),
    # The wrong moment
    Message("mix.refusal.game-over", "The game is over. The peasants have gone home."),
    Message("mix.refusal.wrong-phase.necromancer", "First choose your necromancer."),
    Message("mix.refusal.wrong-phase.entrance", "First choose your entrance."),
    Message(
        "mix.refusal.wrong-phase.plan",
        "You are still planning. Hand out the jobs, then roll the work dice.",
    ),
    Message("mix.refusal.wrong-phase.keep-room", "First choose which of the room cards to keep."),
    Message(
        "mix.refusal.wrong-phase.work",
        "The dice are rolled, so planning is over. Use your tools if you can, then collect.",
    ),
    Message(
        "mix.refusal.wrong-phase.event", "First decide what to do about the event in the forest."
    ),
    Message(
        "mix.refusal.wrong-phase.tricks", "First the tricks are shared out among the adventurers."
    ),
    Message("mix.refusal.wrong-phase.hide", "First choose where to hide."),
    Message("mix.refusal.wrong-phase.steer", "First the intruders choose their next room."),
    Message("mix.refusal.wrong-phase.order", "First choose which card takes effect first."),
    Message(
        "mix.refusal.wrong-phase.guards",
        "First choose the guards for this room, or leave it unguarded.",
    ),
    Message(
        "mix.refusal.wrong-phase.bodyguard", "They have found you. First choose your bodyguard."
    ),
    Message(
        "mix.refusal.wrong-phase.abilities", "First the adventurers use their abilities, or pass."
    ),
    Message(
        "mix.refusal.wrong-phase.fight",
        "A fight is on. Cast a spell if you can, or fight the next round.",
    ),
    Message(
        "mix.refusal.wrong-phase.revive", "First choose the skeletons that bring you back to life."
    ),
    # Planning
    Message(
        "mix.refusal.too-few-resources",
        "That costs {n} resource, and you have {have}. A haul only counts once it is home.",
        "That costs {n} resources, and you have {have}. A haul only counts once it is home.",
    ),
    Message(
        "mix.refusal.too-few-prisoners",
        "That takes {n} prisoner, and you have {have}. Skeletons catch more in the village.",
        "That takes {n} prisoners, and you have {have}. Skeletons catch more in the village.",
    ),
    Message("mix.refusal.daily-limit.ceremony", "You can hold at most {limit} ceremonies a day."),
    Message(
        "mix.refusal.daily-limit.summon",
        "You can summon only {n} skeleton a day.",
        "You can summon only {n} skeletons a day.",
    ),
    Message(
        "mix.refusal.daily-limit.study",
        "You can place only {n} study stone a day.",
        "You can place only {n} study stones a day.",
    ),
    Message(
        "mix.refusal.daily-limit.train",
        "You can buy only {n} level a day.",
        "You can buy only {n} levels a day.",
    ),
    Message("mix.refusal.no-such-skeleton", "You have no skeleton with the number {number}."),
    Message(
        "mix.refusal.no-such-job",
        "“{job}” is not a job. Skeletons build, or go to the forest or the village.",
    ),
    Message(
        "mix.refusal.no-dungeon",
        "You have nowhere to keep prisoners. Finish a dungeon before you send anyone to the "
        "village.",
    ),
    Message("mix.refusal.skeleton-busy", "{skeleton} cannot take on anything else today."),
    Message(
        "mix.refusal.helper-count",
        "Summoning takes exactly {needed} skeletons as helpers, not {given}.",
    ),
    Message(
        "mix.refusal.too-many-skeletons",
        "You cannot have more than {n} skeleton.",
        "You cannot have more than {n} skeletons.",
    ),
    Message("mix.refusal.no-training-hall", "You need a finished training hall to buy levels."),
    Message(
        "mix.refusal.top-level", "{skeleton} is already at level {level}, the highest there is."
    ),
    Message(
        "mix.refusal.not-a-study", "{room} takes no study stones. They go on a study or a library."
    ),
    Message("mix.refusal.no-such-spell", "You do not hold the spell “{card}”."),
    Message("mix.refusal.not-a-ceremony", "“{card}” is a combat spell. Save it for a fight."),
    # Gear
    Message(
        "mix.refusal.not-a-tool", "“{item}” is not a tool. The tools are pickaxe, shovel and club."
    ),
    Message(
        "mix.refusal.not-for-sale",
        "The workbench makes weapons and armour, and “{item}” is neither.",
    ),
    Message("mix.refusal.no-smithy", "You need a finished workbench to buy weapons or armour."),
    Message(
        "mix.refusal.not-in-store",
        "“{item}” is not in your store. If a skeleton is carrying it, put it down first.",
    ),
    Message("mix.refusal.not-carried", "{skeleton} is not carrying “{item}”."),
    # Rooms
    Message("mix.refusal.not-dealt", "“{card}” is not one of the cards you can choose from."),
    Message("mix.refusal.not-in-market", "“{card}” is not in the marketplace."),
    Message("mix.refusal.not-in-hand", "“{card}” is not in your hand."),
    Message("mix.refusal.room-pile-empty", "The room pile is empty. Try the marketplace."),
    Message("mix.refusal.no-such-room", "The crypt has no room with the number {number}."),
    Message(
        "mix.refusal.room-unfinished",
        "{room} is only planned. It counts once the builders have finished it.",
    ),
    Message(
        "mix.refusal.dead-end",
        "{room} is a dead end, so nothing can go behind it. Pick another spot.",
    ),
    Message("mix.refusal.second-temple", "Your crypt already has a temple, and one is the limit."),
    Message(
        "mix.refusal.no-free-exit",
        "{room} has space for only {n} room directly behind it. Pick another spot.",
        "{room} has space for only {n} rooms directly behind it. Pick another spot.",
    ),
    Message(
        "mix.refusal.last-way-on",
        "A dead end in the last free spot would seal your crypt for good. Place another room "
        "first.",
    ),
    Message(
        "mix.refusal.cannot-take-back",
        "You can take back only the room you planned last, and only before work on it begins.",
    ),
    # Work and the forest
    Message("mix.refusal.no-die", "{skeleton} did not work today, so it has no die."),
    Message(
        "mix.refusal.not-a-one", "A tool rerolls only a {reroll_face}, and this die shows {face}."
    ),
    Message("mix.refusal.no-tool", "{skeleton} lacks the right tool for this job: {tool}."),
    Message("mix.refusal.reroll-used", "That reroll has been used. The die stands."),
    Message(
        "mix.refusal.nothing-to-reroll",
        "There is nothing to reroll. That takes a {reroll_face} and the right tool for the job.",
    ),
    Message("mix.refusal.no-such-option", "This event does not offer “{option}”."),
    # Attacks
    Message("mix.refusal.no-such-adventurer", "{adventurer} is not in this party."),
    Message(
        "mix.refusal.trick-useless",
        "{adventurer} already has this: {trick}. Give it to someone else.",
    ),
    Message(
        "mix.refusal.not-quarters",
        "{room} is no place to hide. Pick finished living quarters, such as a bedroom.",
    ),
    Message(
        "mix.refusal.already-visited",
        "The intruders have been there. Pick a room that is new to them.",
    ),
    Message(
        "mix.refusal.out-of-reach",
        "The intruders cannot skip rooms. Pick one directly behind a room they have visited.",
    ),
    Message(
        "mix.refusal.not-the-way",
        "The necromancer has been found, so the intruders head straight there.",
    ),
    Message(
        "mix.refusal.not-triggered",
        "That card has not been set off. Pick one of those that are waiting.",
    ),
    Message(
        "mix.refusal.too-many-guards",
        "Only {n} guard fits in this room.",
        "Only {n} guards fit in this room.",
    ),
    Message(
        "mix.refusal.rested-first",
        "{skeleton} is knocked out. You can pick it only when no skeleton is rested.",
    ),
    Message("mix.refusal.crushed", "{skeleton} is crushed and cannot be picked."),
    Message("mix.refusal.one-bodyguard", "Pick exactly one skeleton as your bodyguard."),
    Message(
        "mix.refusal.no-coffee",
        "There is no coffee. You need a finished coffee station that has not run dry in this "
        "attack.",
    ),
    Message(
        "mix.refusal.not-knocked-out",
        "Coffee helps only a knocked-out skeleton, and {skeleton} is not knocked out.",
    ),
    Message("mix.refusal.adventurer-dead", "{adventurer} is dead, and past using any ability."),
    Message(
        "mix.refusal.ability-used", "{adventurer} has used that ability. It works once per attack."
    ),
    Message("mix.refusal.not-a-combat-spell", "“{card}” is a ceremony. Hold it while planning."),
    Message(
        "mix.refusal.showdown-only",
        "In this game, spells can be cast only in the showdown, once you have been found.",
    ),
    Message(
        "mix.refusal.spell-over",
        "You cannot cast another spell until the next round has been fought.",
    ),
    Message(
        "mix.refusal.not-in-temple",
        "A temple sacrifice works only while you are hiding in your temple.",
    ),
    Message(
        "mix.refusal.drain-count", "Coming back takes exactly {needed} skeletons, not {given}."
    ),
)
_VARIES_BY = {"wrong-phase": "phase", "daily-limit": "verb"}
_COUNTED = ("price", "needed", "limit", "exits")


def explain(refusal: Refusal, t: Translator) -> str:
    reason, raw = refusal.reason.removeprefix("mix."), refusal.values
    values = worded(raw, t) | {
        "n": next((raw[name] for name in _COUNTED if name in raw), 0),
        "number": raw.get("skeleton", raw.get("room")),
        "id": raw.get("card"),
        "reroll_face": numbers.REROLL_FACE,
    }
    key = f"{reason}.{raw[_VARIES_BY[reason]]}" if reason in _VARIES_BY else reason
    return REASONS.say(key, t, **values)

"""One sentence for each word of the cards' vocabulary. `n` is the effect's amount."""

from mixbook.games.mix.ui.phrases import Phrases
from mixbook.i18n import Message

GAINS = Phrases(
    "mix.gain.",
    Message("mix.gain.haul-doubled", "Double today’s haul."),
    Message("mix.gain.haul-lost", "Lose today’s whole haul."),
    Message(
        "mix.gain.haul-loss", "Lose {n} resource of the haul.", "Lose {n} resources of the haul."
    ),
    Message("mix.gain.resources", "Gain {n} resource.", "Gain {n} resources."),
    Message(
        "mix.gain.rival-resources",
        "Your opponent gains {n} resource.",
        "Your opponent gains {n} resources.",
    ),
    Message(
        "mix.gain.building",
        "Put {n} building point into your planned rooms.",
        "Put {n} building points into your planned rooms.",
    ),
    Message(
        "mix.gain.prisoners",
        "Gain {n} prisoner, if you have a free cell.",
        "Gain {n} prisoners, if you have free cells.",
    ),
    Message("mix.gain.escape", "{n} prisoner escapes.", "{n} prisoners escape."),
    Message(
        "mix.gain.delay",
        "{n} skeleton in the forest misses tomorrow’s work.",
        "{n} skeletons in the forest miss tomorrow’s work.",
    ),
    Message("mix.gain.skeleton", "Gain a skeleton.", "Gain {n} skeletons."),
    Message(
        "mix.gain.level",
        "Your lowest-level skeleton gains a level.",
        "Give out {n} levels, each to your lowest-level skeleton.",
    ),
    Message("mix.gain.weapon", "Gain a random weapon.", "Gain {n} random weapons."),
    Message("mix.gain.tool", "Gain a random tool.", "Gain {n} random tools."),
    Message("mix.gain.room", "Draw a room card.", "Draw {n} room cards."),
    Message("mix.gain.spell", "Draw a spell.", "Draw {n} spells."),
    Message("mix.gain.armour", "Gain a suit of armour.", "Gain {n} suits of armour."),
)

PERKS = Phrases(
    "mix.perk.",
    Message("mix.perk.cells", "Has a cell for {n} prisoner.", "Has cells for {n} prisoners."),
    Message(
        "mix.perk.build-bonus",
        "Gain {n} extra building point on days when a skeleton of yours builds.",
        "Gain {n} extra building points on days when a skeleton of yours builds.",
    ),
    Message(
        "mix.perk.forest-bonus",
        "Gain {n} extra resource on days when you send a skeleton to the forest.",
        "Gain {n} extra resources on days when you send a skeleton to the forest.",
    ),
    Message(
        "mix.perk.village-bonus",
        "Catch {n} extra prisoner on days when you send a skeleton to the village.",
        "Catch {n} extra prisoners on days when you send a skeleton to the village.",
    ),
    Message(
        "mix.perk.smithy",
        "You can buy weapons for {weapon_price} resources and armour for {armour_price}.",
    ),
    Message(
        "mix.perk.training",
        "You can buy a skeleton a level for {training_price} resources, {trainings_per_day} a day.",
    ),
    Message(
        "mix.perk.coffee",
        "Once per attack, between fights, make a knocked-out skeleton rested.",
        "{n} times per attack, between fights, make a knocked-out skeleton rested.",
    ),
    Message(
        "mix.perk.trap-dice",
        "Each of your traps that rolls dice rolls {n} extra die.",
        "Each of your traps that rolls dice rolls {n} extra dice.",
    ),
    Message(
        "mix.perk.extra-spells",
        "Draw {n} extra spell whenever a study or library gives you spells.",
        "Draw {n} extra spells whenever a study or library gives you spells.",
    ),
    Message("mix.perk.bodyguard-bonus", "Your bodyguard has +{n} in melee."),
)

# A trap's or an ability's own wording, where it has one, is under `trap.` or `ability.`.
STRIKES = Phrases(
    "mix.strike.",
    Message("mix.strike.strip-armour", "The intruders lose their armour."),
    Message("mix.strike.hits", "Deal {n} hit without a roll.", "Deal {n} hits without a roll."),
    Message(
        "mix.strike.dice",
        "Roll {n} die: {hit_on}+ is a hit.",
        "Roll {n} dice: each {hit_on}+ is a hit.",
    ),
    Message(
        "mix.strike.crowd-dice",
        "Roll {n} die for every {crowd_size} intruders, rounded up: each {hit_on}+ is a hit.",
        "Roll {n} dice for every {crowd_size} intruders, rounded up: each {hit_on}+ is a hit.",
    ),
    Message("mix.strike.weaken", "The intruders have −{n} in melee for this fight."),
    Message("mix.strike.rally", "Your side has +{n} in the next melee round."),
    Message("mix.strike.boost", "Has +{n} in the next melee round."),
    Message(
        "mix.strike.ward",
        "Your side ignores the next hit in this fight.",
        "Your side ignores the next {n} hits in this fight.",
    ),
    Message(
        "mix.strike.mend",
        "Your highest-level knocked-out skeleton is rested again.",
        "Up to {n} knocked-out skeletons are rested again, highest level first.",
    ),
    Message("mix.strike.silence", "No spell can be cast before the next round."),
    Message("mix.strike.rearm", "Spent traps directly behind this room work again."),
    Message(
        "mix.strike.repel",
        "The intruders are thrown into the room in front, and come straight back.",
    ),
    Message(
        "mix.strike.trap.weaken",
        "The intruders have −{n} in melee in their next fight. Of several such traps, only the "
        "strongest counts.",
    ),
    Message(
        "mix.strike.ability.strip-armour",
        "The armour of the skeletons in this fight is useless for the rest of the attack.",
    ),
    Message("mix.strike.ability.weaken", "The defenders have −{n} in melee for this fight."),
    Message("mix.strike.ability.rally", "The whole party has +{n} in the next melee round."),
    Message(
        "mix.strike.ability.ward",
        "The party ignores the next hit in this fight.",
        "The party ignores the next {n} hits in this fight.",
    ),
)

TRICKS = Phrases(
    "mix.trick.",
    Message("mix.trick.nothing", "No effect."),
    Message("mix.trick.lockpick", "The next trap that uses dice rolls half of them, rounded down."),
    Message("mix.trick.bow", "An adventurer gets {n} shot.", "An adventurer gets {n} shots."),
    Message("mix.trick.armour", "An adventurer gets armour."),
    Message("mix.trick.level", "An adventurer gains a level."),
)

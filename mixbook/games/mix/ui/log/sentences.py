"""A sentence for each kind of event. Where a kind has several, `wording.py` picks one."""

from mixbook.games.mix.ui.phrases import Phrases
from mixbook.i18n import Message

SENTENCES = Phrases(
    "mix.log.",
    # Setup and the calendar
    Message("mix.log.day-die", "Gets the day die and goes first."),
    Message("mix.log.dealt", "Dealt: {necromancers}; {entrances}."),
    Message(
        "mix.log.kit",
        "Starts with {skeletons} skeletons, {resources} resources and {thing}.",
    ),
    Message("mix.log.necromancer-kept", "Necromancer: {card}."),
    Message("mix.log.entrance-kept", "Entrance: {card}."),
    Message("mix.log.morning", "Day {day} dawns."),
    Message("mix.log.turn", "Planning for day {day} begins."),
    Message(
        "mix.log.healed",
        "{skeletons} is rested again after the night.",
        "{skeletons} are rested again after the night.",
    ),
    Message(
        "mix.log.act-shuffled",
        "{n} event of act {act} is shuffled into the deck.",
        "{n} events of act {act} are shuffled into the deck.",
    ),
    # The winner may be called "You", so no verb must depend on the name.
    Message("mix.log.game-over", "Winner: {winner}. Peasants killed: {score}."),
    Message(
        "mix.log.game-over.tie-break",
        "Winner, for killing more adventurers: {winner}. Peasants killed: {score}.",
    ),
    Message("mix.log.game-over.draw", "The game is a draw. Peasants killed: {score}."),
    # Planning
    Message("mix.log.job.build", "{skeleton} is sent to build."),
    Message("mix.log.job.forest", "{skeleton} is sent to the forest."),
    Message("mix.log.job.village", "{skeleton} is sent to the village."),
    Message(
        "mix.log.bought", "Bought for {n} resource: {item}.", "Bought for {n} resources: {item}."
    ),
    Message("mix.log.found", "Found: {item}."),
    Message("mix.log.equipped", "{skeleton} picks up {thing}."),
    Message("mix.log.stowed", "Put in the store: {item}."),
    Message(
        "mix.log.rooms-drawn",
        "{n} room card is drawn for {price} resources.",
        "{n} room cards are drawn for {price} resources.",
    ),
    Message("mix.log.room-kept", "Kept: {card}."),
    Message("mix.log.room-bought", "Bought in the marketplace for {price} resources: {card}."),
    Message("mix.log.market-added", "New in the marketplace: {card}."),
    Message("mix.log.market-dropped", "Back from the marketplace into the pile: {card}."),
    Message("mix.log.room-planned", "{room} is planned {behind}."),
    Message("mix.log.own-room", "{room} lies face down."),
    Message("mix.log.room-taken-back", "{room} is taken back into the hand."),
    Message(
        "mix.log.summoned",
        "{prisoners} prisoners are sacrificed, and {skeleton} rises. {helpers} lend a hand.",
    ),
    Message(
        "mix.log.trained",
        "{skeleton} trains to level {level} for {n} resource.",
        "{skeleton} trains to level {level} for {n} resources.",
    ),
    Message("mix.log.stone-placed", "{room} gets a study stone: {stones} of {needed}."),
    Message(
        "mix.log.study-finished",
        "{room}: the studies yield {n} spell.",
        "{room}: the studies yield {n} spells.",
    ),
    Message("mix.log.cards-drawn", "Drawn: {cards}."),
    Message(
        "mix.log.ceremony",
        "The ceremony “{card}” costs {n} prisoner.",
        "The ceremony “{card}” costs {n} prisoners.",
    ),
    # Work
    Message("mix.log.work-rolled", "The work dice are rolled."),
    Message("mix.log.rerolled", "{skeleton} rerolls its die ({tool})."),
    Message(
        "mix.log.yield.build",
        "The builders manage {n} building point.",
        "The builders manage {n} building points.",
    ),
    Message(
        "mix.log.yield.forest",
        "The forest yields {n} resource.",
        "The forest yields {n} resources.",
    ),
    Message("mix.log.yield.village", "{n} villager is caught.", "{n} villagers are caught."),
    Message("mix.log.with-bonus", "{sentence} That includes a bonus of {bonus} from cards."),
    Message(
        "mix.log.building", "{room} gains {n} building point.", "{room} gains {n} building points."
    ),
    Message("mix.log.room-built", "{room} is finished."),
    Message(
        "mix.log.building-wasted",
        "{n} building point is lost, as no room is planned.",
        "{n} building points are lost, as no room is planned.",
    ),
    Message(
        "mix.log.prisoners-gained", "{n} prisoner is locked up.", "{n} prisoners are locked up."
    ),
    Message(
        "mix.log.turned-away",
        "{sentence} {n} goes free for lack of cells.",
        "{sentence} {n} go free for lack of cells.",
    ),
    Message(
        "mix.log.haul-stored",
        "The haul comes home: {n} resource.",
        "The haul comes home: {n} resources.",
    ),
    # The forest and other windfalls
    Message("mix.log.no-event", "The event deck is empty, so the forest stays quiet."),
    Message("mix.log.event-drawn", "In the forest: {card}."),
    Message("mix.log.event-chosen", "The choice: {option}."),
    Message(
        "mix.log.event-rolled", "The roll comes to {total} against a target of {need}: success."
    ),
    Message(
        "mix.log.event-rolled.failed",
        "The roll comes to {total} against a target of {need}: failure.",
    ),
    Message("mix.log.event-outcome", "The event is over."),
    Message(
        "mix.log.gain.haul-doubled",
        "The haul is doubled: {n} more resource.",
        "The haul is doubled: {n} more resources.",
    ),
    Message(
        "mix.log.gain.haul-lost",
        "The whole haul is lost: {n} resource.",
        "The whole haul is lost: {n} resources.",
    ),
    Message(
        "mix.log.gain.haul-loss",
        "{n} resource of the haul is lost.",
        "{n} resources of the haul are lost.",
    ),
    Message("mix.log.gain.resources", "{n} resource is gained.", "{n} resources are gained."),
    Message(
        "mix.log.gain.rival-resources",
        "{n} resource is gained, thanks to the opponent’s card “{cause}”.",
        "{n} resources are gained, thanks to the opponent’s card “{cause}”.",
    ),
    Message("mix.log.gain.escape", "{n} prisoner escapes.", "{n} prisoners escape."),
    Message("mix.log.gain.room", "{n} room card is drawn.", "{n} room cards are drawn."),
    Message("mix.log.gain.spell", "{n} spell is drawn.", "{n} spells are drawn."),
    Message("mix.log.gain.skeleton", "There is no room for another skeleton."),
    Message("mix.log.gain.level", "No skeleton has anything left to learn."),
    Message(
        "mix.log.delayed",
        "{skeletons} will miss tomorrow’s work.",
        "{skeletons} will miss tomorrow’s work.",
    ),
    Message(
        "mix.log.skeleton-raised",
        "A new skeleton rises: {skeleton}.",
    ),
    Message("mix.log.level-gained", "{skeleton} reaches level {level}."),
    # The intruders' way
    Message("mix.log.attack", "Adventurers of level {level} attack: {party}."),
    Message("mix.log.attack.peasants", "The peasants have had enough. They attack."),
    Message("mix.log.tricks-rolled", "The combat trick dice are rolled."),
    Message("mix.log.trick-given", "{adventurer} gets a trick: {trick}."),
    Message("mix.log.trick-given.nobody", "Nobody has a use for this trick: {trick}."),
    Message("mix.log.hidden", "{room} is the secret hiding place."),
    Message(
        "mix.log.no-quarters", "With no living quarters, the necromancer waits in the entrance."
    ),
    Message(
        "mix.log.wave", "Wave {wave}: {peasants} peasants with d{die}, and a swarm of {swarm}."
    ),
    Message("mix.log.wave-beaten", "Wave {wave} is wiped out."),
    Message(
        "mix.log.overrun",
        "The peasants bring the roof down: with changed cards or numbers, our limit is {wave} "
        "waves.",
    ),
    Message("mix.log.entered", "The intruders go {into}."),
    Message("mix.log.entered.again", "The intruders go back {into}."),
    Message("mix.log.flipped", "{room} is turned face up."),
    Message("mix.log.found-necromancer", "The necromancer is found!"),
    Message("mix.log.quarters-empty", "Nobody is hiding here."),
    Message("mix.log.order-chosen", "{room} takes effect first."),
    Message(
        "mix.log.prisoners-freed",
        "The adventurers free {n} prisoner.",
        "The adventurers free {n} prisoners.",
    ),
    Message(
        "mix.log.stones-scattered",
        "The adventurers scatter {n} study stone.",
        "The adventurers scatter {n} study stones.",
    ),
    # Traps, spells and abilities
    Message("mix.log.trap", "{room} goes off."),
    Message("mix.log.trap-spent", "{room} has already gone off in this attack."),
    Message("mix.log.lockpick", "A lockpick cuts the trap’s dice from {before} to {after}."),
    Message("mix.log.repelled", "The intruders are thrown back into the room in front."),
    Message("mix.log.rearmed", "{room} is ready to go off again."),
    Message("mix.log.loop-broken", "{room} loses Always Active, which ends the loop."),
    Message("mix.log.ability", "{adventurer} uses an ability."),
    Message("mix.log.spell", "“{card}” is cast."),
    Message(
        "mix.log.spell.sacrifice",
        "“{card}” is cast, and sacrificing {n} prisoner multiplies its strength by {factor}.",
        "“{card}” is cast, and sacrificing {n} prisoners multiplies its strength by {factor}.",
    ),
    Message(
        "mix.log.strike-dice.intruders",
        "The dice score {n} hit on the intruders.",
        "The dice score {n} hits on the intruders.",
    ),
    Message(
        "mix.log.strike-dice.defenders",
        "The dice score {n} hit on the defenders.",
        "The dice score {n} hits on the defenders.",
    ),
    Message(
        "mix.log.strike.hits.intruders",
        "The intruders take {n} hit.",
        "The intruders take {n} hits.",
    ),
    Message(
        "mix.log.strike.hits.defenders",
        "The defenders take {n} hit.",
        "The defenders take {n} hits.",
    ),
    Message("mix.log.strike.strip-armour.intruders", "The intruders lose any armour."),
    Message(
        "mix.log.strike.strip-armour.defenders", "The defenders’ armour is useless for this attack."
    ),
    Message("mix.log.strike.weaken.intruders", "The intruders get −{n} in melee."),
    Message("mix.log.strike.weaken.defenders", "The defenders get −{n} in melee."),
    Message("mix.log.strike.rally.intruders", "The intruders get +{n} in the next melee round."),
    Message("mix.log.strike.rally.defenders", "The defenders get +{n} in the next melee round."),
    Message(
        "mix.log.strike.ward.intruders",
        "A ward shields the intruders from {n} hit.",
        "A ward shields the intruders from {n} hits.",
    ),
    Message(
        "mix.log.strike.ward.defenders",
        "A ward shields the defenders from {n} hit.",
        "A ward shields the defenders from {n} hits.",
    ),
    Message("mix.log.strike.boost.intruders", "That gives +{n} in the next melee round."),
    Message("mix.log.strike.silence.defenders", "No spell can be cast before the next round."),
    Message("mix.log.mended", "{skeleton} is mended and rested again."),
    # Fights
    Message("mix.log.guards", "{skeletons} stands guard.", "{skeletons} stand guard."),
    Message("mix.log.guards.nobody", "Nobody stands guard."),
    Message("mix.log.bodyguard", "{skeleton} is the bodyguard."),
    Message("mix.log.bodyguard.nobody", "No skeleton is left to be the bodyguard."),
    Message("mix.log.coffee", "{skeleton} has a coffee and is rested again."),
    Message("mix.log.volley", "Shooting, volley {volley}."),
    Message("mix.log.melee", "Melee, round {round}."),
    Message(
        "mix.log.fled", "{n} peasant flees for this round.", "{n} peasants flee for this round."
    ),
    Message("mix.log.swarm-grew", "The swarm grows to {swarm}."),
    Message("mix.log.ward-held", "A ward stops a hit."),
    Message("mix.log.armour-held", "{who} is hit, but the armour holds."),
    Message("mix.log.skeleton-hit.knocked-out", "{skeleton} is knocked out."),
    Message("mix.log.skeleton-hit.crushed", "{skeleton} is crushed."),
    Message("mix.log.adventurer-killed", "{adventurer} is killed."),
    Message(
        "mix.log.peasants-killed",
        "{n} peasant dies. Left in the wave: {left}. Killed so far: {total}.",
        "{n} peasants die. Left in the wave: {left}. Killed so far: {total}.",
    ),
    Message("mix.log.last-stand", "The necromancer fights alone."),
    Message("mix.log.necromancer-killed", "The necromancer is killed."),
    Message("mix.log.fight-over", "The defenders win the fight."),
    Message("mix.log.fight-over.lost", "The defenders lose the fight."),
    # Afterwards
    Message("mix.log.intruders-left", "The intruders go home, pleased with themselves."),
    Message(
        "mix.log.revived",
        "The necromancer comes back to life. {skeletons} is crushed.",
        "The necromancer comes back to life. {skeletons} are crushed.",
    ),
    Message(
        "mix.log.revived.nobody", "The necromancer comes back to life, with no skeleton to drain."
    ),
    Message("mix.log.attack-over", "The attack is beaten off. Adventurers killed: {killed}."),
    Message("mix.log.attack-over.died", "The attack is over. Adventurers killed: {killed}."),
    Message("mix.log.attack-over.peasants", "The crypt has fallen. Peasants killed: {killed}."),
    Message(
        "mix.log.skeletons-lost",
        "{skeletons} is swept up, gone for good.",
        "{skeletons} are swept up, gone for good.",
    ),
    Message("mix.log.loot", "{adventurer} is searched for loot."),
)

"""The window before each round of a fight: the adventurers' abilities, then one spell."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import hits, party, planning
from mixbook.games.mix.cards import CardSet, Effect
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import SpellReading
from mixbook.games.mix.state import ENTRANCE, Attack, Player
from mixbook.games.mix.strikes import strike
from mixbook.games.mix.table import Table

TIMING = "mix.combat.spell-timing"
ABILITIES = "mix.combat.abilities"
TEMPLE = "mix.temple.sacrifice"


def in_temple(player: Player, attack: Attack, cards: CardSet) -> bool:
    return cards.places[player.rooms[attack.hiding or ENTRANCE].card].temple


def use_ability(table: Table, move: Move) -> None:
    member = party.named(table, move.name, ABILITIES)
    if not member.alive:
        raise RuleViolation(ABILITIES, "mix.adventurer-dead", adventurer=member.card)
    if member.ability_used:
        raise RuleViolation("mix.house.adventurers", "mix.ability-used", adventurer=member.card)
    hits.put_adventurer(table, member._replace(ability_used=True))
    table.tell("ability", ABILITIES, adventurer=member.card)
    ability = table.cards.adventurers[member.card].ability
    with table.because_of(member.card):
        strike(table, ability, "mix.house.adventurers", by=member.card)


def pass_abilities(table: Table, move: Move) -> None:
    table.fight = table.fight._replace(abilities_over=True)


def cast(table: Table, move: Move) -> None:
    fight, house = table.fight, table.house
    card = planning.use_spell(table, move.name, TIMING)
    if not card.combat:
        raise RuleViolation(TIMING, "mix.not-a-combat-spell", card=card.id)
    if table.settings.spells is SpellReading.SHOWDOWN_ONLY and not fight.showdown:
        raise RuleViolation("mix.showdown.spells", "mix.showdown-only")
    if fight.spell_over:
        raise RuleViolation(TIMING, "mix.spell-over")
    rule, prisoners, factor = TIMING, 0, 1
    if move.verb == Verb.SACRIFICE:
        if not in_temple(table.me, table.attack, table.cards):
            raise RuleViolation(TEMPLE, "mix.not-in-temple")
        rule, prisoners, factor = TEMPLE, house.temple_prisoners, house.temple_factor
        table.give_up_prisoners(prisoners, "mix.house.temple-sacrifice")
    table.fight = fight._replace(spell_over=True, abilities_over=True)
    table.tell("spell", rule, card=card.id, prisoners=prisoners, factor=factor)
    effects = tuple(Effect(kind, amount * factor) for kind, amount in card.combat)
    with table.because_of(card.id):
        strike(table, effects, "mix.house.spells")

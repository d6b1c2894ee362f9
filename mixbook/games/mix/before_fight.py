"""The window before each round of a fight: the adventurers' abilities, then one spell."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import hits, party, planning
from mixbook.games.mix.cards import CardSet, Effect
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import SpellReading
from mixbook.games.mix.state import ENTRANCE, Attack, Player
from mixbook.games.mix.strikes import strike

TIMING = "mix.combat.spell-timing"
ABILITIES = "mix.combat.abilities"
TEMPLE = "mix.temple.sacrifice"


def in_temple(player: Player, attack: Attack, cards: CardSet) -> bool:
    return cards.places[player.rooms[attack.hiding or ENTRANCE].card].temple


def use_ability(draft: Draft, move: Move) -> None:
    member = party.named(draft, move.name, ABILITIES)
    if not member.alive:
        raise RuleViolation(ABILITIES, "mix.adventurer-dead", adventurer=member.card)
    if member.ability_used:
        raise RuleViolation("mix.house.adventurers", "mix.ability-used", adventurer=member.card)
    hits.put_adventurer(draft, member._replace(ability_used=True))
    draft.tell(ev.Ability(ABILITIES, member.card))
    ability = draft.cards.adventurers[member.card].ability
    with draft.because_of(member.card):
        strike(draft, ability, "mix.house.adventurers", by=member.card)


def pass_abilities(draft: Draft, move: Move) -> None:
    draft.fight = draft.fight._replace(abilities_over=True)


def cast(draft: Draft, move: Move) -> None:
    fight, house = draft.fight, draft.house
    card = planning.use_spell(draft, move.name, TIMING)
    if not card.combat:
        raise RuleViolation(TIMING, "mix.not-a-combat-spell", card=card.id)
    if draft.settings.spells is SpellReading.SHOWDOWN_ONLY and not fight.showdown:
        raise RuleViolation("mix.showdown.spells", "mix.showdown-only")
    if fight.spell_over:
        raise RuleViolation(TIMING, "mix.spell-over")
    rule, prisoners, factor = TIMING, 0, 1
    if move.verb == Verb.SACRIFICE:
        if not in_temple(draft.me, draft.attack, draft.cards):
            raise RuleViolation(TEMPLE, "mix.not-in-temple")
        rule, prisoners, factor = TEMPLE, house.temple_prisoners, house.temple_factor
        draft.give_up_prisoners(prisoners, "mix.house.temple-sacrifice")
    draft.fight = fight._replace(spell_over=True, abilities_over=True)
    draft.tell(ev.Spell(rule, card.id, prisoners, factor))
    effects = tuple(Effect(kind, amount * factor) for kind, amount in card.combat)
    with draft.because_of(card.id):
        strike(draft, effects, "mix.house.spells")

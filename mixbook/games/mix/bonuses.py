"""What a fighter's melee bonus is made of. `fight` adds the same up without naming the parts."""

from enum import StrEnum

from mixbook.games.mix import combat, crypt
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.fight import FIRST_MELEE
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import ENTRANCE, NECROMANCER, Attack, Player


class Part(StrEnum):
    LEVEL = "level"
    WEAPON = "weapon"
    ROOM = "room"
    TALENT = "talent"
    WAVE = "wave"
    RALLY = "rally"
    WEAKENED = "weakened"


def melee_bonus(
    who: combat.Who, owner: Player, attack: Attack, settings: Settings
) -> dict[Part, int]:
    """For the next melee round of the running fight, without the parts that are 0."""
    fight, cards = attack.fight, settings.cards
    assert fight is not None
    edge = fight.ours if isinstance(who, int) else fight.theirs

    def armed(level: int, weapon: str | None) -> dict[Part, int]:
        held, first = cards.weapons.get(weapon or ""), fight.round <= FIRST_MELEE
        _, bonus = combat.melee_die(level, held, first, settings.house)
        return {Part.LEVEL: level, Part.WEAPON: bonus - level}

    rally = edge.rally
    if who == combat.PEASANT:
        parts, rally = {Part.WAVE: combat.wave(attack.wave).bonus}, 0
    elif who == NECROMANCER:
        parts = {Part.TALENT: settings.house.necromancer_bonus}
    elif isinstance(who, str):
        member = next(member for member in attack.party if member.card == who)
        parts = armed(member.level, cards.adventurers[who].weapon)
        rally += member.boost
    else:
        own = next(own for own in owner.skeletons if own.number == who)
        parts = armed(own.level, own.weapon)
        parts[Part.ROOM] = cards.places[owner.rooms[attack.at or ENTRANCE].card].melee_bonus
        parts[Part.TALENT] = fight.showdown * crypt.perk(owner, Perk.BODYGUARD_BONUS, cards)
    parts |= {Part.RALLY: rally, Part.WEAKENED: -edge.weakened}
    return {part: amount for part, amount in parts.items() if amount}

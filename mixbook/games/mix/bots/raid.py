"""Leading the intruders into the opponent's crypt, knowing only the cards that lie face up."""

from collections.abc import Sequence

from mixbook.games.mix import crypt
from mixbook.games.mix.bots import random_play, worth
from mixbook.games.mix.bots.outlook import Outlook
from mixbook.games.mix.cards import Perk, Strike, Trick
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import HIDDEN, Attack

_UNKNOWN_DANGER = 1.0
_DAMAGE = (Strike.HITS, Strike.DICE, Strike.STRIP_ARMOUR, Strike.SILENCE)


def tricks(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    """Traps hit the lowest level first: armour goes there, and all else to one champion."""
    if not look.style.seasoned:
        return Move(Verb.DEAL_TRICKS)
    takers = [member for member in attack.party if Move(Verb.TRICK, member.card) in legal]
    armed = {name for name, card in look.cards.adventurers.items() if card.weapon}
    takers.sort(key=lambda member: (member.level, member.armour, member.card in armed))
    return Move(Verb.TRICK, takers[0 if attack.tricks[0] == Trick.ARMOUR else -1].card)


def steer(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    """The necromancer sits behind the defences, so the branch with most rooms is the likeliest."""
    rooms, places = look.me.rooms, look.cards.places
    sizes, hideouts = [0] * len(rooms), [0] * len(rooms)
    for number, room in reversed(list(enumerate(rooms))):
        if room.built:
            sizes[number] += 1
            hideouts[number] += room.card == HIDDEN or places[room.card].quarters
        if room.behind is not None:
            sizes[room.behind] += sizes[number]
            hideouts[room.behind] += hideouts[number]

    def appeal(move: Move) -> tuple[float, ...]:
        goal = move.number
        noise = random_play.noise(look.seed, look.day, goal)
        if not look.style.seasoned:
            return bool(hideouts[goal]), noise
        danger = _danger(look, attack, goal)
        detour = not attack.wave and not danger and _mischief(look, goal)
        return detour, bool(hideouts[goal]), sizes[goal], -danger, noise

    promising = [move for move in legal if hideouts[move.number] or not attack.wave]
    return max(promising or legal, key=appeal)


def abilities(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    """Use every ability at once, except that those for melee wait until the shooting is over."""
    shooting = attack.fight is not None and attack.fight.round == 0
    for move in legal:
        if move.verb is Verb.ABILITY:
            kinds = [kind for kind, _ in look.cards.adventurers[move.name].ability]
            if not shooting or any(kind in _DAMAGE or kind is Strike.WARD for kind in kinds):
                return move
    return Move(Verb.PASS)


def _danger(look: Outlook, attack: Attack, goal: int) -> float:
    """The hits that the intruders must expect on their way to a room."""
    rooms, danger = look.me.rooms, 0.0
    for number in crypt.route(rooms, attack.at, goal):
        card = look.cards.places.get(rooms[number].card)
        if card is None:
            danger += _UNKNOWN_DANGER
        elif card.trap and not card.neighbour and number not in attack.spent:
            danger += worth.kills(look, card.trap, attack.intruders)
    return danger


def _mischief(look: Outlook, number: int) -> bool:
    room = look.me.rooms[number]
    has_cells = room.card in look.cards.perk_givers[Perk.CELLS]
    return bool(room.stones or (has_cells and look.me.prisoners))

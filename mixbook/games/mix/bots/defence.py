"""The necromancer's decisions during an attack."""

from collections.abc import Sequence

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.bots import worth
from mixbook.games.mix.bots.outlook import Outlook
from mixbook.games.mix.cards import Strike
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import ENTRANCE, NECROMANCER, Attack, Condition, Fight

_WAVE_TOLL = 0.85  # what is left of a skeleton's strength with each further wave
_ODDS_TO_WAIT = 1.1  # how much stronger than the wave the later rooms must be
_THREAT = 0.7  # an adventurer's level, against what a guard kills in one life
_SPELL_FLOOR = 1.0  # peasants; a spell that would do less is kept for a better moment


def hide(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    def shelter(move: Move) -> float:
        way = [look.placed[number] for number in crypt.way_in(look.me.rooms, move.number)]
        defences = sum(worth.kills(look, card.trap, attack.intruders) + card.guards for card in way)
        return defences + len(way) / 10 + way[-1].temple * bool(look.me.spells)

    return max(legal, key=shelter)


def order(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    """Traps before guards, and the traps that count heads while there are many."""

    def rank(move: Move) -> tuple[bool, bool]:
        card = look.placed[move.number]
        fight_here = move.number == attack.at and (card.guards > 0 or attack.at == attack.hiding)
        return fight_here, all(kind is not Strike.CROWD_DICE for kind, _ in card.trap)

    return min(legal, key=rank)


def post(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    """The strongest guards or bodyguard, after coffee for the strongest who can have it."""
    strengths = {own.number: worth.strength(look, own) for own in look.me.skeletons}
    nobody = Move(Verb.GUARDS)
    if look.style.seasoned and nobody in legal and _better_to_wait(look, attack):
        return nobody
    coffees = [move for move in legal if move.verb is Verb.COFFEE]
    rested = any(own.condition is Condition.RESTED for own in look.me.skeletons)
    # A lone rested skeleton would have to stand guard without the knocked-out ones.
    if coffees and (rested or nobody not in legal or len(coffees) < 3):
        legal = coffees
    return max(legal, key=lambda move: sum(strengths[number] for number in move.numbers))


def fight(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    spells = [move for move in legal if move.verb is not Verb.FIGHT]
    battle = attack.fight
    if not spells or battle is None:
        return Move(Verb.FIGHT)
    gains = {move: _spell(look, attack, battle, move) for move in spells}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > _floor(look, attack, battle) else Move(Verb.FIGHT)


def drain(look: Outlook, attack: Attack, legal: Sequence[Move]) -> Move:
    levels = {own.number: own.level for own in look.me.skeletons}
    return min(legal, key=lambda move: sum(levels[number] for number in move.numbers))


def _better_to_wait(look: Outlook, attack: Attack) -> bool:
    """Let the intruders walk on into more traps if the guards further in can finish them."""
    way = crypt.way_in(look.me.rooms, attack.hiding)
    if attack.at not in way:
        return False
    ahead = way[way.index(attack.at) + 1 :]
    posts = [number for number in ahead if look.placed[number].guards]
    if not posts:
        return False
    left = float(attack.intruders)
    for number in ahead[: ahead.index(posts[-1]) + 1]:
        if number not in attack.spent:
            left -= worth.kills(look, look.placed[number].trap, max(0, round(left)))
    room_for = [look.placed[number].guards for number in posts]
    here = look.placed[attack.at or ENTRANCE].guards
    rested = [own for own in look.me.skeletons if own.condition is Condition.RESTED]
    if left == attack.intruders and max(room_for) <= here:
        return False
    if not attack.wave:
        return max(room_for) >= min(len(rested), here)
    later = _lives_spent(look, room_for)
    if len(later) >= len(_lives_spent(look, [here, *room_for])):
        return True
    return sum(later) * _WAVE_TOLL ** (attack.wave - 1) > _ODDS_TO_WAIT * left


def _lives_spent(look: Outlook, room_for: Sequence[int]) -> list[float]:
    """What each guard would kill if the fights in rooms of these sizes were all lost."""
    rested, hurt = (
        [worth.life(look, own) for own in look.me.skeletons if own.condition is condition]
        for condition in (Condition.RESTED, Condition.KNOCKED_OUT)
    )
    spent = []
    for size in room_for:
        if rested:
            guards, rested = rested[:size], rested[size:]
            hurt += guards
        else:
            guards, hurt = hurt[:size], hurt[size:]
        spent += guards
    return spent


def _floor(look: Outlook, attack: Attack, battle: Fight) -> float:
    """The least that a spell must do now to be worth casting."""
    if not look.style.seasoned or battle.showdown:
        return 0
    if attack.wave:
        temple = look.placed[attack.hiding or ENTRANCE].temple
        return _SPELL_FLOOR * (1.5 if temple or len(look.me.spells) < 5 else 1)
    # Being killed costs two skeletons and everybody's new level, which is more than a spell.
    ours = sum(worth.life(look, own) for own in look.me.skeletons if own.number in battle.defenders)
    theirs = sum(member.level + member.armour for member in attack.party if member.alive)
    return _SPELL_FLOOR if _THREAT * theirs > ours else numbers.WAVE_SIZE


def _spell(look: Outlook, attack: Attack, battle: Fight, move: Move) -> float:
    """The hits that it deals or spares us."""
    factor = look.house.temple_factor if move.verb is Verb.SACRIFICE else 1
    effects = look.cards.spells[move.name].combat
    total = min(attack.intruders, factor * worth.kills(look, effects, attack.intruders))
    pairs = min(len(battle.defenders), attack.intruders)
    fighters = [own for own in look.me.skeletons if own.number in battle.defenders]
    life = max((worth.life(look, own) for own in fighters), default=0.3)
    hurt = sum(own.condition is Condition.KNOCKED_OUT for own in look.me.skeletons)
    for kind, amount in effects:
        amount *= factor
        if kind is Strike.RALLY:
            total += 0.22 * amount * pairs
        elif kind is Strike.WEAKEN:
            total += 0.5 * amount * pairs * min(1, attack.intruders / (2 * pairs))
        elif kind is Strike.WARD:
            # Every round survived is another spell cast.
            waiting = len(look.me.spells) > 1 and (battle.showdown or pairs < 3)
            total += min(amount, attack.intruders) * (life + 2 * waiting) / (1 + battle.ours.wards)
        elif kind is Strike.MEND and NECROMANCER not in battle.defenders:
            total += min(amount, hurt) ** 2 / amount * max(life, 0.8)
    return total

"""Traps going off: once only, Always Active, from next door, and the limit on loops."""

from mixbook.engine import BadInput
from mixbook.games.mix import combat, crypt, limits, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import CardSet, Perk, Strike
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Attack, Chore, Player, Task
from mixbook.games.mix.strikes import strike

RULE = "mix.house.traps"


def check_dice(settings: Settings) -> None:
    """Refuse a trap or spell that could roll too many dice, given every perk or a sacrifice."""
    cards, house = settings.cards, settings.house
    perks = cards.perk_givers[Perk.TRAP_DICE]
    extra = sum(perks.get(card, 0) for card in (*cards.starter_rooms(), *cards.room_pile()))
    for one_of in (cards.necromancers, cards.entrances):
        extra += max(perks.get(card, 0) for card in one_of)
    most = {
        f"{section}.{card.id}.trap": combat.trap_dice(card.trap, numbers.WAVE_SIZE, house, extra)
        for section, places in (("rooms", cards.rooms), ("entrances", cards.entrances))
        for card in places.values()
    }
    for spell in cards.spells.values():
        dice = combat.trap_dice(spell.combat, numbers.WAVE_SIZE, house)
        most[f"spells.{spell.id}.combat"] = dice * house.temple_factor
    for field, dice in most.items():
        if dice > limits.MAX_DICE:
            raise BadInput(
                "mix.too-many-dice", field=f"cards.{field}", dice=dice, limit=limits.MAX_DICE
            )


def set_off_by(player: Player, attack: Attack, entered: int, cards: CardSet) -> list[int]:
    """The rooms whose traps go off when intruders enter a room: its own first, then next door."""
    rooms, places = player.rooms, cards.places
    own = places[rooms[entered].card]
    candidates = [entered] if own.trap and not own.neighbour else []
    candidates += [n for n in crypt.neighbours(rooms, entered) if places[rooms[n].card].neighbour]
    return [number for number in candidates if number not in attack.spent]


def spring(draft: Draft, number: int) -> None:
    attack, room = draft.attack, draft.me.rooms[number]
    card = draft.cards.places[room.card]
    if number in attack.spent:
        return
    lasts = card.always_active and number not in attack.stalled
    if not lasts:
        draft.attack = attack._replace(spent=attack.spent | {number})
    rule = "mix.trap.always-active" if lasts else "mix.trap.once"
    draft.tell(ev.Trap("mix.trap.neighbour" if card.neighbour else rule, number, card.id))
    extra = crypt.perk(draft.me, Perk.TRAP_DICE, draft.cards)
    dice = combat.trap_dice(card.trap, attack.intruders, draft.house, extra)
    with draft.because_of(card.id, trap=number):
        strike(draft, card.trap, RULE, dice=_after_lockpick(draft, dice))
    for kind, _ in card.trap:
        if kind is Strike.REARM:
            _rearm(draft, number, lasts)
        elif kind is Strike.REPEL and draft.attack.intruders and room.behind is not None:
            draft.tell(ev.Repelled(RULE, number, room.behind))
            draft.do_next(Task(Chore.ENTER, (room.behind,)), Task(Chore.RETURN, (number,)))


def _after_lockpick(draft: Draft, dice: int) -> int:
    if not (dice and draft.attack.lockpicks):
        return dice
    draft.attack = draft.attack._replace(lockpicks=draft.attack.lockpicks - 1)
    draft.tell(ev.Lockpick("mix.house.trick-dice", dice, after=dice // 2))
    return dice // 2


def _rearm(draft: Draft, number: int, always_active: bool) -> None:
    attack, rooms = draft.attack, draft.me.rooms
    rearmed = sorted(other for other in attack.spent if rooms[other].behind == number)
    draft.attack = attack._replace(spent=attack.spent.difference(rearmed))
    for other in rearmed:
        draft.tell(ev.Rearmed(RULE, other, rooms[other].card))
    # Rearming the very trap that threw the intruders in here would go on for ever.
    if always_active and any(Task(Chore.RETURN, (other,)) in attack.agenda for other in rearmed):
        draft.attack = draft.attack._replace(
            stalled=attack.stalled | {number}, spent=draft.attack.spent | {number}
        )
        draft.tell(ev.LoopBroken("mix.trap.loop-limit", number, rooms[number].card))

"""What each control of the form does to the encounter. The engine then says if it can be."""

from mixbook.activities.base import Action
from mixbook.games.mix import encounter as encounters
from mixbook.games.mix import numbers, party
from mixbook.games.mix.encounter import Encounter, Kind, Placed
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import Adventurer, Condition, Skeleton


def edited(now: Encounter, action: Action, game: Mix) -> Encounter:
    """A list sends its own name as the action, and its value as the field of that name."""
    chosen = action.fields.get(f"{action.verb} {action.argument}".strip())
    what, _, which = action.argument.partition(" ")
    match action.verb:
        case "kind":
            grounds = encounters.battlegrounds(Kind(what), game.cards)
            now = now._replace(
                kind=Kind(what), room=now.room if now.room in grounds else grounds[0]
            )
            now = now if now.skeletons else _with_skeletons(now, 1, game)
        case "skeletons":
            now = _with_skeletons(now, int(what), game)
        case "skeleton":
            band = [*now.skeletons]
            band[int(which)] = _skeleton(band[int(which)], what, chosen)
            now = now._replace(skeletons=tuple(band))
        case "enemy":
            now = now._replace(wave=int(what == "peasants") and (now.wave or 1))
        case "recruit":
            others = tuple(member for member in now.party if member.card != what)
            level = others[-1].level if others else numbers.FIRST_LEVEL
            joined = (*others, party.recruit(what, level, game.cards))
            now = now._replace(party=joined if others == now.party else others)
        case "member":
            members = [*now.party]
            members[int(which)] = _member(members[int(which)], what, chosen, game)
            now = now._replace(party=tuple(members))
        case "forget":
            now = now._replace(spells=_without(now.spells, int(what)))
        case "demolish":
            now = now._replace(rooms=now.rooms[:-1])
        case "behind" if chosen:
            rooms = [*now.rooms]
            rooms[int(what)] = Placed(rooms[int(what)].card, _number(chosen))
            now = now._replace(rooms=tuple(rooms))
        case "add" if chosen:
            held = encounters.written(now, game)[what]
            now = encounters.read({what: f"{held},{chosen}"}, now, game)
        case "set" if chosen is not None:
            now = encounters.read({what: chosen}, now, game)
    return encounters.read(encounters.written(now, game), now, game)


def _with_skeletons(now: Encounter, count: int, game: Mix) -> Encounter:
    recruits = (
        Skeleton(n + 1, game.house.skeleton_level) for n in range(len(now.skeletons), count)
    )
    return now._replace(skeletons=(*now.skeletons[:count], *recruits))


def _skeleton(own: Skeleton, what: str, chosen: str | None) -> Skeleton:
    if what == "armour":
        return own._replace(armour=not own.armour, dented=False)
    if what == "hurt":
        rested = own.condition is Condition.RESTED
        return own._replace(condition=Condition.KNOCKED_OUT if rested else Condition.RESTED)
    if chosen is None:
        return own
    if what == "level":
        return own._replace(level=_number(chosen))
    return own._replace(weapon=chosen or None)


def _member(member: Adventurer, what: str, chosen: str | None, game: Mix) -> Adventurer:
    if what == "armour":
        return member._replace(armour=not member.armour)
    if what == "bow":
        return member._replace(shots=0 if member.shots else game.house.trick_bow_shots)
    if what == "ability":
        return member._replace(ability_used=not member.ability_used)
    return member if chosen is None else member._replace(level=_number(chosen))


def _number(text: str) -> int:
    """Anything else is out of every range."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= len("99") else -1


def _without(items: tuple[str, ...], place: int) -> tuple[str, ...]:
    return items[:place] + items[place + 1 :]

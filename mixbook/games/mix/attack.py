"""An attack on one crypt, from the hiding place to the loot."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import combat, crypt, fight, gains, gear, hits, numbers, party, walk
from mixbook.games.mix.moves import Move
from mixbook.games.mix.settings import CrushedReading
from mixbook.games.mix.state import ENTRANCE, Attack, Condition, Phase, Player
from mixbook.games.mix.table import Table

QUARTERS = "mix.attack.must-be-in-quarters"
REVIVE = "mix.showdown.revive"
LOOT = "mix.attack.loot"
_WAVE_RULES = ("mix.wave.1", "mix.wave.2", "mix.wave.3", "mix.wave.4", "mix.wave.5")


def begin(table: Table, earlier: Attack | None) -> None:
    if table.day in party.PARTIES:
        party.gather(table, earlier)
    else:
        table.attack = Attack()
        table.tell("attack", "mix.attack.day23", day=table.day, party=(), level=0)
        _next_wave(table)


def carry_on(table: Table) -> bool:
    """Take the attack one step further. False once it is over."""
    attack = table.attack
    if attack.fight:
        fight.carry_on(table)
    elif attack.tricks:
        party.ask_for_trick(table)
    elif attack.hiding is None:
        _ask_for_hiding_place(table)
    elif attack.killed and not (attack.wave or attack.revived):
        _ask_for_revival(table)
    elif attack.killed or not (attack.intruders or attack.wave):
        _aftermath(table)
        return False
    elif not attack.intruders:
        table.tell("wave-beaten", "mix.wave.next", wave=attack.wave)
        if attack.wave == table.settings.last_wave:
            table.tell("overrun", "mix.house.later-waves", wave=attack.wave)
            hits.kill_necromancer(table, "mix.end.nobody-survives")
        else:
            _next_wave(table)
    elif attack.agenda:
        walk.do_task(table)
    else:
        walk.steer(table)
    return True


def hide(table: Table, move: Move) -> None:
    table.room(move.number, QUARTERS)
    if move.number not in crypt.quarters(table.me, table.cards):
        raise RuleViolation(QUARTERS, "mix.not-quarters", room=move.number)
    _hide_in(table, move.number, "mix.attack.secret-position")


def drainable(player: Player) -> list[int]:
    return [own.number for own in player.skeletons if own.condition is not Condition.CRUSHED]


def drain(table: Table, move: Move) -> None:
    needed, given = numbers.REVIVAL_SKELETONS, len(move.numbers)
    if given != needed:
        raise RuleViolation(REVIVE, "mix.drain-count", needed=needed, given=given)
    for number in move.numbers:
        if table.skeleton(number, REVIVE).condition is Condition.CRUSHED:
            raise RuleViolation("mix.reading.revival", "mix.crushed", skeleton=number)
    _revive(table, move.numbers)


def _ask_for_hiding_place(table: Table) -> None:
    places = crypt.quarters(table.me, table.cards)
    if len(places) > 1:
        table.phase = Phase.HIDE
    elif places:
        _hide_in(table, places[0], QUARTERS)
    else:
        table.attack = table.attack._replace(hiding=ENTRANCE, found=True)
        table.tell("no-quarters", "mix.attack.no-quarters")
        table.reveals = True


def _hide_in(table: Table, room: int, rule: str) -> None:
    table.attack = table.attack._replace(hiding=room)
    table.whisper("hidden", rule, room=room)


def _next_wave(table: Table) -> None:
    number = table.attack.wave + 1
    wave = combat.wave(number)
    table.attack = table.attack._replace(
        wave=number, peasants=wave.peasants, at=None, visited=frozenset(), weakened=0, agenda=()
    )
    rule = _WAVE_RULES[number - 1] if number <= numbers.LISTED_WAVES else "mix.wave.beyond"
    table.tell("wave", rule, wave=number, **wave._asdict())


def _ask_for_revival(table: Table) -> None:
    table.tell("intruders-left", "mix.showdown.intruders-leave")
    candidates = drainable(table.me)
    if len(candidates) > numbers.REVIVAL_SKELETONS:
        table.phase = Phase.REVIVE
    else:
        _revive(table, tuple(candidates))


def _revive(table: Table, drained: tuple[int, ...]) -> None:
    for number in drained:
        table.put_skeleton(table.skeleton(number, REVIVE)._replace(condition=Condition.CRUSHED))
    table.attack = table.attack._replace(revived=True)
    enough = len(drained) == numbers.REVIVAL_SKELETONS
    table.tell("revived", REVIVE if enough else "mix.house.too-few-skeletons", skeletons=drained)


def _aftermath(table: Table) -> None:
    attack = table.attack
    dead = [member.card for member in attack.party if not member.alive]
    table.tell(
        "attack-over",
        "mix.end.nobody-survives" if attack.wave else "mix.attack.schedule",
        day=table.day,
        survived=not attack.killed,
        killed=table.me.peasants_killed if attack.wave else len(dead),
    )
    if attack.wave:
        return
    for own in () if attack.killed else table.me.skeletons:
        if own.condition is Condition.RESTED and own.level < table.house.max_level:
            gains.promote(table, own, "mix.house.levels")
    if table.settings.crushed is CrushedReading.FOR_GOOD:
        _sweep_up(table)
    while len(table.me.skeletons) < table.house.min_skeletons:
        gains.raise_skeleton(table, "mix.house.too-few-skeletons")
    for name in dead:
        face = table.chance.die(len(table.cards.loot))
        table.tell("loot", LOOT, adventurer=name, face=face)
        gains.receive(table, table.cards.loot[face - 1], "mix.house.loot", name)


def _sweep_up(table: Table) -> None:
    band = table.me.skeletons
    lost = [own for own in band if own.condition is Condition.CRUSHED]
    if lost:
        table.me = table.me._replace(skeletons=tuple(own for own in band if own not in lost))
        table.tell(
            "skeletons-lost", "mix.reading.crushed", skeletons=tuple(own.number for own in lost)
        )
    for skeleton in lost:
        for item in gear.carried(skeleton):
            gear.store(table, item, skeleton.number)

"""An attack on one crypt, from the hiding place to the loot."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import combat, crypt, fight, gains, gear, hits, numbers, party, walk
from mixbook.games.mix import events as ev
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.settings import CrushedReading
from mixbook.games.mix.state import ENTRANCE, Attack, Condition, Phase, Player

QUARTERS = "mix.attack.must-be-in-quarters"
REVIVE = "mix.showdown.revive"
LOOT = "mix.attack.loot"
_WAVE_RULES = ("mix.wave.1", "mix.wave.2", "mix.wave.3", "mix.wave.4", "mix.wave.5")


def begin(draft: Draft, earlier: Attack | None) -> None:
    if draft.day in party.PARTIES:
        party.gather(draft, earlier)
    else:
        draft.attack = Attack()
        draft.tell(ev.Attack("mix.attack.day23", draft.day, (), level=0))
        _next_wave(draft)


def carry_on(draft: Draft) -> bool:
    """Take the attack one step further. False once it is over."""
    attack = draft.attack
    if attack.fight:
        fight.carry_on(draft)
    elif attack.tricks:
        party.ask_for_trick(draft)
    elif attack.hiding is None:
        _ask_for_hiding_place(draft)
    elif attack.killed and not (attack.wave or attack.revived):
        _ask_for_revival(draft)
    elif attack.killed or not (attack.intruders or attack.wave):
        _aftermath(draft)
        return False
    elif not attack.intruders:
        draft.tell(ev.WaveBeaten("mix.wave.next", attack.wave))
        if attack.wave == draft.settings.last_wave:
            draft.tell(ev.Overrun("mix.house.later-waves", attack.wave))
            hits.kill_necromancer(draft, "mix.end.nobody-survives")
        else:
            _next_wave(draft)
    elif attack.agenda:
        walk.do_task(draft)
    else:
        walk.steer(draft)
    return True


def hide(draft: Draft, move: Move) -> None:
    draft.room(move.number, QUARTERS)
    if move.number not in crypt.quarters(draft.me, draft.cards):
        raise RuleViolation(QUARTERS, "mix.not-quarters", room=move.number)
    _hide_in(draft, move.number, "mix.attack.secret-position")


def drainable(player: Player) -> list[int]:
    return [own.number for own in player.skeletons if own.condition is not Condition.CRUSHED]


def drain(draft: Draft, move: Move) -> None:
    needed, given = numbers.REVIVAL_SKELETONS, len(move.numbers)
    if given != needed:
        raise RuleViolation(REVIVE, "mix.drain-count", needed=needed, given=given)
    for number in move.numbers:
        if draft.skeleton(number, REVIVE).condition is Condition.CRUSHED:
            raise RuleViolation("mix.reading.revival", "mix.crushed", skeleton=number)
    _revive(draft, move.numbers)


def _ask_for_hiding_place(draft: Draft) -> None:
    places = crypt.quarters(draft.me, draft.cards)
    if len(places) > 1:
        draft.phase = Phase.HIDE
    elif places:
        _hide_in(draft, places[0], QUARTERS)
    else:
        draft.attack = draft.attack._replace(hiding=ENTRANCE, found=True)
        draft.tell(ev.NoQuarters("mix.attack.no-quarters"))
        draft.reveals = True


def _hide_in(draft: Draft, room: int, rule: str) -> None:
    draft.attack = draft.attack._replace(hiding=room)
    draft.whisper(ev.Hidden(rule, room))


def _next_wave(draft: Draft) -> None:
    number = draft.attack.wave + 1
    wave = combat.wave(number)
    draft.attack = draft.attack._replace(
        wave=number, peasants=wave.peasants, at=None, visited=frozenset(), weakened=0, agenda=()
    )
    rule = _WAVE_RULES[number - 1] if number <= numbers.LISTED_WAVES else "mix.wave.beyond"
    draft.tell(ev.Wave(rule, number, *wave))


def _ask_for_revival(draft: Draft) -> None:
    draft.tell(ev.IntrudersLeft("mix.showdown.intruders-leave"))
    candidates = drainable(draft.me)
    if len(candidates) > numbers.REVIVAL_SKELETONS:
        draft.phase = Phase.REVIVE
    else:
        _revive(draft, tuple(candidates))


def _revive(draft: Draft, drained: tuple[int, ...]) -> None:
    for number in drained:
        draft.put_skeleton(draft.skeleton(number, REVIVE)._replace(condition=Condition.CRUSHED))
    draft.attack = draft.attack._replace(revived=True)
    enough = len(drained) == numbers.REVIVAL_SKELETONS
    draft.tell(ev.Revived(REVIVE if enough else "mix.house.too-few-skeletons", drained))


def _aftermath(draft: Draft) -> None:
    attack = draft.attack
    dead = [member.card for member in attack.party if not member.alive]
    draft.tell(
        ev.AttackOver(
            "mix.end.nobody-survives" if attack.wave else "mix.attack.schedule",
            draft.day,
            survived=not attack.killed,
            killed=draft.me.peasants_killed if attack.wave else len(dead),
        )
    )
    if attack.wave:
        return
    for own in () if attack.killed else draft.me.skeletons:
        if own.condition is Condition.RESTED and own.level < draft.house.max_level:
            gains.promote(draft, own, "mix.house.levels")
    if draft.settings.crushed is CrushedReading.FOR_GOOD:
        _sweep_up(draft)
    while len(draft.me.skeletons) < draft.house.min_skeletons:
        gains.raise_skeleton(draft, "mix.house.too-few-skeletons")
    for name in dead:
        face = draft.chance.die(len(draft.cards.loot))
        draft.tell(ev.Loot(LOOT, name, face))
        gains.receive(draft, draft.cards.loot[face - 1], "mix.house.loot", name)


def _sweep_up(draft: Draft) -> None:
    band = draft.me.skeletons
    lost = [own for own in band if own.condition is Condition.CRUSHED]
    if lost:
        draft.me = draft.me._replace(skeletons=tuple(own for own in band if own not in lost))
        draft.tell(ev.SkeletonsLost("mix.reading.crushed", tuple(own.number for own in lost)))
    for skeleton in lost:
        for item in gear.carried(skeleton):
            gear.store(draft, item, skeleton.number)

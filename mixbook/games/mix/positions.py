"""Prepared positions for lessons and tests, described in a few words.

    >>> state = position(day=5, skeletons=["sword build", "shovel"], rooms=["tripwire", "bedroom"])
    >>> state.phase, [room.card for room in state.players[0].rooms]
    (<Phase.PLAN: 'plan'>, ['old-mausoleum', 'tripwire', 'bedroom'])

Play it with `Play(game, ScriptedChance([...]), position=state)`. The learner is player 0. Unless
a `rival` is given, player 1 takes no turns and is not attacked, but still steers the intruders.

A skeleton is any of: a job, a weapon, a tool, `armour`, `dented`, a condition, `busy`, `level=2`.
A room is its card and any of: `behind=1` (else behind the latest room that is no dead end),
`planned`, `progress=2` (which implies planned), `stones=1`, `face-up`.
An adventurer is its card and any of: `level=2`, `armour`, `bow`, `used` (its ability), `dead`,
`dented` (whatever armour its card has is used up).
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mixbook.engine import BadInput, ScriptedChance
from mixbook.games.mix import combat, crypt, days, fight, gear, numbers, traps
from mixbook.games.mix import party as parties
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import (
    ARMOUR,
    ENTRANCE,
    TOOLS,
    Adventurer,
    Attack,
    Chore,
    Condition,
    Job,
    Phase,
    Player,
    Room,
    Skeleton,
    State,
    Task,
    WorkDie,
)

PLAIN_ENTRANCE = "old-mausoleum"


def position(
    game: Mix | None = None,
    *,
    day: int | None = None,
    rival: Mapping[str, Any] | None = None,
    active: int = 0,
    market: Sequence[str] = (),
    stacked: Sequence[str] = (),
    dice: Sequence[int] = (),
    event: str | None = None,
    party: Sequence[str] = (),
    tricks: Sequence[int] = (),
    wave: int = 0,
    peasants: int | None = None,
    lockpicks: int = 0,
    weakened: int = 0,
    hiding: int | None = None,
    at: int | None = None,
    guards: Sequence[int] | None = None,
    **mine: Any,
) -> State:
    """Planning, unless the arguments say otherwise. `mine` and `rival` go to `player`.

    `active` is the player whose turn or crypt it is; player 0 holds the day die.
    `stacked` cards (events, rooms, spells, adventurers, weapons, tools) are drawn first, in order
    and without a die. `dice` are the faces of a work roll that has been made; with `event` too,
    or with `event` and `haul`, that card lies open.

    `party` (with `tricks`, faces yet to be given out) or `wave` (with `peasants` left) starts an
    attack, by default on day 11 or 23. `hiding` skips the choice of quarters. `at` puts the
    intruders in that room, with the traps on their way sprung, about to meet its guards or the
    necromancer; `guards` starts that fight with these skeletons ([] for the necromancer alone).
    The intruders may have `lockpicks`, and be `weakened` for their next fight.
    """
    game = game or Mix()
    cards = game.cards
    if day is None:
        day = numbers.DAYS if wave else numbers.FIRST_ATTACK_DAY if party else 1
    _require(1 <= day <= numbers.DAYS, "day")
    _require(
        not (party or wave) or (day in parties.PARTIES if party else day == numbers.DAYS), "day"
    )
    _require(active == 0 or (active == 1 and rival is not None), "active")
    _require(event is None or event in cards.events, "event")
    _require(all(card in cards.rooms for card in market), "market")
    players = (player(game, **mine), player(game, **(rival or {})))
    acts = range(1, 2 + sum(day > attack_day for attack_day in numbers.ATTACK_DAYS))
    events = {card for act in acts for card in cards.event_pile(act)}
    held = [card for p in players for card in (*p.hand, *(room.card for room in p.rooms))]
    bought = _less([*held, *market], cards.starter_rooms() * numbers.PLAYERS)
    state = State(
        day=day,
        phase=Phase.PLAN,
        active=active,
        first=0,
        players=players,
        market=tuple(market),
        room_pile=_less(cards.room_pile(), bought),
        spell_pile=_less(cards.spell_pile(), [card for p in players for card in p.spells]),
        event_pile=tuple(sorted((events | (set(stacked) & set(cards.events))) - {event})),
        event=event,
        stacked=tuple(stacked),
        solo=rival is None,
    )
    draft = Draft(state, game.settings, ScriptedChance(()))
    if party or wave:
        _start_attack(draft, party, tricks, wave, peasants)
        lockpicks += draft.attack.lockpicks
        draft.attack = draft.attack._replace(lockpicks=lockpicks, weakened=weakened)
        _advance(draft, hiding, at, guards)
        days.carry_on(draft)
    else:
        _lay_dice(draft, dice)
        draft.phase = Phase.EVENT if event else Phase.WORK if dice else Phase.PLAN
    return draft.step().state


def player(
    game: Mix,
    *,
    skeletons: int | Sequence[str] = numbers.START_SKELETONS,
    rooms: Sequence[str] = (),
    hand: Sequence[str] | None = None,
    spells: Sequence[str] = (),
    store: Sequence[str] = (),
    resources: int = numbers.START_RESOURCES,
    prisoners: int = 0,
    haul: int = 0,
    necromancer: str | None = None,
    entrance: str = PLAIN_ENTRANCE,
    peasants_killed: int = 0,
    adventurers_killed: int = 0,
) -> Player:
    """By default no perks and no gear, and a hand of the starter rooms that are not in `rooms`."""
    cards = game.cards
    _require(entrance in cards.entrances, "entrance")
    _require(necromancer is None or necromancer in cards.necromancers, "necromancer")
    _require(all(card in cards.rooms for card in hand or ()), "hand")
    _require(all(card in cards.spells for card in spells), "spells")
    _require(all(item in (ARMOUR, *TOOLS, *cards.weapons) for item in store), "store")
    band = [""] * skeletons if isinstance(skeletons, int) else skeletons
    layout = [Room(entrance, None, built=True, face_up=True)]
    for text in rooms:
        layout.append(_room(game, text, layout))
    starters = _less(cards.starter_rooms(), [room.card for room in layout])
    return Player(
        necromancer=necromancer,
        resources=resources,
        prisoners=prisoners,
        skeletons=tuple(_skeleton(game, number, text) for number, text in enumerate(band, 1)),
        store=tuple(sorted(store)),
        rooms=tuple(layout),
        hand=starters if hand is None else tuple(sorted(hand)),
        spells=tuple(sorted(spells)),
        haul=haul,
        peasants_killed=peasants_killed,
        adventurers_killed=adventurers_killed,
    )


def _require(holds: object, field: str) -> None:
    if not holds:
        raise BadInput("mix.bad-position", field=field)


def _less(pile: Iterable[str], taken: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted((Counter(pile) - Counter(taken)).elements()))


def _words(text: str, known: Iterable[str]) -> dict[str, int]:
    """Each word with its number, or with 1 if it has none."""
    words = {}
    for word in text.split():
        name, _, number = word.partition("=")
        _require(name in known and (number.isdecimal() or not number), word)
        words[name] = int(number or 1)
    return words


def _skeleton(game: Mix, number: int, text: str) -> Skeleton:
    items = (ARMOUR, *TOOLS, *game.cards.weapons)
    words = _words(text, (*items, *Job, *Condition, "level", "busy", "dented"))
    skeleton = Skeleton(
        number,
        level=words.get("level", game.house.skeleton_level),
        job=next((job for job in Job if job in words), Job.FOREST),
        dented="dented" in words,
        condition=next((state for state in Condition if state in words), Condition.RESTED),
        busy=words.get("busy", 0),
    )
    for item in items:
        if item in words:
            skeleton = gear.holding(skeleton, item)
    return skeleton


def _room(game: Mix, text: str, earlier: Sequence[Room]) -> Room:
    name, _, rest = text.partition(" ")
    _require(name in game.cards.rooms, name)
    words = _words(rest, ("behind", "planned", "progress", "stones", "face-up"))
    passages = [n for n, room in enumerate(earlier) if not game.cards.places[room.card].dead_end]
    behind = words.get("behind", passages[-1])
    built = not ("planned" in words or "progress" in words)
    _require(behind in passages and (earlier[-1].built or not built), text)
    face_up = "face-up" in words or (built and game.cards.rooms[name].works_by_day)
    return Room(name, behind, built, face_up, words.get("progress", 0), words.get("stones", 0))


def _adventurer(draft: Draft, text: str) -> Adventurer:
    name, _, rest = text.partition(" ")
    _require(name in draft.cards.adventurers, name)
    words = _words(rest, ("level", ARMOUR, "bow", "used", "dead", "dented"))
    _, level, _ = parties.PARTIES[draft.day]
    member = parties.recruit(name, words.get("level", level), draft.cards)
    return member._replace(
        armour=(member.armour or ARMOUR in words) and "dented" not in words,
        shots=draft.house.trick_bow_shots if "bow" in words else member.shots,
        alive="dead" not in words,
        ability_used="used" in words,
    )


def _lay_dice(draft: Draft, faces: Sequence[int]) -> None:
    if not faces:
        return
    workers = [own for own in draft.me.skeletons if not own.busy]
    _require(len(faces) == len(workers), "dice")
    _require(all(1 <= face <= numbers.WORK_DIE_SIDES for face in faces), "dice")
    dice = tuple(
        WorkDie(own.number, own.job, face) for own, face in zip(workers, faces, strict=True)
    )
    haul = sum(die.amount for die in dice if die.job is Job.FOREST) if draft.event else 0
    draft.me = draft.me._replace(dice=dice, haul=draft.me.haul or haul)


def _start_attack(
    draft: Draft, party: Sequence[str], tricks: Sequence[int], wave: int, peasants: int | None
) -> None:
    members = tuple(_adventurer(draft, text) for text in party)
    _require(len({member.card for member in members}) == len(members), "party")
    _require(all(1 <= face <= len(draft.cards.tricks) for face in tricks), "tricks")
    if peasants is None:
        peasants = combat.wave(wave).peasants if wave else 0
    _require(peasants <= numbers.WAVE_SIZE, "peasants")
    attack = Attack(members, wave=wave, peasants=peasants)
    _require(attack.intruders > 0, "party")
    draft.attack = parties.with_tricks(attack, tuple(tricks), draft.cards)


def _advance(
    draft: Draft, hiding: int | None, at: int | None, guards: Sequence[int] | None
) -> None:
    hideouts = crypt.quarters(draft.me, draft.cards)
    _require(hiding is None or hiding in hideouts, "hiding")
    _require(guards is None or at is not None, "at")
    draft.attack = draft.attack._replace(hiding=hiding)
    if at is None:
        return
    rooms, places = draft.me.rooms, draft.cards.places
    _require(0 <= at < len(rooms) and rooms[at].built, "at")
    if hiding is None:
        hiding = hideouts[-1] if hideouts else ENTRANCE
    way = crypt.way_in(rooms, at)
    _require(hiding not in way[:-1], "hiding")
    sprung = {
        n for room in way for n in traps.set_off_by(draft.me, draft.attack, room, draft.cards)
    }
    for number in sprung.union(way):
        draft.put_room(number, rooms[number]._replace(face_up=True))
    draft.attack = draft.attack._replace(
        hiding=hiding,
        found=at == hiding,
        at=at,
        visited=frozenset(way),
        spent=frozenset(n for n in sprung if not places[rooms[n].card].always_active),
    )
    if guards is None:
        draft.do_next(Task(Chore.ARRIVE, (at,)))
    else:
        _require(all(draft.me.skeleton(number) for number in guards), "guards")
        fight.begin(draft, tuple(sorted(guards)), showdown=at == hiding)

"""The working copy that one move changes. It is frozen again before anybody else sees it."""

from collections.abc import Sequence
from typing import Self, TypeVar

from mixbook.engine import Chance, Event, RuleViolation, Step
from mixbook.engine.quick import make
from mixbook.games.mix import events as ev
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import (
    ENTRANCE,
    Attack,
    Fight,
    Phase,
    Player,
    Room,
    Skeleton,
    State,
    Task,
)

Item = TypeVar("Item")


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """`items` less one copy of `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def shuffled_in(pile: tuple[str, ...], *cards: str) -> tuple[str, ...]:
    return tuple(sorted((*pile, *cards)))


class Draft:
    """`me` is the active player. `phase` is None until some rule asks for the next decision."""

    def __init__(self, state: State, settings: Settings, chance: Chance) -> None:
        self.settings = settings
        self.cards = settings.cards
        self.house = settings.house
        self.chance = chance
        # fmt: off
        (
            self.day, _, self.active, self.first, players, self.market, self.room_pile,
            self.spell_pile, self.event_pile, self.event, self.running_attack, self.stacked,
            self.solo,
        ) = state
        # fmt: on
        self.me, self.rival = players[self.active], players[1 - self.active]
        self.phase: Phase | None = None
        self.events: list[Event] = []
        self.reveals = False
        self._cause: str | None = None
        self._trap: int | None = None

    def step(self) -> Step[State]:
        assert self.phase is not None
        # fmt: off
        state = make(State, (
            self.day, self.phase, self.active, self.first, self.players, self.market,
            self.room_pile, self.spell_pile, self.event_pile, self.event, self.running_attack,
            self.stacked, self.solo,
        ))
        # fmt: on
        return make(Step, (state, tuple(self.events), self.reveals))

    @property
    def players(self) -> tuple[Player, Player]:
        return (self.rival, self.me) if self.active else (self.me, self.rival)

    def turn_to(self, seat: int) -> None:
        if seat != self.active:
            self.active, self.me, self.rival = seat, self.rival, self.me

    def because_of(self, card: str, trap: int | None = None) -> Self:
        """Whatever is told within a `with` names this card as its `cause`."""
        self._cause, self._trap = card, trap
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._cause = self._trap = None

    def tell(self, event: ev.Own, player: int | None = None) -> None:
        """Tell of the active player's turn or crypt, unless `player` names the other's."""
        event.player = self.active if player is None else player
        if self._cause:
            event.cause = self._cause
            if self._trap is not None:
                event.trap = self._trap
        self.events.append(event)

    def whisper(self, event: ev.Own) -> None:
        """Tell the active player alone."""
        event.only_for = self.active
        self.tell(event)

    def announce(self, event: Event) -> None:
        """Tell of something that belongs to neither player."""
        self.events.append(event)

    def pick(self, pile: Sequence[str]) -> str:
        self.reveals = True
        for card in self.stacked:
            if card in pile:
                self.stacked = without(self.stacked, card)
                return card
        return self.chance.draw(pile)

    def draw(self, pile: tuple[str, ...], count: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Up to `count` cards, and the rest of the pile."""
        drawn = []
        for _ in range(min(count, len(pile))):
            drawn.append(self.pick(pile))
            pile = without(pile, drawn[-1])
        return tuple(drawn), pile

    def skeleton(self, number: int, rule: str) -> Skeleton:
        """The skeleton that a move names."""
        skeleton = self.me.skeleton(number)
        if skeleton is None:
            raise RuleViolation(rule, "mix.no-such-skeleton", skeleton=number)
        return skeleton

    def room(self, number: int, rule: str) -> Room:
        """The room that a move names."""
        if not 0 <= number < len(self.me.rooms):
            raise RuleViolation(rule, "mix.no-such-room", room=number)
        return self.me.rooms[number]

    def finished_room(self, number: int, rule: str) -> Room:
        room = self.room(number, rule)
        if not room.built:
            raise RuleViolation("mix.parts.room-cards", "mix.room-unfinished", room=number)
        return room

    def put_skeleton(self, changed: Skeleton) -> None:
        band = [changed if own.number == changed.number else own for own in self.me.skeletons]
        self.me = self.me._replace(skeletons=tuple(band))

    def put_room(self, number: int, changed: Room) -> None:
        rooms = self.me.rooms
        self.me = self.me._replace(rooms=(*rooms[:number], changed, *rooms[number + 1 :]))

    def pay(self, price: int, rule: str) -> None:
        have = self.me.resources
        if have < price:
            raise RuleViolation(rule, "mix.too-few-resources", price=price, have=have)
        if price:
            self.me = self.me._replace(resources=have - price)

    def give_up_prisoners(self, needed: int, rule: str) -> None:
        have = self.me.prisoners
        if have < needed:
            raise RuleViolation(rule, "mix.too-few-prisoners", needed=needed, have=have)
        if needed:
            self.me = self.me._replace(prisoners=have - needed)

    def use_today(self, verb: str, limit: int, rule: str) -> None:
        if self.me.done_today.count(verb) >= limit:
            raise RuleViolation(rule, "mix.daily-limit", verb=verb, limit=limit)
        self.me = self.me._replace(done_today=(*self.me.done_today, verb))

    @property
    def attack(self) -> Attack:
        assert self.running_attack is not None
        return self.running_attack

    @attack.setter
    def attack(self, changed: Attack) -> None:
        self.running_attack = changed

    @property
    def here(self) -> int:
        """The intruders' room."""
        return self.attack.at or ENTRANCE

    @property
    def fight(self) -> Fight:
        fight = self.attack.fight
        assert fight is not None
        return fight

    @fight.setter
    def fight(self, changed: Fight) -> None:
        self.attack = self.attack._replace(fight=changed)

    def do_next(self, *tasks: Task) -> None:
        self.attack = self.attack._replace(agenda=tasks + self.attack.agenda)

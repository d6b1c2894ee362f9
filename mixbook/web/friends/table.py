"""One stored game while it is open. A change is written or taken back before anything is drawn."""

import contextlib
import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from mixbook.activities.blocks import create_activity
from mixbook.activities.game import GameScreen, Players
from mixbook.book.outline import Block
from mixbook.engine import BadInput, Json, Match, Play, Refusal, ScriptedChance, SeededChance
from mixbook.engine.apart import SeatedMatch
from mixbook.engine.play import turns_in_common
from mixbook.engine.record import AnyPlay
from mixbook.plugins import plugins
from mixbook.web.friends.limits import MAX_SETTINGS_BYTES, GameLimits
from mixbook.web.friends.store import Outdated, Person, Standing, Store, StoredMove

#: The roles that a game's three links give.
INVITER, FRIEND, ONLOOKER = range(3)


class Tap(NamedTuple):
    """A page numbers its requests, and gives one that it repeats the same number."""

    page: str
    number: int


def game_screen(plugin: str) -> GameScreen:
    whole_game = plugin in plugins() and plugins()[plugin].whole_game
    screen = whole_game and create_activity(Block("play", whole_game))
    if not isinstance(screen, GameScreen):
        raise BadInput("friends.no-such-game", game=plugin)
    return screen


def new_game(store: Store, plugin: str, settings: Json, address: str, limits: GameLimits) -> str:
    """Returns the inviter's token."""
    if not isinstance(settings, dict):
        raise BadInput("action.unknown")
    game, seed = game_screen(plugin).rules.from_settings(settings), _secret()
    whole = json.dumps(game.settings_json(), separators=(",", ":"))
    if len(whole) > MAX_SETTINGS_BYTES:
        raise BadInput("friends.settings-too-large", kilobytes=MAX_SETTINGS_BYTES // 1000)
    standing = Standing(seed, Play(game, SeededChance(seed)).opening_outcomes)
    tokens = [_secret() for _ in (INVITER, FRIEND, ONLOOKER)]
    store.create(plugin, whole, standing, tokens, address, limits)
    return tokens[INVITER]


def _secret() -> str:
    """Letters and digits only, as a messenger may cut a link at a closing - or _."""
    return secrets.token_hex(16)


class Table:
    def __init__(self, store: Store, game: int) -> None:
        self.store, self.id = store, game
        #: The roles that have the game on a screen now.
        self.present: frozenset[int] = frozenset()
        self._version = -1
        self.refresh()

    def refresh(self) -> None:
        """Take over what the store has, unless that is what is here."""
        stored = self.store.load(self.id)
        if stored.version == self._version:
            return
        self.plugin, self.tokens = stored.plugin, stored.tokens
        self._rules = game_screen(self.plugin).rules
        game = self._rules.from_settings(stored.settings)
        play = Play(game, ScriptedChance(stored.standing.deal))
        for text, chance in stored.moves:
            play.chance = ScriptedChance(chance)
            play.move(text)
        self._version = stored.version
        self._set_up(play, stored.standing)

    def _set_up(self, play: AnyPlay, standing: Standing) -> None:
        self.standing, self._written = standing, list(play.turns)
        self.match: Match[Any, Any, Any] = Match(self._rules, play, Players().seats, standing.seed)
        self.match.revision = standing.revision
        self._screens: dict[int, GameScreen] = {}
        self._taps = [Tap(*person.tap) for person in standing.people]
        #: The page that moved last, and the revision at which it took over.
        self._run = "", standing.revision

    @property
    def people(self) -> tuple[Person, Person]:
        return self.standing.people

    def seat_of(self, role: int) -> int | None:
        """The two change seats for a rematch. Given a seat, it gives the role."""
        return None if role == ONLOOKER else (role + self.standing.rematches) % 2

    @property
    def players(self) -> Players:
        names = [person.name for person in self.people]
        return Players(None, names[::-1] if self.seat_of(INVITER) else names)

    @property
    def over(self) -> bool:
        resigned = any(person.resigned for person in self.people)
        return resigned or self.match.play.to_move is None or self.match.exhausted

    def is_to_move(self, role: int) -> bool:
        return not self.over and self.seat_of(role) == self.match.play.to_move

    def screen(self, role: int) -> GameScreen:
        """A seat's pages share theirs, so a half-made move outlasts a lost connection."""
        if role not in self._screens:
            self._screens[role] = self.new_screen(role)
        return self._screens[role]

    def new_screen(self, role: int) -> GameScreen:
        screen = game_screen(self.plugin)
        screen.sit_down(screen.present(SeatedMatch(self.match, self.seat_of(role))), self.players)
        return screen

    def moment(self, role: int, page: str) -> str:
        """The state token of a tap.

        A page may go on with one decision without waiting for each answer. Anything else that
        happens, a move from the same seat's other device included, voids what it had on screen.
        """
        if not self.is_to_move(role):
            return f"{self.standing.rematches}.waiting"
        mover, since = self._run
        revision = since if mover == page else self.match.revision
        return f"{self.standing.rematches}.{revision}.{self.match.play.settled}"

    def has_counted(self, role: int, tap: Tap) -> bool:
        if role == ONLOOKER:
            return False
        return tap.page == self._taps[role].page and tap.number <= self._taps[role].number

    @contextlib.contextmanager
    def changing(self, role: int, tap: Tap) -> Iterator[None]:
        """What is done to the match or to `standing` within is stored, or else all undone."""
        before, presenter = self.standing, self.screen(role).presenter
        assert presenter
        on_screen = presenter.save()
        try:
            yield
            if self.standing != before or self.match.revision != before.revision:
                self._write(role, tap)
        except Exception as error:
            self.standing = before
            if self.match.revision != before.revision:
                self.match.play.turns[:], self.match.revision = self._written, before.revision
                del self._screens[role]
                self.screen(role).presenter.restore(on_screen)  # type: ignore[union-attr]
            if isinstance(error, Outdated):
                self.refresh()
            raise
        if tap.number:
            self._taps[role] = tap
        if self.match.revision != before.revision:
            if self._run[0] != tap.page:
                self._run = tap.page, before.revision
            for other, screen in self._screens.items():
                if other != role and screen.presenter:
                    screen.presenter.catch_up()

    def amend(self, role: int, **changes: Any) -> None:
        inviter, friend = (
            person._replace(**changes) if one == role else person
            for one, person in enumerate(self.people)
        )
        self.standing = replace(self.standing, people=(inviter, friend))

    def join(self, role: int) -> None:
        """A full disk must not keep anybody from looking."""
        if role != ONLOOKER and not self.people[role].joined:
            with contextlib.suppress(Refusal), self.changing(role, Tap("", 0)):
                self.amend(role, joined=True)

    @contextlib.contextmanager
    def rewound(self, moves: int) -> Iterator[None]:
        """The match as it was after so many moves, to be drawn."""
        play, turns = self.match.play, self.match.play.turns
        play.turns = turns[:moves]
        try:
            yield
        finally:
            play.turns = turns

    def _write(self, role: int, tap: Tap) -> None:
        if tap.number:
            self.amend(role, tap=tuple(tap))
        if all(person.wants_rematch for person in self.people):
            self._rematch()
            return
        turns = self.match.play.turns
        kept = turns_in_common(turns, self._written)
        standing = replace(self.standing, revision=self.match.revision)
        moves = [StoredMove(str(turn.move), turn.outcomes) for turn in turns[kept:]]
        self.store.write(self.id, self._version, standing, kept, moves)
        self.standing, self._written, self._version = standing, list(turns), self._version + 1

    def _rematch(self) -> None:
        seed, before = _secret(), self.standing
        play = Play(self.match.play.game, SeededChance(seed))
        inviter, friend = (Person(one.name, joined=True, tap=one.tap) for one in before.people)
        standing = Standing(
            seed,
            play.opening_outcomes,
            before.revision + 1,
            before.rematches + 1,
            (inviter, friend),
        )
        self.store.write(self.id, self._version, standing, 0, ())
        self._version += 1
        self._set_up(play, standing)

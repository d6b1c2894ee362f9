"""One game's lobby and its running match, with the save and the record of both."""

import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from htpy import Node

from mixbook.activities.base import Action, Activity, Download
from mixbook.activities.game.presenter import MatchPresenter
from mixbook.activities.game.seating import Players
from mixbook.activities.game.seats_taken import read_seats, seats_key
from mixbook.activities.saves import read_save, write_save
from mixbook.engine import BadInput, Chance, Json, Match, Play, Ruleset, SeededChance, record
from mixbook.engine.jsonfile import read_json
from mixbook.engine.match import fresh_seed
from mixbook.engine.schema import unstructure
from mixbook.extras import extras
from mixbook.i18n import Translator
from mixbook.render import friends
from mixbook.render import game_screen as look
from mixbook.render import tags as h
from mixbook.render.game_screen import FRIEND, Opponent

MAX_SEED = 64

AnyPresenter = MatchPresenter[Any, Any, Any]


@dataclass
class Lobby:
    """What is agreed for the next match."""

    players: Players
    settings: dict[str, Json]


@dataclass
class _Save:
    record: Json = None
    seed: str | None = None
    revision: int = 0
    holding: bool = False
    lobby: Lobby | None = None
    in_lobby: bool = False
    #: A record that was opened, until the reader lets it replace the running match.
    waiting: Json = None


class GameScreen(Activity):
    """A match stays, and stays saved, until the reader agrees to replace it."""

    parameters: tuple[str, ...] = ("seed",)
    rules: ClassVar[Ruleset]
    #: The bots that the lobby offers, by their ids.
    opponents: ClassVar[Mapping[str, Opponent]] = {}

    def __init__(self, dice: Chance | None = None) -> None:
        self.lobby = self.first_lobby()
        self.presenter: AnyPresenter | None = None
        self._players = self.lobby.players
        self._dice = dice
        self._seed = ""
        self._in_lobby = True
        self._waiting: Json = None
        self._errands: dict[str, Json] = {}
        self._seats: list[friends.TakenSeat] = []
        if extras().friends:
            self.reads_saves = seats_key(self.rules.name)

    @abstractmethod
    def present(self, match: Match[Any, Any, Any]) -> AnyPresenter: ...

    def first_lobby(self) -> Lobby:
        return Lobby(Players(next(iter(self.opponents), None)), {})

    def draw_options(self, t: Translator, names: Sequence[str]) -> Node:
        """The lobby's controls for `lobby.settings`. Their actions go to `choose`."""
        return None

    def choose(self, action: Action) -> dict[str, Json]:
        """The settings after any action in the lobby. The game may refuse them."""
        return self.lobby.settings

    def settings_of(self, match: Match[Any, Any, Any]) -> dict[str, Json]:
        """What the lobby offers after this match."""
        return match.play.game.settings_json()

    def draw_footnote(self, t: Translator) -> Node:
        return None

    def filename(self) -> str:
        return f"{self.rules.name}-match.json"

    @property
    def match(self) -> Match[Any, Any, Any]:
        if self.presenter is None:
            raise BadInput("action.unknown")
        return self.presenter.match

    @property
    def running(self) -> bool:
        """Whether there is a match that would be a loss."""
        return self.presenter is not None and self.match.play.result is None

    @property
    def _shown(self) -> AnyPresenter | None:
        return None if self._in_lobby else self.presenter

    @property
    def moment(self) -> str:
        if self._shown is None:
            return "lobby"
        # A bot that moves meanwhile must not void a tap on the buttons around the match.
        return "busy" if self.match.bot_to_move and self.busy else str(self.match.play.settled)

    @property
    def private(self) -> bool:
        return bool(self._shown) and len(self.match.people) > 1 and self.match.viewer is not None

    @property
    def awake(self) -> bool:
        return self._shown is not None and self.running

    def look_away(self) -> None:
        if self.presenter:
            self.match.look_away()

    @property
    def busy(self) -> bool:
        return bool(self._shown and self._shown.busy)

    def tick(self) -> None:
        if self._shown:
            self._shown.tick()

    def arrive(self, query: Mapping[str, str]) -> None:
        """`?seed=` gives the same cards and dice to everybody who follows the link."""
        self._seed = query.get("seed", "")[:MAX_SEED]

    def see_saves(self, saves: Mapping[str, Json]) -> None:
        self._seats = read_seats(saves.get(seats_key(self.rules.name)))

    def errands(self) -> Mapping[str, Json]:
        errands, self._errands = self._errands, {}
        return errands

    def act(self, action: Action) -> None:
        waiting, self._waiting = self._waiting, None
        match action.verb:
            case "open-file":
                self.sit_down(*self._opened(waiting))
            case "keep-game":
                pass
            case "new" | "resume":
                self._in_lobby = action.verb == "new"
                self.look_away()
            case _ if self._shown:
                self._shown.act(action)
            case "invite":
                self._invite(action)
            case _:
                self._agree(action)

    def start(self, seed: str = "") -> None:
        seed = seed or self._seed or fresh_seed()
        game, players = self.rules.from_settings(self.lobby.settings), self.lobby.players
        play = Play(game, self._dice or SeededChance(seed))
        match = Match(self.rules, play, players.seats, seed, self._dice)
        self.sit_down(self.present(match), players)

    def draw(self, t: Translator) -> Node:
        presenter, secret = self._shown, self.running and self.rules.secrecy is not None
        files = look.files(t, has_game=self.presenter is not None, secret=secret)
        asking = h.div[self._waiting is not None and look.replace_question(t)]
        if presenter is None:
            return h.div(".lobby", data_key="lobby", data_reveal=True)[
                self.presenter is not None and look.way_back(t),
                friends.seats_taken(self.rules.name, self._seats, t),
                self.draw_lobby(t),
                self.draw_start(t),
                h.div(".game-menu")[files, asking],
            ]
        names = self._players.called(self.opponents, t)
        return h.div(data_key="match")[
            presenter.draw_hand_over(t, names, self._hand_over(names, t))
            if self.match.needs_hand_over
            else presenter.draw(t, names),
            h.div(".game-menu")[self.draw_new(t), files, asking, self.draw_footnote(t)],
        ]

    def draw_start(self, t: Translator) -> Node:
        return look.start_button(t, replaces=self.running)

    def draw_new(self, t: Translator) -> Node:
        return look.new_button(t, over=not self.running)

    def draw_lobby(self, t: Translator) -> Node:
        players = self.lobby.players
        afar = friends.invite_button(t) if extras().friends else friends.needs_a_server(t)
        return [
            look.opponent_choice(self.opponents, players.bot, players.names, afar, t),
            self.draw_options(t, players.called(self.opponents, t)),
        ]

    def announce(self, t: Translator) -> str:
        if self._waiting is not None:
            return look.replace_words(t)
        if self._shown is None:
            return ""
        names = self._players.called(self.opponents, t)
        if self.match.needs_hand_over:
            return self._shown.announce_hand_over(t, names, self._hand_over(names, t))
        return self._shown.announce(t, names)

    def save(self) -> Json:
        saved = _Save(lobby=self.lobby, in_lobby=self._in_lobby)
        if self.presenter is None:
            return write_save(saved)
        match = self.match
        holding = match.holder is not None
        saved = replace(saved, seed=match.seed, revision=match.revision, holding=holding)
        stored = {"players": unstructure(self._players), **self.presenter.recorder.to_json()}
        # The records are JSON already, and too long to convert at every tap.
        records = {"record": stored, "waiting": self._waiting}
        # What changes at every tap comes last, so that little has to be sent anew.
        stored["length"] = stored.pop("length")
        return {"record": stored, **self.presenter.save(), **write_save(saved), **records}

    def restore(self, saved: Json) -> None:
        save = read_save(saved, _Save)
        if lobby := save.lobby:
            self.rules.from_settings(lobby.settings)
            if lobby.players.bot not in (None, *self.opponents):
                raise BadInput("save.unreadable")
        if save.record is None:
            self.presenter = None
        else:
            presenter, players = self._replayed(save.record, save.seed)
            presenter.match.revision = max(save.revision, presenter.match.revision)
            if save.holding:
                presenter.match.pick_up()
            presenter.restore(saved)
            self.sit_down(presenter, players)
        self.lobby = lobby or self.lobby
        self._in_lobby, self._waiting = save.in_lobby or save.record is None, save.waiting

    def download(self) -> Download:
        extra = {"players": unstructure(self._players)}
        if self.presenter:
            saved = self.presenter.save()
            extra |= {key: saved[key] for key in self.presenter.recorded}
        return Download(self.filename(), record.dumps(self.match.play, extra))

    def upload(self, content: bytes) -> None:
        stored = read_json(content)
        presenter, players = self._opened(stored)
        if self.running and any(turn.player in self.match.people for turn in self.match.play.turns):
            kept = ("players", *presenter.recorded)
            self._waiting = {key: stored[key] for key in kept if key in stored}
            self._waiting |= record.to_json(presenter.match.play)
        else:
            self.sit_down(presenter, players)

    def _agree(self, action: Action) -> None:
        players = self.lobby.players
        names = [action.fields.get(f"name-{i}", name) for i, name in enumerate(players.names)]
        bot = action.argument if action.verb == "opponent" else players.bot
        self.lobby.players = Players(None if bot == FRIEND else bot, names)
        settings = self.choose(action)
        self.rules.from_settings(settings)
        self.lobby.settings = settings
        if action.verb == "start":
            self.start()

    def _invite(self, action: Action) -> None:
        """The page asks the server for the game. What is played on this device stays as it is."""
        lobby, self.lobby = self.lobby, Lobby(Players(), self.lobby.settings)
        try:
            settings = json.dumps(self.choose(action))
        finally:
            self.lobby = lobby
        self._errands = {"invite": {"game": self.rules.name, "settings": settings}}

    def _opened(self, stored: Json) -> tuple[AnyPresenter, Players]:
        presenter, players = self._replayed(stored, self._seed)
        presenter.restore({key: stored[key] for key in presenter.recorded if key in stored})
        return presenter, players

    def _replayed(self, stored: Json, seed: str | None) -> tuple[AnyPresenter, Players]:
        play = record.from_json(stored, {self.rules.name: self.rules.from_settings})
        players = Players.of_record(stored, self.rules)
        return self.present(Match(self.rules, play, players.seats, seed, self._dice)), players

    def sit_down(self, presenter: AnyPresenter, players: Players) -> None:
        presenter.begin()
        self.presenter, self._players, self._in_lobby = presenter, players, False
        self.lobby = Lobby(players, self.settings_of(presenter.match))

    def _hand_over(self, names: Sequence[str], t: Translator) -> look.HandOver:
        seat = self.match.holder or 0
        return look.hand_over(names[seat], names[1 - seat], t)

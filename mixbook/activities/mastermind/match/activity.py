"""The match as an activity: set-up, play, saves and records."""

import htpy as h
from htpy import Node

from mixbook.activities.base import Action, Activity, Download
from mixbook.activities.mastermind.hand import Hand, Held
from mixbook.activities.mastermind.match import screen
from mixbook.activities.mastermind.match.players import Players
from mixbook.activities.mastermind.match.setup import Setup
from mixbook.activities.mastermind.match.sitting import Sitting
from mixbook.activities.versions import check_version
from mixbook.engine import BadInput, Chance, Json, Play, record
from mixbook.engine.jsonfile import read_json
from mixbook.games.mastermind.game import Mastermind, from_settings
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render.mastermind.box import box, table
from mixbook.render.mastermind.rounds import round_outcome, sample_round
from mixbook.render.mastermind.sheet import friends, sheet

VERSION = 1
_PLAYERS = "players"


class Match(Activity):
    """A match stays, and stays saved, until the next one is started or opened."""

    save_key = "mastermind.match"

    def __init__(self, chance: Chance | None = None) -> None:
        self._chance = chance
        self.setup = Setup()
        self.sitting: Sitting | None = None
        self._setting_up = True

    @property
    def _shown(self) -> Sitting | None:
        return None if self._setting_up else self.sitting

    def title(self, t: Translator) -> str:
        return t("mastermind.match.title", "Play a match")

    def act(self, action: Action) -> None:
        if action.verb in ("new", "resume"):
            self._setting_up = action.verb == "new"
            # Whoever comes back to the match may be the other player.
            self._reseat()
        elif self._shown:
            self._shown.act(action)
        else:
            self.setup.act(action)
            if action.verb == "start":
                play = Play(Mastermind(self.setup.settings), self._chance)
                self._take(Sitting(play, self.setup.players))

    @property
    def busy(self) -> bool:
        return bool(self._shown and self._shown.busy)

    def tick(self) -> None:
        if self._shown:
            self._shown.tick()

    def draw(self, t: Translator) -> Node:
        if not self._shown:
            return h.div(data_key="setup")[self.setup.draw(t), self._start_buttons(t)]
        over = self._shown.play.result is not None
        new = kit.button(
            t("mastermind.match.new", "New match"), "new", style="primary" if over else "quiet"
        )
        return h.div(data_key="match")[
            screen.draw(self._shown, t), h.div(".actions.mm-file")[new, kit.record_buttons(t)]
        ]

    def announce(self, t: Translator) -> str:
        return screen.announce(self._shown, t) if self._shown else ""

    def still(self, t: Translator) -> Node:
        view = sample_round()
        about = t(
            "mastermind.match.about",
            "Play against the computer or a friend. The coach gives hints, and shows after each "
            "round what was skill and what was luck. Here is a match after its first round.",
        )
        return [
            h.p[about],
            table(
                box(view, t, spare_rows=0),
                h.p[round_outcome(view.finished[-1], t)],
                sheet(friends(t), view.settings.rounds, 0, t, view.finished, view.scores),
                kit.rule_link("mastermind.house.scoring", t),
            ),
        ]

    def save(self) -> Json:
        if self.sitting is None:
            return None
        played = {**record.to_json(self.sitting.play), _PLAYERS: self.sitting.players.to_json()}
        return {"version": VERSION, "record": played, "hand": self.sitting.hand.pegs}

    def restore(self, saved: Json) -> None:
        check_version(saved, VERSION)
        sitting = self._replayed(saved["record"])
        sitting.hand = Hand.restored(sitting.variant, Held(saved["hand"]))
        self._take(sitting)

    def download(self) -> Download:
        if self.sitting is None:
            raise BadInput("action.unknown")
        text = record.dumps(self.sitting.play, {_PLAYERS: self.sitting.players.to_json()})
        return Download("mastermind-match.json", text)

    def upload(self, content: bytes) -> None:
        self._take(self._replayed(read_json(content)))

    def _replayed(self, stored: Json) -> Sitting:
        play = record.from_json(stored, {Mastermind.name: from_settings}, self._chance)
        return Sitting(play, Players.from_json(stored.get(_PLAYERS)))

    def _take(self, sitting: Sitting) -> None:
        self.sitting, self._setting_up = sitting, False
        self.setup = Setup(sitting.view.settings, sitting.players)

    def _reseat(self) -> None:
        if old := self.sitting:
            self.sitting = Sitting(old.play, old.players)
            self.sitting.hand = old.hand

    def _start_buttons(self, t: Translator) -> Node:
        running = self.sitting is not None and self.sitting.play.result is None
        replaces = t("mastermind.match.replaces", "A new match replaces the one you are playing.")
        resume = t("mastermind.match.resume", "Back to the match")
        start = t("mastermind.match.start", "Start the match")
        return [
            running and kit.notice("warn", h.p[replaces]),
            kit.actions(
                kit.button(start, "start", style="primary"),
                self.sitting is not None and kit.button(resume, "resume", focus=running),
                kit.record_buttons(t, download=running),
            ),
        ]

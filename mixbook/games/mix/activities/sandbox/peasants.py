"""The last evening, and how many peasants this crypt is likely to kill."""

from htpy import Node

from mixbook.activities.base import Action
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.sampling import Tally, sample_crypt
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator
from mixbook.render import kit

SAMPLES = 200
_SAMPLES_PER_TICK = 50

_TRAPS = {
    "once": ["pit", "boulder", "collapsing-floor"],
    "always": ["ember-walk", "pendulum", "gas-cellar"],
    "none": [],
}
_BANDS = {
    "few": ["sword", "", ""],
    "veterans": [
        f"{weapon} armour level=3" for weapon in ("sword", "axe", "spear", "sword", "bow")
    ],
}
_SPELLS = {"none": [], "some": ["plague-wind", "bone-storm", "rib-cage"]}


class Peasants(Sandbox):
    wide = True
    heading = Message("sandbox.peasants.title", "Sandbox: how many can you take with you?")
    invitation = Message(
        "sandbox.peasants.text",
        "Furnish the crypt, see how many peasants it is likely to kill, and try to do better.",
    )
    knobs = (
        Knob(
            "traps",
            Message("sandbox.traps", "Traps"),
            {
                "once": Message("sandbox.traps.once", "Once only"),
                "always": Message("sandbox.traps.always", "Always Active"),
                "none": Message("sandbox.none", "None"),
            },
        ),
        Knob(
            "band",
            Message("sandbox.skeletons", "Skeletons"),
            {
                "few": Message("sandbox.peasants.band.few", "Recruits"),
                "veterans": Message("sandbox.peasants.band.veterans", "Veterans"),
            },
        ),
        Knob(
            "spells",
            Message("sandbox.peasants.spells", "Spells"),
            {
                "none": Message("sandbox.none", "None"),
                "some": Message("sandbox.peasants.spells.some", "A handful"),
            },
        ),
    )
    panels = "crypt"
    verbs = None
    insight_first = True

    def __init__(self) -> None:
        super().__init__()
        self._tallies: dict[tuple[str, ...], Tally] = {}
        self._estimating = False

    def lay_out(self, game: Mix) -> State:
        return position(
            game,
            wave=1,
            rooms=[*_TRAPS[self.chosen["traps"]], "barracks", "throne-room"],
            skeletons=_BANDS[self.chosen["band"]],
            spells=_SPELLS[self.chosen["spells"]],
        )

    def is_over(self, play: MixPlay) -> bool:
        return play.to_move is None

    def buttons(self, t: Translator) -> Node:
        return kit.button(t("sandbox.peasants.finish", "Play it to the end for me"), "finish")

    def act(self, action: Action) -> None:
        self._estimating = False
        super().act(action)

    def play_action(self, action: Action) -> None:
        if action.verb == "finish":
            self.play_to_the_end()
        else:
            super().play_action(action)

    @property
    def tally(self) -> Tally:
        return self._tallies.get(tuple(self.chosen.values()), Tally())

    @property
    def busy(self) -> bool:
        return self.touched and self.tally.samples < SAMPLES

    def tick(self) -> None:
        self._estimating = True
        owner = self.table.play.opening.state.players[0]
        tally = sample_crypt(self.game, owner, _SAMPLES_PER_TICK, self.tally, seed=0)
        self._tallies[tuple(self.chosen.values())] = tally

    def announce(self, t: Translator) -> str:
        if not self._estimating:
            return super().announce(t)
        return "" if self.busy else charts.likely_kills(self.tally, t)

    def insight(self, t: Translator) -> Node:
        if not self.tally.samples:
            return not self.touched and self.odds_button(t)
        score = self.state.players[0].peasants_killed if self.is_over(self.table.play) else None
        return charts.peasants_killed(self.tally, score, t)

    def still(self, t: Translator) -> Node:
        self.touched = True
        while self.busy:
            self.tick()
        return super().still(t)

"""One fight, round by round, with the odds as it stands."""

from htpy import Node

from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.activities.sandbox.intruders import INTRUDERS, attack_by
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.game import Mix
from mixbook.games.mix.house_numbers import MAX_LEVEL, SKELETON_LEVEL
from mixbook.games.mix.odds.sampling import sample_fights
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator

SAMPLES = 300
_UNARMED = "none"


class Fight(Sandbox):
    heading = Message("sandbox.fight.title", "Sandbox: pick a fight")
    invitation = Message(
        "sandbox.fight.text",
        "Arm your guards, choose an enemy and fight it out. The odds follow every round.",
    )
    knobs = (
        Knob("guards", Message("sandbox.fight.guards", "Guards"), plain(1, 2, 3), preset=3),
        Knob(
            "level",
            Message("sandbox.fight.level", "Level"),
            plain(*range(SKELETON_LEVEL, MAX_LEVEL + 1)),
        ),
        Knob(
            "weapon",
            Message("sandbox.fight.weapon", "Weapon"),
            {**plain(*standard_cards().weapons), _UNARMED: Message("sandbox.none", "None")},
        ),
        INTRUDERS,
    )
    verbs = "cast"

    def lay_out(self, game: Mix) -> State:
        count, weapon = int(self.chosen["guards"]), self.chosen["weapon"]
        guard = f"level={self.chosen['level']} {'' if weapon == _UNARMED else weapon}"
        return position(
            game,
            skeletons=[guard] * count,
            rooms=["guard-post", "bedroom"],
            spells=["frenzy", "bone-storm"],
            at=1,
            guards=range(1, count + 1),
            **attack_by(self.chosen["intruders"]),
        )

    def is_over(self, play: MixPlay) -> bool:
        return any(isinstance(event, ev.FightOver) for event in play.events)

    def insight(self, t: Translator) -> Node:
        attack = self.state.attack
        if attack is None or self.is_over(self.table.play):
            return None
        if not self.touched:
            return self.odds_button(t)
        # Exact odds can take a second, which is too long for every click.
        return charts.fight(sample_fights(self.game, self.state, SAMPLES), attack.intruders, t)

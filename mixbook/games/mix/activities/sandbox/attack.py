"""A whole attack by adventurers, from either side, against a bot."""

from typing import Any

from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.party import PARTIES
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.i18n import Message, Translator

_DEFENCES: dict[str, dict[str, Any]] = {
    "modest": {
        "skeletons": ["sword", "", ""],
        "rooms": ["tripwire", "bedroom", "guard-post behind=0", "dungeon", "bedroom"],
    },
    "strong": {
        "skeletons": ["sword armour level=2", "bow level=2", "axe", "spear"],
        "rooms": [
            *("guard-post", "dungeon", "pit", "bone-temple"),
            *("tripwire behind=0", "coffee-station", "bedroom"),
        ],
        "spells": ["finger-of-death", "frenzy"],
    },
    "bare": {"skeletons": ["sword", "", ""], "rooms": ["dungeon", "tripwire"]},
}


class Attack(Sandbox):
    wide = True
    heading = Message("sandbox.attack.title", "Sandbox: play a whole attack")
    invitation = Message(
        "sandbox.attack.text",
        "Defend the crypt or lead the adventurers. The computer plays the other side.",
    )
    knobs = (
        Knob(
            "side",
            Message("sandbox.attack.side", "You play"),
            {
                "owner": Message("sandbox.attack.side.owner", "The necromancer"),
                "party": Message("sandbox.attack.side.party", "The adventurers"),
            },
        ),
        Knob("day", Message("sandbox.attack.day", "Day"), plain(*PARTIES)),
        Knob(
            "crypt",
            Message("sandbox.attack.crypt", "Crypt"),
            {
                "modest": Message("sandbox.attack.crypt.modest", "Modest"),
                "strong": Message("sandbox.attack.crypt.strong", "Well defended"),
                "bare": Message("sandbox.attack.crypt.bare", "No living quarters"),
            },
        ),
    )
    panels = "supplies skeletons crypt log"
    verbs = None

    @property
    def seat(self) -> int:
        return int(self.chosen["side"] == "party")

    def lay_out(self, game: Mix) -> State:
        day = int(self.chosen["day"])
        size, _, dice = PARTIES[day]
        pile = list(game.cards.adventurers)
        party = [pile.pop(self.chance.die(len(pile)) - 1) for _ in range(size)]
        tricks = self.chance.dice(dice, len(game.cards.tricks))
        defence = _DEFENCES[self.chosen["crypt"]]
        return position(game, day=day, party=party, tricks=tricks, prisoners=4, **defence)

    def is_over(self, play: MixPlay) -> bool:
        return play.state.attack is None

    def ending(self, t: Translator) -> str:
        match self.chosen["side"], bool(self.state.players[0].died_on):
            case "owner", True:
                return t("sandbox.attack.killed", "You were killed, and are back from the dead")
            case "owner", False:
                return t("sandbox.attack.held", "Your crypt has held")
            case _, True:
                return t("sandbox.attack.won", "Your adventurers have killed the necromancer")
        return t("sandbox.attack.lost", "Your adventurers are all dead")

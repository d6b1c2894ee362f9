"""Who plays, as the screen calls them and as records and saves keep them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mixbook.engine import BadRecord, Json, Ruleset, Seat
from mixbook.engine.schema import WrongShape, structure
from mixbook.i18n import Translator
from mixbook.render.game_screen import MAX_NAME, Opponent, player_name


@dataclass
class Players:
    """One person against `bot`, or else two people."""

    bot: str | None = None
    names: list[str] = field(default_factory=lambda: ["", ""])

    def __post_init__(self) -> None:
        first, second = self.names
        self.names = [tidy(first), tidy(second)]

    @classmethod
    def of_record(cls, record: Json, rules: Ruleset) -> "Players":
        """A record that says nothing of its players is played on by two people."""
        stored = record.get("players", {})
        try:
            # Format 1 has had both names for this key.
            players = structure({"bot": stored.get("computer"), **stored}, cls)
        except (WrongShape, AttributeError):
            raise BadRecord("record.bad-field", field="players", move=None) from None
        if players.bot is not None and players.bot not in rules.bots:
            # The moves so far stand, so any bot can take over from one that is not here.
            players.bot = next(iter(rules.bots), None)
        return players

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return Seat(self.names[0]), Seat(self.names[1], self.bot)

    def called(self, opponents: Mapping[str, Opponent], t: Translator) -> Sequence[str]:
        if self.bot:
            return t("table.you", "You"), t.say(opponents[self.bot].name)
        first, second = (name or player_name(seat, t) for seat, name in enumerate(self.names))
        # Hand-over screens are no use if both answer to the same name.
        same = first.casefold() == second.casefold()
        return (f"{first} 1", f"{second} 2") if same else (first, second)


def tidy(name: str) -> str:
    printable = "".join(letter for letter in " ".join(name.split()) if letter.isprintable())
    return printable[:MAX_NAME].strip()

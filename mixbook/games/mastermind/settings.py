"""What the players agree on before a match."""

from dataclasses import asdict, dataclass
from typing import Annotated

from mixbook.engine import Json, RuleViolation
from mixbook.engine.validation import between, validate
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.codes import Variant, check_range


@dataclass(frozen=True, slots=True)
class Settings:
    """`by_hand` says for each player whether they pull the indicators themselves as codemaker."""

    colours: int = numbers.COLOURS
    pegs: int = numbers.PEGS
    code_repeats: bool = False
    guess_repeats: bool = True
    rows: int = numbers.ROWS
    rounds: int = numbers.MIN_ROUNDS
    first_codemaker: Annotated[int, between(0, 1)] = 0
    by_hand: tuple[bool, bool] = (False, False)

    def __post_init__(self) -> None:
        check_range("pegs", self.pegs, numbers.MIN_PEGS, numbers.MAX_PEGS)
        # A match that cannot exist is told so, rather than that it is out of range.
        if self.colours in range(1, numbers.MIN_COLOURS):
            _ = self.variant
        check_range("colours", self.colours, numbers.MIN_COLOURS, numbers.MAX_COLOURS)
        _ = self.variant
        check_range("rows", self.rows, numbers.MIN_ROWS, numbers.MAX_ROWS)
        if type(self.rounds) is int and self.rounds % 2:
            raise RuleViolation(
                "mastermind.setup.even-rounds", "mastermind.odd-rounds", rounds=self.rounds
            )
        check_range("rounds", self.rounds, numbers.MIN_ROUNDS, numbers.MAX_ROUNDS)

    @property
    def variant(self) -> Variant:
        return Variant(self.colours, self.pegs, self.code_repeats, self.guess_repeats)

    def to_json(self) -> dict[str, Json]:
        return {**asdict(self), "by_hand": list(self.by_hand)}

    @classmethod
    def from_json(cls, stored: dict[str, Json]) -> "Settings":
        """Missing keys take their defaults; unknown ones are refused."""
        return validate(stored, cls)

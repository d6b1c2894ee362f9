"""What keeps a game with other cards or house numbers finite. Our own game meets none of it."""

from collections.abc import Iterator

from mixbook.engine import BadInput
from mixbook.engine.record import MAX_MOVES

# Such a game can have a crypt that no wave gets through, or a fighter whom none can hit.
LAST_WAVE = 50
# A ceremony that draws spells can draw itself again.
CEREMONIES_PER_DAY = 30
# For one trap or spell.
MAX_DICE = 300


def allowed_moves() -> Iterator[int]:
    """Paces a loop that plays moves, and gives up after as many as a record can hold."""
    yield from range(MAX_MOVES)
    raise BadInput("mix.given-up", limit=MAX_MOVES)

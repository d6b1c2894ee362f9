"""What a game provides so that its exercises can be seen and played."""

from abc import ABC, abstractmethod

from htpy import Node

from mixbook.activities.base import Action
from mixbook.book.exercises import Attempt
from mixbook.engine import BadInput, Json
from mixbook.i18n import Translator


class ExercisePresenter(ABC):
    """Draws one attempt. Its buttons send `move <move text>`, or actions of its own to `act`.

    Its verbs must not start with `lesson-`, which is the player's prefix.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    @abstractmethod
    def draw(self, t: Translator, *, live: bool) -> Node:
        """The position. Unless it is `live`, it offers no action."""

    def act(self, action: Action) -> str | None:
        """Handle an action of its own, such as a selection. Return the move that it completes."""
        raise BadInput("action.unknown")

    def clicks_for(self, move: str) -> list[str]:
        """The actions that make this move from here. A solution is shown by doing them."""
        return [f"move {move}"]

    @property
    def offers_choices(self) -> bool:
        """Whether it draws a question's `move pick X` buttons itself, as parts of its picture."""
        return False

    def announce(self, t: Translator) -> str:
        """What the last action did, for a screen reader."""
        return ""

    def save(self) -> Json:
        """What has been put together towards the next move."""
        return None

    def restore(self, saved: Json) -> None:  # noqa: B027
        """Take that over, once the attempt's moves have been made again."""

    def word(self, name: str, value: object, t: Translator) -> object:
        """How one of the problem's `values`, such as a card's id, reads in a text."""
        return value

"""What a mini-game or tool must provide to be shown, clicked and saved."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from htpy import Node

from mixbook.engine import BadInput, Json
from mixbook.i18n import Translator


class Action(NamedTuple):
    """A click on the button "verb argument", with the text of the activity's input fields.

    Only actions that the last drawing offered arrive. The fields are the reader's own text.
    """

    verb: str
    argument: str = ""
    fields: Mapping[str, str] = MappingProxyType({})


class Download(NamedTuple):
    filename: str
    text: str


class Activity(ABC):
    """All that it draws is in its save or its address, so that any kernel can take over.

    A new activity must always draw the same: the server sends that before a kernel is up.
    """

    #: Where the browser keeps `save()`. Permanent once released; None saves nothing.
    save_key: str | None = None
    #: Whether the save is too slight to trouble the reader when it clashes or cannot be read.
    scratch = False
    #: The browser also hands over every save whose key starts with this; see `see_saves`.
    reads_saves: str | None = None
    #: The parameters of the address that `arrive` reads.
    parameters: tuple[str, ...] = ()
    #: Whether to use the full width of a large screen.
    wide = False

    @abstractmethod
    def title(self, t: Translator) -> str:
        """The h2 heading above the activity; its own headings start at h3."""

    @abstractmethod
    def draw(self, t: Translator) -> Node: ...

    @abstractmethod
    def act(self, action: Action) -> None:
        """Do it, or raise a Refusal, which is shown with a link to its rule."""

    def announce(self, t: Translator) -> str:
        """What a screen reader says after an action."""
        return ""

    def still(self, t: Translator) -> Node:
        """What the static edition shows in its place, such as a worked example. No buttons."""
        return None

    @property
    def moment(self) -> str:
        """Names the decision at hand. A tap that was made at another moment is refused."""
        return ""

    @property
    def private(self) -> bool:
        """Whether the drawing is for one of the people at the device, and not for the other."""
        return False

    @property
    def awake(self) -> bool:
        """Whether the device may be lying on a table, where its screen should stay on."""
        return False

    def look_away(self) -> None:  # noqa: B027
        """Whoever sees the screen next may be somebody else."""

    @property
    def busy(self) -> bool:
        """While true, `tick` is called a few times a second, between the reader's actions."""
        return False

    def tick(self) -> None:  # noqa: B027
        """Do the next short piece of ongoing work."""

    def arrive(self, query: Mapping[str, str]) -> None:  # noqa: B027
        """Take note of the address's parameters, which are the reader's own text."""

    def address(self, t: Translator) -> Mapping[str, str | None]:
        """The parameters to put into the page's address; None takes one out."""
        return {}

    def errands(self) -> Mapping[str, Json]:
        """What the page is to do, once, as further keys of the next frame."""
        return {}

    def see_saves(self, saves: Mapping[str, Json]) -> None:  # noqa: B027
        """Take note of other activities' saves, unchecked, by key."""

    def save(self) -> Json:
        """The state to keep in the browser; None if there is nothing to keep yet."""
        return None

    def restore(self, saved: Json) -> None:  # noqa: B027
        """Take over what `save` gave, in any release; or raise a Refusal and change nothing."""

    def download(self) -> Download:
        raise BadInput("action.unknown")

    def upload(self, content: bytes) -> None:
        """Open a file. If it is refused, nothing must have changed."""
        raise BadInput("action.unknown")

"""What a host adds to the book. Each process that draws is told with `use`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Extras:
    #: An absolute path. Without it, the variable MIXBOOK_ORIGINALS names the folder.
    originals: str | None = None
    #: The name and text of each file of a card pack, so that every process has the same one.
    pack: tuple[tuple[str, str], ...] = ()
    #: Whether the server holds games between devices.
    friends: bool = False

    def use(self) -> None:
        global _in_use
        _in_use = self

    @property
    def as_code(self) -> str:
        """Tells a kernel."""
        return f"from {__name__} import Extras; {self!r}.use(); del Extras"


_in_use = Extras()


def extras() -> Extras:
    return _in_use

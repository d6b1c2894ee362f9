"""Every message of the book, from code and from data: what a catalogue must translate."""

from collections.abc import Iterable

from mixbook import paths
from mixbook.book import texts
from mixbook.i18n import Message
from mixbook.i18n.extract import messages_in
from mixbook.plugins import Plugin, plugins


def all_messages(game: Plugin | None = None) -> list[Message]:
    """Those of the book with its own games, or those that another game adds."""
    owners = {game.id} if game else {"", *(one.id for one in plugins().values() if one.built_in)}
    sources = (game.folder if game else paths.PACKAGE).rglob("*.py")
    # Sorted, so that moving code does not reorder the catalogues.
    in_code = sorted(message for source in sources for message in messages_in(source))
    entries = (entry for sort in texts.sorts() for entry in texts.load(sort).values())
    in_data = (m for entry in entries if entry.game in owners for m in entry.messages.values())
    return unique([*in_code, *in_data])


def unique(messages: Iterable[Message]) -> list[Message]:
    by_context: dict[str, Message] = {}
    for message in messages:
        if by_context.setdefault(message.context, message) != message:
            raise ValueError(f"the context {message.context!r} names two different messages")
    return list(by_context.values())

"""A table of messages that the engine's own words look up."""

from collections.abc import Iterator

from mixbook.i18n import Message, Translator


class Phrases:
    """Messages by the part of their context that follows `prefix`."""

    def __init__(self, prefix: str, *messages: Message) -> None:
        self._by_key = {message.context.removeprefix(prefix): message for message in messages}

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def say(self, key: str, t: Translator, /, **values: object) -> str:
        return t.say(self._by_key[key], **values)

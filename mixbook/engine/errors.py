"""Refusals carry a reason and values; `mixbook.render.errors` words them for the reader."""

from typing import Any


class Refusal(Exception):
    """Something was asked that cannot be done. Nothing has changed."""

    #: The reason as a sentence, once somebody has worded it.
    words = ""

    def __init__(self, reason: str, /, **values: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.values.items())
        return self.words or (f"{self.reason} ({details})" if details else self.reason)


class RuleViolation(Refusal):
    """A well-formed move that the rule with the id `rule` forbids."""

    def __init__(self, rule: str, reason: str, /, **values: Any) -> None:
        super().__init__(reason, **values)
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.rule}: {super().__str__()}"


class BadInput(Refusal, ValueError):
    """Text, settings or a file that cannot be understood."""


class BadRecord(BadInput):
    """A record that does not replay. A `move` value, counted from 1, says where it fails."""

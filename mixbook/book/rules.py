"""The rule store. A rule's text, exercises, refusals and tests all hang on its permanent id."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from mixbook.book import texts
from mixbook.book.lookup import look_up
from mixbook.book.numbers import numbers_of
from mixbook.i18n import Message, Translator

Kind: TypeAlias = Literal["original", "reading", "house"]
Readings: TypeAlias = Mapping[str, str]

KINDS: tuple[Kind, ...] = ("original", "reading", "house")

_OPTION = "option."


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule. Ours, a reading or a house rule, is `about` the original that it completes."""

    id: str
    kind: Kind
    phase: str
    lines: tuple[tuple[int, int], ...]
    related: tuple[str, ...]
    messages: Mapping[str, Message]
    about: str | None = None
    later: bool = False
    setting: str | None = None
    default: str | None = None

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def options(self) -> list[str]:
        """The values that a switchable reading's setting can take."""
        return [key.removeprefix(_OPTION) for key in self.messages if key.startswith(_OPTION)]

    def title(self, t: Translator) -> str:
        return self.part("title", t)

    def text(self, t: Translator, readings: Readings | None = None) -> str:
        """The rule itself; for a switchable reading, under the settings in `readings`."""
        if self.setting is None:
            return self.part("text", t)
        chosen = (readings or {}).get(self.setting)
        return self.part(f"{_OPTION}{chosen if chosen in self.options else self.default}", t)

    def part(self, key: str, t: Translator) -> str:
        """A message of the rule, such as `reason` or `basis`; empty if it has none."""
        message = self.messages.get(key)
        return t.say(message, **numbers_of(self.game)) if message else ""


@cache
def all_rules() -> Mapping[str, Rule]:
    return {entry.id: _rule(entry) for entry in texts.load("rule").values()}


def rule(rule_id: str) -> Rule:
    return look_up(rule_id, all_rules(), "rule")


def additions_to(rule_id: str) -> list[Rule]:
    """Our readings and house rules that are shown beneath this rule."""
    return [candidate for candidate in all_rules().values() if candidate.about == rule_id]


def gap_fillers(silent: Rule) -> list[Rule]:
    """Our rules for what an original leaves unsaid: its additions, or else those that cite it."""
    if "silent" not in silent.messages:
        return []
    return additions_to(silent.id) or [
        ours
        for ours in all_rules().values()
        if ours.about
        and silent.id in ours.related
        and any(a <= d and c <= b for a, b in ours.lines for c, d in silent.lines)
    ]


def _rule(entry: texts.Entry) -> Rule:
    fields = dict(entry.data)
    return Rule(
        id=entry.id,
        lines=tuple((first, last) for first, last in fields.pop("lines", ())),
        related=tuple(fields.pop("related", ())),
        messages=entry.messages,
        **fields,
    )

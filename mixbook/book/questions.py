"""What players ask about each rule. The search learns from it, and the FAQ shows it."""

from mixbook.book import texts
from mixbook.book.numbers import numbers_of
from mixbook.book.rules import Rule
from mixbook.book.situations import situations
from mixbook.i18n import Translator


def questions_about(rule: Rule, t: Translator) -> list[str]:
    """The commonest question first. A translation may have more or fewer than the English."""
    entry = texts.load("question").get(rule.id)
    text = t.say(entry.messages["asked"], **numbers_of(rule.game)) if entry else ""
    return [line.strip() for line in text.splitlines() if line.strip()]


def situations_of(rule: Rule, t: Translator) -> list[str]:
    """What has just happened at a table that needs this rule, as a player would put it."""
    return [one.text for one in situations(t.language) if one.rule == rule.id]


def gives_way(rule: Rule) -> bool:
    """Whether it only points to a gap, so that the rule that fills it answers all its questions."""
    entry = texts.load("question").get(rule.id)
    return bool(entry and entry.data.get("gives_way"))

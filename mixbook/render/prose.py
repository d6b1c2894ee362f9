"""Headings and linking text between the rules."""

from htpy import Node

from mixbook.book import texts
from mixbook.book.lookup import look_up
from mixbook.book.numbers import numbers_of
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def prose_part(prose_id: str, key: str, t: Translator) -> str:
    message = look_up(prose_id, texts.load("prose")).messages.get(key)
    return t.say(message, **numbers_of(prose_id.partition(".")[0])) if message else ""


def prose(prose_id: str, t: Translator) -> Node:
    title = prose_part(prose_id, "title", t)
    return [title and h.h2[title], kit.paragraphs(prose_part(prose_id, "text", t))]

"""Languages: which one a reader gets, and the Translator that speaks it."""

from mixbook.i18n.languages import (
    ENGLISH,
    available_languages,
    language_attributes,
    language_name,
    match_language,
    negotiate,
)
from mixbook.i18n.message import Message
from mixbook.i18n.translator import Translator, translator

__all__ = [
    "ENGLISH",
    "Message",
    "Translator",
    "available_languages",
    "language_attributes",
    "language_name",
    "match_language",
    "negotiate",
    "translator",
]

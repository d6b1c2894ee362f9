"""Words the faults of a translation catalogue."""

from mixbook.engine import Refusal
from mixbook.i18n import Message, Translator

_MESSAGES = (
    Message("catalogue.absent", "{entry}: the entry is missing; run “mixbook locales update”."),
    Message(
        "catalogue.encoding",
        "This line is not in the file’s charset, {charset}. Save the file as UTF-8, "
        "and say so in its Content-Type header.",
    ),
    Message(
        "catalogue.escape", "A backslash here starts no valid escape. For a backslash, type two."
    ),
    Message("catalogue.exists", "The book already has the language {code}."),
    Message("catalogue.fuzzy", "{entry}: the translation is marked fuzzy (“Needs work”)."),
    Message(
        "catalogue.heading",
        "Expected a heading with a rule’s id, such as [mix.house.melee], [mix.house.melee 2/7] "
        "or [off-topic]. The lines below it are left out.",
    ),
    Message("catalogue.missing-placeholder", "{entry}: the placeholder {name} is missing."),
    Message("catalogue.no-charset", "The Content-Type header names no charset. Use UTF-8."),
    Message("catalogue.no-plural-rule", "The Plural-Forms header is missing, unfilled or wrong."),
    Message(
        "catalogue.none", "{folder} has no LANG/LC_MESSAGES/mixbook.po. Name the folder above LANG."
    ),
    Message("catalogue.not-utf8", "This line is not in UTF-8. Save the file as UTF-8."),
    Message("catalogue.plural-count", "{entry}: plural forms found: {found}; needed: {expected}."),
    Message("catalogue.stale", "{entry}: the entry is stale; run “mixbook locales update”."),
    Message("catalogue.syntax", "The syntax is broken. Look for a missing or unescaped quote."),
    Message("catalogue.too-large", "The file is over {megabytes} MB, too large for a catalogue."),
    Message("catalogue.twice", "{entry}: the entry is there twice."),
    Message("catalogue.unknown-language", "“{code}” is not a language code such as sv or pt_BR."),
    Message("catalogue.unknown-placeholder", "{entry}: the English has no placeholder {name}."),
    Message("catalogue.unreadable", "The file cannot be read: {cause}."),
    Message("catalogue.untranslated", "{entry}: the translation is missing."),
    Message(
        "catalogue.unfinished",
        "{page}: {n} entry is still to translate.",
        "{page}: {n} entries are still to translate.",
    ),
    Message(
        "catalogue.not-there",
        "There is no catalogue for {code}. Start one with “mixbook locales add”.",
    ),
    Message(
        "catalogue.wrong-charset",
        "The header says {declared}, but the file is in {actual}. "
        "“mixbook locales update” mends that.",
    ),
)
_BY_REASON = {message.context: message for message in _MESSAGES}


def explain(refusal: Refusal, t: Translator) -> str:
    return t.say(_BY_REASON[refusal.reason], **refusal.values)

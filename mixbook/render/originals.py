"""The original texts, where a host has them: beside each rule, and whole."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from htpy import Node

from mixbook.book import originals
from mixbook.book.originals import Document, Shelf, documents, lines_of
from mixbook.book.rules import Rule, all_rules
from mixbook.engine import Refusal
from mixbook.i18n import Translator, language_attributes
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import page_href

_MOST_NAMES = 5


def passage(rule: Rule, t: Translator) -> Node:
    """The lines that a rule rests on; nothing without the text."""
    lines = lines_of(rule.game)
    if not (lines and rule.lines):
        return None
    caption = (
        t("originals.passage", "In the original")
        if rule.kind == "original"
        else t("originals.passage.ours", "What the original says here")
    )
    document = documents()[rule.game]
    start = min(number for number in lines if number >= rule.lines[0][0])
    return h.div(".passage")[
        h.p(".caption")[caption],
        [_quotation(document, lines, range(first, last + 1)) for first, last in rule.lines],
        h.a(".rule-link", href=page_href("originals", t, _anchor(rule.game, start)))[
            h.span[t("originals.context", "Read it in context")]
        ],
    ]


def figure(t: Translator) -> Node:
    return [_availability(t), [_whole(document, t) for document in documents().values()]]


def shelf_report(shelf: Shelf, t: Translator) -> list[str]:
    """What a host should know about the folder, a sentence for each line."""
    report = [
        t("originals.found", "Found: {title}.", title=_title(document, t))
        if game in shelf.texts
        else t("originals.lacking", "Not found: {title}.", title=_title(document, t))
        for game, document in documents().items()
    ]
    return [*report, _strangers(shelf.strangers, t)] if shelf.strangers else report


def explain(refusal: Refusal, t: Translator) -> str:
    values = refusal.values
    if refusal.reason == "originals.no-folder":
        return t("originals.no-folder", "Cannot read the folder {path}: {cause}.", **values)
    if refusal.reason == "originals.crowded":
        return t(
            "originals.crowded",
            "The folder {path} has over {limit} files. Give the originals a folder of their own.",
            **values,
        )
    problem = t("originals.none", "Neither of the two original texts is in {path}.", **values)
    return f"{problem} {_strangers(values['strangers'], t)}" if values["strangers"] else problem


def _strangers(names: tuple[str, ...], t: Translator) -> str:
    readable = [name.encode(errors="replace").decode() for name in names[:_MOST_NAMES]]
    return t(
        "originals.strangers",
        "Left aside, as another text or an edited copy whose lines might not match: {names}.",
        names=", ".join(readable) + (", …" if len(names) > _MOST_NAMES else ""),
    )


def _availability(t: Translator) -> Node:
    shelf = originals.shelf()
    if isinstance(shelf, Shelf):
        complete = len(shelf.texts) == len(documents())
        return not complete and kit.notice("warn", [h.p[line] for line in shelf_report(shelf, t)])
    absent = t(
        "originals.absent",
        "The two texts belong to their authors, so they do not come with this book. "
        "Each rule names the lines that it retells.",
    )
    how = t(
        "originals.how",
        "If you host this book and have the texts, put them in a folder and name it in one of "
        "these ways. Each rule then shows its passage, and this page shows both texts in full.",
    )
    # A reader has no use for the host's path, and should not learn it.
    hidden = shelf and Refusal(shelf.reason, **{**shelf.values, "path": originals.VARIABLE})
    return [
        kit.notice("warn", h.p[explain(hidden, t)]) if hidden else None,
        kit.notice("info", h.p[absent]),
        kit.disclosure(
            t("originals.hosts", "If you run this book"),
            h.p[how],
            h.p[h.code["mixbook serve --originals DIR"]],
            h.p[h.code[f"{originals.VARIABLE}=DIR mixbook lab"]],
        ),
    ]


def _whole(document: Document, t: Translator) -> Node:
    lines = lines_of(document.game)
    return h.section(".source-text", id=f"text-{document.game}", data_part=document.game)[
        h.h2[_title(document, t)],
        h.p[t.say(document.messages["note"])],
        [
            h.div(".source-passage")[
                _quotation(document, lines, numbers, anchored=True),
                bool(citing) and h.div[[kit.rule_link(rule.id, t) for rule in citing]],
            ]
            for numbers, citing in _passages(document.game, lines)
        ],
    ]


def _passages(game: str, numbers: Iterable[int]) -> Iterator[tuple[list[int], list[Rule]]]:
    """Runs of lines that no original rule's citation cuts through, each with its rules."""
    rules = [r for r in all_rules().values() if r.game == game and r.kind == "original"]
    spans = [span for rule in rules for span in rule.lines]

    def start_of(number: int) -> int:
        earlier = [first for first, last in spans if first < number <= last]
        return start_of(min(earlier)) if earlier else number

    for _, run in groupby(numbers, start_of):
        lines = list(run)
        cited = [(first, r) for r in rules for first, last in r.lines if first in lines]
        yield lines, list({r.id: r for _, r in sorted(cited, key=lambda c: c[0])}.values())


def _quotation(
    document: Document, lines: Mapping[int, str], numbers: Iterable[int], *, anchored: bool = False
) -> Node:
    return h.blockquote(".source-lines", language_attributes(document.language), translate="no")[
        [
            h.p(
                id=_anchor(document.game, number) if anchored else None,
                class_={"heading": number in document.headings},
                data_line=number,
            )[lines[number]]
            for number in numbers
            if number in lines
        ]
    ]


def _anchor(game: str, number: int) -> str:
    return f"{game}-line-{number}"


def _title(document: Document, t: Translator) -> str:
    return t.say(document.messages["title"])

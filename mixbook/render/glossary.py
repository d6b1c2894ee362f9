"""The glossary: each term with its definition and its names in the other languages."""

from collections.abc import Sequence

from htpy import Node

from mixbook.book.glossary import Term, sorted_terms, speaks
from mixbook.i18n import Translator, available_languages, language_name, translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.shell import part_name


def figure(t: Translator) -> Node:
    others = [translator(code) for code in available_languages() if code != t.language]
    return [
        kit.actions([h.a(".btn", href=f"#terms-{game}")[part_name(game, t)] for game in plugins()]),
        [
            h.section(".glossary", id=f"terms-{game}", data_part=game)[
                h.h2[part_name(game, t)],
                h.dl[[_entry(term, others, t) for term in sorted_terms(game, t)]],
            ]
            for game in plugins()
        ],
    ]


def _entry(term: Term, others: Sequence[Translator], t: Translator) -> Node:
    names = [
        h.span(other.attributes)[
            h.small[language_name(other.language)], " ", h.b[term.name(other)], " "
        ]
        for other in others
        if speaks(other, term.messages["name"])
    ]
    return h.div(id=term.anchor)[
        h.dt[h.a(href=f"#{term.anchor}")[term.name(t)]],
        h.dd(".elsewhere")[names],
        h.dd[h.p[term.definition(t)], kit.rule_link(term.rule, t)],
    ]

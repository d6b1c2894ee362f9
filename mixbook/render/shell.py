"""What surrounds a chapter: the masthead, its title and contents, and the way on."""

from collections.abc import Callable, Sequence

from htpy import Node

from mixbook.book.outline import Block, blocks_of, rules_on
from mixbook.book.pages import HOME, OWN, REFERENCE, PageInfo, neighbours, pages_in
from mixbook.book.rules import rule
from mixbook.i18n import (
    Translator,
    available_languages,
    language_attributes,
    language_name,
    translator,
)
from mixbook.i18n.languages import language_tag
from mixbook.plugins import plugins
from mixbook.render import icons, kit
from mixbook.render import tags as h
from mixbook.render.links import page_href

NAME = "mixbook"


def part_name(part: str, t: Translator) -> str:
    if part == OWN:
        return t("shell.own", "Our pages")
    return plugins()[part].name if part in plugins() else t("shell.reference", "At the table")


def document_title(page: PageInfo, t: Translator) -> str:
    game = [part_name(page.part, t)] if page.part in plugins() else []
    return " · ".join([page.title(t), *game, NAME])


def masthead(
    page: PageInfo,
    t: Translator,
    language_href: Callable[[str], str] = lambda language: f"?lang={language}",
    *,
    search: str | None = "explorer.ipynb",
    own: Sequence[PageInfo] = (),
) -> Node:
    """The bar on top of every web page. It needs neither a kernel nor JavaScript.

    `search` is the page that answers the search box; without one there is no box.
    """
    languages = [
        h.a(
            href=language_href(code),
            **language_attributes(code),
            hreflang=language_tag(code),
            data_language=code,
            aria_current="true" if code == t.language else None,
        )[language_name(code), _draft_mark(code, t)]
        for code in available_languages()
    ]
    return h.header(".masthead")[
        h.a(".skip", href="#main")[t("shell.skip", "Skip to the text")],
        h.div(".masthead-row")[
            h.a(".brand", href=page_href(HOME, t))[icons.logo(), h.span[NAME]],
            search and _search_box(search, page, t),
            h.nav(".menus", aria_label=t("shell.menus", "Language and contents"))[
                h.details(".menu.languages", name="menu")[
                    h.summary[
                        icons.globe(),
                        kit.unseen(t("shell.language", "Language")),
                        h.span[t.tag.upper()],
                    ],
                    h.div(".menu-sheet")[languages],
                ],
                h.details(".menu.chapters", name="menu")[
                    h.summary[icons.menu(), h.span[t("shell.contents", "Contents")]],
                    h.div(".menu-sheet")[book_contents(t, page.id, own)],
                ],
            ],
        ],
    ]


def book_contents(t: Translator, current: str = "", own: Sequence[PageInfo] = ()) -> Node:
    """`own` are the pages that a host has added."""

    def entry(page: PageInfo) -> Node:
        here = "page" if page.id == current else None
        return h.li[h.a(href=page_href(page.id, t), aria_current=here)[page.title(t)]]

    parts = {OWN: own} | {part: pages_in(part) for part in (*plugins(), REFERENCE)}
    return [
        h.div[h.p(".caption")[part_name(part, t)], h.ol[map(entry, pages)]]
        for part, pages in parts.items()
        if pages
    ]


def title_block(
    page: PageInfo, t: Translator, activities: Sequence[tuple[Block, str]], *, toggle: bool
) -> Node:
    """`activities` are the page's games, with titles; `toggle` adds the side-by-side switch."""
    rules = rules_on(page.id)
    shortcuts = [h.a(".btn.jump", href=f"#{block.anchor}")[title] for block, title in activities]
    return h.div(".title-block")[
        page.part in plugins() and h.p(".kicker")[_place(page, t)],
        h.h1[page.title(t)],
        page.summary(t) and h.p(".lede")[page.summary(t)],
        t.is_draft(page.id) and _draft_notice(t),
        bool(rules)
        and [
            kit.actions(shortcuts),
            _chapter_contents(page, t, len(rules)),
            toggle and h.label(".toggle")[h.input("#parallel", type="checkbox"), parallel_label(t)],
        ],
    ]


def parallel_label(t: Translator) -> str:
    return t("shell.parallel", "Show each rule in two languages, side by side")


def unknown_language_notice(t: Translator) -> Node:
    text = t(
        "shell.unknown-language",
        "The book is not available in that language, so here it is in English.",
    )
    return kit.notice("info", h.p[text])


def page_turns(page: PageInfo, t: Translator) -> Node:
    before, after = neighbours(page.id)
    return h.nav(".page-turns", aria_label=t("shell.turns", "Previous and next page"))[
        _turn(before, "prev", t("shell.previous", "Previous"), t) if before else None,
        " ",
        _turn(after, "next", t("shell.next", "Next"), t) if after else None,
    ]


def credits_note(t: Translator) -> Node:
    return h.p(".credits")[
        t(
            "shell.credits",
            "An unofficial rulebook. {makers} The wording, the house rules and the cards are ours; "
            "the text and its translations are model-written.",
            makers=" ".join(t.say(game.credit) for game in plugins().values()),
        )
    ]


def _draft_mark(code: str, t: Translator) -> Node:
    if not translator(code).is_draft():
        return None
    return [" ", h.span(".badge", t.attributes)[t("shell.draft", "draft")]]


def _draft_notice(t: Translator) -> Node:
    text = t(
        "shell.draft.page", "The translation of this page is a draft. Parts may be in English."
    )
    return kit.notice("info", h.p[text])


def _search_box(address: str, page: PageInfo, t: Translator) -> Node:
    label = t("shell.search", "Find a rule")
    return h.form(".search-box", action=address, role="search", aria_label=label)[
        h.input(type="hidden", name="lang", value=t.language),
        page.part in plugins() and h.input(type="hidden", name="playing", value=page.part),
        h.input(type="search", name="q", placeholder=label, aria_label=label, maxlength=300),
        h.button(type="submit", aria_label=t("shell.search.go", "Search"))[icons.lens()],
    ]


def _place(page: PageInfo, t: Translator) -> str:
    chapters = pages_in(page.part)
    return t(
        "shell.chapter",
        "{game} · chapter {number} of {count}",
        game=part_name(page.part, t),
        number=chapters.index(page) + 1,
        count=len(chapters),
    )


def _chapter_contents(page: PageInfo, t: Translator, count: int) -> Node:
    originals = [rule(block.name) for block in blocks_of(page.id) if block.kind == "rule"]
    summary = t.plural(
        "shell.in-chapter", "{n} rule in this chapter", "{n} rules in this chapter", count
    )
    entries = [
        h.li(class_={"ours": listed not in originals})[
            h.a(href=f"#{listed.id}")[
                h.span[listed.title(t)],
                listed.kind != "original" and [" ", kit.kind_badge(listed.kind, t)],
            ]
        ]
        for listed in rules_on(page.id)
    ]
    return kit.disclosure(summary, h.ul(".chapter-contents")[entries])


def _turn(page: PageInfo, direction: str, label: str, t: Translator) -> Node:
    return h.a(href=page_href(page.id, t), rel=direction)[
        h.span(".caption")[label], " ", h.span[page.title(t)]
    ]

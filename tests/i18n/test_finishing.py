"""A volunteer's way through the real catalogue: from the top, a chapter at a time."""

import re
from fnmatch import fnmatchcase

import htpy as h
import pytest

from mixbook.activities.blocks import create_activity, draw_text_block
from mixbook.activities.sections import section
from mixbook.book import texts
from mixbook.book.messages import UNEXPLAINED, all_notes
from mixbook.book.outline import blocks_of, rules_on
from mixbook.book.pages import all_pages
from mixbook.book.search import search
from mixbook.cli import main
from mixbook.i18n import Translator, translator
from mixbook.i18n.message import placeholders
from mixbook.i18n.poreader import read_po
from mixbook.plugins import plugins
from mixbook.render import shell
from tests import pseudo

FIRST_CHAPTER = "mastermind-box"


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setenv("MIXBOOK_LOCALES", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def added(language):
        assert main(["locales", "add", language]) == 0
        return tmp_path / language / "LC_MESSAGES" / "mixbook.po"

    return added


class Listener(Translator):
    def __init__(self):
        super().__init__("en")
        self.heard = set()

    def say(self, message, /, **values):
        self.heard.add(message.context)
        return super().say(message, **values)


def test_the_catalogue_follows_the_pages_and_the_rules_on_them():
    notes, pages = all_notes(), list(all_pages())
    firsts = [pages.index(note.pages[0]) if note.pages else len(pages) for note in notes]
    assert firsts == sorted(firsts)
    titles = [n.message.context for n in notes if fnmatchcase(n.message.context, "rule:*:title")]
    assert titles == [f"rule:{rule.id}:title" for page in pages for rule in rules_on(page)]


def test_every_placeholder_is_explained_in_its_games_translating_toml():
    for note in all_notes():
        names = placeholders(note.message.text + note.message.plural)
        assert len(note.lines) == 1 + len(names) + bool(names)
    vague = [
        (n.message.context, line) for n in all_notes() for line in n.lines if UNEXPLAINED in line
    ]
    assert vague == []


@pytest.mark.parametrize("owner", ["book", *plugins()])
def test_the_guide_names_only_sources_that_exist(owner):
    guide = texts.load("translating")[owner]
    folder = plugins()[owner].folder if owner in plugins() else guide.path.parents[2]
    sources = [path.relative_to(folder).as_posix() for path in folder.rglob("*.*")]
    assert [s for s in guide.data["shown"] if not any(p.startswith(s) for p in sources)] == []


@pytest.mark.parametrize("page", all_pages())
def test_a_page_opens_with_only_the_messages_that_are_counted_for_it(page):
    """A link to another page's rule, exercise or term takes its words from there."""
    t = Listener()
    info = all_pages()[page]
    blocks = [
        section(create_activity(block), block.anchor, t, {})
        if block.is_activity
        else draw_text_block(block, t)
        for block in blocks_of(page)
    ]
    frame = [
        shell.masthead(info, t),
        shell.title_block(info, t, [], toggle=True),
        shell.page_turns(info, t),
        shell.credits_note(t),
    ]
    str(h.fragment[frame, blocks])
    counted = {note.message.context for note in all_notes() if page in note.pages}
    borrowed = re.compile(r"term:.*|(rule|exercise):.*:title")
    assert sorted(c for c in t.heard - counted if not borrowed.fullmatch(c)) == []


def test_the_smallest_book_is_the_top_of_the_catalogue_and_can_be_published(add, capsys):
    path, publish = add("sv"), ["locales", "publish", "sv", "--page", FIRST_CHAPTER]
    assert main(["locales", "status"]) == 0
    size = int(re.search(rf"{FIRST_CHAPTER}: entries 1 to (\d+)", capsys.readouterr().out)[1])
    assert size < len(all_notes()) / 8
    assert main(publish) == 2
    assert main(["locales", "check", "--allow-drafts"]) == 0

    pseudo.translate(path, str, lambda number: number <= size)
    assert translator("sv").is_draft(FIRST_CHAPTER)
    assert main([*publish, "--page", "index"]) == 0
    assert main(["locales", "publish", "sv"]) == 2
    assert main(["locales", "status", "--only", "sv"]) == 0
    assert re.search(rf"{FIRST_CHAPTER} +(\d+)/\1 +0 +published", capsys.readouterr().out)
    t = translator("sv")
    notice = "is a draft"
    assert notice not in str(shell.title_block(all_pages()[FIRST_CHAPTER], t, [], toggle=False))
    assert notice in str(shell.title_block(all_pages()["mix-work"], t, [], toggle=False))
    assert re.search(r"Svenska <span[^>]*>draft", str(shell.masthead(all_pages()["index"], t)))

    pseudo.translate(path, lambda text: "", lambda number: number == size)
    assert main(["locales", "check", "--allow-drafts"]) == 1


def test_a_finished_language_loses_its_draft_mark_when_its_translator_says_so(add):
    pseudo.translate(add("sv"), str)
    assert translator("sv").is_draft()
    assert main(["locales", "publish", "sv"]) == 0
    assert not any(translator(code).is_draft() for code in ("sv", "en"))


def test_search_finds_words_in_scripts_without_spaces(add):
    cases = {
        "zh_Hans": ("把点数减半并向下取整", "向下取整"),
        "ja": ("出目を半分にして切り捨てる", "切り捨て"),
        "th": ("หารสองแล้วปัดเศษลง", "ปัดเศษ"),
    }
    for language, (title, _) in cases.items():
        po = read_po(path := add(language))
        po.entries = [e for e in po.entries if e.message.context == "rule:mix.work.halve:title"]
        po.entries[0].forms = [title]
        path.write_bytes(po.to_bytes())
    for language, (_, query) in cases.items():
        assert [rule.id for rule in search(query, language).rules][:1] == ["mix.work.halve"]

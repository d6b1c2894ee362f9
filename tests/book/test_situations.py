import codecs
import unicodedata

import polib
import pytest

from mixbook import paths
from mixbook.book import texts
from mixbook.book.messages import all_notes
from mixbook.book.questions import situations_of
from mixbook.book.rules import all_rules, rule
from mixbook.book.search.spelling import sentences
from mixbook.book.situations import (
    FILE,
    MAX_BYTES,
    OFF_TOPIC,
    Situation,
    read_situations,
    situations,
)
from mixbook.cli import main
from mixbook.i18n import Message, translator
from mixbook.i18n.update import update_catalogue

TEXT = "# Mine\n[mix.house.melee 2/7]\nVem träffas?\n\n[off-topic]\nHur är vädret?\n"
READ = [Situation("Vem träffas?", "mix.house.melee", 2, 7), Situation("Hur är vädret?", OFF_TOPIC)]


@pytest.fixture
def swedish(tmp_path, monkeypatch):
    assert main(["locales", "add", "sv", str(tmp_path)]) == 0
    monkeypatch.setenv("MIXBOOK_LOCALES", str(tmp_path))
    return tmp_path / "sv"


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_every_rule_has_situations_and_they_are_numbered_by_todays_sentences(language):
    found, t = list(read_situations(paths.LOCALES / language / FILE)), translator(language)
    assert {one.rule for one in found} == {*all_rules(), OFF_TOPIC}
    counts = {(one.rule, one.out_of) for one in found if one.out_of}
    assert counts == {(name, len(sentences(rule(name).text(t)))) for name, _ in counts} != set()


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF8 + TEXT.replace("\n", " \r\n").encode(),
        unicodedata.normalize("NFD", TEXT).replace("2/7]", "2 / 7 ]").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content, tmp_path):
    (tmp_path / FILE).write_bytes(content)
    assert list(read_situations(tmp_path / FILE)) == READ


@pytest.mark.parametrize("heading", ["[mix.house.mele]", "[mix.house.melee 8/7]", "[mix", "Hej"])
def test_a_wrong_heading_is_named_once_and_costs_only_its_own_lines(heading, swedish, capsys):
    (swedish / FILE).write_text(f"{heading}\nEtt.\nTvå.\n{TEXT}")
    assert situations("sv") == READ
    assert main(["locales", "check", "--allow-drafts"]) == 1
    said = capsys.readouterr().out
    assert f"{FILE}:1: Expected a heading" in said
    assert "1 fault found" in said


@pytest.mark.parametrize(
    ("content", "reason", "line"),
    [(TEXT.encode("cp1252"), "not-utf8", 3), (b"#" * (MAX_BYTES + 1), "too-large", 1)],
    ids=["encoding", "size"],
)
def test_a_file_that_cannot_be_read_says_why(content, reason, line, tmp_path):
    (tmp_path / FILE).write_bytes(content)
    [fault] = read_situations(tmp_path / FILE)
    assert (fault.reason, fault.values["line"]) == (f"catalogue.{reason}", line)


def test_situations_in_a_catalogue_count_before_and_after_an_update(swedish):
    path = swedish / "LC_MESSAGES" / "mixbook.po"
    catalogue = polib.pofile(path)
    context, told = "situation:mix.plan.summon:told", "Jag har {summon_prisoners} fångar.\nOch nu?"
    catalogue.append(polib.POEntry(msgctxt=context, msgid="An earlier text.", msgstr=told))
    catalogue.save()
    for _ in range(2):
        found = situations_of(rule("mix.plan.summon"), translator("sv"))
        assert found == ["Jag har 5 fångar.", "Och nu?"]
        update_catalogue(all_notes(None), path)


def test_situations_among_a_games_texts_count(monkeypatch):
    told = {"told": Message("situation:mix.plan.summon:told", "One more, please.")}
    entry = texts.Entry("mix.plan.summon", "mix", {}, told, paths.PACKAGE)
    all_rules()
    monkeypatch.setattr(texts, "load", lambda _: {entry.id: entry})
    assert situations("en")[-1] == Situation("One more, please.", "mix.plan.summon")

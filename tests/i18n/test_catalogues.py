"""A translator's day: add a language, save it in some editor, check it, update it."""

import codecs

import polib
import pytest

from mixbook.cli import main
from mixbook.i18n import Message, available_languages, translator
from mixbook.i18n.extract import messages_in
from mixbook.i18n.message import Note
from mixbook.i18n.poreader import read_po

GREETING = Message("demo.greeting", "Good day, {name}")
DICE = Message("demo.dice", "{n} die", "{n} dice")


@pytest.fixture
def messages(monkeypatch):
    current = [GREETING, DICE]
    monkeypatch.setattr("mixbook.cli.locales.all_notes", lambda game: list(map(Note, current)))
    return current


@pytest.fixture
def swedish(messages, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MIXBOOK_LOCALES", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert main(["locales", "add", "sv"]) == 0
    path = tmp_path / "sv" / "LC_MESSAGES" / "mixbook.po"
    po = polib.pofile(str(path))
    po[0].msgstr = "Hallå där, {name}"
    po[1].msgstr_plural = {0: "en tärning", 1: "{n} tärningar"}
    po.save()
    capsys.readouterr()
    return path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def spoken():
    t = translator("sv")
    return [t.say(GREETING, name="Siv"), t.say(DICE, n=1), t.say(DICE, n=2)]


SWEDISH = ["Hallå där, Siv", "en tärning", "2 tärningar"]


def test_a_new_language_appears_with_no_code_change(swedish):
    assert "sv" in available_languages()
    assert spoken() == SWEDISH
    assert main(["locales", "check"]) == 0


def test_a_language_gets_its_own_number_of_plural_forms(swedish):
    assert main(["locales", "add", "pl"]) == 0
    assert len(read_po(swedish.parents[2] / "pl/LC_MESSAGES/mixbook.po").entries[1].forms) == 3


@pytest.mark.parametrize("code", ["sv", "en", "../sv", "qq", "swedish"])
def test_adding_never_overwrites_or_guesses(swedish, code, capsys):
    assert main(["locales", "add", code]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert spoken() == SWEDISH


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace('"Hallå där', '""\n"Hallå "\n"där').encode(),
        lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        lambda text: text.replace("å", "a\u030a").encode(),
    ],
    ids=["bom", "crlf", "rewrapped", "latin-1", "decomposed"],
)
def test_files_as_editors_save_them_load_the_same(swedish, save):
    swedish.write_bytes(save(swedish.read_text("utf-8")))
    assert spoken() == SWEDISH
    assert main(["locales", "check"]) == 0
    assert main(["locales", "update"]) == 0
    assert spoken() == SWEDISH


@pytest.mark.parametrize(
    ("declared", "actual"), [("ISO-8859-1", "utf-8"), ("ASCII", "utf-8"), ("UTF-8", "utf-16")]
)
def test_bytes_that_contradict_the_header_are_named_and_mended(swedish, declared, actual, capsys):
    swedish.write_bytes(swedish.read_text("utf-8").replace("UTF-8", declared).encode(actual))
    assert spoken() == SWEDISH
    assert main(["locales", "check"]) == 1
    assert f"but the file is in {actual}" in capsys.readouterr().out
    assert main(["locales", "update"]) == main(["locales", "check"]) == 0
    assert spoken() == SWEDISH


def test_latin_1_in_a_file_that_claims_utf_8_is_named(swedish, capsys):
    swedish.write_bytes(swedish.read_text("utf-8").encode("latin-1"))
    assert main(["locales", "check"]) == 1
    assert "not in the file’s charset, utf-8" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "line_with", "cause"),
    [
        ("där, {name}", "där, {namn}", "Hallå", "no placeholder {namn}"),
        ("där, {name}", "där", "Hallå", "placeholder {name} is missing"),
        ("där, {name}", "där, {name.__class__}", "Hallå", "no placeholder"),
        ("charset=UTF-8", "charset=CHARSET", "Content-Type", "no charset"),
        ("nplurals=2", "nplurals=INTEGER", "Plural-Forms", "Plural-Forms"),
        ("(n != 1)", "n / 0", "Plural-Forms", "Plural-Forms"),
        ('där, {name}"', "där, {name}", "Hallå", "syntax"),
        ("Hallå där", 'Hallå "där"', "Hallå", "syntax"),
        ('"Hallå där, {name}"', '""', "demo.greeting", "translation is missing"),
        ('msgctxt "demo.greeting"', '#, fuzzy\nmsgctxt "demo.greeting"', "demo.greeting", "fuzzy"),
        ("Good day", "Good night", "Good night", "stale"),
        ('msgstr[1] "{n} tärningar"', "", "demo.dice", "needed: 2"),
    ],
)
def test_check_names_file_line_and_cause(swedish, old, new, line_with, cause, capsys):
    edit(swedish, old, new)
    assert main(["locales", "check"]) == 1
    fault = next(line for line in capsys.readouterr().out.splitlines() if cause in line)
    file, line, _ = fault.split(":", 2)
    entry = swedish.read_text("utf-8").splitlines()[int(line) - 1 :][:4]
    assert file == str(swedish)
    assert any(line_with in text for text in entry)
    assert spoken()[0] in (SWEDISH[0], "Good day, Siv [en]")


def test_update_keeps_work_and_marks_what_changed(swedish, messages):
    messages[:] = [GREETING._replace(text="Good evening, {name}"), Message("demo.new", "New")]
    assert main(["locales", "check"]) == 1
    assert main(["locales", "update"]) == 0
    changed, added, dropped = polib.pofile(str(swedish))
    assert (changed.msgstr, changed.fuzzy) == ("Hallå där, {name}", True)
    assert changed.previous_msgid == GREETING.text
    assert (added.msgid, added.msgstr) == ("New", "")
    assert dropped.obsolete

    messages[:] = [DICE]
    assert main(["locales", "update"]) == 0
    assert spoken()[1:] == SWEDISH[1:]


def test_update_leaves_a_broken_file_alone(swedish):
    edit(swedish, "msgstr[0]", "msgstr(0)")
    before = swedish.read_bytes()
    assert main(["locales", "update"]) == 2
    assert swedish.read_bytes() == before


def test_messages_are_found_in_code(tmp_path):
    source = tmp_path / "demo.py"
    source.write_text(
        't("a", "A {x}", x=1); self.t.plural("b", "B", "Bs", n); Message("c", "C", plural="Cs")\n'
        't(context, text); other("d", "D")'
    )
    assert set(messages_in(source)) == {("a", "A {x}", ""), ("b", "B", "Bs"), ("c", "C", "Cs")}


def test_norwegian_in_general_cannot_hide_bokmal(swedish):
    assert main(["locales", "add", "nb"]) == 0
    assert main(["locales", "add", "no"]) == 2
    assert "no" not in available_languages()


def test_entries_that_a_file_lacks_are_counted_rather_than_listed(swedish, messages, capsys):
    messages += [Message(f"demo.{number}", "To do") for number in range(100)]
    assert main(["locales", "check"]) == 1
    assert len(capsys.readouterr().out.splitlines()) == 12


def test_work_still_to_do_does_not_bury_a_mistake(swedish, messages, capsys):
    messages += [Message(f"demo.{number}", "To do") for number in range(100)]
    assert main(["locales", "update"]) == 0
    edit(swedish, "där, {name}", "där, {namn}")
    capsys.readouterr()
    assert main(["locales", "check"]) == 1
    *listed, total = capsys.readouterr().out.splitlines()
    assert (len(listed), total) == (13, "102 faults found.")
    assert "90 more translations are missing" in listed[10]
    assert "{namn}" in listed[11]

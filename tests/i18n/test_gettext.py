"""Our reading and merging of catalogues, held against GNU gettext's own programs."""

import gettext
import io
import random
import subprocess

import pytest

from mixbook import paths
from mixbook.engine import BadInput
from mixbook.i18n.message import Message, Note
from mixbook.i18n.poreader import read_po
from mixbook.i18n.update import update_catalogue, write_template
from tests.web.hosts import needs

HEADER = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n'
    'Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
)
LAMP = 'msgctxt "lamp" msgid "Lamp" '
LETTERS = [
    *"ab ;#~|å切\u2028\x85",
    *(rf"\{c}" for c in 'nt"\\abfrv'),
    r"\303\245",
    r"\x21 ",
    r"\7 ",
]
GAPS = [" ", "", "\n", "\t", "\r\n", "\n\n  ", " \\\n"]
COMMENTS = ["#TODO", "# å", "#", "#= no-wrap", "#,max-length:9,fuzzy", "#: a.py:1", "#.x"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "nb.po"


def by_msgfmt(path, *options):
    """The translations in the compiled catalogue; None if msgfmt refuses the file."""
    command = [needs("msgfmt"), *options, "-o", "-", path]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode:
        return None
    compiled = gettext.GNUTranslations(io.BytesIO(done.stdout))._catalog if done.stdout else {}
    return {key: text for key, text in compiled.items() if key != ""}


def by_us(path):
    try:
        entries = read_po(path).entries
    except BadInput:
        return None
    found = {}
    for entry in (e for e in entries if e.forms[0] and not (e.fuzzy or e.obsolete)):
        context, text, plural = entry.message
        key = f"{context}\x04{text}" if context else text
        found |= {(key, n) if plural else key: form for n, form in enumerate(entry.forms)}
    return found


def any_entry(chance, number):
    def string():
        pieces = ("".join(chance.choices(LETTERS, k=chance.randrange(50))) for _ in "12")
        return gap().join(f'"x{piece}x"' for piece in pieces)

    def gap():
        return " " if obsolete else chance.choice(GAPS)

    obsolete = chance.random() < 0.2
    words = ["msgctxt", f'"{number}"', "msgid", string()]
    if chance.random() < 0.3:
        words += [
            "msgid_plural",
            string(),
            "msgstr",
            "[",
            "0",
            "]",
            string(),
            "msgstr[1]",
            string(),
        ]
    else:
        words += ["msgstr", string()]
    lines = chance.sample(COMMENTS, chance.randrange(3))
    if chance.random() < 0.2:
        lines.append(("#~|" if obsolete else "#|") + 'msgid "earlier"')
    lines.append("#~" * obsolete + "".join(word + gap() for word in words))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", range(5))
def test_we_read_what_msgfmt_reads_and_write_it_back_unchanged(file, seed):
    chance = random.Random(seed)
    file.write_bytes((HEADER + "".join(any_entry(chance, n) for n in range(100))).encode())
    expected, po = by_msgfmt(file), read_po(file)
    assert len(expected) > 50
    assert by_us(file) == expected
    file.write_bytes(po.to_bytes())
    assert by_msgfmt(file) == expected
    assert read_po(file).to_bytes() == po.to_bytes()


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        (LAMP + r'msgstr "p\303" "\245"', True),
        (LAMP + r'msgstr "ly\0kt" "a"', True),
        (LAMP + 'msgstr "ly\\\nkt" # remark', True),
        ('domain "mixbook"\n' + LAMP + 'msgstr "lykt"', True),
        ('msgid "Lamp" msgstr "lykt" msgid "Oil" msgstr "olje"', True),
        (LAMP + r'msgstr "ly\kt"', False),
        (LAMP + r'msgstr "\303"', None),
        (LAMP + 'msgstr "lykt', False),
        (LAMP + "msgstr", False),
        (LAMP, False),
        (LAMP + '\n# remark\nmsgstr "lykt"', False),
        (LAMP + 'msgstr[0] "lykt"', False),
        (LAMP + 'msgid_plural "Lamps" msgstr "lykt"', False),
        (LAMP + 'msgid_plural "Lamps" msgstr[1] "lykter"', False),
    ],
)
def test_we_refuse_what_msgfmt_refuses(file, text, accepted):
    """None marks bytes that are no text, which some versions of msgfmt let through."""
    file.write_text(f"{HEADER}{text}\n", "utf-8")
    assert (by_us(file) is not None) == bool(accepted)
    assert accepted is None or by_us(file) == by_msgfmt(file)


@pytest.mark.parametrize(
    ("charset", "written", "meant"),
    [("ISO-8859-1", r"å\345", "åå"), ("SHIFT_JIS", "表示", "表示"), ("KOI8-R", "да", "да")],
)
def test_other_charsets_read_as_msgfmt_reads_them(file, charset, written, meant):
    file.write_bytes(f'{HEADER.replace("UTF-8", charset)}{LAMP}msgstr "{written}"'.encode(charset))
    assert by_us(file) == by_msgfmt(file) == {"lamp\x04Lamp": meant}


@pytest.mark.parametrize("path", sorted(paths.LOCALES.rglob("*.po")), ids=lambda p: p.parts[-3])
def test_our_catalogues_pass_the_check_of_braces_that_poedit_runs(path):
    assert by_msgfmt(path, "--check-format") == by_us(path) != {}


def test_the_flag_makes_gettext_check_the_braces(file):
    file.write_text(f'{HEADER}msgctxt "day" msgid "Day {{day}}" msgstr "Dag {{dag}}"', "utf-8")
    assert by_msgfmt(file, "--check-format")
    update_catalogue([Note(Message("day", "Day {day}"))], file)
    assert by_msgfmt(file, "--check-format") is None


NOTES = [
    Note(Message("lamp", "Bright lamp")),
    Note(Message("dice", "{n} die found", "{n} dice found")),
]
WORK = {
    "changed English": ('# mine\nmsgctxt "lamp" msgid "Bright lamps" msgstr "Lykt"', "# mine"),
    "a dropped entry": ('msgctxt "oil" msgid "Oil" msgstr "Olje"', '#~ msgstr "Olje"'),
    "an obsolete entry's previous text": (
        '#, fuzzy\n#~| msgid "Fat"\n#~ msgctxt "oil" msgid "Oil" msgstr "Fett"',
        '#~| msgid "Fat"',
    ),
    "a previous plural": (
        '#, fuzzy\n#| msgid "{n} die"\n#| msgid_plural "{n} dice"\nmsgctxt "dice" '
        'msgid "{n} die found" msgid_plural "{n} dice found" msgstr[0] "{n}a" msgstr[1] "{n}b"',
        '#| msgid_plural "{n} dice"',
    ),
    "a revived entry": ('#~ msgctxt "lamp" msgid "Bright lamp" msgstr "Lykt"', '\nmsgstr "Lykt"'),
}
MORE_WORK = {
    "flags": (
        '#, max-length:20\n#= sticky\nmsgctxt "lamp" msgid "Bright lamp" msgstr "Lykt"',
        "#= sticky\n#, max-length:20",
    ),
    "an obsolete entry behind a blank one": (
        'msgctxt "lamp" msgid "Bright lamp" msgstr ""\n'
        '#~ msgctxt "lamp" msgid "Lamp" msgstr "Lykt"',
        'msgstr "Lykt"',
    ),
    "a second translation": (
        'msgctxt "lamp" msgid "Bright lamp" msgstr "Lykt"\n'
        'msgctxt "lamp" msgid "Bright lamp" msgstr "Lampe"',
        "# Also translated as: Lampe",
    ),
    "a plural that the English has lost": (
        'msgctxt "lamp" msgid "Lamp" msgid_plural "Lamps" msgstr[0] "Lykt" msgstr[1] "Lykter"',
        '#~ msgstr[1] "Lykter"',
    ),
    "a remark on an untranslated entry": (
        '# ask Siv\nmsgctxt "oil" msgid "Oil" msgstr ""',
        "# ask Siv",
    ),
}


@pytest.mark.parametrize("name", WORK | MORE_WORK)
def test_update_loses_no_work_and_settles_at_once(file, name):
    text, kept = (WORK | MORE_WORK)[name]
    file.write_text(HEADER + text, "utf-8")
    update_catalogue(NOTES, file)
    once = file.read_text("utf-8")
    update_catalogue(NOTES, file)
    assert kept in once == file.read_text("utf-8")
    assert by_msgfmt(file) is not None


@pytest.mark.parametrize("name", WORK)
def test_update_keeps_what_msgmerge_keeps(file, name):
    def work(path):
        entries = read_po(path).entries
        return [(e.message, e.forms, e.fuzzy, e.obsolete, e.comments, e.previous) for e in entries]

    file.write_text(HEADER + WORK[name][0], "utf-8")
    write_template(NOTES, file.parent)
    merged, template = file.with_name("merged.po"), file.with_name("mixbook.pot")
    subprocess.run(
        [needs("msgmerge"), "-q", "--previous", "-o", merged, file, template], check=True
    )
    update_catalogue(NOTES, file)
    assert work(file) == work(merged)

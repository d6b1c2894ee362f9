"""Pseudo-languages in other scripts: any Latin word on a page has bypassed the catalogue."""

import re
import shutil
import string
from html.parser import HTMLParser

from mixbook import paths
from mixbook.book.messages import all_notes
from mixbook.i18n.poreader import read_po
from mixbook.i18n.update import add_language

LANGUAGE = "el"
RIGHT_TO_LEFT = "he"
NAMES = {"mastermind", "mix", "mixbook", LANGUAGE, RIGHT_TO_LEFT}

_GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)
_HEBREW = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x5D0, 0x5D0 + 26))) * 2)
_LATIN_WORD = re.compile(r"[a-zæøåäöüß]{2,}", re.IGNORECASE)
_SPOKEN = ("aria-label", "aria-description", "alt", "title", "placeholder")
_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}
# Every translation ends with this tag. It must arrive as text.
_MARKUP = "s"


def write_catalogue(folder, *, with_real=False, language=LANGUAGE):
    if with_real:
        shutil.copytree(paths.LOCALES, folder)
    disguise = stretched if language == RIGHT_TO_LEFT else _disguised
    translate(add_language(all_notes(), language, folder), disguise)
    return folder


def translate(path, disguise, wanted=lambda number: True):
    po = read_po(path)
    for number, entry in enumerate(po.entries, 1):
        english = [entry.message.text, *[entry.message.plural] * (len(entry.forms) - 1)]
        if wanted(number):
            entry.forms = list(map(disguise, english))
    path.write_bytes(po.to_bytes())


def _spelt(text, spell):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else spell(part) for part in parts)


def _disguised(text):
    return _spelt(text, lambda part: part.translate(_GREEK)) + f"<{_MARKUP}>"


def stretched(text):
    """In Hebrew letters, with every vowel doubled: about a third longer than the English."""
    return _spelt(text, lambda part: re.sub("[aeiouAEIOU]", r"\g<0>\g<0>", part).translate(_HEBREW))


def bypasses(html):
    """Texts with Latin words, outside code and outside parts marked as another language."""
    scanner = _Scanner()
    scanner.feed(html)
    return scanner.found


class _Scanner(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = set()
        self._exempt = [False]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == _MARKUP:
            self.found.add("a translation's markup became an element")
        exempt = self._exempt[-1]
        if "lang" in attributes:
            exempt = attributes["lang"] not in (LANGUAGE, RIGHT_TO_LEFT)
        self._exempt.append(exempt or tag in ("script", "style", "code"))
        for name in _SPOKEN:
            self.handle_data(attributes.get(name) or "")
        if tag in _VOID:
            self._exempt.pop()

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._exempt.pop()

    def handle_data(self, data):
        if not self._exempt[-1] and set(_LATIN_WORD.findall(data.lower())) - NAMES:
            self.found.add(data.strip())

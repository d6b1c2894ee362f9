import re

import htpy as h

from mixbook.book import texts
from mixbook.book.rules import rule
from mixbook.games.mix import house_numbers
from mixbook.games.mix.ui.aid import aid
from mixbook.i18n import translator
from mixbook.i18n.message import placeholders
from mixbook.render.plain import plain_text

LINES = texts.load("aid").values()
SHOWN = re.findall(r"<li>.*?</li>", str(h.div[aid(translator("en")).boxes]))


def test_each_line_is_shown_with_the_kind_of_its_rule():
    marks = {"original": "•", "house": "[Our house rule]", "reading": "[Our reading]"}
    for entry, line in zip(LINES, SHOWN, strict=True):
        assert plain_text(line).startswith(marks[rule(entry.data["rule"]).kind])


def test_no_line_passes_a_number_of_ours_off_as_the_authors():
    ours = {name.lower() for name in vars(house_numbers)}
    for entry in LINES:
        if rule(entry.data["rule"]).kind == "original":
            assert not placeholders(entry.messages["text"].text) & ours


def test_numbers_come_from_the_engine():
    for entry in LINES:
        assert not re.search(r"(?<!act )\d", entry.messages["text"].text)

"""Gathers what can be found, in every language, as ideas and stems."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from mixbook.book import cards, texts
from mixbook.book.glossary import all_terms, listed, speaks
from mixbook.book.questions import questions_about
from mixbook.book.rules import Rule, all_rules
from mixbook.book.search.spelling import WORD
from mixbook.book.search.vocabulary import Vocabulary, Word
from mixbook.i18n import Translator, available_languages, translator
from mixbook.i18n.translator import UNTRANSLATED_MARK

# Each line of a rule or card, as its field and its words.
Reading: TypeAlias = list[tuple[str, list[Word]]]


class Idea(NamedTuple):
    """A pickaxe is a tool, so `tool` is `broader`.

    A `weak` idea, like `when`, is no topic. A `telling` one shows that a game is meant.
    """

    broader: tuple[str, ...]
    weak: bool
    telling: bool


class Line(NamedTuple):
    """A title, question or text. `field` is a column of the index."""

    field: str
    language: str
    text: str


class Corpus(NamedTuple):
    vocabulary: Vocabulary
    rules: Mapping[str, Reading]
    cards: Mapping[str, Reading]


def ideas() -> Mapping[str, Idea]:
    return {
        entry.id: Idea(
            tuple(entry.data.get("broader", ())),
            entry.data.get("weak", False),
            entry.data.get("telling", folder == "term"),
        )
        for folder in ("term", "word")
        for entry in texts.load(folder).values()
    }


def gather() -> Corpus:
    speakers = [translator(language) for language in available_languages()]
    vocabulary = Vocabulary({t.language: {} for t in speakers})
    for t in speakers:
        for idea, phrase in _phrases(t):
            vocabulary.define(phrase, t.language, idea)

    def learnt(lines: Iterable[Line]) -> list[Line]:
        translated = [line for line in lines if not line.text.endswith(UNTRANSLATED_MARK)]
        for line in translated:
            for word in WORD.findall(line.text):
                vocabulary.learn(word, line.language)
        return translated

    rules = {
        rule.id: learnt(line for t in speakers for line in _rule_lines(rule, t))
        for rule in all_rules().values()
    }
    names = {
        card: learnt(Line("title", t.language, cards.name(card, t)) for t in speakers)
        for card in cards.card_ids()
    }
    return Corpus(
        vocabulary,
        {rule_id: _read(lines, vocabulary) for rule_id, lines in rules.items()},
        {card: _read(lines, vocabulary) for card, lines in names.items()},
    )


def _phrases(t: Translator) -> Iterator[tuple[str, str]]:
    for folder in ("word", "term"):
        for entry in texts.load(folder).values():
            for key, message in entry.messages.items():
                if key != "definition" and speaks(t, message):
                    yield from ((entry.id, phrase) for phrase in listed(t.say(message)))


def _rule_lines(rule: Rule, t: Translator) -> Iterator[Line]:
    yield Line("title", t.language, rule.title(t))
    yield Line("text", t.language, rule.text(t))
    for key in ("silent", "missing", "change", "departure"):
        yield Line("aside", t.language, rule.part(key, t))
    for term in all_terms().values():
        if term.rule == rule.id:
            yield Line("title", t.language, term.name(t))
            yield Line("aside", t.language, term.definition(t))
    questions = questions_about(rule, t)
    if questions and not questions[-1].endswith(UNTRANSLATED_MARK):
        yield from (Line("asked", t.language, question) for question in questions)


def _read(lines: list[Line], vocabulary: Vocabulary) -> Reading:
    """A word with several meanings keeps those that the other languages bear out.

    English `die` is a cube or a death, but `Würfel` in the German text settles it.
    """
    read = [(line, vocabulary.read(line.text, line.language)) for line in lines]
    heard = {(idea, line.language) for line, words in read for w in words for idea in w.ideas}
    support = Counter(idea for idea, _ in heard)

    def settled(word: Word) -> Word:
        best = max((support[idea] for idea in word.ideas), default=0)
        return word._replace(ideas=tuple(idea for idea in word.ideas if support[idea] == best))

    return [(line.field, [settled(word) for word in words]) for line, words in read]

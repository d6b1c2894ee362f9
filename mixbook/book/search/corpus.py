"""Gathers what can be found, in every language, as ideas and stems."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from mixbook.book import cards, texts
from mixbook.book.glossary import all_terms, listed, speaks
from mixbook.book.questions import questions_about
from mixbook.book.rules import Rule, all_rules, gap_fillers
from mixbook.book.search.spelling import WORD, sentences
from mixbook.book.search.vocabulary import Vocabulary, Word
from mixbook.book.situations import OFF_TOPIC, Situation, situations
from mixbook.i18n import ENGLISH, Translator, available_languages, translator
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.plugins import plugins

NOWHERE = -1
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Idea(NamedTuple):
    """A pickaxe is a tool, so `tool` is `broader`.

    A `weak` idea, like `when`, is no topic. A `telling` one shows that a game is meant.
    One that `asks` says what kind of answer is wanted, such as a price.
    """

    broader: tuple[str, ...] = ()
    weak: bool = False
    telling: bool = False
    asks: bool = False


class Line(NamedTuple):
    """A title, a question or a sentence. `numbers` names the game's numbers that stand in it.

    `place` says how far into the rule's text it stands or is answered, in percent. Unlike a
    sentence's number, that holds in a language that joins or splits sentences.
    """

    field: str
    language: str
    text: str
    numbers: str = ""
    place: int = NOWHERE


Reading: TypeAlias = list[tuple[Line, list[Word]]]


class Corpus(NamedTuple):
    """`off_topic` is by language."""

    vocabulary: Vocabulary
    rules: Mapping[str, Reading]
    cards: Mapping[str, Reading]
    off_topic: Mapping[str, Sequence[str]]


def ideas() -> Mapping[str, Idea]:
    return {game: Idea(telling=True) for game in plugins()} | {
        entry.id: Idea(
            tuple(entry.data.get("broader", ())),
            entry.data.get("weak", False),
            entry.data.get("telling", folder == "term"),
            entry.data.get("asks", False),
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

    told: dict[tuple[str, str], list[Situation]] = defaultdict(list)
    for t in speakers:
        for one in situations(t.language):
            told[one.rule, t.language].append(one)
    rules = {
        rule.id: _translated(
            line for t in speakers for line in _rule_lines(rule, told[rule.id, t.language], t)
        )
        for rule in all_rules().values()
    }
    names = {
        card: _translated(
            Line("title", t.language, name)
            for t in speakers
            for name in dict.fromkeys([cards.name(card, t), cards.form(card, "subject", t)])
        )
        for card in cards.card_ids()
    }
    every = [line for lines in (*rules.values(), *names.values()) for line in lines]
    for t in speakers:
        said = " ".join(line.text for line in every if line.language == t.language)
        vocabulary.learn(WORD.findall(said), t.language)
    return Corpus(
        vocabulary,
        {rule_id: _read(lines, vocabulary) for rule_id, lines in rules.items()},
        {card: _read(lines, vocabulary) for card, lines in names.items()},
        {t.language: [one.text for one in told[OFF_TOPIC, t.language]] for t in speakers},
    )


def text_lines(rule: Rule, t: Translator) -> list[Line]:
    """The rule's sentences. `{weapon_price}` tells the search that one of them gives a price."""
    said = sentences(rule.text(t))
    message = rule.messages.get("text")
    english = sentences(message.text) if message else []
    if len(english) != len(said):
        english = [""] * len(said)
    ends = [0, *accumulate(len(text) + 1 for text in said)]
    middles = (50 * (start + end) // ends[-1] for start, end in pairwise(ends))
    return [
        Line("text", t.language, text, " ".join(_PLACEHOLDER.findall(source)), place)
        for text, source, place in zip(said, english, middles, strict=True)
    ]


def words_of(line: Line, vocabulary: Vocabulary) -> list[Word]:
    named = vocabulary.read(line.numbers, ENGLISH) if line.numbers else []
    words = vocabulary.read(line.text, line.language)
    said = {idea for word in words for idea in word.ideas}
    return [*words, *(word for word in named if word.ideas and said.isdisjoint(word.ideas))]


def _phrases(t: Translator) -> Iterator[tuple[str, str]]:
    for folder in ("word", "term"):
        for entry in texts.load(folder).values():
            for key, message in entry.messages.items():
                if key != "definition" and speaks(t, message):
                    yield from ((entry.id, phrase) for phrase in listed(t.say(message)))
    yield from ((game.id, game.name) for game in plugins().values())


def _translated(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if not line.text.endswith(UNTRANSLATED_MARK)]


def _rule_lines(rule: Rule, told: Iterable[Situation], t: Translator) -> Iterator[Line]:
    yield Line("title", t.language, rule.title(t))
    said = [] if rule.text(t).endswith(UNTRANSLATED_MARK) else text_lines(rule, t)
    yield from said
    # What an original leaves unsaid is found under the rule that says it.
    for key in ("missing", "change", "departure", *(() if gap_fillers(rule) else ("silent",))):
        if aside := rule.part(key, t):
            yield Line("aside", t.language, aside)
    for term in all_terms().values():
        if term.rule == rule.id:
            yield Line("title", t.language, term.name(t))
            yield Line("aside", t.language, term.definition(t))
    asked = questions_about(rule, t)
    if asked and not asked[-1].endswith(UNTRANSLATED_MARK):
        yield from (Line("asked", t.language, question) for question in asked)
    for one in told:
        # With another count of sentences, the number is that of an earlier text.
        place = said[one.sentence - 1].place if 0 < one.out_of == len(said) else NOWHERE
        yield Line("asked", t.language, one.text, place=place)


def _read(lines: list[Line], vocabulary: Vocabulary) -> Reading:
    """A word with several meanings keeps those that the other languages bear out.

    English `die` is a cube or a death, but `Würfel` in the German text settles it.
    """
    read = [(line, words_of(line, vocabulary)) for line in lines]
    heard = {(idea, line.language) for line, words in read for w in words for idea in w.ideas}
    support = Counter(idea for idea, _ in heard)

    def settled(word: Word) -> Word:
        if len(word.ideas) <= 1:
            return word
        best = max(support[idea] for idea in word.ideas)
        return word._replace(ideas=tuple(idea for idea in word.ideas if support[idea] == best))

    return [(line, [settled(word) for word in words]) for line, words in read]

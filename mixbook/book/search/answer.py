"""From a question to the rules and cards that answer it."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from mixbook.book.questions import gives_way
from mixbook.book.rules import Rule, all_rules, gap_fillers
from mixbook.book.search import contrast
from mixbook.book.search.coverage import evidence, names_another_game
from mixbook.book.search.index import Index, index
from mixbook.book.search.position import Question, Token, Worked
from mixbook.book.search.ranking import is_weak, rank
from mixbook.book.search.vocabulary import ARTICLE, CARD, PARTLY, Word
from mixbook.engine import BadInput
from mixbook.i18n import ENGLISH, translator
from mixbook.plugins import plugins

Filter: TypeAlias = Callable[[Rule], bool]

MAX_LENGTH = 300
MOST_WORDS = 14
MOST_RULES = 6
MOST_CARDS = 4
_STRAY_LETTERS = 2
_CARD_AND_A_WORD = 3

# A rule is listed if it has this share of the best score.
CUT_OFF = 0.4
# Where an original rule fits nearly as well as one of ours, the author's word comes first.
OURS = 0.9
# One of ours brings along the original that it completes, and a silent original brings ours.
TO_ORIGINAL = 0.9
TO_OURS = 0.6
# A rule counts so much if the question names another game, and if the reader is in another.
NOT_NAMED = 0.3
NOT_PLAYED = 0.6
# An answer is given if the question is likelier covered than off-topic.
CONVINCING = 0.0
# With less evidence than this, not even the nearest rules are named.
FAR_OFF = -2.0
MOST_NEAREST = 3


@dataclass(frozen=True, slots=True)
class Answer:
    """Best first. `cards_first` says that the question was about a card more than any rule.

    `unknown` holds the question's words that meant nothing to the search, as they were typed.
    `worked` is the engine's answer to a position. `nearest` are rules that were not good enough.
    """

    rules: tuple[Rule, ...] = ()
    cards: tuple[str, ...] = ()
    cards_first: bool = False
    words: tuple[Word, ...] = ()
    unknown: tuple[str, ...] = ()
    worked: Worked | None = None
    nearest: tuple[Rule, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rules or self.cards)

    @property
    def hits(self) -> list[Rule | str]:
        """Rules and card ids in one order."""
        return [*self.cards, *self.rules] if self.cards_first else [*self.rules, *self.cards]

    def matches_in(self, text: str, language: str) -> list[tuple[int, int]]:
        """Where a text has the question's words, or others that mean the same."""
        topical = (word for word in self.words if not is_weak(word, index()))
        sought = {key for word in topical for key in (word.ideas or (f"={word.stem}",))}
        found = index().vocabulary.read(text, language) if sought else []
        return sorted({w.span for w in found if not sought.isdisjoint((*w.ideas, f"={w.stem}"))})


def search(
    question: str, language: str = ENGLISH, among: Filter = lambda _: True, playing: str = ""
) -> Answer:
    """`language` is the page's and `playing` the reader's game. Both are only first guesses."""
    if len(question) > MAX_LENGTH:
        raise BadInput("search.too-long", limit=MAX_LENGTH)
    question = unicodedata.normalize("NFKC", question)[:MAX_LENGTH].strip()
    if not question:
        return Answer()
    if question.lower() in all_rules():
        return Answer((all_rules()[question.lower()],))
    known = index()
    spoken = known.vocabulary.language_of(question, language)
    read = known.vocabulary.read(question, spoken, mend=True)
    read = [w for w in read if w.known or w.stem.isdigit() or len(w.stem) > _STRAY_LETTERS]
    if names_another_game(read):
        return Answer()
    words = tuple({(w.ideas or w.stem): w for w in read}.values())[:MOST_WORDS]
    wording = contrast.odds(question, spoken, known.wordings)
    wordings = dict.fromkeys(known.contrasted.get(spoken, ()), wording)
    scores, odds = _scores([_with_kind(word, known) for word in words], playing, wordings, known)
    ranked = _best(scores, among)
    if _is_looked_up(question, words):
        odds = max(odds, CONVINCING)
    rules = ranked if odds >= CONVINCING else ()
    cards = _cards_named(read, known)
    tokens = [Token(question[slice(*w.span)], w.span[0], w.ideas, is_weak(w, known)) for w in read]
    if worked := _work_out(Question(question, tokens, [*cards]), language, among):
        cited = [all_rules()[rule_id] for rule_id in worked.rules]
        listed = tuple(filter(among, (*cited, *(one for one in rules if one not in cited))))
        return Answer(listed[:MOST_RULES], tuple(cards), worked=worked)
    topical = [word for word in words if not is_weak(word, known)]
    if not rules and len(question.split()) > 1:
        # One word of a question about something else is a coincidence.
        sure = all(w.known and (w.trust == 1 or len(topical) < _CARD_AND_A_WORD) for w in topical)
        cards = {card: own for card, own in cards.items() if own and sure}
    unknown = tuple(question[slice(*word.span)] for word in words if not word.known)
    nearest = ranked[:MOST_NEAREST] if FAR_OFF < odds < CONVINCING else ()
    # One who only names a card wants to see it. One who says more has a question of the rules.
    cards_first = any(cards.values()) and len(topical) <= _CARD_AND_A_WORD
    return Answer(rules, tuple(cards), cards_first, words, unknown, nearest=nearest)


def _is_looked_up(question: str, words: Sequence[Word]) -> bool:
    """One word of the book, alone or with a game's name. There is nothing more to weigh."""
    others = [word for word in words if not _names_a_game(word)]
    alone = len(question.split()) == 1 or len(others) < len(words)
    return alone and len(others) == 1 and others[0].known and others[0].trust > PARTLY


def _names_a_game(word: Word) -> bool:
    return len(word.ideas) == 1 and word.ideas[0] in plugins()


def _work_out(question: Question, language: str, among: Filter) -> Worked | None:
    t = translator(language)
    answers = (game.work_out(question, t) for game in plugins().values())
    return next((one for one in answers if one and among(all_rules()[one.rules[0]])), None)


def _with_kind(word: Word, known: Index) -> Word:
    """A word that only a card's name has, or "the troll", stands for that kind of card."""
    if word.ideas or not word.known or (known.lines_with(word.stem) and word.role != ARTICLE):
        return word
    named = (c for c, names in known.card_names.items() if any(word.stem in n for n in names))
    kinds = {known.card_terms[card] for card in named if card in known.card_terms}
    return word._replace(ideas=tuple(sorted(kinds)), role=CARD) if kinds else word


def _scores(
    words: Sequence[Word], playing: str, wordings: Mapping[str, int], known: Index
) -> tuple[dict[str, float], float]:
    """By rule id, and the evidence for the best. `wordings` is by game."""
    names = [word for word in words if _names_a_game(word)]
    if any(word.known and not is_weak(word, known) for word in words if word not in names):
        words = [word for word in words if word not in names]
    games = [word.ideas[0] for word in names] or ([playing] if playing else plugins())
    elsewhere = NOT_NAMED if names else NOT_PLAYED
    fits = rank(words, known)
    scores = {
        rule.id: fit.score * (1 if rule.game in games else elsewhere) * (OURS if rule.about else 1)
        for rule, fit in ((all_rules()[rule_id], fit) for rule_id, fit in fits.items())
    }
    if not scores:
        return {}, FAR_OFF
    best = max(scores, key=scores.__getitem__)
    return scores, evidence(words, fits[best], known, wordings.get(all_rules()[best].game))


def _best(scores: Mapping[str, float], among: Filter) -> tuple[Rule, ...]:
    shared = dict(scores)
    floor = CUT_OFF * max(scores.values(), default=0)
    for rule_id, score in scores.items():
        if score < floor:
            continue
        found = all_rules()[rule_id]
        partners = [(found.about, TO_ORIGINAL)] if found.about else []
        partners += [(filler.id, TO_OURS) for filler in gap_fillers(found)]
        for partner, share in partners:
            shared[partner] = max(shared.get(partner, 0), share * score)
    for found in map(all_rules().__getitem__, scores):
        if gives_way(found) and (fillers := [ours.id for ours in gap_fillers(found)]):
            ours = max(fillers, key=lambda rule_id: shared.get(rule_id, 0))
            shared[ours] = max(shared.get(ours, 0), shared[found.id])
            shared[found.id] = min(shared[found.id], TO_ORIGINAL * shared[ours])
    ranked = sorted(shared, key=lambda rule_id: (-shared[rule_id], rule_id))
    listed = (all_rules()[rule_id] for rule_id in ranked if shared[rule_id] >= floor)
    return tuple(filter(among, listed))[:MOST_RULES]


def _cards_named(words: Sequence[Word], known: Index) -> dict[str, bool]:
    """Cards whose whole name is in the question, or whose name has all of the question.

    True marks one that was named by a word, or a pair of words, that is its own.
    """
    asked = {word.stem for word in words}
    topic = {word.stem for word in words if not is_weak(word, known)}
    own = {word.stem for word in words if not word.ideas and not known.lines_with(word.stem)}

    def is_own(card: str, name: set[str]) -> bool:
        """To the rules a knight is any adventurer, but asked for alone he is the card.

        A card that is a term of the rules too, like the dungeon, comes after those.
        """
        alone = any(topic == name == {word.stem} and card not in word.ideas for word in words)
        return len(name) > 1 or bool(name & own) or alone

    def fits(name: set[str]) -> bool:
        return bool(name) and (name <= asked or (bool(own) and topic <= name))

    overlaps = {
        card: max(fitting, key=len)
        for card, names in known.card_names.items()
        if (fitting := [asked & name for name in map(set, names) if fits(name)])
    }
    longest = sorted(overlaps, key=lambda card: -len(overlaps[card]))[:MOST_CARDS]
    return {card: is_own(card, overlaps[card]) for card in longest}

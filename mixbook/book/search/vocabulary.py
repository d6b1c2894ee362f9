"""Turns words of any language into the ideas that all languages share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeAlias

from mixbook.book.search.spelling import (
    WORD,
    bases,
    nearest,
    plain,
    stem,
    undoubled,
    without_digraphs,
)

Ideas: TypeAlias = tuple[str, ...]
Span: TypeAlias = tuple[int, int]

FILLER = "filler"
# Words that hint at what the next one is: a thing after "the", another setting after "in".
ARTICLE = "article"
SETTING = "setting"
# The role of a word whose ideas come from the card that it names.
CARD = "card"

# How far to trust a word that is misspelt, of another language, or only partly known.
TYPO = 0.8
BORROWED = 0.8
PARTLY = 0.6

_LONGEST_PHRASE = 4
_LONGEST_WORD = 40
_SHORTEST_PART = 3
# So many letters are seldom shared by chance.
_LONG_WORD = 6
# What may join the parts of a compound.
_LINKS = ("", "s", "e", "n", "en", "es", "er")
_NUMBERED = re.compile(r"(?P<letters>\D+)\d*|\d+")
_LETTERS_OR_DIGITS = re.compile(r"\D+|\d+")
_CLAUSE = re.compile(r"[^,;:?!\n]+")


class Word(NamedTuple):
    """A word or set phrase at `span`. One with several `ideas` can mean any of them.

    `role` is `ARTICLE` or `SETTING` for a word that follows one. A capital counts as an article.
    """

    span: Span
    stem: str
    ideas: Ideas = ()
    trust: float = 1.0
    known: bool = True
    role: str = ""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """`entries[language][key]` lists ideas, with spaces between them.

    A key is a spelling, `=` and a plain spelling, or `~` and the stems of a word or phrase.
    `<` marks a word that gives the next a role, and `>` a stem that starts a phrase.

    `spellings` has the words that merely occur in the book. To save memory, those of one language
    and first letter are one string.
    """

    entries: dict[str, dict[str, str]]
    spellings: dict[str, str] = field(default_factory=dict)

    def define(self, phrase: str, language: str, idea: str) -> None:
        if idea in (ARTICLE, SETTING):
            self.entries[language][f"<{plain(phrase)}"] = idea
            return
        words = WORD.findall(phrase.lower())
        keys = [f"~{' '.join(stem(plain(word), language) for word in words)}"]
        if len(words) == 1:
            spellings = (f"={plain(words[0].replace('æ', typed))}" for typed in ("ae", "a"))
            keys = [words[0], *spellings, *(keys if idea != FILLER else ())]
        else:
            self.entries[language][f">{stem(plain(words[0]), language)}" if words else ">"] = ""
        for key in keys:
            others = (other for other in self._under(key, language) if other not in (FILLER, idea))
            self.entries[language][key] = " ".join([*others, idea])

    def learn(self, words: Iterable[str], language: str) -> None:
        """Note the words of the book, so that none is taken for a slip of the finger."""
        bare = {*map(plain, {*words})}
        forms = sorted(filter(None, {*bare, *(stem(word, language) for word in bare)}))
        for letter, alike in groupby(forms, lambda form: form[0]):
            self.spellings[language + letter] = f" {' '.join(alike)} "

    def language_of(self, text: str, likeliest: str) -> str:
        """The language with the most of its words, or failing that, of their parts and stems."""
        words = [plain(word[0]) for word in self._words(text, (0, len(text)))]
        known = {
            language: sum(f"={word}" in entries or self._is_spelt(word, language) for word in words)
            for language, entries in self.entries.items()
        }
        if not any(known.values()):
            known = {
                language: any(w.known for w in self.read(text, language)) for language in known
            }
        return max(known, key=lambda language: (known[language], language == likeliest))

    def read(self, text: str, language: str, *, mend: bool = False) -> list[Word]:
        """The words that carry meaning. `mend` allows for typos and for other languages."""
        words = (
            word
            for clause in _CLAUSE.finditer(text)
            for word in self._clause([*self._words(text, clause.span())], language, mend)
        )
        return [word for word in words if word.ideas != (FILLER,)]

    def _words(self, text: str, span: Span) -> Iterator[re.Match[str]]:
        """`day23` and `2d6` are two words each, but `d6`, `23rd` and `mp3` are one."""
        for word in WORD.finditer(text, *span):
            if word[0].isalpha() or self._listed(word[0]):
                yield word
                continue
            for part in _NUMBERED.finditer(text, *word.span()):
                letters = part["letters"] or ""
                is_word = len(letters) >= _SHORTEST_PART or self._listed(letters)
                if is_word and not self._listed(part[0]):
                    yield from _LETTERS_OR_DIGITS.finditer(text, *part.span())
                else:
                    yield part

    def _listed(self, word: str) -> bool:
        return any(self._meaningful(f"={plain(word)}", language) for language in self.entries)

    def _clause(self, found: list[re.Match[str]], language: str, mend: bool) -> Iterator[Word]:
        spelt = [plain(match[0])[:_LONGEST_WORD] for match in found]
        stems = [stem(word, language) for word in spelt]
        place = 0
        while place < len(found):
            starts_phrase = f">{stems[place]}" in self.entries[language]
            ahead = stems[place : place + (_LONGEST_PHRASE if starts_phrase else 1)]
            length, ideas = self._phrase(ahead, language)
            span = (found[place].start(), found[place + length - 1].end())
            if ideas:
                yield Word(span, "".join(ahead[:length]), ideas)
            else:
                words = self._word(found[place][0].lower()[:_LONGEST_WORD], span, language, mend)
                apart = self._apart(spelt[place:], ahead, language)
                if apart and words[0].ideas != (FILLER,):
                    words = [Word(span, ahead[0], (*apart, *words[0].ideas))]
                role = self._role(found, place, language) if mend else ""
                yield from (word._replace(role=role) for word in words) if role else words
            place += length

    def _role(self, found: Sequence[re.Match[str]], place: int, language: str) -> str:
        if not place:
            return ""
        before = self.entries[language].get(f"<{plain(found[place - 1][0])}", "")
        return before or (ARTICLE if found[place][0].istitle() else "")

    def _phrase(self, stems: Sequence[str], language: str) -> tuple[int, Ideas]:
        for length in range(len(stems), 1, -1):
            if ideas := self._under(f"~{' '.join(stems[:length])}", language):
                return length, ideas
        return 1, ()

    def _apart(self, words: Sequence[str], stems: Sequence[str], language: str) -> Ideas:
        """A verb parted from its particle: "knock him out", or "hauen sie ab" for "abhauen"."""
        if len(words[0]) < _SHORTEST_PART:
            return ()
        keys = [f"~{stems[0]} {later}" for later in stems[2:]]
        if len(words) > 1 and self.entries[language].get(f"={words[-1]}") == FILLER:
            keys.append(f"~{stem(words[-1] + words[0], language)}")
        for key in keys:
            if ideas := self._under(key, language):
                return ideas
        return ()

    def _word(self, typed: str, span: Span, language: str, mend: bool) -> list[Word]:
        typed = self._with_ae(typed, language) if mend else typed
        spellings = likeliest = [typed]
        if mend and (other := without_digraphs(typed)) != typed:
            spellings = [typed, other]
            likeliest = sorted(spellings, key=lambda s: not self._under(f"={plain(s)}", language))
        for spelling in likeliest:
            if ideas := self._ideas(spelling, language):
                return [Word(span, stem(plain(spelling), language), ideas)]
        for spelling in map(plain, spellings):
            if parts := self._compound(spelling, language):
                return [Word(span, stem(p, language), self._ideas(p, language)) for p in parts]
        for spelling in map(plain, spellings):
            if self._occurs(spelling, language):
                return [Word(span, stem(spelling, language))]
        unknown = [Word(span, stem(plain(typed), language), known=False)]
        return (mend and self._mended(typed, span, language)) or unknown

    def _with_ae(self, typed: str, language: str) -> str:
        """`narkamp` is `nærkamp` on a keyboard without æ, unless the book has it as it is."""
        if "æ" in typed or self._is_spelt(plain(typed), language):
            return typed
        others = (f"{typed[: a.start()]}æ{typed[a.end() :]}" for a in re.finditer("a", typed))
        return next((one for one in others if self._is_spelt(plain(one), language)), typed)

    def _mended(self, typed: str, span: Span, language: str) -> list[Word]:
        def trusted(spelling: str, spoken: str, trust: float) -> list[Word]:
            return [w._replace(trust=trust) for w in self._word(spelling, span, spoken, False)]

        word = plain(typed)
        languages = sorted(self.entries, key=lambda other: other != language)
        for other in languages[1:]:
            for spelling in (word, without_digraphs(word)):
                if self._meaningful(f"={spelling}", other) or self._is_spelt(spelling, other):
                    return trusted(spelling, other, BORROWED)
        for spoken in languages if len(word) > _LONG_WORD else [language]:
            if meant := nearest(word, self._starting_with(word[:1], spoken)):
                return trusted(meant, spoken, TYPO)
        if part := self._known_part(word, language):
            return trusted(part, language, TYPO if len(part) >= _LONG_WORD else PARTLY)
        return []

    def _starting_with(self, letter: str, language: str) -> dict[str, str]:
        """People seldom miss the first letter. Words with a meaning come first, and win a tie."""
        start = f"={letter}"
        listed = sorted(key[1:] for key in self.entries[language] if key.startswith(start))
        words = [*self.spellings.get(language + letter, "").split(), *listed][::-1]
        meant: dict[str, str] = {}
        for key, word in zip(undoubled(",".join(words)).split(","), words, strict=False):
            meant.setdefault(key, word)
        return meant

    def _ideas(self, word: str, language: str) -> Ideas:
        """The exact spelling counts first: `Bauer` and `bauen` share a stem and nothing else."""
        bare = plain(word)
        exact = self._under(word, language) or self._under(f"={bare}", language)
        if ideas := exact or self._under(f"~{stem(bare, language)}", language):
            return ideas
        keys = (f"={base}" for base in bases(bare, language))
        return self._under(next((k for k in keys if self._meaningful(k, language)), ""), language)

    def _compound(self, word: str, language: str) -> list[str]:
        """`Fallenwürfel` is `Fallen` and `Würfel`, if both mean something."""
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            head, rest = word[:cut], word[cut:]
            if not any(self._meaningful(mark + head, language) for mark in "=~"):
                continue
            for tail in (rest[len(link) :] for link in _LINKS if rest.startswith(link)):
                if len(tail) < _SHORTEST_PART or len(head + tail) <= _LONG_WORD:
                    continue
                # `Barbaren` is not `bar` twice.
                if self._ideas(tail, language) not in ((), (FILLER,)) and not tail.startswith(head):
                    return [head, tail]
                if tails := self._compound(tail, language):
                    return [head, *tails]
        return []

    def _known_part(self, word: str, language: str) -> str | None:
        """The longest known word within a new one: `wechsel` in `gewechselt`."""
        for length in range(len(word) - 1, _SHORTEST_PART, -1):
            last = len(word) - length
            for start in range(last, -1, -1) if length > _SHORTEST_PART + 1 else (last, 0):
                part = word[start : start + length]
                if any(self._meaningful(mark + part, language) for mark in "=~"):
                    return part
        return None

    def _occurs(self, word: str, language: str) -> bool:
        return self._is_spelt(word, language) or self._is_spelt(stem(word, language), language)

    def _is_spelt(self, word: str, language: str) -> bool:
        return f" {word} " in self.spellings.get(language + word[:1], "")

    def _meaningful(self, key: str, language: str) -> bool:
        return self._under(key, language) not in ((), (FILLER,))

    def _under(self, key: str, language: str) -> Ideas:
        return tuple(self.entries[language].get(key, "").split())

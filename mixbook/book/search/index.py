"""The search index: which lines hold each stem and idea. It is kept in the user's cache."""

import contextlib
import hashlib
import json
import math
import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from platformdirs import user_cache_path

from mixbook import paths, prepared
from mixbook.book import situations
from mixbook.book.rules import all_rules
from mixbook.book.search import contrast, corpus, stemmer
from mixbook.book.search.corpus import Idea, Reading
from mixbook.book.search.vocabulary import Vocabulary, Word
from mixbook.extras import extras
from mixbook.files import write_whole
from mixbook.i18n.languages import available_languages, catalogue_path, locales_folder
from mixbook.plugins import plugins

_OWN_SOURCES = ("book/search/*.py", "book/*.py", "book/texts/*/*.toml")
_GAME_SOURCES = ("*.py", "texts/**/*.toml", "cards/**/*.toml", "locales/**/*.po")
# With fewer lines than this on either side, a comparison of wordings is chance.
ENOUGH_EXAMPLES = 300
_SIZE_BYTES = 4


class Index:
    """A line is a rule's title, one of its sentences, or a question about it."""

    def __init__(self, image: bytes | memoryview) -> None:
        head, holders, weights, places, self.wordings = _parts(memoryview(image))
        stored = json.loads(str(head, "utf-8"))
        self.vocabulary = Vocabulary(stored["vocabulary"], stored["spellings"])
        for entries in self.vocabulary.entries.values():
            entries.update((key, sys.intern(ideas)) for key, ideas in entries.items())
        self.ideas = {name: Idea(*fields) for name, fields in stored["ideas"].items()}
        self.card_names: dict[str, list[list[str]]] = stored["cards"]
        self.card_terms: dict[str, str] = stored["card_terms"]
        self.rule_of: list[str] = []
        self.field_of: list[str] = []
        self.lines_of: dict[str, range] = {}
        for rule_id, fields in stored["rules"].items():
            self.lines_of[rule_id] = range(len(self.rule_of), len(self.rule_of) + len(fields))
            self.rule_of += [rule_id] * len(fields)
            self.field_of += map(sys.intern, fields)
        self.place_of = places.cast("b")
        #: By language, the games that have examples enough for `wordings` to know them.
        self.contrasted: dict[str, list[str]] = stored["contrasted"]
        #: How much each line says: the sum of its words' rarities.
        self.weight_of = weights.cast("H")
        self._holders = holders.cast("I")
        self._starts: dict[str, int] = stored["starts"]

    def lines_with(self, token: str) -> Sequence[int]:
        """`_holders` has, for one token after another, a count and then so many lines."""
        start = self._starts.get(token)
        return () if start is None else self._holders[start + 1 :][: self._holders[start]]

    def rarity(self, lines_with_it: float) -> float:
        return _rarity(lines_with_it, len(self.rule_of))


def idea_token(idea: str) -> str:
    """Stems have no underscore, so the two cannot be confused."""
    return f"_{idea}"


def implied_token(idea: str) -> str:
    """Stands wherever a narrower idea does."""
    return f"__{idea}"


def index() -> Index:
    """Built anew whenever a text or a catalogue has changed."""
    languages = available_languages()
    catalogues = map(catalogue_path, languages[1:])
    examples = (path for language in languages for path in situations.files(language))
    stamps = map(_stamp, (*catalogues, *examples))
    return _load(locales_folder(), (*stamps, *map(repr, extras().pack)))


@lru_cache(maxsize=1)
def _load(locales: Path, catalogues: tuple[str, ...]) -> Index:
    if prepared.source:
        return Index(prepared.source("search"))
    stamp = _digest(*catalogues, *sorted(map(_stamp, _sources())), stemmer.version())
    place = _digest(paths.PACKAGE, locales, *plugins()).hex()[:16]
    cached = user_cache_path("mixbook") / f"search-{place}.bin"
    with contextlib.suppress(OSError):
        content = memoryview(cached.read_bytes())
        seal, kept = content[: len(stamp)], content[len(stamp) :]
        if seal == _seal(stamp, kept):
            return Index(kept)
    image = build_image()
    with contextlib.suppress(OSError):
        write_whole({cached: _seal(stamp, image) + image})
    return Index(image)


def _sources() -> Iterator[Path]:
    yield from (path for pattern in _OWN_SOURCES for path in paths.PACKAGE.glob(pattern))
    for game in plugins().values():
        yield from (path for pattern in _GAME_SOURCES for path in game.folder.glob(pattern))


def build_image() -> bytes:
    ideas = corpus.ideas()
    vocabulary, rules, cards, off_topic = corpus.gather()
    lines = [(rule_id, words) for rule_id, reading in rules.items() for _, words in reading]
    found: dict[str, list[int]] = defaultdict(list)
    for number, (_, words) in enumerate(lines):
        said = {token for w in words for token in (w.stem, *map(idea_token, w.ideas))}
        wider = {name for w in words for idea in w.ideas for name in ideas[idea].broader}
        for token in sorted({*said, *map(implied_token, wider)}):
            found[token].append(number)
    rarity = {token: _rarity(len(numbers), len(lines)) for token, numbers in found.items()}

    def weight(word: Word) -> float:
        return min(rarity[token] for token in (word.stem, *map(idea_token, word.ideas)))

    wordings, contrasted = _contrast(rules, cards, off_topic)
    starts = accumulate((1 + len(numbers) for numbers in found.values()), initial=0)
    stored = {
        "vocabulary": vocabulary.entries,
        "spellings": vocabulary.spellings,
        "contrasted": contrasted,
        "ideas": ideas,
        "cards": {
            card: [[word.stem for word in words] for _, words in reading]
            for card, reading in cards.items()
        },
        "card_terms": {c: term for g in plugins().values() for c, term in g.card_terms().items()},
        "rules": {rule_id: [one.field for one, _ in reading] for rule_id, reading in rules.items()},
        "starts": dict(zip(found, starts, strict=False)),
    }
    parts = (
        json.dumps(stored, separators=(",", ":")).encode(),
        array("I", [n for numbers in found.values() for n in (len(numbers), *numbers)]).tobytes(),
        array(
            "H", [min(math.ceil(sum(map(weight, words))), 2**15) for _, words in lines]
        ).tobytes(),
        array("b", [one.place for reading in rules.values() for one, _ in reading]).tobytes(),
        wordings,
    )
    return b"".join(len(part).to_bytes(_SIZE_BYTES) + part for part in parts)


def _parts(image: memoryview) -> Iterator[memoryview]:
    """The long lists are read where they lie. As Python's numbers they are ten times the size."""
    while image:
        end = _SIZE_BYTES + int.from_bytes(image[:_SIZE_BYTES])
        yield image[_SIZE_BYTES:end]
        image = image[end:]


def _contrast(
    rules: Mapping[str, Reading],
    cards: Mapping[str, Reading],
    off_topic: Mapping[str, Sequence[str]],
) -> tuple[bytes, dict[str, list[str]]]:
    covered: dict[str, list[str]] = defaultdict(list)
    asked: Counter[tuple[str, str]] = Counter()
    for reading in (*rules.values(), *cards.values()):
        for line, _ in reading:
            covered[line.language].append(line.text)
    for rule_id, reading in rules.items():
        for line, _ in reading:
            asked[line.language, all_rules()[rule_id].game] += line.field == "asked"
    games = {
        language: [game for game in plugins() if asked[language, game] >= ENOUGH_EXAMPLES]
        for language, lines in off_topic.items()
        if len(lines) >= ENOUGH_EXAMPLES
    }
    return contrast.learn(covered, {one: off_topic[one] for one in games if games[one]}), games


def _rarity(lines_with_it: float, lines: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (lines - lines_with_it + 0.5) / (lines_with_it + 0.5))


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _seal(stamp: bytes, image: bytes | memoryview) -> bytes:
    """Matches only if the sources are unchanged and the file is whole."""
    return hashlib.sha256(stamp + hashlib.sha256(image).digest()).digest()

"""Whether a question is worded more like the book's lines or like questions on other things.

A naive Bayes model of words, their stems and pairs of words. To be small, it is a sorted array of
numbers, each a hash followed by a byte of log-odds.
"""

import math
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from mixbook.book.search.spelling import WORD, plain, stem

_SLOTS = 2**24
_BYTE = 256
_EVEN = _BYTE // 2
# What is added to each count, so that a word that only one side has used is not proof.
_SMOOTHING = 0.05


def learn(covered: Mapping[str, Sequence[str]], off_topic: Mapping[str, Sequence[str]]) -> bytes:
    """Both hold lines by language. Within a language the two sides weigh the same."""
    ours: dict[int, float] = defaultdict(float)
    theirs: Counter[int] = Counter()
    for language, lines in off_topic.items():
        here, elsewhere = _counts(covered[language], language), _counts(lines, language)
        scale = elsewhere.total() / here.total()
        for slot, count in here.items():
            ours[slot] += scale * count
        theirs.update(elsewhere)

    def entry(slot: int) -> int:
        ratio = (ours[slot] + _SMOOTHING) / (theirs[slot] + _SMOOTHING)
        return slot * _BYTE + _EVEN + round(math.log(ratio))

    return array("I", map(entry, sorted({*ours, *theirs}))).tobytes()


def odds(text: str, language: str, table: memoryview) -> int:
    """Above 0, the wording speaks for the book."""
    entries, total = table.cast("I"), 0
    for slot in _slots(text, language):
        place = bisect_left(entries, slot * _BYTE)
        if place < len(entries) and entries[place] // _BYTE == slot:
            total += entries[place] % _BYTE - _EVEN
    return total


def _counts(lines: Iterable[str], language: str) -> Counter[int]:
    return Counter(slot for line in lines for slot in _slots(line, language))


def _slots(text: str, language: str) -> set[int]:
    words = [*map(plain, WORD.findall(text))]
    stems = (f"~{stem(word, language)}" for word in words)
    pairs = map(" ".join, zip(["", *words], [*words, ""], strict=True))
    return {crc32(one.encode()) % _SLOTS for one in (*words, *stems, *pairs)}

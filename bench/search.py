"""The search's accuracy, speed and memory: `python -m bench.search [--misses] [FILE.tsv ...]`.

A line of a file is a language, a question, and the ids of the rules that answer it, separated by
tabs; no ids mark a question as off-topic. Exits 1 on a missed target. Times are wall-clock times.
"""

import argparse
import multiprocessing
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

import psutil

from bench.report import Figure, report
from tests.book.search.question_sets import (
    Question,
    is_answered,
    read_questions,
    short_answers,
    top_three,
)

SETS = Path(__file__).parents[1] / "tests" / "book" / "search"
HELD_OUT = sorted(SETS.glob("*held_out.tsv"))
# A typo, so that the first question loads every library.
FIRST_QUESTION = "wie viele Skellete habe ich am Anfang"


def in_new_process(work: Callable[..., Any], *args: object) -> Any:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, args)


def build_time(cache: str) -> float:
    os.environ["XDG_CACHE_HOME"] = cache
    from mixbook.book.search import prepare

    start = perf_counter()
    prepare()
    return perf_counter() - start


def costs(cache: str, questions: Sequence[Question]) -> tuple[float, list[float], int]:
    """The first question's time, the others', and the memory beyond what any chapter needs."""
    os.environ["XDG_CACHE_HOME"] = cache
    from mixbook.book.rules import all_rules

    all_rules()
    before, start = psutil.Process().memory_info().rss, perf_counter()
    from mixbook.book.search import search

    search(FIRST_QUESTION, "de")
    first, times = perf_counter() - start, []
    for question in questions:
        start = perf_counter()
        search(question.text, question.language)
        times.append(perf_counter() - start)
    return first, times, psutil.Process().memory_info().rss - before


def accuracy(path: Path, show_misses: bool) -> Iterator[Figure]:
    questions = read_questions(path)
    for question in questions if show_misses else ():
        if not is_answered(question, 1):
            print(question.language, question.text, " ".join(top_three(question)), sep="\t")
    for name, on_topic, places, share in (
        ("first", True, 1, 75),
        ("in the top three", True, 3, 92),
        ("off-topic, no hit", False, 3, 100),
    ):
        if asked := [question for question in questions if bool(question.answers) == on_topic]:
            right, total = sum(is_answered(question, places) for question in asked), len(asked)
            value = f"{right} of {total} ({right / total:.0%})"
            yield Figure(f"{path.name}: {name}", value, f"{share}%", 100 * right >= share * total)
    if kept := short_answers(questions):
        value = f"{sum(kept)} of {len(kept)} ({sum(kept) / len(kept):.0%})"
        name = f"{path.name}: a long rule, shortened, still answers"
        yield Figure(name, value, "92%", 100 * sum(kept) >= 92 * len(kept))


def speed(questions: Sequence[Question]) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as cache:
        build = in_new_process(build_time, cache)
        first, times, memory = in_new_process(costs, cache, questions)
    spread = f"median {1000 * statistics.median(times):.1f} ms, slowest {1000 * max(times):.1f} ms"
    yield Figure("a question", spread, "30 ms", max(times) <= 0.03)
    yield Figure("memory", f"{memory / 2**20:.1f} MiB", "15 MiB", memory <= 15 * 2**20)
    yield Figure("first question, with imports", f"{first:.2f} s", "0.5 s", first <= 0.5)
    yield Figure("building the index, once", f"{build:.1f} s", "5 s", build <= 5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=HELD_OUT, metavar="FILE.tsv")
    parser.add_argument("--misses", action="store_true", help="list the questions that failed")
    args = parser.parse_args()
    try:
        questions = [question for path in args.files for question in read_questions(path)]
    except (OSError, ValueError) as fault:
        parser.error(str(fault))
    figures = [figure for path in args.files for figure in accuracy(path, args.misses)]
    return report([*figures, *speed(questions)])


if __name__ == "__main__":
    sys.exit(main())

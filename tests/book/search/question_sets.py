"""Reads and scores files of questions, for the tests and for `bench.search`."""

from pathlib import Path
from typing import NamedTuple


class Question(NamedTuple):
    """Any of `answers` is right. A question without any is off-topic."""

    language: str
    text: str
    answers: tuple[str, ...]


def read_questions(path: Path) -> list[Question]:
    """Blank lines, `#` comments and a header line are passed over. `none` is no id."""
    questions = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        language, text, answers, *_ = (*line.split("\t"), "", "")
        if not line.strip() or line.startswith("#") or language.lower().startswith("lang"):
            continue
        if not text.strip():
            raise ValueError(f"{path}, line {number}: expected a language, a tab and a question")
        ids = [name for name in answers.replace("|", " ").split() if name != "none"]
        questions.append(Question(language, text, tuple(ids)))
    return questions


def top_three(question: Question) -> list[str]:
    """As `mixbook search` lists them, so a card takes up a place."""
    # Imported late, so that the benchmark can weigh the import.
    from mixbook.book.search import search

    return [getattr(hit, "id", hit) for hit in search(question.text, question.language).hits[:3]]


def is_answered(question: Question, places: int = 3) -> bool:
    found = top_three(question)[:places]
    return bool(set(found) & set(question.answers)) if question.answers else not found

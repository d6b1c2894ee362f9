"""Reads and scores files of questions, for the tests and for `bench.search`."""

import re
from pathlib import Path
from typing import NamedTuple


class Question(NamedTuple):
    """Any of `answers` is right. A question without any is off-topic.

    `sentences` such as "3 4/7" says which of the first rule's seven sentences hold the answer.
    """

    language: str
    text: str
    answers: tuple[str, ...]
    sentences: str = ""


def read_questions(path: Path) -> list[Question]:
    """Blank lines, `#` comments and a header line are passed over. `none` is no id."""
    questions = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        language, text, answers, sentences, *_ = (*line.split("\t"), "", "", "")
        if not line.strip() or line.startswith("#") or language.lower().startswith("lang"):
            continue
        if not text.strip():
            raise ValueError(f"{path}, line {number}: expected a language, a tab and a question")
        ids = [name for name in answers.replace("|", " ").split() if name != "none"]
        questions.append(Question(language, text, tuple(ids), sentences))
    return questions


def top_three(question: Question) -> list[str]:
    """As `mixbook search` lists them, so a card takes up a place."""
    # Imported late, so that the benchmark can weigh the import.
    from mixbook.book.search import search

    return [getattr(hit, "id", hit) for hit in search(question.text, question.language).hits[:3]]


def is_answered(question: Question, places: int = 3) -> bool:
    found = top_three(question)[:places]
    return bool(set(found) & set(question.answers)) if question.answers else not found


def short_answers(questions: list[Question]) -> list[bool]:
    """Whether the right rule, once shortened, still answers. Outdated labels are skipped."""
    from mixbook.book.rules import rule
    from mixbook.book.search import gist, search
    from mixbook.book.search.spelling import sentences
    from mixbook.i18n import translator

    results = []
    for question in questions:
        if label := re.fullmatch(r"([\d ]+)/(\d+)", question.sentences):
            right, t = rule(question.answers[0]), translator(question.language)
            said = sentences(right.text(t))
            if len(said) == int(label[2]):
                short = gist(right, search(question.text, question.language).words, t)
                results.append(any(said[int(number) - 1] in short for number in label[1].split()))
    return results

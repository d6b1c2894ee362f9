"""Fits `coverage.WEIGHTS` to the development questions: `python -m bench.search_weights`.

It also prints what each value of `CONVINCING` would do to them.
"""

from unittest.mock import patch

import numpy as np

from bench.search import SETS
from mixbook.book.search import answer, coverage
from tests.book.search.question_sets import is_answered, read_questions

NEWTON_STEPS = 15
THRESHOLDS = (-1, -0.5, 0, 0.5, 1, 1.5, 2, 3, 4, 6)


def observed(question):
    """Its signs, unless it never came to them, and whether it is answered if nothing is refused."""
    signs = {}

    def note(*about):
        signs.update(coverage.signs(*about))
        return answer.CONVINCING

    with patch.object(answer, "evidence", note):
        return signs, is_answered(question)


def fitted(signs, covered):
    """A logistic regression with a ridge of 1."""
    weights = np.zeros(signs.shape[1])
    for _ in range(NEWTON_STEPS):
        p = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * p * (1 - p)) @ signs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (covered - p) - weights)
    return weights.round(2)


def main():
    questions = [one for path in SETS.glob("*development.tsv") for one in read_questions(path)]
    seen, right = zip(*map(observed, questions), strict=True)
    names = list(next(filter(None, seen)))
    signs = np.array([[one.get(name, 0) for name in names] for one in seen])
    right, weighed = np.array(right), signs.any(axis=1)
    on_topic = np.array([bool(one.answers) for one in questions])
    # A wrong answer to a real question says nothing about either side.
    telling = weighed & (right | ~on_topic)
    unworded = signs * ["wording" not in name for name in names]
    columns = [fitted(seen[telling], on_topic[telling]) for seen in (signs, unworded)]
    for name, *weights in zip(names, *columns, strict=True):
        print(f'    "{name}": {tuple(map(float, weights))},')
    for title, weights in zip(("With examples", "Without"), columns, strict=True):
        print(title)
        for threshold in THRESHOLDS:
            refused = weighed & (signs @ weights < threshold)
            found = (right & ~refused)[on_topic].mean()
            silent = (right | refused)[~on_topic].mean()
            print(f"{threshold:4}: {found:.1%} in the top three, {silent:.1%} of off-topic refused")


if __name__ == "__main__":
    main()

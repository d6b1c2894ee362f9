"""What the exercises' texts say, written down from their words and not from their goals.

`task` says of a line whether it has done the task. Any other key is a mistake or `missed`, and says
what its text claims to have happened. A question is held by the answer that a reader would work out
from what is shown, and lists only those mistakes whose text claims more than a rule.
"""


def answer(right, claims=()):
    return {"task": lambda line: line.picked == str(right(line)), **dict(claims)}


def shown(line, name):
    return line.problem.values[name]


def made(line, verb):
    """What follows the verb, for each move with it."""
    return [move.split()[1:] for move in line.moves if move.split()[0] == verb]


def did(*moves):
    return lambda line: line.moves == list(moves)

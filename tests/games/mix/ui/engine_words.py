"""The event kinds and refusals that the engine's source can produce, with their values' names."""

import ast
from pathlib import Path

from mixbook.engine import TypedEvent
from mixbook.games import mix
from mixbook.games.mix import events

KINDS = [
    kind
    for kind in (*TypedEvent.__subclasses__(), *events.Own.__subclasses__())
    if kind.__module__ == events.__name__ and kind is not events.Own
]


def _calls(*callees):
    folder = Path(mix.__file__).parent
    for path in (
        *set(folder.glob("*.py")) - {folder / "plugin.py"},
        *folder.glob("cards/*.py"),
        *folder.glob("odds/*.py"),
    ):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in callees:
                yield node


def event_kinds():
    return {kind.kind for kind in KINDS}


def refusals():
    return {
        (call.args[-1].value, tuple(keyword.arg for keyword in call.keywords))
        for call in _calls("RuleViolation", "BadInput")
        if call.args[-1].value.startswith("mix.")
    }

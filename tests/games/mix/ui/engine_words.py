"""The event kinds and refusals that the engine's source can produce, with their values' names."""

import ast
from pathlib import Path

from mixbook.games import mix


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
    return {call.args[0].value for call in _calls("tell", "whisper", "announce")}


def refusals():
    return {
        (call.args[-1].value, tuple(keyword.arg for keyword in call.keywords))
        for call in _calls("RuleViolation", "BadInput")
        if call.args[-1].value.startswith("mix.")
    }

"""Finds the messages in Python source: `t(...)`, `t.plural(...)` and `Message(...)`."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from mixbook.i18n.message import Message

_TEXT_ARGUMENTS = {"t": 2, "t.plural": 3, "Message": 3}
_MAY_CALL = re.compile(rb"\b(?:t|plural|Message)\(")


def messages_in(source: Path) -> Iterator[Message]:
    """In the order in which they stand in the file."""
    code = source.read_bytes()
    nodes = ast.walk(ast.parse(code, source)) if _MAY_CALL.search(code) else ()
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for node in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if count := _TEXT_ARGUMENTS.get(_callee(node.func)):
            plural = [keyword.value for keyword in node.keywords if keyword.arg == "plural"]
            arguments = [*node.args, *plural][:count]
            texts = [a.value for a in arguments if isinstance(a, ast.Constant)]
            if len(texts) == len(arguments) >= 2 and texts[0]:
                yield Message(*map(str, texts))


def _callee(function: ast.expr) -> str:
    """The called name, without whatever holds the Translator: `self.t` is `t`."""
    match function:
        case ast.Attribute(value=owner, attr="plural"):
            return f"{_callee(owner)}.plural"
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return ""

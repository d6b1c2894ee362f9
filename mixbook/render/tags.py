"""htpy's elements with a quicker way to text, since drawing is most of what a tap costs.

htpy asks a protocol about every list, which is slow before Python 3.12, and passes each piece up
through a generator for each ancestor. These are htpy elements still, and mix with its own.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Self

import htpy
from htpy import Element, Node, fragment, html
from markupsafe import Markup

__all__ = ["Element", "Node", "html", "text_of"]

_needs_escaping = re.compile(r"""[&<>"']""").search


class _Tag(Element):
    __slots__ = ("_attrs", "_children", "_end", "_name")

    def __init__(self, name: str, attributes: str, children: Node, end: str) -> None:
        self._name, self._attrs, self._children, self._end = name, attributes, children, end

    def __call__(self, /, *given: Any, **named: Any) -> Self:
        if not named and len(given) == 1 and type(given[0]) is str:
            written = _selected(given[0])
        else:
            attributes: dict[str, Any] = {}
            for part in given:
                attributes.update(_shorthand(part) if isinstance(part, str) else part)
            for name in named:
                attributes[_spelled(name)] = named[name]
            written = _written(attributes)
        return type(self)(self._name, written, self._children, self._end)

    def __getitem__(self, children: Node) -> Self:
        return type(self)(self._name, self._attrs, children, self._end)

    def iter_chunks(self, context: object = None) -> Iterator[str]:
        yield text_of(self)


def __getattr__(name: str) -> Element:
    is_void = isinstance(getattr(htpy, name), htpy.VoidElement)
    tag = globals()[name] = _Tag(name, "", None, "" if is_void else f"</{name}>")
    return tag


def text_of(node: Node) -> Markup:
    pieces: list[str] = []
    _write(node, pieces.append)
    return Markup("".join(pieces))


def _write(node: Any, write: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is _Tag:
        write(f"<{node._name}{node._attrs}>")
        _write(node._children, write)
        write(node._end)
    elif kind is str:
        write(_escaped(node))
    elif kind is list or kind is tuple or kind is map:
        for child in node:
            _write(child, write)
    elif kind is Markup:
        write(node)
    elif kind is int:
        write(str(node))
    elif node is not None and kind is not bool:
        write(node.__html__() if hasattr(node, "__html__") else str(fragment[node]))


def _escaped(text: str) -> str:
    if not _needs_escaping(text):
        return text
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&#34;").replace("'", "&#39;")


def _written(attributes: Mapping[str, Any]) -> str:
    written = ""
    for name, value in attributes.items():
        if value is None or value is False:
            continue
        if name == "class":
            if names := _classes(value):
                written += f' class="{_escaped(str(names))}"'
        elif value is True:
            written += f" {name}"
        elif isinstance(value, (str, int)):
            written += f' {name}="{_escaped(str(value))}"'
        else:
            raise TypeError(f"{name} must be a string or an integer, not {value!r}")
    return written


@cache
def _spelled(keyword: str) -> str:
    return keyword.removesuffix("_").replace("_", "-")


@lru_cache(maxsize=2048)
def _selected(selector: str) -> str:
    return _written(_shorthand(selector))


@lru_cache(maxsize=2048)
def _shorthand(selector: str) -> dict[str, str]:
    """Reads "#id.class.class"."""
    anchor, *classes = selector.split(".")
    return ({"id": anchor.removeprefix("#")} if anchor else {}) | {"class": " ".join(classes)}


def _classes(names: Any) -> str:
    if isinstance(names, str) or not names:
        return names or ""
    if not isinstance(names, list) and isinstance(names, Mapping):
        return " ".join([name for name, wanted in names.items() if wanted])
    return " ".join([some for part in names if (some := _classes(part))])

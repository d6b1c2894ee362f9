"""Cuts the stylesheet down to what a page or figure can use. Most of it is for the games."""

import re
from collections.abc import Iterable, Iterator, Set
from itertools import groupby, pairwise
from typing import Any

import tinycss2

_CLASSES = re.compile(r' class="([^"]*)"')
_GROUPS = ("container", "media", "supports")


def styles_for(documents: Iterable[str], stylesheet: str, within: str = "") -> str:
    """With `within`, a selector, the rules hold only below an element that it matches."""
    used = {
        name for html in documents for names in _CLASSES.findall(html) for name in names.split()
    }
    rules = list(_kept(stylesheet, used, within))
    animations = re.findall(r"animation(?:-name)?:([^;}]*)", " ".join(rules))
    played = set(re.findall(r"[\w-]+", " ".join(animations)))
    return "\n".join(r for r in rules if not r.startswith("@keyframes") or r.split()[1] in played)


def _kept(source: Any, used: Set[str], within: str) -> Iterator[str]:
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword in _GROUPS:
            if inner := "".join(_kept(rule.content, used, within)):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.type == "at-rule":
            yield _one_line(rule.serialize())
        elif kept := [one for one in _selectors(rule.prelude) if _can_match(one, used)]:
            # Not nested in one rule, which Safari cannot read before 17.2.
            selectors = (f"{within} {tinycss2.serialize(one).strip()}".strip() for one in kept)
            yield _one_line(f"{', '.join(selectors)} {{{tinycss2.serialize(rule.content)}}}")


def _one_line(css: str) -> str:
    return re.sub(r"\s*\n\s*", " ", css)


def _selectors(prelude: list[Any]) -> list[list[Any]]:
    return [list(tokens) for comma, tokens in groupby(prelude, lambda x: x == ",") if not comma]


def _can_match(selector: list[Any], used: Set[str]) -> bool:
    """Whether the classes that it needs are there. `:is()` and `:has()` need one of their parts."""
    for before, part in pairwise(selector):
        if before == "." and part.type == "ident" and part.value not in used:
            return False
        choice = part.type == "function" and part.lower_name in ("is", "has", "where")
        if choice and not any(_can_match(one, used) for one in _selectors(part.arguments)):
            return False
    return True

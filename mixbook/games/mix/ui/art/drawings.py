"""Turns the drawings in this folder into SVG. `docs/cards.md` describes their few words."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

VIEW_BOX = "0 0 48 48"
COLOURS = {
    "ink": "#324",
    "night": "#546",
    "slate": "#889",
    "stone": "#bbc",
    "steel": "#dde",
    "bone": "#fed",
    "white": "#fff",
    "skin": "#fb9",
    "straw": "#ec8",
    "gold": "#fc3",
    "fire": "#f83",
    "red": "#d44",
    "pink": "#f9b",
    "wood": "#c85",
    "bark": "#854",
    "leaf": "#6b5",
    "pine": "#386",
    "slime": "#be6",
    "ice": "#aef",
    "blue": "#58d",
    "violet": "#96d",
}
_OUTLINE = 1.4
PEN = {
    "fill": "none",
    "stroke": COLOURS["ink"],
    "stroke-width": str(_OUTLINE),
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
}

_HERE = Path(__file__).parent
_CIRCLE = re.compile(r" ?O([\d.]+) ([\d.]+) ([\d.]+)")


@cache
def _file(path: Path) -> Mapping[str, str]:
    return tomllib.loads(path.read_text("utf-8"))


@cache
def drawings() -> Mapping[str, str]:
    return {name: steps for path in _HERE.glob("*.toml") for name, steps in _file(path).items()}


@cache
def icon_names() -> Collection[str]:
    return _file(_HERE / "icons.toml")


def svg_shapes(name: str) -> str:
    return "".join(_step(line) for line in drawings()[name].strip().splitlines())


def _step(line: str) -> str:
    match line.split():
        case ["shape", colour, *path]:
            return f'<path fill="{COLOURS[colour]}" d="{_path(path)}"/>'
        case ["patch", colour, *path]:
            return f'<path fill="{COLOURS[colour]}" stroke="none" d="{_path(path)}"/>'
        case ["draw", *path]:
            return f'<path d="{_path(path)}"/>'
        case ["line", colour, width, *path]:
            return _stroke(colour, float(width), path)
        case ["rod", colour, width, *path]:
            outline = _stroke("ink", float(width) + 2 * _OUTLINE, path)
            return outline + _stroke(colour, float(width), path)
        case ["use", name]:
            return svg_shapes(name)
        case ["use", name, x, y, scale]:
            return f'<g transform="matrix({scale} 0 0 {scale} {x} {y})">{svg_shapes(name)}</g>'
    raise ValueError(f"cannot draw {line!r}")


def _stroke(colour: str, width: float, path: list[str]) -> str:
    ink = "" if colour == "ink" else f' stroke="{COLOURS[colour]}"'
    return f'<path{ink} stroke-width="{width:g}" d="{_path(path)}"/>'


def _path(words: list[str]) -> str:
    """SVG path data, in which `Ox y r` is a circle."""
    return _CIRCLE.sub(
        lambda m: f"M{float(m[1]) - float(m[3]):g} {m[2]}a{m[3]} {m[3]} 0 1 0 0-.1z",
        " ".join(words),
    )

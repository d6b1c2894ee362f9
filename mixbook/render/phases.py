"""The rules in the book's order, by game and phase."""

from collections.abc import Callable, Iterable
from functools import cache

from htpy import Node

from mixbook.book.outline import rules_on
from mixbook.book.pages import pages_in
from mixbook.book.rules import Rule, all_rules
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.shell import part_name


@cache
def rules_in_order() -> tuple[Rule, ...]:
    """A rule that no page shows comes after those of its game."""
    shown = {r.id: r for game in plugins() for page in pages_in(game) for r in rules_on(page.id)}
    games = list(plugins())
    return tuple(sorted({**shown, **all_rules()}.values(), key=lambda r: games.index(r.game)))


def phase_name(phase: str, t: Translator) -> str:
    named = (m for game in plugins().values() for m in game.phases if m.context == f"phase.{phase}")
    return next(map(t.say, named), phase)


def phases_of(game: str | None) -> list[str]:
    games = [plugins()[game]] if game else plugins().values()
    return list(dict.fromkeys(m.context.removeprefix("phase.") for g in games for m in g.phases))


def place_of(rule: Rule, t: Translator) -> str:
    return f"{part_name(rule.game, t)} · {phase_name(rule.phase, t)}"


def by_phase(
    rules: Iterable[Rule],
    draw: Callable[[list[Rule]], Node],
    t: Translator,
    *,
    heading: h.Element = h.h3,
    unfolded: bool = False,
) -> Node:
    """A heading for each game, and below it a fold for each phase, filled by `draw`."""
    groups: dict[str, dict[str, list[Rule]]] = {}
    for rule in rules:
        groups.setdefault(rule.game, {}).setdefault(rule.phase, []).append(rule)
    return [
        h.div(".phases", data_part=game)[
            heading[part_name(game, t)],
            [
                kit.disclosure(
                    [phase_name(phase, t), " ", h.span(".badge")[len(phases[phase])]],
                    draw(phases[phase]),
                    start_open=unfolded,
                )
                for phase in dict.fromkeys((*phases_of(game), *phases))
                if phase in phases
            ],
        ]
        for game, phases in groups.items()
    ]

"""The day track with its countdown, and what a player owns."""

from functools import cache

from htpy import Node
from markupsafe import Markup

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.state import Phase, Player
from mixbook.games.mix.ui import pieces
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.games.mix.views import View
from mixbook.i18n import Translator
from mixbook.render import tags as h


def days_to_attack(day: int) -> int:
    """0 on the day of an attack, which comes after that day's work."""
    return min(attack - day for attack in numbers.ATTACK_DAYS if attack >= day)


def calendar(scene: Scene) -> Node:
    view, t = scene.view, scene.t
    today = (
        t("table.day", "Day {day} of {days}", day=view.day, days=numbers.DAYS)
        if view.day
        else t("table.day.setup", "Before day 1")
    )
    urgent = view.phase is not Phase.OVER and days_to_attack(view.day) <= 1
    return h.div(".mt-calendar")[
        h.strong[today],
        h.span(class_=["mt-countdown", {"mt-urgent": urgent}])[_countdown(view, t)],
    ]


def supplies(scene: Scene, player: Player) -> Node:
    t, cells = scene.t, crypt.cells(player, scene.cards)
    room = t("table.supplies.cells", "of {cells}", cells=cells)
    return h.span(".mt-supplies")[
        h.span(data_key=player.resources)[cached(pieces.counter, "resource", player.resources, t)],
        bool(cells or player.prisoners)
        and h.span[cached(pieces.counter, "prisoner", player.prisoners, t), " ", h.small[room]],
        bool(player.peasants_killed)
        and h.small[t("table.supplies.score", "Score: {score}", score=player.peasants_killed)],
    ]


def _countdown(view: View, t: Translator) -> str:
    left = days_to_attack(view.day)
    if view.phase is Phase.OVER or not view.day:
        return ""
    if view.attack:
        return t("table.countdown.now", "Under attack")
    if view.day + left == numbers.DAYS:
        if not left:
            return t("table.countdown.peasants-tonight", "Peasants tonight!")
        return t.plural(
            "table.countdown.peasants", "Peasants in {n} day", "Peasants in {n} days", left
        )
    if not left:
        return t("table.countdown.adventurers-tonight", "Adventurers tonight!")
    return t.plural(
        "table.countdown.adventurers", "Adventurers in {n} day", "Adventurers in {n} days", left
    )


@cache
def track(today: int) -> Markup:
    days = [
        h.span(
            class_={
                "mt-past": day < today,
                "mt-today": day == today,
                "mt-attack-day": day in numbers.ATTACK_DAYS,
            }
        )[day in numbers.ATTACK_DAYS and day]
        for day in range(1, numbers.DAYS + 1)
    ]
    return Markup(h.div(".mt-track", aria_hidden="true")[days])

"""The choices before a whole game: the opponent, and the rules that can be switched."""

from collections.abc import Mapping
from functools import cache

from htpy import Node

from mixbook.book.rules import Rule, all_rules
from mixbook.games.mix.ui import art
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.game_screen import Opponent
from mixbook.render.links import page_href

OPPONENTS = {
    "novice": Opponent(
        Message("game.bot.novice", "The Apprentice"),
        Message("game.bot.novice.about", "Plays like a beginner. Right for your first games."),
        art.icon("necromancer"),
    ),
    "expert": Opponent(
        Message("game.bot.expert", "The Archlich"),
        Message("game.bot.expert.about", "The all-rounder, and hard to beat."),
        art.icon("level"),
    ),
    "traps": Opponent(
        Message("game.bot.traps", "The Trapmaker"),
        Message("game.bot.traps.about", "Builds trap after trap."),
        art.icon("trap"),
    ),
    "spells": Opponent(
        Message("game.bot.spells", "The Bookworm"),
        Message("game.bot.spells.about", "Studies, and saves its spells for the end."),
        art.icon("spell"),
    ),
    "skeletons": Opponent(
        Message("game.bot.skeletons", "The Warlord"),
        Message("game.bot.skeletons.about", "Raises and arms a host of skeletons."),
        art.icon("skeleton"),
    ),
    "random": Opponent(
        Message("game.bot.random", "The Rattlebrain"),
        Message("game.bot.random.about", "Moves at random."),
        art.icon("nothing"),
    ),
}


@cache
def switchable_readings() -> Mapping[str, Rule]:
    rules = all_rules().values()
    return {rule.setting: rule for rule in rules if rule.setting and rule.game == "mix"}


def way_to_the_guide(t: Translator) -> Node:
    return h.a(".rule-link", href=page_href("mix-first-game", t))[
        h.span[t("game.lobby.guided", "Never played? Start with the guided game.")]
    ]


def reading_choices(readings: Mapping[str, str], t: Translator) -> Node:
    return kit.disclosure(
        t("game.lobby.readings", "Rules that you can switch"),
        [_reading(rule, readings, t) for rule in switchable_readings().values()],
    )


def readings_in_force(readings: Mapping[str, str], t: Translator) -> Node:
    return cached(_in_force, tuple(readings.items()), t)


def _in_force(readings: tuple[tuple[str, str], ...], t: Translator) -> Node:
    return kit.disclosure(
        t("game.readings", "The rules chosen for this game"),
        [
            h.p[kit.rule_link(rule.id, t), h.br, rule.text(t, dict(readings))]
            for rule in switchable_readings().values()
        ],
    )


def _reading(rule: Rule, readings: Mapping[str, str], t: Translator) -> Node:
    setting = rule.setting or ""
    options = [(option, rule.text(t, {setting: option})) for option in rule.options]
    chosen = readings.get(setting, rule.default)
    return h.div(".mt-reading")[
        kit.choice(rule.title(t), f"reading {setting}", options, chosen), kit.rule_link(rule.id, t)
    ]

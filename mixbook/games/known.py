"""The games that a record can name."""

from collections.abc import Mapping

from mixbook.engine.record import GameBuilder
from mixbook.plugins import Plugin, plugins


def _builder(plugin: Plugin) -> GameBuilder:
    return lambda settings: plugin.ruleset().from_settings(settings)


KNOWN_GAMES: Mapping[str, GameBuilder] = {name: _builder(one) for name, one in plugins().items()}

"""The one MIX table of exercises, sandboxes and whole games."""

from mixbook.games.mix.activities.table.game_table import GameTable
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.ui.table.display import Display

__all__ = ["Display", "GameTable", "MixPlay"]

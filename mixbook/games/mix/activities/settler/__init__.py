"""Settles a fight, or a whole attack, with what a real table has: its pieces and its dice."""

from mixbook.games.mix.activities.settler.activity import Settler

__all__ = ["Settler"]

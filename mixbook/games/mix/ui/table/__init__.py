"""Draws one player's view of a game of MIX, in every phase. `whole.draw_table` is the way in."""

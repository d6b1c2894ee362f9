"""Mastermind to play: a first code, a match, the referee and the surface of its lessons."""

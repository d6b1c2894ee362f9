"""All that can happen in a match of Mastermind."""

from mixbook.engine import TypedEvent
from mixbook.games.mastermind.codes import Code


# One line for each kind, so that they read as a table.
# fmt: off
# ruff: noqa: E701, E702
class RoundBegins(TypedEvent): round: int; codemaker: int
class CodeSet(TypedEvent): codemaker: int
class Guessed(TypedEvent): codebreaker: int; row: int; guess: Code
class Answered(TypedEvent): row: int; red: int; white: int
class Cracked(TypedEvent): rows: int
class RowsFull(TypedEvent): rows: int
class Revealed(TypedEvent): code: Code
class Scored(TypedEvent): codemaker: int; points: int
class MatchOver(TypedEvent): winner: int | None; scores: tuple[int, ...]

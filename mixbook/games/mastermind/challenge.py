"""A code, and the guesses at it, as a word that fits in a link.

It keeps the code from a glance only: with no server, the link must hold all that is needed.
"""

import base64
import hashlib
import secrets
from typing import NamedTuple

from mixbook.engine import BadInput, Play, Refusal
from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.moves import Guess, Move, SetCode
from mixbook.games.mastermind.state import State, View

GAME = Mastermind()

_SALT_BYTES = 3
_CHECK_BYTES = 2


class Challenge(NamedTuple):
    """The salt keeps a code from being known again by its link."""

    salt: bytes
    code: Code
    guesses: tuple[Code, ...] = ()

    @classmethod
    def of(cls, code: Code) -> "Challenge":
        GAME.variant.check_code(code)
        return cls(secrets.token_bytes(_SALT_BYTES), code)

    @classmethod
    def read(cls, word: str) -> "Challenge":
        """Raises BadInput for a word that was cut or changed."""
        try:
            raw = base64.b32decode(word + "=" * (-len(word) % 8), casefold=True)
            salt, plain = raw[:_SALT_BYTES], _masked(raw[:_SALT_BYTES], raw[_SALT_BYTES:])
            pegs, holes = [int(digit) for digit in plain[:-_CHECK_BYTES].hex()], GAME.variant.pegs
            code, *guesses = (tuple(pegs[at : at + holes]) for at in range(0, len(pegs), holes))
            challenge = cls(salt, code, tuple(guesses))
            challenge.play()
            if challenge.word == word.lower():
                return challenge
        except (ValueError, Refusal):
            pass
        raise BadInput("save.unreadable")

    @property
    def word(self) -> str:
        pegs = bytes.fromhex("".join(str(peg) for row in (self.code, *self.guesses) for peg in row))
        check = hashlib.shake_128(self.salt + pegs).digest(_CHECK_BYTES)
        raw = self.salt + _masked(self.salt, pegs + check)
        return base64.b32encode(raw).decode().rstrip("=").lower()

    def guess(self, code: Code) -> "Challenge":
        self.play().move(Guess(code))
        return self._replace(guesses=(*self.guesses, code))

    def play(self) -> Play[State, Move, View]:
        play = Play(GAME)
        play.move(SetCode(self.code))
        for guess in self.guesses:
            play.move(Guess(guess))
        return play


def _masked(salt: bytes, content: bytes) -> bytes:
    mask = hashlib.shake_128(salt).digest(len(content))
    return bytes(byte ^ other for byte, other in zip(content, mask, strict=True))

"""A whole match, against the computer or for two on one device, with the coach."""

from mixbook.activities.mastermind.match.activity import MastermindScreen


def create() -> MastermindScreen:
    return MastermindScreen()

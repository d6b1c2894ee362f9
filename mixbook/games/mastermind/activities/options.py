"""Turns the controls of `ui.options` into settings."""

from mixbook.activities.base import Action
from mixbook.games.mastermind.settings import Settings

_NUMBERS = ("colours", "pegs", "rows", "rounds", "first_codemaker")
_SWITCHES = ("code_repeats", "guess_repeats")
SETTINGS = (*_NUMBERS, *_SWITCHES)


def changed(settings: Settings, action: Action) -> Settings:
    """The settings after the action. The engine refuses a game that cannot be played."""
    text = action.argument or action.fields.get(action.verb, "")
    if not (text.isascii() and text.isdigit() and len(text) < 4):
        return settings
    value = text == "1" if action.verb in _SWITCHES else int(text)
    return Settings.from_json({**settings.to_json(), action.verb: value})

"""A record in words, for `mixbook replay`."""

from collections.abc import Iterator

from mixbook.engine.record import AnyPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.ui.log import Log
from mixbook.i18n import Translator


def tell(play: AnyPlay, viewer: int | None, t: Translator) -> Iterator[str]:
    assert isinstance(play.game, Mix)
    settings = play.game.settings
    players = play.view(viewer).players
    log = Log(t, viewer, cards=settings.cards, house=settings.house, players=players)
    speaker = ""
    yield t(
        "cli.replay.legend", "MIX, with our cards and house rules. A star marks a die that hits."
    )
    for event in play.log(viewer):
        who = log.who(event)
        if who != speaker:
            yield f"  {who}" if who else ""
        speaker = who
        yield f"    {log.text(event)}" if who else str(log.text(event))

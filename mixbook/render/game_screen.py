"""What surrounds any whole game: the lobby, the hand-over of the device, and its files."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from htpy import Node

from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h

MAX_NAME = 24
FRIEND = "friend"


class Opponent(NamedTuple):
    """A bot as the lobby offers it."""

    name: Message
    about: Message
    icon: Node = None


class HandOver(NamedTuple):
    title: str
    warning: str
    button: Node


_FRIEND = Opponent(
    Message("game.friend", "A friend on this device"),
    Message(
        "game.friend.about", "You take turns. Secrets stay hidden while the device changes hands."
    ),
)


@lru_cache(maxsize=64)
def player_name(seat: int, t: Translator) -> str:
    return t("game.player", "Player {number}", number=seat + 1)


def opponent_choice(
    bots: Mapping[str, Opponent],
    chosen: str | None,
    names: Sequence[str],
    afar: Node,
    t: Translator,
) -> Node:
    """`afar` is the way to a friend on another device."""
    options = [
        (key, [icon, h.span[h.b[t.say(name)], " ", h.small[t.say(about)]]])
        for key, (name, about, icon) in {**bots, FRIEND: _FRIEND}.items()
    ]
    fields = [
        kit.text_field(player_name(seat, t), f"name-{seat}", name, change="name", limit=MAX_NAME)
        for seat, name in enumerate(names)
    ]
    return h.div(".opponents")[
        kit.choice(t("game.against", "Play against"), "opponent", options, chosen or FRIEND),
        h.div(".player-names")[chosen is None and fields],
        h.div(".afar")[afar],
    ]


def way_back(t: Translator) -> Node:
    return kit.actions(kit.button(t("game.lobby.resume", "Back to my game"), "resume", focus=True))


def start_button(t: Translator, *, replaces: bool) -> Node:
    if not replaces:
        start = kit.button(t("game.lobby.start", "Start the game"), "start", style="primary")
        return h.div(".lobby-start")[kit.actions(start)]
    warning = t(
        "game.lobby.replaces",
        "A new game replaces the one you are playing. Download it first if you want to keep it.",
    )
    anew = kit.button(t("game.lobby.replace", "Give up and start again"), "start")
    return kit.notice("warn", h.p[warning], kit.actions(anew))


def new_button(t: Translator, *, over: bool) -> Node:
    return kit.button(t("game.new", "New game…"), "new", style="primary" if over else "quiet")


def files(t: Translator, *, has_game: bool, secret: bool) -> Node:
    holds = t("game.file.secret", "A downloaded game holds both players’ secrets.")
    fades = t(
        "game.file.fades",
        "Your game is saved in this browser only. Safari may delete it after a week away.",
    )
    return [
        has_game and kit.client_button(t("kit.download", "Download this game"), "download"),
        kit.client_button(t("kit.upload", "Open a saved game"), "upload"),
        has_game and h.p(".caption")[secret and f"{holds} ", h.span(".unless-persisted")[fades]],
    ]


def replace_words(t: Translator) -> str:
    return t("game.file.replaces", "That file would replace the game you are playing.")


def replace_question(t: Translator) -> Node:
    keep = kit.button(t("game.file.keep", "Keep my game"), "keep-game", style="primary", focus=True)
    answers = kit.actions(keep, kit.button(t("game.file.open", "Replace it"), "open-file"))
    return h.div(data_reveal=True)[kit.notice("warn", h.p[replace_words(t)], answers)]


def hand_over(name: str, other: str, t: Translator) -> HandOver:
    ready = t("game.curtain.ready", "I am {name}", name=name)
    return HandOver(
        t("game.curtain", "Pass the device to {name}", name=name),
        t("game.curtain.look-away", "{other}, look away!", other=other),
        kit.button(ready, "here", style="primary", focus=True),
    )


def hand_over_screen(hand_over: HandOver, picture: Node = None) -> Node:
    return h.div(".hand-over", data_key="hand-over", data_reveal=True)[
        picture, h.h3[hand_over.title], h.p[hand_over.warning], hand_over.button
    ]

"""What surrounds a game between two devices: the invitation, whose turn it is, and the end."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import urlencode

from htpy import Node

from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.game_screen import MAX_NAME
from mixbook.render.kept import kept
from mixbook.render.sharing import link_to_share

PAGE = "friends"
_PAGES_KEPT = 2000
_SEATS_IN_SIGHT = 2

Presence: TypeAlias = Literal["here", "away", "invited"]

_PRESENCE = {
    "here": Message("friends.here", "{name} is here"),
    "away": Message("friends.away", "{name} is away"),
    "invited": Message("friends.invited", "{name} is invited"),
}


class TakenSeat(NamedTuple):
    token: str
    friend: str


class Links(NamedTuple):
    """Whole addresses. `invitation` is the friend's seat."""

    own: str
    onlookers: str
    invitation: str | None


def seat_href(game: str, token: str, **query: str) -> str:
    """A browser sends what follows the # neither in a request nor as a Referer."""
    return f"{PAGE}?{urlencode({'game': game, **query})}#{token}"


def invite_button(t: Translator) -> Node:
    name = t("friends.invite", "Play a friend on another device")
    about = t("friends.invite.about", "You get a link to send. The options below apply.")
    return kit.button(h.span[h.b[name], " ", h.small[about]], "invite")


def needs_a_server(t: Translator) -> Node:
    return h.p(".caption", data_no_invite=True)[
        t(
            "friends.unavailable",
            "A game on two devices needs a server that both can reach and that keeps the game. "
            "This edition has none.",
        )
    ]


def seats_taken(game: str, seats: Sequence[TakenSeat], t: Translator) -> Node:
    links = [
        h.a(".btn", href=seat_href(game, token, lang=t.language))[
            t("friends.back-to", "Back to the game with {name}", name=friend)
            if friend
            else t("friends.back", "Back to the game with a friend")
        ]
        for token, friend in seats
    ]
    latest, earlier = links[:_SEATS_IN_SIGHT], links[_SEATS_IN_SIGHT:]
    return h.div(".seats-taken")[
        kit.actions(latest),
        bool(earlier)
        and kit.disclosure(t("friends.earlier", "Earlier games"), kit.actions(earlier)),
    ]


@kept(_PAGES_KEPT)
def status_bar(
    turn: str, others: tuple[tuple[str, Presence], ...], t: Translator, *, yours: bool
) -> Node:
    """The page's script shows the last part in place of the presence while the line is down."""
    return h.div(class_=["friends-status", {"yours": yours}])[
        h.b(data_turn="yours" if yours else "other")[turn],
        [
            h.span(data_friend=presence)[presence_words(name, presence, t)]
            for name, presence in others
        ],
        h.span(".reconnecting")[t("friends.reconnecting", "Reconnecting…")],
    ]


def presence_words(name: str, presence: Presence, t: Translator) -> str:
    return t.say(_PRESENCE[presence], name=name)


@kept(_PAGES_KEPT)
def invitation(link: str, t: Translator, *, reachable: bool) -> Node:
    only_here = t(
        "friends.only-here",
        "This link works only on this computer. For other devices, start the book with: {command}",
        command="mixbook serve --host 0.0.0.0",
    )
    return h.div(".friends-invitation")[
        h.h3[t("friends.invitation", "Let your friend scan this, or send the link")],
        link_to_share(link, t, mark="data-invite", qr=True),
        not reachable and kit.notice("warn", h.p[only_here]),
    ]


def name_field(name: str, t: Translator) -> Node:
    label = t("friends.name", "Your name")
    return kit.text_field(label, "name", name, enter="name", change="name", limit=MAX_NAME)


@kept(_PAGES_KEPT)
def links_and_name(links: Links, name: str | None, t: Translator) -> Node:
    own = t("friends.link.own", "Your seat, on any device. Keep this link to yourself.")
    return kit.disclosure(
        t("friends.links", "Links and name"),
        h.div[name is not None and name_field(name, t)],
        h.h4[own],
        link_to_share(links.own, t, mark="data-seat", qr=True),
        h.h4[t("friends.link.onlookers", "For onlookers, who see no secrets")],
        link_to_share(links.onlookers, t, mark="data-watch"),
        links.invitation
        and [
            h.h4[t("friends.link.friend", "Your friend’s seat")],
            link_to_share(links.invitation, t, mark="data-invite"),
        ],
    )


def replaying(t: Translator) -> Node:
    words = t("friends.replaying", "While you were away…")
    return kit.actions(h.b[words], kit.button(t("friends.skip", "Skip"), "skip-replay"))


def resign_button(t: Translator) -> Node:
    return kit.button(t("friends.resign", "Resign…"), "resign", style="quiet")


def resign_words(t: Translator) -> str:
    return t("friends.resign.ask", "If you resign, the game ends and your friend wins.")


def resign_question(t: Translator) -> Node:
    stay = kit.button(t("friends.resign.no", "Play on"), "play-on", style="primary", focus=True)
    answers = kit.actions(stay, kit.button(t("friends.resign.yes", "Resign"), "resign-now"))
    return h.div(data_reveal=True)[kit.notice("warn", h.p[resign_words(t)], answers)]


def rematch_words(friend: str, t: Translator, *, asked: bool, offered: bool) -> str:
    if asked:
        return t("friends.rematch.asked", "You have asked {name} for a rematch.", name=friend)
    return t("friends.rematch.offered", "{name} wants a rematch.", name=friend) if offered else ""


def ending(rematch: str, t: Translator, *, asked: bool) -> Node:
    again = kit.button(t("friends.rematch", "Rematch"), "rematch", style="primary", disabled=asked)
    record = kit.client_button(t("kit.download", "Download this game"), "download")
    return h.div(data_key=rematch, data_reveal=True)[h.p[rematch], kit.actions(again, record)]


def expiry(days: int, t: Translator) -> Node:
    return h.p(".caption")[
        t.plural(
            "friends.expiry",
            "The server keeps this game until nobody has moved for {n} day.",
            "The server keeps this game until nobody has moved for {n} days.",
            days,
        )
    ]

"""The one page of all games between devices, and the request that starts a game."""

from typing import Any

from htpy import Node
from tornado.web import HTTPError

from mixbook.activities.game.seats_taken import seats_key
from mixbook.book.outline import Block, page_with
from mixbook.book.pages import HOME, PageInfo, page_info
from mixbook.engine import BadInput, Refusal
from mixbook.engine.jsonfile import read_json
from mixbook.i18n import Translator, translator
from mixbook.plugins import plugins
from mixbook.render import friends as look
from mixbook.render import kit, shell
from mixbook.render import tags as h
from mixbook.render.errors import explain
from mixbook.render.links import block_href
from mixbook.web.friends.addresses import visitor_of
from mixbook.web.friends.hall import Hall
from mixbook.web.friends.table import game_screen, new_game
from mixbook.web.routes import BookHandler
from mixbook.web.template import document

_STATUS = {
    "friends.too-fast": 429,
    "friends.too-many-games": 429,
    "friends.server-full": 503,
    "friends.not-stored": 507,
}


class FriendsHandler(BookHandler):
    def initialize(self, hall: Hall, **shared: Any) -> None:  # type: ignore[override]
        super().initialize(**shared)
        self.hall = hall

    def check_xsrf_cookie(self) -> None:
        """There is no login to ride on, but another site must not use up its visitors' games."""
        if self.request.headers.get("Sec-Fetch-Site") == "cross-site":
            raise HTTPError(403)

    def get(self) -> None:
        t = translator(self.reader_language().language)
        self.set_header("Cache-Control", "private, no-cache")
        self.finish(seat_page(self._game(self.get_query_argument("game", "")), t))

    head = get

    async def post(self) -> None:
        self.check_xsrf_cookie()
        hall, t = self.hall, translator(self.reader_language().language)
        game, visitor = self._game(self.get_body_argument("game", "")), visitor_of(self.request)
        try:
            hall.admit(visitor)
            settings = read_json(self.get_body_argument("settings", "{}"))
            token = await hall.work(new_game, hall.store, game, settings, visitor, hall.limits)
        except Refusal as refusal:
            self.set_status(_STATUS.get(refusal.reason, 400))
            self.finish(_page(game, kit.notice("bad", h.p[explain(refusal, t)]), t))
        else:
            self.redirect(look.seat_href(game, token, lang=t.language), status=303)

    def _game(self, name: str) -> str:
        try:
            game_screen(name)
        except BadInput:
            raise HTTPError(404) from None
        return name


def seat_page(game: str, t: Translator) -> str:
    """The same for every seat: the link's secret part reaches the server over the line alone."""
    screen = game_screen(game)
    waiting = h.p(".friends-status")[t("friends.finding", "Finding your seat…")]
    board = h.section(
        "#game",
        class_={"activity": True, "wide": screen.wide},
        aria_label=screen.title(t),
        data_seats_key=seats_key(game),
    )[h.div(".frame")[waiting]]
    content = [
        h.noscript[kit.notice("info", h.p[t("friends.no-script", "The game needs JavaScript.")])],
        board,
        h.div("#line-refused", role="alert", hidden=True)[kit.notice("warn", h.p)],
    ]
    return _page(game, content, t, script="friends.js")


def _page(game: str, content: Node, t: Translator, script: str | None = None) -> str:
    lobby = Block("play", plugins()[game].whole_game or "")
    page: PageInfo = page_info(page_with(lobby) or HOME)
    title = t("friends.title", "{game} with a friend", game=plugins()[game].name)
    others = h.a(".btn.quiet", href=block_href(lobby, t))[t("game.new", "New game…")]
    body = [
        shell.masthead(page, t, lambda language: f"?game={game}&lang={language}"),
        h.main("#main")[h.h1(".unseen")[title], content, kit.actions(others)],
    ]
    return document(page, title, body, t, {"data-line": "starting"}, own_script=script)

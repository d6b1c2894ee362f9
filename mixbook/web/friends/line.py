"""The WebSocket between an open page and its table. Its first message names the seat."""

import asyncio
import contextlib
import json
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from tornado.iostream import StreamBufferFullError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from mixbook.activities.runner import Frame
from mixbook.engine import BadInput, Json, Refusal
from mixbook.engine.jsonfile import read_json
from mixbook.i18n import translator
from mixbook.render.errors import explain
from mixbook.web.friends import limits
from mixbook.web.friends.addresses import is_own_machine, visitor_of
from mixbook.web.friends.hall import Hall, Room
from mixbook.web.friends.limits import Allowance
from mixbook.web.friends.seat import Site
from mixbook.web.friends.table import ONLOOKER, Table
from mixbook.web.friends.visit import Visit

#: Close codes. A page tries again after any but the first.
GONE, REFUSED = 4004, 4029

_PING_SECONDS = 15
_HELLO_SECONDS = 20
_MAX_UNREAD_BYTES = 2_000_000
_MAX_PAGE_ID = 40

_log = logging.getLogger(__name__)


class LineHandler(WebSocketHandler):
    def initialize(self, root: str, hall: Hall) -> None:
        self._root, self._hall = root, hall
        self._visitor = visitor_of(self.request)
        self._messages = Allowance(*limits.MESSAGES_PER_PAGE)
        self._t = translator()
        self._connected = False
        self._place: tuple[int, Room] | None = None
        self._visit: Visit | None = None
        self._role, self._page, self._here = ONLOOKER, "", False

    @property
    def max_message_size(self) -> int:
        return limits.MAX_MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self) -> None:
        self.set_nodelay(True)
        self.ws_connection.stream.max_write_buffer_size = _MAX_UNREAD_BYTES  # type: ignore[union-attr]
        self._connected = True
        self._hall.pages[self._visitor] += 1
        self._loop = asyncio.get_running_loop()
        self._patience = self._loop.call_later(_HELLO_SECONDS, self._end, REFUSED)

    async def on_message(self, text: str | bytes) -> None:
        if not self._connected:
            return
        try:
            if not self._messages.spend():
                raise Refusal("friends.too-fast")
            await self._take(_message(text))
        except Refusal as refusal:
            self._send({"refused": explain(refusal, self._t)})
            self._end(GONE if refusal.reason == "friends.gone" else REFUSED)

    def on_close(self) -> None:
        if not self._connected:
            return
        self._connected = False
        self._patience.cancel()
        self._hall.pages[self._visitor] -= 1
        if not self._hall.pages[self._visitor]:
            del self._hall.pages[self._visitor]
        if self._place:
            game, room = self._place
            self._hall.leave(game, self)
            self._parting = asyncio.ensure_future(self._tell_all(room))

    async def _take(self, message: dict[str, Json]) -> None:
        match self._place, self._visit, message:
            case None, _, {"type": "hello", "token": str(token), "page": str(page)}:
                self._t = translator(str(message.get("language")))
                self._page, self._here = page[:_MAX_PAGE_ID], message.get("here") is not False
                await self._sit_down(token, message.get("shown"))
            case (_, room), Visit(), {"type": "beat", "here": bool(here)}:
                self._send({})
                if here != self._here:
                    self._here = here
                    await self._tell_all(room)
            case (_, room), Visit() as visit, _:
                async with room.turn:
                    await self._spread_news(room, partial(self._draw, visit, message))
            case _:
                raise BadInput("action.unknown")

    async def _sit_down(self, token: str, shown: Json) -> None:
        hall = self._hall
        hall.admit(self._visitor)
        if hall.pages[self._visitor] > limits.MAX_PAGES_PER_ADDRESS:
            raise Refusal("friends.too-many-pages")
        if not (found := await hall.work(hall.store.find, token)):
            raise Refusal("friends.gone", days=limits.IDLE_DAYS)
        if not self._connected:
            return
        game, self._role, standing = found
        room = hall.enter(game, self)
        self._place = game, room
        self._patience.cancel()
        self._make_room(room)
        async with room.turn:
            if not room.table or room.table.standing != standing:
                room.table = await hall.work(_up_to_date, room.table, hall, game)
            self._visit = Visit(room.table, self._role, self._page, self._site(), self._t)
            await hall.work(room.table.join, self._role)
            await hall.work(self._visit.screen.replay_since, shown)
            await self._spread_news(room)

    def _make_room(self, room: Room) -> None:
        """A page that comes back has given up its old line, whether or not we have noticed."""
        for line in [line for line in room.lines if line._role == self._role]:
            if line is not self and line._page == self._page:
                line._end(REFUSED)
        limit = limits.MAX_ONLOOKERS if self._role == ONLOOKER else limits.MAX_PAGES_PER_SEAT
        if sum(line._role == self._role for line in room.lines) > limit:
            raise Refusal("friends.too-many-pages")

    def _site(self) -> Site:
        origin = self.request.headers.get("Origin", f"http://{self.request.host}")
        if not is_own_machine(origin):
            return Site(origin + self._root)
        if address := self._hall.network_address:
            return Site(f"http://{address}{self._root}")
        return Site(origin + self._root, reachable=False)

    async def _tell_all(self, room: Room) -> None:
        async with room.turn:
            await self._spread_news(room)

    async def _spread_news(self, room: Room, answer: Callable[[], None] | None = None) -> None:
        """One job does it all, so that a move and the friend's sight of it queue only once."""
        if room.table:
            room.table.present = frozenset(line._role for line in room.lines if line._here)
        # The players before the onlookers.
        lines = sorted(room.lines, key=lambda line: line._role)

        def spread() -> None:
            if answer:
                answer()
            for line in lines:
                if line._visit and line._visit.behind:
                    line._draw(line._visit, None)

        await self._hall.work(spread)

    def _draw(self, visit: Visit, request: dict[str, Json] | None) -> None:
        """Runs in a worker's thread."""
        self._loop.call_soon_threadsafe(self._send, _guarded(visit, request))

    def _send(self, frame: Frame) -> None:
        try:
            sent = self.write_message(json.dumps(frame))
        except StreamBufferFullError:
            self.ws_connection.stream.close()  # type: ignore[union-attr]
        except WebSocketClosedError:
            pass
        else:
            sent.add_done_callback(_ignore_a_closed_line)

    def _end(self, code: int) -> None:
        self.close(code)
        self.on_close()


def _message(text: str | bytes) -> dict[str, Json]:
    with contextlib.suppress(BadInput):
        if isinstance(message := read_json(text), dict):
            return message
    raise BadInput("action.unknown")


def _up_to_date(table: Table | None, hall: Hall, game: int) -> Table:
    if table is None:
        return Table(hall.store, game)
    table.refresh()
    return table


def _guarded(visit: Visit, request: dict[str, Json] | None) -> Frame:
    """The answer, or without a request the news. A bug in one drawing must not end other lines."""
    try:
        return visit.news() if request is None else visit.answer(request)
    except Refusal:
        raise
    except Exception:
        _log.exception("A game of %s failed", visit.table.plugin)
        return {"failed": visit.failure(), "reply": request is not None}


def _ignore_a_closed_line(sent: "asyncio.Future[None]") -> None:
    if not sent.cancelled():
        sent.exception()

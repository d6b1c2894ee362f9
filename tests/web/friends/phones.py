"""A player without a browser, who speaks to the server as `friends.js` does."""

import asyncio
import html
import json
import re
import secrets
from urllib.parse import urlencode

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.web.clients import PATIENCE_SECONDS, Closed
from tests.web.hosts import fetch

_BUTTON = re.compile(r'<button[^>]*? class="([^"]*)" data-action="([^"]*)"([^>]*)>')


def ask_for_game(url, game="mastermind", settings=None, **headers):
    body = urlencode({"game": game, "settings": json.dumps(settings or {})})
    form = "application/x-www-form-urlencoded"
    return fetch(url, "friends", "POST", body, Content_Type=form, **headers)


def new_game(url, *about, **headers):
    """The inviter's token."""
    answer = ask_for_game(url, *about, **headers)
    assert answer.status == 303, answer.content
    return answer.headers["Location"].partition("#")[2]


def buttons(drawing):
    """The classes of the enabled buttons, by their actions."""
    found = _BUTTON.findall(drawing)
    return {
        html.unescape(action): style for style, action, more in found if " disabled" not in more
    }


def token_in(drawing, mark):
    return re.search(rf'<a {mark} href="[^"#]*#(\w+)"', drawing)[1]


def next_taps(drawing, chooser):
    """Taps that take any of the games a step on, by what is on the screen alone."""
    offered = buttons(drawing)
    for action in ("game-anyway", "game-next", "skip-replay", "draw", "swap", "reveal"):
        if action in offered:
            return [action]
    if "guess" in offered:
        pegs = [action for action in offered if action.startswith("peg ")]
        return [*chooser.sample(pegs, 4), "guess"]
    allowed = {action: style for action, style in offered.items() if "barred" not in style}
    moves = [action for action in allowed if action.startswith("move ")]
    main = [action for action in moves if "primary" in allowed[action]]
    picks = [action for action in allowed if action.startswith("table-pick")]
    hurry = [action for action in ("game-finish-fight", "game-skip") if action in offered]
    cards = [action for action in allowed if action.startswith("table-card")]
    if cards and main and chooser.random() < 0.2:
        return [chooser.choice(cards)]
    if "table-cancel" in offered:
        places = [action for action in moves if action.startswith("move place")]
        return [chooser.choice(places or ["table-cancel"])]
    choices = (hurry or main) if chooser.random() < 0.7 else []
    return [chooser.choice(choices or moves or picks)]


class Phone:
    """Keeps reading, so that `frame` is the latest. `news` is set by each frame sent unasked."""

    def __init__(self, token, language="en"):
        self.token, self.language = token, language
        self.page, self.number = secrets.token_hex(4), 0
        self.frame, self.refused = {}, None
        self.news = asyncio.Event()

    async def connect(self, url, **headers):
        request = HTTPRequest(f"ws{url.removeprefix('http')}friends/line", headers=headers)
        self._replies = asyncio.Queue()
        self.socket = await websocket_connect(
            request, compression_options={}, on_message_callback=self._reader(self._replies)
        )
        hello = {"type": "hello", "token": self.token, "page": self.page}
        self.write({**hello, "shown": self.frame.get("shown"), "language": self.language})
        await self.ask({"type": "open", "saved": None})
        return self

    def _reader(self, replies):
        def read(text):
            frame = None if text is None else json.loads(text)
            if frame and "html" in frame:
                self.frame = frame
            if frame and "refused" in frame:
                self.refused = frame["refused"]
            elif frame is None or frame.get("reply"):
                replies.put_nowait(frame)
            elif frame:
                self.heard(frame)

        return read

    def heard(self, frame):
        self.news.set()

    @property
    def html(self):
        return self.frame["html"]

    @property
    def to_move(self):
        return 'data-turn="yours"' in self.html

    @property
    def over(self):
        return 'data-client="download"' in self.html

    def request(self, action, **fields):
        self.number += 1
        seen = re.search(r'data-moment="([^"]*)"', self.html)[1]
        return {
            "type": "act",
            "action": action,
            "fields": fields,
            "seen": seen,
            "number": self.number,
        }

    def write(self, message):
        self.socket.write_message(json.dumps(message)).add_done_callback(lambda s: s.exception())

    async def reply(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            frame = await self._replies.get()
        if frame is None:
            raise Closed(self.socket.close_code)
        assert "failed" not in frame
        return frame

    async def ask(self, request):
        self.write(request)
        return await self.reply()

    async def tap(self, *actions, **fields):
        for action in actions:
            await self.ask(self.request(action, **fields))
        return self

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition(self):
                self.news.clear()
                await self.news.wait()
        return self

    def hang_up(self):
        self.socket.close()


async def two_phones(url, *about, kind=Phone, **headers):
    inviter = await kind(new_game(url, *about, **headers)).connect(url, **headers)
    return inviter, await kind(token_in(inviter.html, "data-invite")).connect(url, **headers)


async def mover_of(phones):
    """The phone whose turn it is, once its frame says so; either one if the game is over."""
    while not (ready := [phone for phone in phones if phone.to_move or phone.over]):
        await asyncio.sleep(0.002)
    return ready[0]

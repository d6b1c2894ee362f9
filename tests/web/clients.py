"""A reader without a browser, who speaks the widget protocol as the page's script does."""

import asyncio
import json
import re

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from mixbook.widgets.board import WIDGET_VIEW

PAGE = "mastermind-box"
BOARD = "play-mastermind.crack"
PATIENCE_SECONDS = 120


class Closed(Exception):
    def __init__(self, code):
        super().__init__(f"closed with code {code}")
        self.code = code


def comm_message(comm_id, request):
    content = {"comm_id": comm_id, "data": {"method": "custom", "content": request}}
    return {"channel": "shell", "header": {"msg_type": "comm_msg"}, "content": content}


class Client:
    """`async with Client(url) as reader` waits for the board; `saved` is its latest save."""

    def __init__(self, url, page=PAGE, board=BOARD, *, saved=None, headers=None):
        self._request = HTTPRequest(
            f"ws{url.removeprefix('http')}{page}.ipynb/channels", headers=headers
        )
        self._anchor = board
        self.saved = saved
        self.html = ""

    async def __aenter__(self):
        self.socket = await websocket_connect(self._request, compression_options={})
        try:
            if self._anchor is None:
                self.front_end = await self._next("front_end")
                return self
            output = await self._next("display_data")
            while output["metadata"]["mixbook"]["anchor"] != self._anchor:
                output = await self._next("display_data")
            self.comm_id = output["data"][WIDGET_VIEW]["model_id"]
            await self.ask({"type": "open", "saved": self.saved})
        except BaseException:
            self.socket.close()
            raise
        return self

    async def __aexit__(self, *_error):
        self.socket.close()
        # Lets the closing frame out before the event loop ends.
        await asyncio.sleep(0.01)

    @property
    def actions(self):
        buttons = re.findall(r"<button[^>]*>", self.html)
        enabled = (button for button in buttons if not re.search(r" disabled[ >]", button))
        return [action for b in enabled for action in re.findall(r'data-action="([^"]*)"', b)]

    async def ask(self, request):
        await self.socket.write_message(json.dumps(comm_message(self.comm_id, request)))
        answer = await self._next("comm_msg")
        assert answer["comm_id"] == self.comm_id
        frame = answer["data"]["content"]
        assert "failed" not in frame
        self.html = frame["html"]
        self.saved = frame.get("save", self.saved)
        return frame

    async def act(self, action, **fields):
        return await self.ask({"type": "act", "action": action, "fields": fields})

    async def goodbye(self, patience=PATIENCE_SECONDS):
        """The code with which the server closes the socket."""
        try:
            await self._next(None, patience)
        except Closed as closed:
            return closed.code

    async def _next(self, kind, patience=PATIENCE_SECONDS):
        async with asyncio.timeout(patience):
            while (text := await self.socket.read_message()) is not None:
                message = json.loads(text)
                if message["header"]["msg_type"] == kind:
                    return message["content"]
        raise Closed(self.socket.close_code)

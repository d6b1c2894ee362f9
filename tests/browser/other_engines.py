"""Drives the system's Firefox by WebDriver BiDi, and its WebKitGTK by classic WebDriver.

Playwright drives only its own builds of these. A `script` is the text of a function.
"""

import contextlib
import json
from http.client import HTTPConnection

from websocket import create_connection

from tests.web.hosts import Host, free_port, needs, wait_until

PATIENCE_SECONDS = 60


def _click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _typing(text):
    steps = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": steps}]


def _home(folder):
    return {"HOME": str(folder)} | {
        f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")
    }


class Engine:
    def click_at(self, x, y):
        self.perform(_click_at(x, y))

    def type(self, text):
        self.perform(_typing(text))


class Firefox(Engine):
    def __init__(self, stack, folder):
        command = [needs("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
        command += ["--remote-debugging-port", free_port()]
        host = stack.enter_context(Host(command, r"listening on (ws://\S+)\s", env=_home(folder)))
        self._line = create_connection(
            f"{host.announced[1]}/session", timeout=PATIENCE_SECONDS, suppress_origin=True
        )
        stack.callback(self._line.close)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 390, "height": 720}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._line.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def _evaluate(self, expression):
        target = {"context": self._tab}
        done = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def run(self, script):
        result = self._evaluate(f"(async () => JSON.stringify(await ({script})() ?? null))()")
        return json.loads(result["value"])

    def perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def choose_file(self, script, path):
        element = {"sharedId": self._evaluate(f"({script})()")["sharedId"]}
        self._ask("input.setFiles", context=self._tab, element=element, files=[str(path)])


class WebKit(Engine):
    def __init__(self, stack, folder):
        driver, self._port = needs("WebKitWebDriver"), free_port()
        screen = [needs("Xvfb"), "-displayfd", 1, "-nolisten", "tcp"]
        display = stack.enter_context(Host(screen, r"(?m)^(\d+)$")).announced[1]
        env = _home(folder) | {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(Host([driver, f"--port={self._port}"], "", env=env))
        wait_until(self._listens)
        self._session = "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]
        stack.callback(self._ask, "", "DELETE")

    def _listens(self):
        with contextlib.suppress(OSError), self._connection() as connection:
            connection.connect()
            return True

    def _connection(self):
        return contextlib.closing(HTTPConnection("127.0.0.1", self._port, PATIENCE_SECONDS))

    def _ask(self, path, method="POST", **body):
        with self._connection() as connection:
            connection.request(method, self._session + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def go(self, url):
        self._ask("/url", url=url)

    def reload(self):
        self._ask("/refresh")

    def run(self, script):
        return self._ask("/execute/sync", script=f"return ({script})()", args=[])

    def perform(self, actions):
        self._ask("/actions", actions=actions)

    def choose_file(self, script, path):
        [element] = self.run(script).values()
        self._ask(f"/element/{element}/value", text=str(path))

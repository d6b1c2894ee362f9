"""Uses an activity as the browser does, without one."""

import base64
import random

from mixbook.activities.runner import Runner
from mixbook.i18n import translator
from mixbook.render.plain import plain_text

CLICKS = 120


class Reader:
    def __init__(self, activity, language="en", saved=None, **query):
        self.runner = Runner(activity, translator(language))
        self.activity = activity
        self.saved = saved
        self.address = query
        self.send({"type": "open", "saved": saved, "query": query})

    def send(self, request):
        self.frame = self.runner.handle(request)
        self.saved = self.frame.get("save", self.saved)
        address = self.address | self.frame.get("address", {})
        self.address = {name: value for name, value in address.items() if value is not None}
        return self.frame

    def click(self, *actions, **fields):
        for action in actions:
            assert action in self.offered, f"{action!r} is not among {sorted(self.offered)}"
            self.send({"type": "act", "action": action, "fields": fields})
        return self

    def wait(self):
        while self.frame["busy"]:
            self.send({"type": "tick"})
        return self

    def upload(self, content):
        encoded = base64.b64encode(content).decode()
        return self.send({"type": "upload", "size": len(content), "content": encoded})

    @property
    def offered(self):
        return self.runner.offered

    @property
    def refusal(self):
        return self.runner.refusal

    @property
    def html(self):
        return self.frame["html"]

    @property
    def text(self):
        return plain_text(self.html)


def wander(reader, seed, avoiding=()):
    """Click about, each verb as often as any other, and yield after each click."""
    chooser = random.Random(seed)
    for _ in range(CLICKS):
        if reader.frame["busy"] and (not reader.offered or chooser.random() < 0.7):
            reader.send({"type": "tick"})
        elif reader.offered:
            offered = sorted(reader.offered)
            verb = chooser.choice(sorted({action.split()[0] for action in offered} - {*avoiding}))
            reader.click(chooser.choice([one for one in offered if one.split()[0] == verb]))
        yield

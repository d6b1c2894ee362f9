"""Pages at a table in this process, with a real store and no socket."""

import random

from mixbook.i18n import translator
from mixbook.render.plain import plain_text
from mixbook.web.friends.limits import GameLimits
from mixbook.web.friends.seat import Site
from mixbook.web.friends.table import FRIEND, INVITER, ONLOOKER, Table, new_game
from mixbook.web.friends.visit import Visit
from tests.web.friends.phones import Phone, buttons, next_taps


class Page(Phone):
    """A phone whose requests are answered at once."""

    def __init__(self, table, role, language="en", shown=None):
        super().__init__(table.tokens[role], language)
        self.table, self.role = table, role
        self.visit = Visit(table, role, self.page, Site("http://book/"), translator(language))
        table.join(role)
        self.visit.screen.replay_since(shown)
        self.send({"type": "open", "saved": None})

    def send(self, request):
        self.frame = self.visit.answer(request)
        return self.frame

    def click(self, *actions, **fields):
        for action in actions:
            assert action in {*self.look().offered, "name"}
            self.send(self.request(action, **fields))
        return self

    def look(self):
        """Take in what the server would have sent meanwhile."""
        if self.visit.behind:
            self.frame = self.visit.news()
        return self

    @property
    def offered(self):
        return buttons(self.html)

    @property
    def text(self):
        return plain_text(self.look().html)


def new_table(store, game="mastermind", address="here", **settings):
    token = new_game(store, game, settings, address, GameLimits())
    return Table(store, store.find(token)[0])


def pages_at(table):
    return [Page(table, role) for role in (INVITER, FRIEND, ONLOOKER)]


def play(pages, seed=0):
    """Play to the end, and yield after each tap."""
    chooser = random.Random(seed)
    while not pages[0].table.over:
        page = next(page for page in pages if page.table.is_to_move(page.role))
        for action in next_taps(page.look().html, chooser):
            page.click(action)
            yield

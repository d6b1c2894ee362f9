"""What one open page shows of a table, and what its taps do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from htpy import Node

from mixbook.activities.base import Action, Activity, Download
from mixbook.activities.game.screen import AnyPresenter, GameScreen
from mixbook.activities.game.seating import tidy
from mixbook.engine import BadInput, Json, Refusal, record
from mixbook.engine.schema import unstructure
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import friends as look
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.game_screen import MAX_NAME
from mixbook.web.friends.limits import IDLE_DAYS
from mixbook.web.friends.table import FRIEND, INVITER, ONLOOKER, Table, Tap

_MOST_REPLAYED = 10
_TICKS_PER_MOVE = 2


class Site(NamedTuple):
    """The book's address for other devices, ending in a slash, and whether they can reach it."""

    address: str
    reachable: bool = True


class SeatScreen(Activity):
    def __init__(self, table: Table, role: int, page: str, site: Site) -> None:
        self.table, self.role, self._site = table, role, site
        #: The tap that is being carried out.
        self.tap = Tap(page, 0)
        self.repeated = False
        self._resigning = False
        self._quiet = False
        #: How many ticks the drawing lags behind the match.
        self._lag = 0
        self._own_screen: tuple[object, GameScreen] | None = None

    @property
    def screen(self) -> GameScreen:
        """Onlookers must not open and close things for each other."""
        if self.role != ONLOOKER:
            return self.table.screen(self.role)
        if not self._own_screen or self._own_screen[0] is not self.table.match:
            self._own_screen = self.table.match, self.table.new_screen(ONLOOKER)
        return self._own_screen[1]

    @property
    def presenter(self) -> AnyPresenter:
        presenter = self.screen.presenter
        assert presenter
        return presenter

    @property
    def moment(self) -> str:
        return self.table.moment(self.role, self.tap.page)

    @property
    def busy(self) -> bool:
        return bool(self._lag) or self.presenter.busy

    def title(self, t: Translator) -> str:
        return self.screen.title(t)

    def tab_title(self, t: Translator) -> str:
        return f"{self._turn(t)} · {plugins()[self.table.plugin].name}"

    def replay_since(self, shown: Json) -> None:
        """`shown` is from the last frame that the page had. A new page has missed all since the
        seat's own last move.
        """
        table, turns = self.table, self.table.match.play.turns
        seat = table.seat_of(self.role)
        seen = next((n for n in range(len(turns), 0, -1) if turns[n - 1].player == seat), 0)
        match shown:
            case [table.standing.rematches, int(moves)]:
                seen = max(seen, moves)
            case _ if seat is None:
                seen = len(turns)
        if not self.presenter.recaps:
            self._lag = max(0, min(len(turns) - seen, _MOST_REPLAYED) - 1) * _TICKS_PER_MOVE

    def catch_up(self) -> None:
        """The match has changed at another page."""
        self._lag, self._quiet, self.repeated = 0, False, False
        if self.role == ONLOOKER:
            self.presenter.catch_up()

    def errands(self) -> Mapping[str, Json]:
        return {"shown": [self.table.standing.rematches, self._moves_shown]}

    def act(self, action: Action) -> None:
        resigning, self._resigning, self._quiet = self._resigning, False, False
        if action.verb == "skip-replay":
            self._lag = 0
        elif self.role == ONLOOKER:
            self.presenter.act(action)
        else:
            with self.table.changing(self.role, self.tap):
                self._act(action, resigning)

    def _act(self, action: Action, resigning: bool) -> None:
        table = self.table
        match action.verb:
            case "name":
                name, self._quiet = action.fields.get("name", ""), True
                if len(name) > MAX_NAME:
                    raise BadInput("friends.name-too-long", limit=MAX_NAME)
                table.amend(self.role, name=tidy(name))
            case "resign" | "play-on":
                self._resigning = action.verb == "resign"
            case "resign-now" if resigning and not table.over:
                table.amend(self.role, resigned=True)
            case "rematch" if table.over:
                table.amend(self.role, wants_rematch=True)
            case _ if self._frozen:
                raise Refusal("action.late")
            case _:
                self.presenter.act(action)

    def tick(self) -> None:
        if self._lag:
            self._lag -= 1
        elif self.role == ONLOOKER:
            self.presenter.tick()
        else:
            with self.table.changing(self.role, self.tap._replace(number=0)):
                self.presenter.tick()

    def download(self) -> Download:
        if not self.table.over or self.role == ONLOOKER:
            raise Refusal("friends.record-at-the-end")
        extra = {"players": unstructure(self.table.players)}
        return Download(self.screen.filename(), record.dumps(self.table.match.play, extra))

    def draw(self, t: Translator) -> Node:
        table, playing = self.table, self.role != ONLOOKER
        others = [role for role in (INVITER, FRIEND) if role != self.role]
        presence = tuple((self._name(role, t), self._presence(role)) for role in others)
        new = playing and not self._has_moved(self.role)
        inviting = self.role == INVITER and not table.people[FRIEND].joined and not table.over
        with table.rewound(self._moves_shown):
            board = self.presenter.draw(t, self._names(t))
        return [
            look.status_bar(self._turn(t), presence, t, yours=table.is_to_move(self.role)),
            h.div[self.repeated and kit.notice("info", h.p[repeat_words(t)])],
            h.div[
                inviting and look.invitation(self._link(FRIEND), t, reachable=self._site.reachable)
            ],
            h.div[new and look.name_field(table.people[self.role].name, t)],
            h.div[bool(self._lag) and look.replaying(t)],
            h.div[playing and table.over and self._ending(t)],
            h.fieldset(
                ".friends-table", disabled=self._frozen, data_key=str(table.standing.rematches)
            )[board],
            h.div(".game-menu")[
                playing and self._menu(t, named=not new, inviting=inviting),
                self.screen.draw_footnote(t),
                look.expiry(IDLE_DAYS, t),
            ],
        ]

    def announce(self, t: Translator) -> str:
        if self._resigning:
            return look.resign_words(t)
        if self._quiet or self._lag:
            return ""
        if self.table.over and self.role != ONLOOKER:
            return f"{self._turn(t)} {self._rematch_words(t)}".strip()
        return self.presenter.announce(t, self._names(t))

    @property
    def _moves_shown(self) -> int:
        behind = -(-self._lag // _TICKS_PER_MOVE)
        return max(0, len(self.table.match.play.turns) - behind)

    @property
    def _frozen(self) -> bool:
        return bool(self._lag) or any(person.resigned for person in self.table.people)

    def _menu(self, t: Translator, *, named: bool, inviting: bool) -> Node:
        table = self.table
        # It can be sent again until the friend has begun to play, and so has secrets to keep.
        again = self.role == INVITER and not inviting and not self._has_moved(FRIEND)
        links = look.Links(
            self._link(self.role), self._link(ONLOOKER), self._link(FRIEND) if again else None
        )
        return [
            look.links_and_name(links, table.people[self.role].name if named else None, t),
            not table.over
            and (look.resign_question(t) if self._resigning else look.resign_button(t)),
        ]

    def _ending(self, t: Translator) -> Node:
        asked = self.table.people[self.role].wants_rematch
        return look.ending(self._rematch_words(t), t, asked=asked)

    def _rematch_words(self, t: Translator) -> str:
        people, other = self.table.people, 1 - self.role
        asked, offered = people[self.role].wants_rematch, people[other].wants_rematch
        return look.rematch_words(self._name(other, t), t, asked=asked, offered=offered)

    def _turn(self, t: Translator) -> str:
        table, names = self.table, self._names(t)
        for role, person in enumerate(table.people):
            if person.resigned:
                return t("friends.resigned", "{name} has resigned", name=self._name(role, t))
        if table.over:
            result = table.match.play.result
            if result is None or result.winner is None:
                return t("friends.no-winner", "The game is a draw")
            if result.winner == table.seat_of(self.role):
                return t("friends.you-win", "You win!")
            return t("friends.wins", "{name} wins", name=names[result.winner])
        if table.is_to_move(self.role):
            return t("friends.your-turn", "It’s your turn")
        return t("friends.turn", "{name} to move", name=names[table.match.play.to_move or 0])

    def _names(self, t: Translator) -> Sequence[str]:
        return self.table.players.called({}, t)

    def _name(self, role: int, t: Translator) -> str:
        return self._names(t)[self.table.seat_of(role) or 0]

    def _presence(self, role: int) -> look.Presence:
        if role in self.table.present:
            return "here"
        return "away" if self.table.people[role].joined else "invited"

    def _has_moved(self, role: int) -> bool:
        table, seat = self.table, self.table.seat_of(role)
        moved = any(turn.player == seat for turn in table.match.play.turns)
        return moved or table.standing.rematches > 0

    def _link(self, role: int) -> str:
        return self._site.address + look.seat_href(self.table.plugin, self.table.tokens[role])


def repeat_words(t: Translator) -> str:
    return t("friends.repeated", "That tap had already arrived, and counts only once.")

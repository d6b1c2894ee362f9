"""One open page's requests and frames. It knows no sockets."""

from mixbook.activities.envelope import seal, unseal
from mixbook.activities.game.seats_taken import read_seats, write_seats
from mixbook.activities.runner import Frame, Runner
from mixbook.engine import BadInput, Json, Refusal
from mixbook.i18n import Translator
from mixbook.render.errors import explain
from mixbook.render.friends import TakenSeat
from mixbook.web.friends.seat import SeatScreen, Site, repeat_words
from mixbook.web.friends.table import ONLOOKER, Table

_REDRAW = {"type": "storage", "troubles": []}


class Visit:
    def __init__(self, table: Table, role: int, page: str, site: Site, t: Translator) -> None:
        self.table, self.role = table, role
        self.screen = SeatScreen(table, role, page, site)
        self._runner = Runner(self.screen, t)
        self._revision = table.match.revision
        self._drawn: object = None

    @property
    def behind(self) -> bool:
        """Whether anything has changed since its latest frame, once it has had one."""
        return self._drawn not in (None, self._state)

    def answer(self, request: dict[str, Json]) -> Frame:
        self._runner.speak(request.get("language"))
        self.screen.repeated &= request.get("type") != "act"
        match request:
            case {"type": "act", "action": str(), "number": int(number), "seen": str()} if (
                0 < number < 2**53
            ):
                frame = self._act(request, number)
            case {"type": "act" | "upload"}:
                frame = self._refuse(BadInput("action.unknown"))
            case {"type": "open"}:
                frame = self._runner.handle({"type": "open", "saved": None})
                if self.role != ONLOOKER:
                    frame["seats"] = self._seats_taken(request.get("saved"))
            case _:
                frame = self._runner.handle(request)
        return {**self._finish(frame), "reply": True}

    def news(self) -> Frame:
        """What the page is sent unasked."""
        screen, moved = self.screen, self._revision != self.table.match.revision
        if moved:
            screen.catch_up()
            self._runner.refusal = None
        frame = self._runner.handle(_REDRAW)
        if moved or self.table.over:
            frame |= {"news": True, "say": screen.announce(self._runner.t)}
        return self._finish(frame)

    def failure(self) -> str:
        return self._runner.failure()

    @property
    def _state(self) -> object:
        return self.table.standing, self.table.present - {self.role, ONLOOKER}

    def _act(self, request: dict[str, Json], number: int) -> Frame:
        screen, runner, table = self.screen, self._runner, self.table
        screen.tap = screen.tap._replace(number=number)
        if table.has_counted(self.role, screen.tap):
            screen.repeated = True
            return {**runner.handle(_REDRAW), "say": repeat_words(runner.t)}
        if not (request["action"] in runner.offered or table.is_to_move(self.role) or table.over):
            return self._refuse(Refusal("match.not-your-turn"))
        return runner.handle(request)

    def _refuse(self, refusal: Refusal) -> Frame:
        self._runner.refusal = refusal
        return {**self._runner.handle(_REDRAW), "say": explain(refusal, self._runner.t)}

    def _finish(self, frame: Frame) -> Frame:
        self._revision, self._drawn = self.table.match.revision, self._state
        t = self._runner.t
        return {**frame, "title": self.screen.tab_title(t), "language": t.tag}

    def _seats_taken(self, sealed: Json) -> str:
        """The browser's list, with this seat first and without the games that have expired."""
        try:
            known = read_seats(unseal(sealed)) if isinstance(sealed, str) else []
        except BadInput:
            known = []
        seats = []
        for token in dict.fromkeys([self.table.tokens[self.role], *(one.token for one in known)]):
            match self.table.store.find(token):
                case (_, role, standing) if role != ONLOOKER:
                    seats.append(TakenSeat(token, standing.people[1 - role].name))
        return seal(write_seats(seats))

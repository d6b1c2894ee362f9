"""Turns clicks on the table into moves. The engine alone says which of them are allowed."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node

from mixbook.activities.base import Action
from mixbook.engine import BadInput
from mixbook.games.mix.activities.table import history
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb, parse_move
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.table.display import Display, Panel
from mixbook.games.mix.ui.table.report import spoken
from mixbook.games.mix.ui.table.scene import Decision, News, Scene, Selection
from mixbook.games.mix.ui.table.whole import decision_of, draw_table
from mixbook.i18n import Translator
from mixbook.render.game_screen import player_name

_SECRET = (Verb.CAST, Verb.SACRIFICE)


class GameTable:
    """`computer` is a seat whose moves are made for it: all that it did is told at once."""

    def __init__(
        self, play: MixPlay, display: Display | None = None, computer: int | None = None
    ) -> None:
        self.play = play
        self.display = display or Display()
        self.computer = computer
        #: Whether a screen that shows no secrets takes the moves of both people.
        self.shared = True
        #: The index of the first move to tell of, if not that of a person's latest.
        self.tell_since: int | None = None
        self._selection = Selection()
        self._selected_in: State = play.state

    @property
    def selection(self) -> Selection:
        """Any move puts down what was picked up, and closes all but the shop for gear."""
        then, now = self._selected_in, self.play.state
        if then is not now:
            same_morning = (then.day, then.active, Phase.PLAN) == (now.day, now.active, now.phase)
            kept = self._selection if same_morning else Selection()
            sheet = kept.sheet if kept.sheet is Panel.GEAR else None
            self._selection = Selection(swapping=kept.swapping, sheet=sheet)
            self._selected_in = now
        return self._selection

    def pick_up_again(self, selection: Selection) -> None:
        """Take over a saved selection, unless it names what is not on the table."""
        players = self.play.state.players
        own = players[self.play.state.active]
        rooms = {(seat, n) for seat, one in enumerate(players) for n in range(len(one.rooms))}
        if (
            selection.card in (None, *own.hand)
            and selection.skeletons <= {skeleton.number for skeleton in own.skeletons}
            and selection.looking in (None, *rooms)
            and (not selection.replay or history.attack_turns(self.play, *selection.replay))
        ):
            self._selection, self._selected_in = selection, self.play.state

    def draw(self, t: Translator, viewer: int | None = 0, *, live: bool = True) -> Node:
        return draw_table(self.scene(t, viewer, live=live))

    def scene(
        self,
        t: Translator,
        viewer: int | None,
        *,
        live: bool = True,
        names: tuple[str, str] | None = None,
    ) -> Scene:
        """`names` are two people's; without them the viewer is "you"."""
        play = self.play
        assert isinstance(play.game, Mix)
        legal = {str(move) for move in self._moves_for(viewer)} if live else set()
        view = play.view(viewer)
        if view.to_move is None and viewer is not None and not view.solo:
            view = view._replace(active=viewer)  # the game ends in one's own crypt
        scene = Scene(
            t,
            view,
            play.game.settings,
            self.display,
            names or _you_and_opponent(viewer, t),
            you=viewer if names is None or self.computer is not None else None,
            live=live,
            legal=legal or None,
            selection=self.selection,
            news=self.news(viewer),
        )
        return self._replaying(scene, *scene.selection.replay) if scene.selection.replay else scene

    def _replaying(self, scene: Scene, day: int, seat: int) -> Scene:
        play, viewer = self.play, scene.view.viewer
        then = play.turns[history.attack_turns(play, day, seat)[-1]].step.state
        view = play.game.view(then, viewer)
        view = view._replace(day=day, active=seat, attack=None, to_move=None, phase=Phase.OVER)
        return replace(scene, view=view, legal=None, news=history.replay(play, day, seat, viewer))

    def _moves_for(self, viewer: int | None) -> Sequence[Move]:
        """One screen may serve both people, but only a spell's owner learns that it can be cast."""
        mover = self.play.to_move
        if mover in (viewer, self.computer) or not self.shared:
            return self.play.sight(viewer).legal
        return [move for move in self.play.sight(mover).legal if move.verb not in _SECRET]

    def news(self, viewer: int | None) -> News:
        play, since = self.play, self.tell_since
        if since is None or since >= len(play.turns):
            since = history.last_move_by(play, tuple({0, 1} - {self.computer}))
        everything = self.selection.log_page is not None or play.to_move is None
        news = history.news(play, viewer, since, everything=everything)
        return news._replace(recent=[e for e in news.recent if type(e) not in self.display.untold])

    def play_action(self, action: Action) -> None:
        if action.verb == "move":
            self.play.move(action.argument)
        else:
            self.select(action)

    def select(self, action: Action) -> None:
        """Carry out one of the table's own actions, none of which is a move."""
        now, argument = self.selection, action.argument
        match action.verb:
            case "table-card":
                now = Selection(card=None if argument == now.card else argument)
            case "table-summon":
                now = Selection(summoning=True)
            case "table-cancel":
                now = Selection()
            case "table-pick":
                now = now._replace(skeletons=now.skeletons ^ {int(argument)})
            case "table-look":
                seat, room = map(int, argument.split())
                now = now._replace(looking=None if now.looking == (seat, room) else (seat, room))
            case "table-swap":
                now = now._replace(swapping=not now.swapping)
            case "table-log":
                now = Selection(log_page=0 if now.log_page is None else None)
            case "table-open":
                now = Selection(sheet=None if argument == now.sheet else Panel(argument))
            case "table-replay":
                day, seat = map(int, argument.split())
                now = Selection(replay=(day, seat))
            case "table-page":
                now = now._replace(log_page=(now.log_page or 0) + int(argument))
            case _:
                raise BadInput("action.unknown")
        self._selection = now

    def clicks_for(self, text: str) -> list[str]:
        """The actions that make this move from here, or try to."""
        move, now = parse_move(text), self.selection
        clicks = []
        sheet = None if now.summoning else self.display.sheet_for(move.verb)
        astray = now.card not in (None, move.name) or (now.summoning and move.verb != Verb.SUMMON)
        if astray or now.replay:
            clicks.append("table-cancel")
            now, sheet = Selection(), self.display.sheet_for(move.verb)
        if sheet != now.sheet and (sheet or move.verb not in (Verb.ROLL, Verb.PLACE)):
            clicks.append(f"table-open {sheet or now.sheet}")
            now = Selection()
        match move.verb:
            case Verb.PLACE if now.card != move.name:
                clicks.append(f"table-card {move.name}")
            case Verb.GIVE | Verb.STOW if not now.swapping:
                clicks.append("table-swap")
            case Verb.BUY_TOOL | Verb.BUY_GEAR | Verb.TRAIN if now.swapping:
                clicks.append("table-swap")
            case Verb.TAKE_BACK if now.looking != (self.play.state.active, move.number):
                clicks.append(f"table-look {self.play.state.active} {move.number}")
            case Verb.GUARDS if not move.numbers:
                pass
            case Verb.SUMMON | Verb.GUARDS | Verb.DRAIN:
                if move.verb == Verb.SUMMON and not now.summoning:
                    clicks.append("table-summon")
                clicks += [f"table-pick {n}" for n in sorted(now.skeletons ^ set(move.numbers))]
        return [*clicks, f"move {move}"]

    def announce(self, t: Translator, viewer: int | None = 0) -> str:
        return announcement(self.scene(t, viewer))


def announcement(scene: Scene, curtain: Decision | None = None) -> str:
    """What happened and what is asked now, for a screen reader."""
    t, selection = scene.t, scene.selection
    if selection.card:
        card = names.card_name(selection.card, t)
        return t(
            "table.plan.where", "{card}: pick the room on the map to build it behind.", card=card
        )
    if selection.skeletons or selection.looking or selection.sheet:
        return ""
    if scene.news.planned and scene.view.phase is Phase.PLAN and not selection.summoning:
        return spoken(scene)
    return f"{spoken(scene)} {(curtain or decision_of(scene)).title}".strip()


def _you_and_opponent(viewer: int | None, t: Translator) -> tuple[str, str]:
    if viewer is None:
        return player_name(0, t), player_name(1, t)
    you, opponent = t("table.you", "You"), t("table.opponent", "Your opponent")
    return (opponent, you) if viewer else (you, opponent)

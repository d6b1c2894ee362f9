"""A whole game on the table, as the guided game and the full game show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.game import HandOver, MatchPresenter
from mixbook.activities.saves import read_part
from mixbook.engine import Json
from mixbook.engine.schema import unstructure
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.table import history, pace
from mixbook.games.mix.activities.table.game_table import GameTable, announcement
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.ui.table import blunders, match_controls
from mixbook.games.mix.ui.table.blunders import Blunder
from mixbook.games.mix.ui.table.display import Display
from mixbook.games.mix.ui.table.scene import Decision, Extras, News, Scene, Selection
from mixbook.games.mix.ui.table.whole import draw_table
from mixbook.games.mix.views import View
from mixbook.i18n import Translator

PERSON, COMPUTER = 0, 1

_DONE = (Verb.COLLECT, Verb.ROLL)
#: The decisions that can be followed from another device.
_FOLLOWED = (Phase.WORK, Phase.EVENT, Phase.STEER, Phase.ABILITIES, Phase.FIGHT, Phase.OVER)
_PACES = {
    "game-next": pace.watch_one,
    "game-finish-fight": pace.finish_fight,
    "game-skip": pace.skip_ahead,
}


@dataclass
class _Screen:
    since: int | None = None
    selection: Selection = field(default_factory=Selection)
    doubt: str | None = None
    read: tuple[int, int] = (0, 0)
    briefed: bool = False


class MixPresenter(MatchPresenter[State, Move, View]):
    recaps = True

    def __init__(self, match: MixMatch) -> None:
        super().__init__(match)
        assert isinstance(match.play.game, Mix)
        self.game = match.play.game
        self._for_two = len(match.people) > 1 and not match.apart
        viewer = None if self._for_two else match.viewer
        elsewhere = None if viewer is None else 1 - viewer
        self.table = GameTable(match.play, Display(dim=True, shortcuts=True), elsewhere)
        self.table.shared = not match.apart
        #: A move that looks like a blunder, until the player insists on it.
        self.doubt: str | None = None
        #: A decision, and how many episodes of the news before it have been read.
        self._read = (0, 0)
        #: Whether the holder has had the device, and with it the news since their last turn.
        self._briefed = False

    @property
    def news(self) -> News:
        """The episode that is being told."""
        return self._episode()[0]

    @property
    def pausing(self) -> bool:
        """Whether more is to be told before the decision at hand."""
        return self._episode()[1]

    @property
    def busy(self) -> bool:
        return False

    def begin(self) -> None:
        pace.carry_on(self.match)

    def act(self, action: Action) -> None:
        match, revision = self.match, self.match.revision
        doubt = self.doubt
        if action.verb != "here":
            self.doubt = None
        match action.verb:
            case "move" if self._blunder(action.argument):
                self.doubt = action.argument
            case "move":
                self.move(action.argument)
            case "game-anyway" if doubt:
                self.move(doubt)
            case "game-back":
                pass
            case "game-next" if self.pausing:
                self._read = self._telling, self._episodes_read + 1
            case "game-next" | "game-finish-fight" | "game-skip":
                self.table.tell_since = len(match.play.turns)
                _PACES[action.verb](match)
                pace.carry_on(match)
            case "game-look":
                match.pick_up()
            case "game-look-away":
                match.put_down()
            case "here":
                match.hand_over()
                self._brief()
            case "undo":
                super().act(action)
            case _:
                self.table.select(action)
        if match.revision != revision and match.viewer is None:
            self._briefed = False

    def move(self, text: str) -> None:
        """A person's move, and whatever follows from it without anybody's help."""
        match, play = self.match, self.match.play
        move, told_from = self.game.parse_move(text), len(play.turns)
        self.submit(move)
        if history.decision_start(play) > told_from:
            self.table.tell_since = told_from
        rolled = play.state.phase is Phase.WORK
        if rolled and match.view_for(play.to_move).legal == [Move(Verb.COLLECT)]:
            self.table.tell_since = len(play.turns)
            self.submit(Move(Verb.COLLECT))
        if move.verb == Verb.PASS:
            pace.watch_one(match)
        pace.carry_on(match)

    def guidance(self, t: Translator) -> Extras:
        return Extras()

    def draw(self, t: Translator, names: Sequence[str]) -> Node:
        return draw_table(*self._scene(t, names))

    def draw_hand_over(self, t: Translator, names: Sequence[str], hand_over: HandOver) -> Node:
        return draw_table(*self._scene(t, names, hand_over))

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        if blunder := self._blunder(self.doubt):
            return blunders.warning(blunder, t)
        return announcement(*self._scene(t, names))

    def announce_hand_over(self, t: Translator, names: Sequence[str], hand_over: HandOver) -> str:
        return announcement(*self._scene(t, names, hand_over))

    def save(self) -> dict[str, Json]:
        table = self.table
        screen = _Screen(table.tell_since, table.selection, self.doubt, self._read, self._briefed)
        saved: dict[str, Json] = unstructure(screen)
        return saved

    def restore(self, saved: Json) -> None:
        screen = read_part(saved, _Screen)
        self.table.tell_since = screen.since and max(0, screen.since)
        self.table.pick_up_again(screen.selection)
        self.doubt, self._read, self._briefed = screen.doubt, screen.read, screen.briefed

    def _brief(self) -> None:
        play, seat = self.match.play, self.match.holder
        if not self._briefed and seat is not None and play.state.attack is None:
            last = history.last_move_by(play, (seat,))
            self.table.tell_since = history.since_last_attack(play, last)
        self._briefed = True

    def _blunder(self, text: str | None) -> Blunder | None:
        if text is None:
            return None
        sight = self.match.view_for(self.match.actor)
        move = next((move for move in sight.legal if str(move) == text), None)
        return move and blunders.find(sight.view, move, self.game.settings)

    @property
    def _telling(self) -> int:
        """Names the news. Those of a player at another device grow while they are being read."""
        match = self.match
        if match.apart and match.viewer is not None:
            return self.table.tell_since or history.last_move_by(match.play, (match.viewer,))
        return history.decision_start(match.play)

    @property
    def _episodes_read(self) -> int:
        telling, count = self._read
        return max(0, count) if telling == self._telling else 0

    @property
    def _waiting(self) -> bool:
        return self.match.apart and self.match.play.to_move not in (None, self.match.viewer)

    def _episode(self) -> tuple[News, bool]:
        news = self.table.news(self.match.viewer)
        episodes = history.episodes(news.recent)
        last = len(episodes) - 1
        onlooking = self.match.apart and self.match.viewer is None
        skips = onlooking or (news.planned and not self._waiting)
        index = last if skips else min(self._episodes_read, last)
        return news._replace(key=f"{news.key}.{index}", recent=episodes[index]), index < last

    def _scene(
        self, t: Translator, names: Sequence[str], hand_over: HandOver | None = None
    ) -> tuple[Scene, Decision | None]:
        """The table, and what stands in for its decision."""
        (news, pausing), guide = self._episode(), self.guidance(t)
        scene = self.table.scene(t, self.match.viewer, names=(names[0], names[1]))
        if scene.selection.replay:
            return scene, None
        scene = replace(scene, news=news, extras=guide)
        if hand_over:
            # What its owner has picked up is a secret too.
            hands_free = scene.selection._replace(card=None, skeletons=frozenset(), summoning=False)
            scene = replace(scene, legal=None, selection=hands_free)
        if pausing:
            view = scene.view._replace(attack=None, to_move=None, phase=Phase.OVER)
            scene = replace(scene, view=view._replace(day=_day_of(news)), legal=None)
            return scene, match_controls.interlude(scene)
        if hand_over:
            optional = scene.view.attack is not None and scene.view.phase is not Phase.HIDE
            return scene, match_controls.curtain(scene, hand_over, may_cancel=optional)
        if self._waiting:
            followed = scene.view.phase in _FOLLOWED
            return scene, None if followed else match_controls.waiting(scene)
        blunder = self._blunder(self.doubt)
        extras = guide._replace(
            buttons=[self._buttons(names, t), guide.buttons],
            question=blunders.question(blunder, t) if blunder else guide.question,
            note=self._note(names, t),
        )
        return replace(scene, extras=extras), None

    def _note(self, names: Sequence[str], t: Translator) -> Node:
        view = self.sight.view
        if view.phase is Phase.EVENT and self._for_two:
            return match_controls.read_aloud(names[1 - view.active], names[view.active], t)
        if view.phase is Phase.PLAN and view.viewer == view.active:
            return blunders.reminder(view, self.game.settings, t)
        return None

    def _buttons(self, names: Sequence[str], t: Translator) -> Node:
        match, view = self.match, self.sight.view
        fighting = bool(view.attack and view.attack.fight)
        defending = view.attack is not None and view.to_move == view.active
        has_secrets = defending and self._for_two and view.phase is not Phase.HIDE
        spells = self.game.cards.spells
        # A spell that is face down may be one for combat.
        held = view.players[view.active].spells if defending or view.viewer == view.active else ()
        with_spells = any(card not in spells or spells[card].combat for card in held)
        looking = view.viewer is not None
        return [
            self._can_undo and self.table.selection.idle and match_controls.undo_button(t),
            has_secrets and match_controls.look_button(names[view.active], looking, t),
            pace.can_finish_fight(match)
            and match_controls.finish_fight_button(t, with_spells=with_spells),
            match.bot_to_move and match_controls.next_button(t, fighting=fighting),
            pace.can_skip(match) and match_controls.skip_button(t),
        ]

    @property
    def _can_undo(self) -> bool:
        match = self.match
        return match.can_undo(match.actor) and match.play.turns[-1].move.verb not in _DONE


def _day_of(attack: News) -> int:
    return next(event.day for event in attack.recent if isinstance(event, ev.AttackOver))

"""The bots that have a plan: each decision goes to the rule of thumb that takes it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from mixbook.games.mix.bots import defence, fortune, jobs, layout, raid, shopping, worth
from mixbook.games.mix.bots.outlook import Outlook
from mixbook.games.mix.bots.styles import Style
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Attack, Job, Phase
from mixbook.games.mix.views import View


class Planner:
    def __init__(self, seed: int | str = 0, settings: Settings | None = None, *, style: Style):
        self._seed = seed
        self._settings = settings or Settings()
        self._style = style
        self._known: dict[Hashable, Any] = {}
        self._only_jobs_left: object = None
        self._headcounts: dict[Job, int] = {}

    def choose(self, view: View, legal_moves: Sequence[Move]) -> Move:
        if len(legal_moves) == 1:
            return legal_moves[0]
        look = Outlook(view, self._settings, self._style, self._seed, self._known)
        if view.attack:
            move = _IN_AN_ATTACK[view.phase](look, view.attack, legal_moves)
        elif view.phase is Phase.PLAN:
            move = self._plan(look, legal_moves)
        else:
            move = _BY_DAY[view.phase](look, legal_moves)
        # A lesson may offer fewer moves than the rules do.
        return move if move in legal_moves else legal_moves[0]

    def _plan(self, look: Outlook, legal: Sequence[Move]) -> Move:
        """Jobs come last and nothing before them depends on them, so no step is ever undone."""
        morning = look.day, look.me._replace(skeletons=()), look.jobless, look.view.market, [*legal]
        # This only saves time: the same steps would find nothing again.
        if morning != self._only_jobs_left:
            for step in _BEFORE_JOBS:
                if move := step(look, legal):
                    return move
            self._only_jobs_left, self._headcounts = morning, jobs.headcounts(look)
        return jobs.assignment(look, self._headcounts) or Move(Verb.ROLL)


def _necromancer(look: Outlook, legal: Sequence[Move]) -> Move:
    def appeal(move: Move) -> float:
        perks = look.cards.necromancers[move.name].perks
        return worth.perks(look, perks, ()) * look.bias(move.name)

    return max(legal, key=appeal)


def _entrance(look: Outlook, legal: Sequence[Move]) -> Move:
    def appeal(move: Move) -> float:
        card = look.cards.entrances[move.name]
        return worth.room(look, card, look.hand) + (card.exits or 0) / 3

    return max(legal, key=appeal)


def _room(look: Outlook, legal: Sequence[Move]) -> Move:
    return max(legal, key=lambda move: shopping.card_merit(look, look.cards.rooms[move.name]))


def _work(look: Outlook, legal: Sequence[Move]) -> Move:
    return Move(Verb.REROLL_ALL)


_BEFORE_JOBS = (jobs.magic, shopping.handover, shopping.purchase, layout.placement, jobs.summoning)
_BY_DAY: dict[Phase, Callable[[Outlook, Sequence[Move]], Move]] = {
    Phase.NECROMANCER: _necromancer,
    Phase.ENTRANCE: _entrance,
    Phase.KEEP_ROOM: _room,
    Phase.WORK: _work,
    Phase.EVENT: fortune.event_choice,
}
_IN_AN_ATTACK: dict[Phase, Callable[[Outlook, Attack, Sequence[Move]], Move]] = {
    Phase.TRICKS: raid.tricks,
    Phase.STEER: raid.steer,
    Phase.ABILITIES: raid.abilities,
    Phase.HIDE: defence.hide,
    Phase.ORDER: defence.order,
    Phase.GUARDS: defence.post,
    Phase.BODYGUARD: defence.post,
    Phase.FIGHT: defence.fight,
    Phase.REVIVE: defence.drain,
}

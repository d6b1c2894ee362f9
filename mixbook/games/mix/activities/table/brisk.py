"""A game against the computer in which every tap is a decision."""

from mixbook.activities.base import Action
from mixbook.games.mix.activities.table.presenter import PERSON, MixPresenter
from mixbook.games.mix.moves import Move, Verb, of_verb
from mixbook.games.mix.state import Phase


class BriskPresenter(MixPresenter):
    """Makes the moves that leave no choice, and rerolls, which can only gain."""

    @property
    def hurries(self) -> bool:
        return True

    def act(self, action: Action) -> None:
        revision, hurries = self.match.revision, self.hurries
        super().act(action)
        if hurries and self.match.revision != revision and action.verb != "undo":
            self.match.run(self._obvious_move)

    def _obvious_move(self) -> Move | None:
        match, play = self.match, self.match.play
        if play.to_move != PERSON:
            return match.bots_choice()
        legal = self.sight.legal
        if play.state.phase is Phase.WORK:
            # The dice are shown as they lie in the end.
            self.table.tell_since = len(play.turns)
            return [*of_verb(legal, Verb.REROLL), Move(Verb.COLLECT)][0]
        return legal[0] if len(legal) == 1 and play.state.phase is not Phase.PLAN else None

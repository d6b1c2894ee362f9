"""A learner who takes up every question of the guide, and so needs more taps than most."""

from mixbook.games.mix import crypt
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.moves import Verb, of_verb


def choice(guide):
    view, legal, cards = guide.sight.view, guide.sight.legal, guide.game.cards
    me = view.players[0]

    def use(move):
        card = cards.rooms[move.name]
        defends = bool(card.trap or card.guards) and card.build < 8 and topic != "need-quarters"
        return (
            defends,
            defends and bool(card.trap),
            card.quarters,
            len(crypt.way_in(me.rooms, move.number)),
        )

    match topic := guide.question and guide.question.topic:
        case "first-room" | "next-room" | "need-quarters":
            return max(of_verb(legal, Verb.PLACE), key=use)
        case "who-builds":
            return next(move for move in of_verb(legal, Verb.JOB) if move.name == "build")
        case "spare-builders":
            return next(
                f"job {own.number} forest"
                for own in me.skeletons
                if own.job == "build" and not own.busy
            )
        case "tool":
            return "buy-tool pickaxe"
        case "market":
            return "draw-rooms"
        case "roll" | "eve" | "eve-homeless":
            return "roll"
    return BOTS["novice"](0).choose(view, legal)


def next_tap(reader):
    guide = reader.activity.guide
    for action in ("game-anyway", "game-next"):
        if action in reader.offered:
            return action
    clicks = guide.table.clicks_for(str(choice(guide)))
    return clicks[-1] if clicks[-1] in reader.offered else clicks[0]


def taps_through_the_first_attack(reader):
    """Makes and yields each tap, until the attacks of day 11 are over and the guide takes leave."""
    guide = reader.activity.guide
    for _ in range(150):
        if guide.question and guide.question.topic == "graduation":
            return
        reader.click(tap := next_tap(reader))
        assert reader.refusal is None
        yield tap
    raise AssertionError("the learner goes round in circles")

"""Whatever the learner does, each thing that the guide says is true of the real position."""

import random
from collections import Counter
from types import SimpleNamespace

from mixbook.book import texts
from mixbook.engine import Play, SeededChance
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.guided import answers, questions
from mixbook.games.mix.activities.table.history import state_before
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import TOOL_FOR, Condition, Job, Phase

GAME = Mix()
CARDS = GAME.cards.places
GAMES = 200


def path(rooms, number):
    return [] if number is None else [*path(rooms, rooms[number].behind), number]


def meets(rooms, goal):
    way = path(rooms, goal)
    on = {n for n in way if CARDS[rooms[n].card].trap and not CARDS[rooms[n].card].neighbour}
    on |= {n for n in way[:-1] if CARDS[rooms[n].card].guards}
    beside = {
        n for n, room in enumerate(rooms) if room.behind in way and CARDS[room.card].neighbour
    }
    return sorted(rooms[n].card for n in on | beside)


def hideout(c):
    """The rooms that count, and the one that the remark is about."""
    if c.move.verb == "hide":
        return [room for room in c.after.rooms if room.built], c.move.number
    return c.after.rooms, len(c.after.rooms) - 1


def last_way(c):
    return [c.after.rooms[n].card for n in path(c.after.rooms, len(c.after.rooms) - 1)]


def off_the_way(c):
    way = path(c.after.rooms, len(c.after.rooms) - 1)
    return [room.card for n, room in enumerate(c.after.rooms) if n not in way]


def unbuilt(me):
    return sum(CARDS[room.card].build - room.progress for room in me.rooms if not room.built)


def told(c, kind, player=0):
    return [event for event in c.events if isinstance(event, kind) and event.player == player]


def built_today(c):
    return sum(event.amount for event in told(c, ev.Yield) if event.job is Job.BUILD)


def sent(c, condition):
    return [
        own
        for own in c.before.skeletons
        if own.number in c.move.numbers and own.condition is condition
    ]


def can(c, verb):
    return any(move.verb == verb for move in c.legal)


def quarters(me, built):
    return [room for room in me.rooms if CARDS[room.card].quarters and room.built >= built]


def job_of(c):
    return c.after.skeleton(c.r.about.number).job


def rolled(c):
    return [(event.face + event.bonus, event.need) for event in told(c, ev.EventRolled)]


ANSWERS = {
    "kept-necromancer": lambda c: c.after.necromancer == c.r.about,
    "trap": lambda c: CARDS[last_way(c)[-1]].trap and not CARDS[c.r.about].neighbour,
    "guard-room": lambda c: CARDS[last_way(c)[-1]].guards == c.r.n > 1,
    "next-door": lambda c: (
        CARDS[c.r.about].neighbour and last_way(c)[-2:] == [*c.r.cards, c.r.about]
    ),
    "other-branch": lambda c: c.r.cards[0] in off_the_way(c),
    "behind-quarters": lambda c: c.r.cards[0] in last_way(c)[:-1] and CARDS[c.r.cards[0]].quarters,
    "safe-quarters": lambda c: meets(*hideout(c)) == sorted(c.r.cards) != [],
    "bare-quarters": lambda c: meets(*hideout(c)) == [],
    "dungeon": lambda c: "cells" in dict(CARDS[last_way(c)[-1]].perks),
    "workbench": lambda c: "smithy" in dict(CARDS[last_way(c)[-1]].perks),
    "harmless-room": lambda c: not (CARDS[last_way(c)[-1]].trap or CARDS[c.r.about].guards),
    "new-room": lambda c: c.r.about in c.after.hand and CARDS[c.r.about].build == c.r.n,
    "job-build": lambda c: job_of(c) is Job.BUILD and unbuilt(c.after) == c.r.n > 0,
    "nothing-to-build": lambda c: job_of(c) is Job.BUILD and not unbuilt(c.after),
    "job-forest": lambda c: job_of(c) is Job.FOREST,
    "job-village": lambda c: job_of(c) is Job.VILLAGE,
    "right-tool": lambda c: TOOL_FOR[job_of(c)] == c.move.name == c.r.about.tool,
    "other-tool": lambda c: TOOL_FOR[job_of(c)] != c.move.name == c.r.about.tool,
    "summoned": lambda c: c.r.about.busy and len(c.after.skeletons) > len(c.before.skeletons),
    "halved": lambda c: told(c, ev.WorkRolled),
    "built": lambda c: built_today(c) >= unbuilt_up_to(c.before, c.r.about),
    "wasted": lambda c: built_today(c) - unbuilt(c.before) == c.r.n > 0,
    "risk-paid": lambda c: rolled(c) == [(c.r.n, c.r.need)] and c.r.n >= c.r.need,
    "risk-failed": lambda c: rolled(c) == [(c.r.n, c.r.need)] and c.r.n < c.r.need,
    "sent-guards": lambda c: len(sent(c, Condition.RESTED)) == c.r.n > 1,
    "sent-one": lambda c: c.move.verb == "guards" and len(c.move.numbers) == 1,
    "sent-hurt": lambda c: c.r.about in sent(c, Condition.KNOCKED_OUT),
    "let-pass": lambda c: str(c.move) == "guards",
    "sent-bodyguard": lambda c: told(c, ev.Bodyguard)[0].skeleton == c.r.about.number,
    "led-into-trap": lambda c: c.r.about in [event.card for event in told(c, ev.Trap, 1)],
    "found-them": lambda c: told(c, ev.FoundNecromancer, 1),
    "empty-quarters": lambda c: told(c, ev.QuartersEmpty, 1),
}


def unbuilt_up_to(me, card):
    first = next(n for n, room in enumerate(me.rooms) if room.card == card and not room.built)
    return unbuilt(me._replace(rooms=me.rooms[: first + 1]))


def conditions(c):
    return {own.condition for own in c.me.skeletons}


QUESTIONS = {
    "welcome": lambda c: c.state.phase is Phase.NECROMANCER,
    "entrance": lambda c: all(move.name in GAME.cards.entrances for move in c.legal),
    "first-room": lambda c: can(c, "place") and not c.me.rooms[1:],
    "who-builds": lambda c: can(c, "job") and unbuilt(c.me),
    "need-quarters": lambda c: (
        not quarters(c.me, False)
        and any(m.verb == "place" and CARDS[m.name].quarters for m in c.legal)
    ),
    "next-room": lambda c: can(c, "place") and not unbuilt(c.me),
    "spare-builders": lambda c: can(c, "place") and can(c, "job") and not unbuilt(c.me),
    "tool": lambda c: can(c, "buy-tool"),
    "market": lambda c: can(c, "draw-rooms"),
    "keep-room": lambda c: all(move.name in GAME.cards.rooms for move in c.legal),
    "summon": lambda c: can(c, "summon"),
    "roll": lambda c: can(c, "roll") and c.state.day + c.r.n == 11 and c.r.n > 0,
    "eve": lambda c: c.state.day == 11 and quarters(c.me, True),
    "eve-homeless": lambda c: c.state.day == 11 and not quarters(c.me, True),
    "event": lambda c: can(c, "choose") and c.legal[1:],
    "tricks": lambda c: can(c, "trick") and c.state.active == 1,
    "hide": lambda c: can(c, "hide") and c.state.active == 0,
    "steer": lambda c: can(c, "go") and c.state.active == 1 and not c.state.attack.found,
    "order": lambda c: can(c, "first") and c.state.active == 0,
    "guards": lambda c: can(c, "guards") and Condition.RESTED in conditions(c),
    "only-hurt-guards": lambda c: can(c, "guards") and Condition.RESTED not in conditions(c),
    "bodyguard": lambda c: can(c, "bodyguard") and c.state.attack.found,
    "abilities": lambda c: can(c, "ability"),
    "spell": lambda c: can(c, "cast"),
    "revive": lambda c: can(c, "drain") and c.me.died_on,
    "graduation": lambda c: c.state.day == 12,
}


def check_one_game(seed, heard, start=None):
    """Some learners choose nearly always at random, and some mostly as the expert would."""
    chooser, play = random.Random(seed), Play(GAME, SeededChance(seed), start)
    whimsy, expert = chooser.choice([0.1, 0.4, 1]), BOTS["expert"](seed)
    rival = BOTS["novice"](seed)
    while True:
        state, legal = play.state, GAME.legal_moves(play.state)
        if state.to_move == 1:
            play.move(rival.choose(play.view(1), legal))
            continue
        if r := questions.question(play.view(0), legal, GAME.cards):
            facts = SimpleNamespace(r=r, state=state, me=state.players[0], legal=legal)
            assert QUESTIONS[r.topic](facts), (seed, len(play.turns), r)
            heard[r.topic] += 1
        if r := answers.answer(play):
            index = answers.latest_choice(play)
            turn = play.turns[index]
            facts = SimpleNamespace(
                r=r,
                move=turn.move,
                before=state_before(play, index).players[0],
                after=turn.step.state.players[0],
                events=[event for later in play.turns[index:] for event in later.step.events],
            )
            assert ANSWERS[r.topic](facts), (seed, len(play.turns), r)
            heard[r.topic] += 1
        if state.day > 11:
            return
        if chooser.random() < whimsy:
            verb = chooser.choice(sorted({move.verb for move in legal}))
            play.move(chooser.choice([move for move in legal if move.verb == verb]))
        else:
            play.move(expert.choose(play.view(0), legal))


def test_every_statement_is_true_and_every_one_comes_up():
    heard = Counter()
    for seed in range(GAMES):
        check_one_game(seed, heard)
    # Few reach a second guard room or a second bedroom by day 11 on their own.
    rooms = ["narrow-bridge", "guard-post", "bedroom", "bedroom"]
    for seed in range(20):
        check_one_game(
            seed,
            heard,
            position(
                day=11, skeletons=2, rooms=rooms, rival={"rooms": ["bedroom", "bedroom behind=0"]}
            ),
        )
    assert set(heard) == set(texts.load("guide")) == {*ANSWERS, *QUESTIONS}

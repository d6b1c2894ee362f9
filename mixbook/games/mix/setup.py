"""The deal, and each player's choice of necromancer and entrance."""

from mixbook.engine import Chance, RuleViolation, Step
from mixbook.games.mix import events as ev
from mixbook.games.mix import gear, numbers
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Phase, Player, Room, Skeleton, State


def deal(settings: Settings, chance: Chance) -> Step[State]:
    cards = settings.cards
    first = chance.die(numbers.PLAYERS) - 1
    player = Player(
        resources=numbers.START_RESOURCES,
        skeletons=tuple(
            Skeleton(number, settings.house.skeleton_level)
            for number in range(1, numbers.START_SKELETONS + 1)
        ),
        hand=cards.starter_rooms(),
    )
    state = State(
        day=0,
        phase=Phase.NECROMANCER,
        active=first,
        first=first,
        players=(player, player),
        room_pile=cards.room_pile(),
        spell_pile=cards.spell_pile(),
        event_pile=cards.event_pile(1),
    )
    draft = Draft(state, settings, chance)
    draft.tell(ev.DayDie("mix.setup.day-die"))
    necromancers, entrances = tuple(cards.necromancers), tuple(cards.entrances)
    for seat in (first, 1 - first):
        draft.turn_to(seat)
        avatars, necromancers = draft.draw(necromancers, numbers.NECROMANCERS_DEALT)
        doors, entrances = draft.draw(entrances, numbers.ENTRANCES_DEALT)
        draft.me = draft.me._replace(dealt=avatars + doors)
        draft.whisper(ev.Dealt("mix.setup.necromancer", avatars, doors))
        weapon = draft.pick(tuple(cards.weapons))
        draft.tell(
            ev.Kit("mix.overview.start", numbers.START_SKELETONS, numbers.START_RESOURCES, weapon)
        )
        gear.receive(draft, weapon, "mix.setup.weapon")
    draft.turn_to(first)
    draft.phase = Phase.NECROMANCER
    return draft.step()


def keep_necromancer(draft: Draft, move: Move) -> None:
    if move.name not in draft.me.dealt or move.name not in draft.cards.necromancers:
        raise RuleViolation("mix.setup.necromancer", "mix.not-dealt", card=move.name)
    entrances = tuple(card for card in draft.me.dealt if card in draft.cards.entrances)
    draft.me = draft.me._replace(necromancer=move.name, dealt=entrances)
    draft.tell(ev.NecromancerKept("mix.setup.necromancer", move.name))
    draft.reveals = True
    draft.phase = Phase.ENTRANCE


def keep_entrance(draft: Draft, move: Move) -> None:
    if move.name not in draft.me.dealt:
        raise RuleViolation("mix.setup.entrance", "mix.not-dealt", card=move.name)
    draft.me = draft.me._replace(rooms=(Room(move.name, None, True, True),), dealt=())
    draft.tell(ev.EntranceKept("mix.setup.entrance", move.name))
    draft.reveals = True
    if draft.active == draft.first:
        draft.turn_to(1 - draft.first)
        draft.phase = Phase.NECROMANCER

"""MIX as the rest of mixbook sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from mixbook.book.exercises import Attempt, Deal, Problem
from mixbook.book.numbers import constants_in
from mixbook.engine import Refusal, Ruleset
from mixbook.engine.record import AnyPlay
from mixbook.games.mix import house_numbers, numbers
from mixbook.i18n import Message, Translator
from mixbook.plugins import Command, Plugin

if TYPE_CHECKING:
    from htpy import Node

    from mixbook.activities.base import Activity
    from mixbook.activities.lesson.presenter import ExercisePresenter
    from mixbook.book.packs import Changes, Pack
    from mixbook.book.search.position import Question, Worked
    from mixbook.render.aids import Aid
    from mixbook.render.explorer import FoundCard
    from mixbook.render.open_questions import Contrast


class MixPlugin(Plugin):
    id = "mix"
    name = "MIX"
    folder = Path(__file__).parent
    credit = Message("mix.credit", "MIX (Magnars Infernalske Kryptspill) is by Magnar.")
    phases = (
        Message("phase.overview", "Overview"),
        Message("phase.setup", "Setup"),
        Message("phase.planning", "Planning"),
        Message("phase.work", "Work"),
        Message("phase.forest", "Forest events"),
        Message("phase.studies", "Studies"),
        Message("phase.crypt", "Crypt and traps"),
        Message("phase.combat", "Fights"),
        Message("phase.attack", "Attacks"),
        Message("phase.peasants", "Peasants"),
    )
    whole_game = "mix.full-game"
    guided_game = "mix.guided"
    first_game = "mix.scenarios"
    examples = ("mix.plan.summon", "mix.attack.no-quarters")
    commands = MappingProxyType(
        {
            "simulate": Command(
                Message("cli.simulate", "let bots play whole games of MIX"),
                "mixbook.games.mix.commands.simulate",
            )
        }
    )
    wide = True
    test_length = 10
    pack_sections = (
        *("house", "without", "rooms", "entrances", "necromancers", "adventurers"),
        *("weapons", "spells", "events", "tricks", "loot"),
    )

    def ruleset(self) -> Ruleset:
        from mixbook.games.mix.ruleset import RULES

        return RULES

    def numbers(self) -> Mapping[str, int]:
        return constants_in(numbers, house_numbers)

    def activities(self) -> Mapping[str, Callable[[], Activity]]:
        from mixbook.games.mix.activities import full_game, sandbox, scenarios, timeline
        from mixbook.games.mix.activities.guided.activity import GuidedGame
        from mixbook.games.mix.activities.settler import Settler

        games = {
            "mix.full-game": full_game.FullGame,
            "mix.guided": GuidedGame,
            "mix.scenarios": scenarios.Scenarios,
        }
        settlers = dict.fromkeys(("mix.settler", "mix.sandbox.fight"), Settler)
        return {**games, **settlers, "mix.timeline": timeline.Timeline, **sandbox.SANDBOXES}

    def figures(self) -> Mapping[str, Callable[[Translator], Node]]:
        from mixbook.games.mix.ui import (
            equipment,
            gallery,
            printing,
            starter_rooms,
            symbols,
            work_odds,
        )

        return {
            "mix.equipment": equipment.figure,
            "mix.gallery": gallery.figure,
            "mix.printing": printing.figure,
            "mix.starter-rooms": starter_rooms.figure,
            "mix.symbols": symbols.figure,
            "mix.work-odds": work_odds.figure,
        }

    def problems(self) -> Mapping[str, Callable[[Deal], Problem]]:
        from mixbook.games.mix.lessons import PROBLEMS

        return PROBLEMS

    def present_exercise(self, attempt: Attempt) -> ExercisePresenter:
        from mixbook.games.mix.activities.exercise import MixExercise

        return MixExercise(attempt)

    def explain(self, refusal: Refusal, t: Translator) -> str:
        from mixbook.games.mix.ui.refusals import explain

        return explain(refusal, t)

    def tell(self, play: AnyPlay, viewer: int | None, t: Translator) -> Iterable[str]:
        from mixbook.games.mix.commands.replay import tell

        return tell(play, viewer, t)

    def draw_game(self, play: AnyPlay, viewer: int | None, t: Translator) -> Node:
        from mixbook.games.mix.activities.pictures import draw_game

        return draw_game(play, viewer, t)

    def pictures(self) -> Mapping[type, Callable[[Any, Translator], Node]]:
        from mixbook.games.mix.activities.pictures import PICTURES

        return PICTURES

    def aid(self, t: Translator) -> Aid:
        from mixbook.games.mix.ui.aid import aid

        return aid(t)

    def contrasts(self, t: Translator) -> Mapping[str, Contrast]:
        from mixbook.games.mix.ui.contrasts import contrasts

        return contrasts(t)

    def card(self, card_id: str, t: Translator) -> FoundCard:
        from mixbook.games.mix.ui.cards import found

        return found(card_id, t)

    def read_pack(self, pack: Pack) -> Changes:
        from mixbook.games.mix.pack import packed

        return packed(pack).changes

    def card_terms(self) -> Mapping[str, str]:
        from mixbook.games.mix.pack import hosted_game

        cards = hosted_game().cards
        kinds: Mapping[str, Iterable[str]] = {
            "room": cards.rooms,
            "trap": (room.id for room in cards.rooms.values() if room.trap),
            "always-active": (room.id for room in cards.rooms.values() if room.always_active),
            "quarters": (room.id for room in cards.rooms.values() if room.quarters),
            "entrance": cards.entrances,
            "necromancer": cards.necromancers,
            "adventurer": cards.adventurers,
            "spell": cards.spells,
            "event": cards.events,
        }
        return {card: term for term, ids in kinds.items() for card in ids}

    def styles(self) -> str:
        from mixbook.games.mix.ui.art import stylesheet

        return stylesheet()

    def work_out(self, question: Question, t: Translator) -> Worked | None:
        from mixbook.games.mix.ui.worked import work_out

        return work_out(question, t)


PLUGIN = MixPlugin()

"""The decisions of setup and of a working day."""

from collections.abc import Sequence

from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import HIDDEN, Job, Phase, WorkDie
from mixbook.games.mix.ui import effects, names
from mixbook.games.mix.ui.table import crew
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Decision, Scene, numbered
from mixbook.games.mix.views import Choice
from mixbook.render import tags as h


def keep(scene: Scene) -> Decision:
    t, phase, dealt = scene.t, scene.view.phase, scene.owner.dealt
    if phase is Phase.NECROMANCER:
        title = t("table.keep.necromancer", "Choose your necromancer")
        dealt = tuple(card for card in dealt if card not in scene.cards.entrances)
    elif phase is Phase.ENTRANCE:
        title = t("table.keep.entrance", "Choose the entrance to your crypt")
    else:
        title = t("table.keep.room", "Keep one room card")
    label = scene.moving and h.span(".mt-price")[t("table.keep", "Keep this one")]
    offered = [
        scene.piece(
            [scene.face(card, compact=False), label], Move(Verb.KEEP, card), "mt-card", focus=True
        )
        for card in dict.fromkeys(dealt)
        if card != HIDDEN
    ]
    rest = t(
        "table.keep.rest",
        "The rest go face up to the marketplace, where either player may buy them.",
    )
    deal = h.div(".mt-deal")[offered]
    return Decision(title, rest if phase is Phase.KEEP_ROOM else "", over=deal)


def plan(scene: Scene) -> Decision:
    t, selection, whole_game = scene.t, scene.selection, scene.display.shortcuts
    cancel = scene.button(t("table.cancel", "Cancel"), "table-cancel")
    if scene.planning and selection.summoning:
        title = t(
            "table.summon.title",
            "Pick {helpers} helpers for the summoning",
            helpers=numbers.SUMMON_HELPERS,
        )
        move = numbered(Verb.SUMMON, *selection.skeletons)
        summon = scene.move_button(t("table.summon.go", "Summon"), move, "primary")
        helpers = t("table.summon.help", "They will do no other work today.")
        return Decision(title, helpers, crew.pick_several(scene), [cancel, summon])
    places = scene.display.shows(Panel.SKELETONS) and crew.places(scene, _collected(scene))
    title = (
        t("table.plan.jobs", "Give each skeleton a job")
        if places and scene.offers(Verb.JOB)
        else t("table.plan", "Plan the day")
    )
    if scene.planning and selection.card:
        where = t(
            "table.plan.where",
            "{card}: pick the room on the map to build it behind.",
            card=names.card_name(selection.card, t),
        )
        held = scene.face(selection.card) if whole_game else places
        return Decision("", buttons=[h.span(".mt-where")[where], cancel], above=held)
    label = t("table.roll.short", "Roll") if whole_game else t("table.roll", "Roll the work dice")
    roll = scene.move_button(label, Move(Verb.ROLL), "primary", focus=True)
    summoning = places and not whole_game and crew.summon_button(scene)
    return Decision(title, "", summoning, roll, above=places)


def _collected(scene: Scene) -> Sequence[WorkDie]:
    """The player's dice in the news. They lie where they landed until the next move."""
    news = () if scene.news.planned else reversed(scene.news.recent)
    rolls = (event for event in news if isinstance(event, ev.WorkRolled))
    return next((roll.dice for roll in rolls if roll.player == scene.view.active), ())


def wasted_work(scene: Scene) -> str:
    """A reminder for jobs that were right yesterday and lead nowhere today."""
    me, t = scene.owner, scene.t
    jobs = {own.job for own in me.skeletons if not own.busy}
    if Job.BUILD in jobs and all(room.built for room in me.rooms):
        return t("table.plan.nothing-to-build", "Your builders have no planned room to work on.")
    if Job.VILLAGE in jobs and me.prisoners >= crypt.cells(me, scene.cards):
        return t("table.plan.dungeon-full", "Your dungeon is full, so the village brings nothing.")
    return ""


def work(scene: Scene) -> Decision:
    t = scene.t
    again = Move(Verb.REROLL_ALL)
    may_reroll = scene.allows(again)
    hurry = may_reroll and scene.move_button(
        t("table.work.reroll-all", "Reroll and collect"), again, "primary", focus=True
    )
    collect = scene.move_button(
        t("table.work.collect", "Collect"),
        Move(Verb.COLLECT),
        "" if hurry else "primary",
        focus=not hurry,
    )
    halved = t("table.work.help", "Each die gives half its pips, rounded down.")
    places = crew.places(scene, scene.owner.dice)
    return Decision(t("table.work", "The work dice"), halved, None, [collect, hurry], above=places)


def event(scene: Scene) -> Decision:
    t, view, haul = scene.t, scene.view, scene.owner.haul
    at_stake = t(
        "table.event.haul",
        "The skeletons are still carrying {haul}.",
        haul=names.count("resource", haul, t),
    )
    card = scene.face(view.event or HIDDEN, compact=False)
    options = h.div(".mt-options")[[_option(scene, choice) for choice in view.choices]]
    places = scene.display.shortcuts and crew.places(scene, scene.owner.dice)
    body, buttons = (None, options) if scene.moving else (options, None)
    story = h.div(".mt-event", data_keep_clear=scene.moving and not places)[card]
    title = t("table.event", "In the forest")
    return Decision(title, at_stake, body, buttons, above=places, over=story)


def _option(scene: Scene, choice: Choice) -> Node:
    name = names.option_name(scene.view.event or "", choice.id, scene.t)
    cost = effects.option_cost(choice, scene.t)
    content = [h.span[name], cost and h.small[cost]]
    return scene.piece(content, Move(Verb.CHOOSE, choice.id), "mt-option", focus=True)

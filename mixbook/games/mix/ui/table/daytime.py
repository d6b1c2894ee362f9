"""The decisions of setup and of a working day."""

import htpy as h
from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import HIDDEN, Job, Phase, WorkDie
from mixbook.games.mix.ui import art, effects, names, pieces
from mixbook.games.mix.ui.table import piece_cache
from mixbook.games.mix.ui.table.crew import crew_panel
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Decision, Scene, numbered
from mixbook.games.mix.views import Choice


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
        "table.keep.rest", "The rest go face up to the market, where either player may buy them."
    )
    return Decision(title, rest if phase is Phase.KEEP_ROOM else "", h.div(".mt-deal")[offered])


def plan(scene: Scene) -> Decision:
    t, selection = scene.t, scene.selection
    crew = scene.display.shows(Panel.SKELETONS) and crew_panel(scene)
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
        return Decision(title, helpers, crew, [cancel, summon])
    giving_jobs = bool(crew) and scene.offers(Verb.JOB)
    title = (
        t("table.plan.jobs", "Give each skeleton a job")
        if giving_jobs
        else t("table.plan", "Plan the day")
    )
    if scene.planning and selection.card:
        where = t(
            "table.plan.where",
            "{card}: pick the room on the map to build it behind.",
            card=names.card_name(selection.card, t),
        )
        return Decision(title, "", crew, [h.span(".mt-ask")[where], cancel])
    same = scene.display.shortcuts and scene.view.day > 1 and not scene.news.jobs_changed
    label = (
        t("table.roll.same", "Same jobs as yesterday: roll")
        if same
        else t("table.roll", "Roll the work dice")
    )
    return Decision(
        title, "", crew, scene.move_button(label, Move(Verb.ROLL), "primary", focus=True)
    )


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
    dice = h.div(".mt-rolls")[[_rolled(scene, die) for die in scene.owner.dice]]
    return Decision(t("table.work", "The work dice"), halved, dice, [collect, hurry])


def event(scene: Scene) -> Decision:
    t, view, haul = scene.t, scene.view, scene.owner.haul
    at_stake = t(
        "table.event.haul",
        "The skeletons are still carrying {haul}.",
        haul=names.count("resource", haul, t),
    )
    card = scene.face(view.event or HIDDEN, compact=False)
    options = h.div(".mt-options")[[_option(scene, choice) for choice in view.choices]]
    body = h.div(".mt-event", data_keep_clear=scene.moving)[card, not scene.moving and options]
    return Decision(t("table.event", "In the forest"), at_stake, body, scene.moving and options)


def _option(scene: Scene, choice: Choice) -> Node:
    name = names.option_name(scene.view.event or "", choice.id, scene.t)
    cost = effects.option_cost(choice, scene.t)
    content = [h.span[name], cost and h.small[cost]]
    return scene.piece(content, Move(Verb.CHOOSE, choice.id), "mt-option", focus=True)


_YIELDS = {Job.BUILD: "building", Job.FOREST: "resource", Job.VILLAGE: "prisoner"}


def _rolled(scene: Scene, die: WorkDie) -> Node:
    t, own = scene.t, scene.owner.skeleton(die.skeleton)
    move = numbered(Verb.REROLL, die.skeleton)
    tempting = die.face == numbers.REROLL_FACE or not scene.display.dim
    reroll = tempting and scene.move_button(t("table.work.reroll", "Reroll"), move)
    return h.div(
        class_=["mt-roll", f"mt-{die.job}"],
        role="group",
        aria_label=names.skeleton_name(die.skeleton, t),
    )[
        own and piece_cache.skeleton(own, t),
        h.small[art.icon(die.job), names.job_name(die.job, t)],
        pieces.work_die(die, t, key=f"{scene.view.day}/{die.rerolls}"),
        scene.display.yields and pieces.counter(_YIELDS[die.job], die.amount, t),
        reroll,
    ]

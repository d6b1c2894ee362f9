"""The skeletons: giving them jobs, and picking some of them for a duty."""

from collections.abc import Callable, Iterable

import htpy as h
from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.state import Condition, Job, Skeleton
from mixbook.games.mix.ui import art, names, pieces
from mixbook.games.mix.ui.table import piece_cache
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.i18n import Translator
from mixbook.render import kit


def crew_panel(scene: Scene) -> Node:
    if scene.selection.summoning and scene.planning:
        return scene.panel(Panel.SKELETONS, None, pick_several(scene))
    rows = [_worker(scene, own) for own in scene.owner.skeletons]
    return scene.panel(Panel.SKELETONS, None, h.div(".mt-crew")[rows], _summon(scene))


def line_up(scene: Scene, skeletons: Iterable[Skeleton]) -> Node:
    return h.div(".mt-figures")[[piece_cache.skeleton(own, scene.t) for own in skeletons]]


def pick_several(scene: Scene) -> Node:
    def toggle(own: Skeleton, figure: Node) -> Node:
        picked = own.number in scene.selection.skeletons
        action = f"table-pick {own.number}"
        return scene.button(figure, action, "mt-figure", pressed=picked, focus=True)

    return _pickable(scene, toggle)


def pick_one(scene: Scene, verb: Verb) -> Node:
    return _pickable(
        scene,
        lambda own, figure: scene.piece(
            figure, numbered(verb, own.number), "mt-figure", focus=True
        ),
    )


def _pickable(scene: Scene, wrap: Callable[[Skeleton, Node], Node]) -> Node:
    band = scene.owner.skeletons
    if not scene.moving:
        return line_up(scene, band)
    return h.div(".mt-figures")[[wrap(own, _captioned(scene, own)) for own in band]]


def _captioned(scene: Scene, own: Skeleton) -> Node:
    t = scene.t
    if scene.view.attack or own.condition is not Condition.RESTED:
        caption = names.condition_name(own.condition, t)
    else:
        caption = t("table.crew.busy", "Busy") if own.busy else names.job_name(own.job, t)
    return [piece_cache.skeleton(own, t), h.small(aria_hidden="true")[caption]]


def _worker(scene: Scene, own: Skeleton) -> Node:
    t = scene.t
    choosing = scene.planning and scene.offers(Verb.JOB)
    if own.busy and (scene.display.dim or not choosing):
        jobs: Node = h.span(".mt-idle")[t("table.crew.no-work", "Cannot work today")]
    else:
        jobs = [_job(scene, own, job) for job in Job if choosing or job is own.job]
    return h.div(".mt-worker", role="group", aria_label=names.skeleton_name(own.number, t))[
        piece_cache.skeleton(own, t), jobs
    ]


def _job(scene: Scene, own: Skeleton, job: Job) -> Node:
    content = piece_cache.cached(_job_label, job, scene.t)
    style = f"mt-job mt-{job}"
    if not (scene.planning and scene.offers(Verb.JOB)):
        return h.span(class_=[style, "mt-given"])[content]
    move = numbered(Verb.JOB, own.number, name=job)
    return scene.move_button(content, move, style, pressed=job is own.job and not own.busy)


def _job_label(job: Job, t: Translator) -> Node:
    return [art.icon(job), h.span[names.job_name(job, t)]]


def _summon(scene: Scene) -> Node:
    me, t = scene.owner, scene.t
    useful = me.prisoners or crypt.cells(me, scene.cards)
    if not (scene.planning and scene.offers(Verb.SUMMON, useful=useful)):
        return None
    possible = any(move.startswith(Verb.SUMMON) for move in scene.legal or ())
    style = "mt-barred" if scene.display.dim and not possible else ""
    price = pieces.counter("prisoner", numbers.SUMMON_PRISONERS, t)
    label = [t("table.crew.summon", "Summon a skeleton"), price]
    return kit.actions(scene.button(label, "table-summon", style))

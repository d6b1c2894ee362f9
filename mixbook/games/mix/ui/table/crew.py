"""The skeletons: the places that they work at, and picking some of them for a duty."""

from collections.abc import Callable, Iterable, Sequence

from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.state import Adventurer, Condition, Job, Phase, Skeleton, WorkDie
from mixbook.games.mix.ui import art, names, pieces
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

# From the top down: the builders work next to the crypt.
_YIELDS = {Job.VILLAGE: "prisoner", Job.FOREST: "resource", Job.BUILD: "building"}


def _named(own: Skeleton, seat: int | None, t: Translator) -> Node:
    name = seat is not None and h.small(".mt-name")[names.nickname(own.number, seat, t)]
    return [pieces.skeleton(own, t), name]


def adventurer(member: Adventurer, t: Translator) -> Node:
    name = h.small(".mt-name", aria_hidden="true")[names.card_name(member.card, t)]
    return [pieces.adventurer(member, t), name]


def figure(scene: Scene, own: Skeleton, seat: int | None = None) -> Node:
    seat = scene.view.active if seat is None else seat
    return cached(_named, own, seat if scene.display.nicknames else None, scene.t)


def places(scene: Scene, dice: Sequence[WorkDie]) -> Node:
    """A strip of land for each job, and a column for each skeleton, so that one tap sends it."""
    t, band = scene.t, scene.owner.skeletons
    landed = {(die.skeleton, die.job): die for die in dice}
    return h.div(".mt-places", style=f"--band:{len(band)}", data_key=scene.view.active)[
        [
            h.div(class_=f"mt-land mt-{job}", role="group", aria_label=names.job_name(job, t))[
                cached(_signpost, job, t),
                [_spot(scene, own, job, landed.get((own.number, job))) for own in band],
            ]
            for job in _YIELDS
        ]
    ]


def line_up(scene: Scene, skeletons: Iterable[Skeleton], seat: int | None = None) -> Node:
    return h.div(".mt-figures")[[h.div(".mt-figure")[figure(scene, s, seat)] for s in skeletons]]


def pick_several(scene: Scene) -> Node:
    def toggle(own: Skeleton, content: Node) -> Node:
        picked = own.number in scene.selection.skeletons
        action = f"table-pick {own.number}"
        return scene.button(content, action, "mt-figure", pressed=picked, focus=True)

    return _pickable(scene, toggle)


def pick_one(scene: Scene, verb: Verb) -> Node:
    return _pickable(
        scene,
        lambda own, content: scene.piece(
            content, numbered(verb, own.number), "mt-figure", focus=True
        ),
    )


def summon_button(scene: Scene) -> Node:
    me, t = scene.owner, scene.t
    useful = me.prisoners or crypt.cells(me, scene.cards)
    if not (scene.planning and scene.offers(Verb.SUMMON, useful=useful)):
        return None
    possible = any(move.startswith(Verb.SUMMON) for move in scene.legal or ())
    style = "mt-barred" if scene.display.dim and not possible else ""
    price = pieces.counter("prisoner", numbers.SUMMON_PRISONERS, t)
    label = [t("table.crew.summon", "Summon a skeleton"), price]
    return kit.actions(scene.button(label, "table-summon", style))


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
    return [figure(scene, own), h.small(aria_hidden="true")[caption]]


def _signpost(job: Job, t: Translator) -> Node:
    return h.b(aria_hidden="true")[art.icon(job), names.job_name(job, t)]


def _spot(scene: Scene, own: Skeleton, job: Job, die: WorkDie | None) -> Node:
    t, here = scene.t, job is own.job
    content = here and [
        h.span(".mt-figure", data_drag=True)[figure(scene, own)],
        die and _landed(scene, die),
    ]
    if die and scene.view.phase is Phase.WORK and scene.offers(Verb.REROLL):
        if die.face == numbers.REROLL_FACE or not scene.display.dim:
            again = h.span(".mt-again")[kit.unseen(t("table.work.reroll", "Reroll"))]
            return scene.move_button([again, content], numbered(Verb.REROLL, own.number), "mt-spot")
    elif scene.planning and scene.offers(Verb.JOB) and not (own.busy and scene.display.dim):
        return scene.move_button(
            content or kit.unseen(names.skeleton_name(own.number, t)),
            numbered(Verb.JOB, own.number, name=job),
            "mt-spot",
            pressed=here and not own.busy,
        )
    return h.span(".mt-spot")[content]


def _landed(scene: Scene, die: WorkDie) -> Node:
    return cached(_work_die, die, scene.display.yields, scene.t)


def _work_die(die: WorkDie, with_yield: bool, t: Translator) -> Node:
    return h.span(".mt-roll")[
        pieces.work_die(die, t, key=f"{die.face}/{die.rerolls}"),
        with_yield and pieces.counter(_YIELDS[die.job], die.amount, t),
    ]

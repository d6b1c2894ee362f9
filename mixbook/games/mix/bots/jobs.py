"""Who works where today, and the morning's magic."""

from collections.abc import Mapping, Sequence

from mixbook.games.mix import numbers
from mixbook.games.mix.bots import fortune, layout
from mixbook.games.mix.bots.outlook import DAILY_YIELD, Outlook
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.moves import Move, Verb, of_verb
from mixbook.games.mix.state import TOOL_FOR, Job

_JOB_FOR: Mapping[str | None, Job] = {tool: job for job, tool in TOOL_FOR.items()}
_RICH = 8  # resources; with more, the forest can wait
# How much a pair of hands is worth at each job, against 0.9 in the forest.
_CATCHING = 2.5
_BUILDING = 1.3
_EVENT = 0.5
_SURPLUS = 0.6  # prisoners; better one too many than a day late


def magic(look: Outlook, legal: Sequence[Move]) -> Move | None:
    if studies := of_verb(legal, Verb.STUDY):
        return max(studies, key=lambda move: _study_merit(look, move.number))
    for move in of_verb(legal, Verb.CEREMONY) if look.me.spells else ():
        if fortune.ceremony_pays(look, move.name):
            return move
    return None


def summoning(look: Outlook, legal: Sequence[Move]) -> Move | None:
    groups = of_verb(legal, Verb.SUMMON) if look.me.prisoners >= numbers.SUMMON_PRISONERS else []
    if not groups or len(look.me.skeletons) >= look.style.band:
        return None
    due = layout.building_due(look)
    if due and due > look.sure_labour - numbers.SUMMON_HELPERS * DAILY_YIELD:
        return None
    equipped = {own.number for own in look.workers if own.tool}
    return min(groups, key=lambda move: len(equipped.intersection(move.numbers)))


def assignment(look: Outlook, headcounts: Mapping[Job, int]) -> Move | None:
    """The next change of job. Tools go to their own job, and others stay put where they can."""
    places, toolless = dict(headcounts), []
    for own in look.workers:
        job = _JOB_FOR.get(own.tool)
        if job and places.get(job):
            if job is not own.job:
                return Move(Verb.JOB, job, (own.number,))
            places[job] -= 1
        else:
            toolless.append(own)
    spare = []
    for own in toolless:
        if places.get(own.job):
            places[own.job] -= 1
        else:
            spare.append(own.number)
    return next((Move(Verb.JOB, job, (spare[0],)) for job in places if places[job]), None)


def _study_merit(look: Outlook, number: int) -> tuple[bool, float]:
    card = look.placed[number]
    missing = card.study_stones - look.me.rooms[number].stones
    spells = card.study_spells + look.perks[Perk.EXTRA_SPELLS]
    return 0 < missing <= look.days_left * look.house.stones_per_day, spells / max(missing, 1)


def headcounts(look: Outlook) -> dict[Job, int]:
    """Each skeleton in turn goes where one more pair of hands is needed most."""
    due = layout.building_due(look)
    pressed = due > look.sure_labour - DAILY_YIELD * len(look.workers)
    building = look.queue - look.perks[Perk.BUILD_BONUS]
    catching = fortune.prisoners_wanted(look) - look.me.prisoners
    forest = 0.05 if look.days_left == 1 else 0.5 if look.me.resources > _RICH else 0.9
    if look.style.spells > 1 and not any(c.study_stones for c in look.owned):
        forest *= 2  # there is no plan without a study, and finding one takes resources
    counts: dict[Job, int] = {}

    def need(job: Job) -> float:
        done = counts.get(job, 0) * DAILY_YIELD
        if job is Job.FOREST:
            return forest if done else forest + _EVENT  # the first also brings an event
        if job is Job.VILLAGE:
            return _CATCHING if done < catching + _SURPLUS and catching > 0 else -1
        if pressed and due and done < (3 if look.days_to_attack == 1 else 1.2) * due + 1:
            return 3
        return _BUILDING * min(1, (building - done) / DAILY_YIELD + 0.3) if look.queue else -1

    needs = {job: need(job) for job in TOOL_FOR}
    for _ in look.workers:
        job = max(needs, key=needs.__getitem__)
        counts[job] = counts.get(job, 0) + 1
        needs[job] = need(job)
    return counts

"""The morning's decisions about skeletons and spells, and the studies that end a turn."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import gains, gear, limits, numbers
from mixbook.games.mix.cards import Perk, SpellCard
from mixbook.games.mix.crypt import cells, perk
from mixbook.games.mix.draft import Draft, shuffled_in, without
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Job, Skeleton

_JOB_RULES = {
    "build": "mix.plan.send-build",
    "forest": "mix.plan.send-forest",
    "village": "mix.plan.send-village",
}
HELPERS = "mix.plan.summon-helpers"
LEVELS = "mix.house.levels"


def assign(draft: Draft, move: Move) -> None:
    if move.name not in _JOB_RULES:
        raise RuleViolation("mix.overview.jobs", "mix.no-such-job", job=move.name)
    job = Job(move.name)
    skeleton = _free_skeleton(draft, move.number, "mix.plan.assign")
    if job is Job.VILLAGE and not cells(draft.me, draft.cards):
        raise RuleViolation("mix.prisoners.need-dungeon", "mix.no-dungeon")
    draft.put_skeleton(skeleton._replace(job=job))
    draft.tell(ev.Job(_JOB_RULES[job], move.number, job))


def summon(draft: Draft, move: Move) -> None:
    draft.give_up_prisoners(numbers.SUMMON_PRISONERS, "mix.plan.summon")
    if len(move.numbers) != numbers.SUMMON_HELPERS:
        given = len(move.numbers)
        raise RuleViolation(HELPERS, "mix.helper-count", needed=numbers.SUMMON_HELPERS, given=given)
    for number in move.numbers:
        draft.put_skeleton(_free_skeleton(draft, number, HELPERS)._replace(busy=1))
    draft.use_today(Verb.SUMMON, draft.house.summons_per_day, "mix.house.limits")
    limit = draft.house.max_skeletons
    if len(draft.me.skeletons) >= limit:
        raise RuleViolation("mix.house.limits", "mix.too-many-skeletons", limit=limit)
    newcomer = gains.add_skeleton(draft)
    draft.tell(ev.Summoned("mix.plan.summon", newcomer, move.numbers, numbers.SUMMON_PRISONERS))
    gear.equip_from_store(draft, newcomer)


def train(draft: Draft, move: Move) -> None:
    skeleton = draft.skeleton(move.number, LEVELS)
    if not perk(draft.me, Perk.TRAINING, draft.cards):
        raise RuleViolation(LEVELS, "mix.no-training-hall")
    if skeleton.level >= draft.house.max_level:
        raise RuleViolation(LEVELS, "mix.top-level", skeleton=move.number, level=skeleton.level)
    price, level = draft.house.training_price, skeleton.level + 1
    draft.use_today(Verb.TRAIN, draft.house.trainings_per_day, LEVELS)
    draft.pay(price, LEVELS)
    draft.put_skeleton(skeleton._replace(level=level))
    draft.tell(ev.Trained(LEVELS, move.number, level, price))


def study(draft: Draft, move: Move) -> None:
    room = draft.finished_room(move.number, "mix.plan.study")
    needed = draft.cards.places[room.card].study_stones
    if not needed:
        raise RuleViolation("mix.plan.study", "mix.not-a-study", room=move.number)
    draft.use_today(Verb.STUDY, draft.house.stones_per_day, "mix.reading.study-stone")
    stones = room.stones + 1
    draft.put_room(move.number, room._replace(stones=stones))
    draft.tell(ev.StonePlaced("mix.plan.study", move.number, room.card, stones, needed))


def finish_studies(draft: Draft) -> None:
    for number, room in enumerate(draft.me.rooms):
        if room.stones and room.stones >= (card := draft.cards.places[room.card]).study_stones:
            draft.put_room(number, room._replace(stones=0))
            earned = card.study_spells + perk(draft.me, Perk.EXTRA_SPELLS, draft.cards)
            count = min(earned, len(draft.spell_pile))
            draft.tell(ev.StudyFinished("mix.study.finish", number, card.id, count))
            gains.draw_spells(draft, count, "mix.study.finish")


def ceremony(draft: Draft, move: Move) -> None:
    rule = "mix.plan.ceremony"
    card = use_spell(draft, move.name, rule)
    if not card.ceremony:
        raise RuleViolation(rule, "mix.not-a-ceremony", card=card.id)
    draft.give_up_prisoners(card.prisoners, "mix.house.spells")
    draft.use_today(Verb.CEREMONY, limits.CEREMONIES_PER_DAY, "mix.house.spells")
    draft.tell(ev.Ceremony(rule, card.id, card.prisoners))
    gains.receive(draft, card.ceremony, "mix.house.spells", card.id)


def use_spell(draft: Draft, name: str, rule: str) -> SpellCard:
    """Show a spell and put it back into the pile."""
    if name not in draft.me.spells:
        raise RuleViolation(rule, "mix.no-such-spell", card=name)
    draft.me = draft.me._replace(spells=without(draft.me.spells, name))
    draft.spell_pile = shuffled_in(draft.spell_pile, name)
    draft.reveals = True
    return draft.cards.spells[name]


def _free_skeleton(draft: Draft, number: int, rule: str) -> Skeleton:
    skeleton = draft.skeleton(number, rule)
    if skeleton.busy:
        summoned = Verb.SUMMON in draft.me.done_today
        why = "mix.reading.summon-helpers" if summoned else "mix.house.events"
        raise RuleViolation(why, "mix.skeleton-busy", skeleton=number)
    return skeleton

"""The morning's decisions about skeletons and spells, and the studies that end a turn."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import gains, gear, limits, numbers
from mixbook.games.mix.cards import Perk, SpellCard
from mixbook.games.mix.crypt import cells, perk
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Job, Skeleton
from mixbook.games.mix.table import Table, shuffled_in, without

_JOB_RULES = {
    "build": "mix.plan.send-build",
    "forest": "mix.plan.send-forest",
    "village": "mix.plan.send-village",
}
HELPERS = "mix.plan.summon-helpers"
LEVELS = "mix.house.levels"


def assign(table: Table, move: Move) -> None:
    if move.name not in _JOB_RULES:
        raise RuleViolation("mix.overview.jobs", "mix.no-such-job", job=move.name)
    job = Job(move.name)
    skeleton = _free_skeleton(table, move.number, "mix.plan.assign")
    if job is Job.VILLAGE and not cells(table.me, table.cards):
        raise RuleViolation("mix.prisoners.need-dungeon", "mix.no-dungeon")
    table.put_skeleton(skeleton._replace(job=job))
    table.tell("job", _JOB_RULES[job], skeleton=move.number, job=job)


def summon(table: Table, move: Move) -> None:
    table.give_up_prisoners(numbers.SUMMON_PRISONERS, "mix.plan.summon")
    if len(move.numbers) != numbers.SUMMON_HELPERS:
        given = len(move.numbers)
        raise RuleViolation(HELPERS, "mix.helper-count", needed=numbers.SUMMON_HELPERS, given=given)
    for number in move.numbers:
        table.put_skeleton(_free_skeleton(table, number, HELPERS)._replace(busy=1))
    table.use_today(Verb.SUMMON, table.house.summons_per_day, "mix.house.limits")
    limit = table.house.max_skeletons
    if len(table.me.skeletons) >= limit:
        raise RuleViolation("mix.house.limits", "mix.too-many-skeletons", limit=limit)
    newcomer = gains.add_skeleton(table)
    table.tell(
        "summoned",
        "mix.plan.summon",
        skeleton=newcomer,
        helpers=move.numbers,
        prisoners=numbers.SUMMON_PRISONERS,
    )
    gear.equip_from_store(table, newcomer)


def train(table: Table, move: Move) -> None:
    skeleton = table.skeleton(move.number, LEVELS)
    if not perk(table.me, Perk.TRAINING, table.cards):
        raise RuleViolation(LEVELS, "mix.no-training-hall")
    if skeleton.level >= table.house.max_level:
        raise RuleViolation(LEVELS, "mix.top-level", skeleton=move.number, level=skeleton.level)
    price, level = table.house.training_price, skeleton.level + 1
    table.use_today(Verb.TRAIN, table.house.trainings_per_day, LEVELS)
    table.pay(price, LEVELS)
    table.put_skeleton(skeleton._replace(level=level))
    table.tell("trained", LEVELS, skeleton=move.number, level=level, price=price)


def study(table: Table, move: Move) -> None:
    room = table.finished_room(move.number, "mix.plan.study")
    needed = table.cards.places[room.card].study_stones
    if not needed:
        raise RuleViolation("mix.plan.study", "mix.not-a-study", room=move.number)
    table.use_today(Verb.STUDY, table.house.stones_per_day, "mix.reading.study-stone")
    stones = room.stones + 1
    table.put_room(move.number, room._replace(stones=stones))
    table.tell(
        "stone-placed",
        "mix.plan.study",
        room=move.number,
        card=room.card,
        stones=stones,
        needed=needed,
    )


def finish_studies(table: Table) -> None:
    for number, room in enumerate(table.me.rooms):
        if room.stones and room.stones >= (card := table.cards.places[room.card]).study_stones:
            table.put_room(number, room._replace(stones=0))
            earned = card.study_spells + perk(table.me, Perk.EXTRA_SPELLS, table.cards)
            count = min(earned, len(table.spell_pile))
            table.tell("study-finished", "mix.study.finish", room=number, card=card.id, count=count)
            gains.draw_spells(table, count, "mix.study.finish")


def ceremony(table: Table, move: Move) -> None:
    rule = "mix.plan.ceremony"
    card = use_spell(table, move.name, rule)
    if not card.ceremony:
        raise RuleViolation(rule, "mix.not-a-ceremony", card=card.id)
    table.give_up_prisoners(card.prisoners, "mix.house.spells")
    table.use_today(Verb.CEREMONY, limits.CEREMONIES_PER_DAY, "mix.house.spells")
    table.tell("ceremony", rule, card=card.id, prisoners=card.prisoners)
    gains.receive(table, card.ceremony, "mix.house.spells", card.id)


def use_spell(table: Table, name: str, rule: str) -> SpellCard:
    """Show a spell and put it back into the pile."""
    if name not in table.me.spells:
        raise RuleViolation(rule, "mix.no-such-spell", card=name)
    table.me = table.me._replace(spells=without(table.me.spells, name))
    table.spell_pile = shuffled_in(table.spell_pile, name)
    table.reveals = True
    return table.cards.spells[name]


def _free_skeleton(table: Table, number: int, rule: str) -> Skeleton:
    skeleton = table.skeleton(number, rule)
    if skeleton.busy:
        summoned = Verb.SUMMON in table.me.done_today
        why = "mix.reading.summon-helpers" if summoned else "mix.house.events"
        raise RuleViolation(why, "mix.skeleton-busy", skeleton=number)
    return skeleton

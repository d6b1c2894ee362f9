"""The work dice, the tools' rerolls and what the day yields."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import building, forest, gains, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.crypt import perk
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.settings import RerollReading
from mixbook.games.mix.state import TOOL_FOR, Job, Phase, Player, WorkDie

JOB_BONUS = {
    Job.BUILD: Perk.BUILD_BONUS,
    Job.VILLAGE: Perk.VILLAGE_BONUS,
    Job.FOREST: Perk.FOREST_BONUS,
}
_TOOL_RULES = {
    Job.BUILD: "mix.work.pickaxe",
    Job.FOREST: "mix.work.shovel",
    Job.VILLAGE: "mix.work.club",
}
READING = "mix.reading.tool-reroll"


def roll(draft: Draft, move: Move) -> None:
    dice = tuple(
        WorkDie(skeleton.number, skeleton.job, draft.chance.die(numbers.WORK_DIE_SIDES))
        for skeleton in draft.me.skeletons
        if not skeleton.busy
    )
    draft.me = draft.me._replace(dice=dice)
    if dice:
        draft.tell(ev.WorkRolled("mix.work.roll", dice))
        draft.phase = Phase.WORK


def rerollable(player: Player, reading: RerollReading) -> list[int]:
    """The skeletons whose die may be rerolled now."""
    return [
        die.skeleton
        for die in player.dice
        if die.face == numbers.REROLL_FACE and _objection(player, die, reading) is None
    ]


def reroll(draft: Draft, move: Move) -> None:
    die = next((die for die in draft.me.dice if die.skeleton == move.number), None)
    if die is None:
        raise RuleViolation("mix.work.roll", "mix.no-die", skeleton=move.number)
    if objection := _objection(draft.me, die, draft.settings.tool_reroll):
        raise objection
    _reroll(draft, move.number)
    draft.phase = Phase.WORK


def reroll_all(draft: Draft, move: Move) -> None:
    if not rerollable(draft.me, draft.settings.tool_reroll):
        raise RuleViolation(READING, "mix.nothing-to-reroll")
    while skeletons := rerollable(draft.me, draft.settings.tool_reroll):
        _reroll(draft, skeletons[0])
    collect(draft, move)


def collect(draft: Draft, move: Move) -> None:
    for job, bonus_perk in JOB_BONUS.items():
        amounts = [die.amount for die in draft.me.dice if die.job is job]
        if not amounts:
            continue
        bonus = perk(draft.me, bonus_perk, draft.cards)
        amount = sum(amounts) + bonus
        draft.tell(ev.Yield("mix.work.halve", job, amount, bonus))
        if job is Job.BUILD:
            building.build(draft, amount)
        elif job is Job.FOREST:
            draft.me = draft.me._replace(haul=amount)
            forest.draw_event(draft)
        elif amount:
            gains.lock_up(draft, amount, "mix.plan.send-village")


def _objection(player: Player, die: WorkDie, reading: RerollReading) -> RuleViolation | None:
    tool, rule = TOOL_FOR[die.job], _TOOL_RULES[die.job]
    if die.face != numbers.REROLL_FACE:
        return RuleViolation(rule, "mix.not-a-one", skeleton=die.skeleton, face=die.face)
    team = [other for other in player.dice if other.job is die.job]
    carriers = {own.number for own in player.skeletons if own.tool == tool}
    sharing = [die] if reading is RerollReading.OWN_DIE else team
    tools = sum(other.skeleton in carriers for other in sharing)
    if not tools:
        return RuleViolation(rule, "mix.no-tool", skeleton=die.skeleton, tool=tool)
    allowed = tools if reading is RerollReading.ANY_DIE else 1
    if sum(other.rerolls for other in sharing) >= allowed:
        why = READING if reading is RerollReading.ONE_PER_TYPE and not die.rerolls else rule
        return RuleViolation(why, "mix.reroll-used", skeleton=die.skeleton)
    return None


def _reroll(draft: Draft, skeleton: int) -> None:
    dice = list(draft.me.dice)
    index = [die.skeleton for die in dice].index(skeleton)
    job, face = dice[index].job, draft.chance.die(numbers.WORK_DIE_SIDES)
    dice[index] = WorkDie(skeleton, job, face, dice[index].rerolls + 1)
    draft.me = draft.me._replace(dice=tuple(dice))
    tool, rule = TOOL_FOR[job], _TOOL_RULES[job]
    draft.tell(ev.Rerolled(rule, skeleton, job, tool, face))

"""The engine's answer when a question to the search holds dice, a day or something to buy."""

import re
from collections.abc import Sequence

from htpy import Node

from mixbook.book.search.position import Question, Token, Worked
from mixbook.games.mix import combat, numbers, work
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.state import ARMOUR, TOOL_FOR, TOOLS, Job, Player, Skeleton, WorkDie
from mixbook.games.mix.ui import art, cards, names, pieces, timeline
from mixbook.games.mix.ui import spoken_dice as spoken
from mixbook.games.mix.ui.spoken_dice import Roll
from mixbook.i18n import Translator
from mixbook.render import tags as h

# The search's ideas, from `texts/word` and `texts/term`.
_JOBS = {
    Job.FOREST: ("forest", "gather", "resource"),
    Job.BUILD: ("build",),
    Job.VILLAGE: ("village", "catch", "prisoner"),
}
_DICE = ("roll", "die")
_OURS = ("skeleton", "guard", "bodyguard", "i", "necromancer")
_THEIRS = ("adventurer", "intruder", "peasant", "opponent")
_FIGHTS = ("melee", "fight", "enemy-side")
_ORDINAL = re.compile(r"(\d{1,3})(?:st|nd|rd|th)")


def work_out(question: Question, t: Translator) -> Worked | None:
    answers = (reading(question, t) for reading in (_day, _melee, _work, _price, _weapon))
    return next(filter(None, answers), None)


def _day(question: Question, t: Translator) -> Worked | None:
    days = [day for token in question.tokens if (day := _day_number(token)) is not None]
    others = question._replace(tokens=[one for one in question.tokens if _day_number(one) is None])
    if len(days) != 1 or not others.mentions("day"):
        return None
    # Spelt out, a small number is seldom a date: "one day", "two days' work".
    if days[0] <= numbers.WORK_DIE_SIDES and not re.search(r"\d", question.text):
        return None
    if others.mentions("how-many", "each") or not others.only_about("day", "attack", "arrive"):
        return None
    (day,) = days
    if not 1 <= day <= numbers.DAYS:
        text = t("mix.worked.no-day", "A game has days 1 to {days}.", days=numbers.DAYS)
        return Worked(text, timeline.track(day), ["mix.overview.length"])
    attacks = ("mix.attack.day11", "mix.attack.day17", "mix.attack.day23")
    rule = dict(zip(numbers.ATTACK_DAYS, attacks, strict=True)).get(day)
    text = f"{timeline.day_name(day, t)}: {timeline.evening(day, t)}"
    rules = [rule or timeline.rule_of_day(day), "mix.day.structure"]
    return Worked(text, timeline.track(day), rules)


def _day_number(token: Token) -> int | None:
    ordinal = _ORDINAL.fullmatch(token.text)
    return int(ordinal[1]) if ordinal else token.number


def _melee(question: Question, t: Translator) -> Worked | None:
    adventurers = hosted_game().cards.adventurers
    heroes = {names.card_name(c, t).lower() for c in question.cards if c in adventurers}
    tokens = [
        one._replace(ideas=("adventurer",)) if one.text.lower().startswith((*heroes,)) else one
        for one in question.tokens
    ]
    question = question._replace(tokens=tokens)
    outcomes = ("win", "lose", "hit", "tie", "add", "minus", "death", "kill")
    if not question.only_about(*_OURS, *_THEIRS, *_FIGHTS, *_DICE, *outcomes):
        return None
    if not (question.mentions(*_FIGHTS, *_THEIRS) and (sides := _sides(question))):
        return None
    ours, theirs = sides
    rules, notes = ["mix.house.melee", "mix.house.hits"], []
    if question.mentions("peasant") and any(roll.face == numbers.FLEE_FACE for roll in theirs):
        theirs = [roll for roll in theirs if roll.face != numbers.FLEE_FACE]
        rules.insert(0, "mix.swarm.flee")
        notes = [t("mix.worked.flees", "A peasant who rolls {face} flees.", face=numbers.FLEE_FACE)]
    pairs = combat.pair_off((one.total for one in ours), (one.total for one in theirs))
    hits = t(
        "mix.worked.melee",
        "Hits on the defenders: {ours}. Hits on the intruders: {theirs}.",
        ours=sum(pair.we_are_hit for pair in pairs),
        theirs=sum(pair.they_are_hit for pair in pairs),
    )
    if len(pairs) == 1:
        hits = _verdict(pairs[0], t)
    totals = t("mix.worked.totals", "Taken as totals, with levels and bonuses added.")
    picture: Node = bool(pairs) and [[_pair(pair, t) for pair in pairs], h.p(".remark")[totals]]
    return Worked(" ".join([*notes, hits]), picture, rules)


def _sides(question: Question) -> tuple[list[Roll], list[Roll]] | None:
    """Each side's rolls. Unnamed, the first side is ours. Where it is unclear, there are none."""
    rolls = spoken.rolls(question, _OURS + _THEIRS)
    said: list[Roll | Token] = [*rolls, *(one for one in question.tokens if one.number is None)]
    said.sort(key=lambda part: part.start)
    named = [one for one in said if isinstance(one, Roll) or one.means(_OURS + _THEIRS)]
    if spoken.names_follow(question):
        ours, theirs = _dealt(named[::-1], ours=True)
        if ours and theirs and not spoken.hyphenated(question):
            return ours[::-1], theirs[::-1]
    # In "5 against my skeleton's 3" the first side is not ours.
    theirs_first = bool(named) and isinstance(named[0], Roll) and question.mentions(*_OURS)
    ours, theirs = _dealt(said, ours=not theirs_first)
    if len(ours) == numbers.PLAYERS and not theirs and not spoken.heads(question, _OURS + _THEIRS):
        return ours[:1], ours[1:]
    return (ours, theirs) if ours and theirs and not spoken.hyphenated(question) else None


def _dealt(said: Sequence[Roll | Token], *, ours: bool) -> tuple[list[Roll], list[Roll]]:
    """A roll is for the side that was named last."""
    sides: dict[bool, list[Roll]] = {True: [], False: []}
    for part in said:
        if isinstance(part, Roll):
            sides[ours].append(part)
        elif part.means(_OURS + _THEIRS):
            ours = part.means(_OURS)
        elif part.means(("enemy-side",)) and sides[ours]:
            ours = not ours
    return sides[True], sides[False]


def _verdict(pair: combat.Pair, t: Translator) -> str:
    totals = {"ours": pair.ours, "theirs": pair.theirs}
    if pair.we_are_hit and pair.they_are_hit:
        return t("mix.worked.tie", "{ours} against {theirs}: a tie hits both.", **totals)
    if pair.we_are_hit:
        return t("mix.worked.lost", "{ours} against {theirs}: the defender is hit.", **totals)
    return t("mix.worked.won", "{ours} against {theirs}: the intruder is hit.", **totals)


def _pair(pair: combat.Pair, t: Translator) -> Node:
    def side(icon: str, total: int, is_hit: bool) -> Node:
        return h.span[art.icon(icon), h.b[total], is_hit and art.icon("hit")]

    return h.div(".mx-worked", role="img", aria_label=_verdict(pair, t))[
        side("skeleton", pair.ours, pair.we_are_hit),
        "=" if pair.ours == pair.theirs else ">" if pair.ours > pair.theirs else "<",
        side("adventurer", pair.theirs, pair.they_are_hit),
    ]


def _work(question: Question, t: Translator) -> Worked | None:
    tools = [tool for tool in TOOLS if question.mentions(tool)]
    jobs = [job for job, ideas in _JOBS.items() if question.mentions(*ideas)]
    jobs = jobs or [job for job, tool in TOOL_FOR.items() if tool in tools]
    about = (*sum(_JOBS.values(), ()), *TOOLS, *_DICE, "tool", "skeleton", "yield", "job", "none")
    if len(jobs) != 1 or len(tools) > 1 or not question.only_about(*about, "add", "together"):
        return None
    things = ("skeleton", "resource", "prisoner", *TOOLS)
    (job,), faces = jobs, spoken.faces(question, things, hosted_game().house.max_skeletons)
    if not faces or not all(1 <= face <= numbers.WORK_DIE_SIDES for face in faces):
        return None
    if len(faces) == 1 and not (tools or question.mentions(*_DICE)):
        return None
    tool = next(iter(tools), TOOL_FOR[job] if question.mentions("tool") else None)
    tool = None if question.mentions("none", "not") else tool
    dice = tuple(WorkDie(number, job, face) for number, face in enumerate(faces, 1))
    total = names.count(names.YIELDS[job], sum(die.amount for die in dice), t)
    said = [t("mix.worked.yield", "That makes {total}.", total=total)]
    rules = ["mix.reading.halve-each-die"] * (len(dice) > 1) + ["mix.work.halve"]
    if tool and numbers.REROLL_FACE in faces:
        crew = tuple(Skeleton(die.skeleton, job=job, tool=tool) for die in dice)
        may = work.rerollable(Player(skeletons=crew, dice=dice), hosted_game().settings.tool_reroll)
        values = {"tool": names.gear_name(tool, t), "face": numbers.REROLL_FACE}
        said.append(
            t("mix.worked.reroll", "{tool}: its carrier may reroll a {face}, once.", **values)
            if may
            else t("mix.worked.wrong-tool", "{tool}: no help with this job.", **values)
        )
        rules = [f"mix.work.{tool}", work.READING, *rules]
    picture = h.div(".mx-worked")[
        [
            h.span[pieces.work_die(die, t), "→", pieces.counter(names.YIELDS[job], die.amount, t)]
            for die in dice
        ]
    ]
    return Worked(" ".join(said), picture, rules)


def _price(question: Question, t: Translator) -> Worked | None:
    deck = hosted_game().cards
    items = [item for item in (*deck.weapons, *TOOLS, ARMOUR) if question.mentions(item)]
    if len(items) != 1 or not question.mentions("cost"):
        return None
    if not question.only_about(*items, "cost", "buy", "resource"):
        return None
    (item,) = items
    price = names.count("resource", cards.price(item, deck, hosted_game().house) or 0, t)
    text = t("mix.worked.price", "{item}: {price}.", item=names.gear_name(item, t), price=price)
    rule = "mix.plan.buy-tool" if item in TOOLS else "mix.house.gear"
    return Worked(text, cards.row(cards.found(item, t).face), [rule])


def _weapon(question: Question, t: Translator) -> Worked | None:
    """The rules leave what a weapon does to its card."""
    named = [weapon for weapon in hosted_game().cards.weapons if question.mentions(weapon)]
    if len(named) != 1 or not all(
        one.means((*named, "purpose", "works", "ability", "good")) for one in question.tokens
    ):
        return None
    text = " ".join([f"{names.gear_name(named[0], t)}:", *cards.found(named[0], t).lines])
    return Worked(text, cards.row(cards.found(named[0], t).face), ["mix.house.gear"])

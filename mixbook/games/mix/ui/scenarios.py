"""The ten-minute games: the list of them, the task on the table, and the result."""

from collections.abc import Mapping

from htpy import Node

from mixbook.book import texts
from mixbook.book.outline import Block
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.scenarios import game
from mixbook.games.mix.scenarios.game import Scenario, Score, scenarios
from mixbook.games.mix.scenarios.trials import RETRIALS, Verdict
from mixbook.games.mix.ui import art, names
from mixbook.games.mix.ui.table.scene import Decision
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import block_href
from mixbook.render.sharing import link_to_share

ACTIVITY = "mix.scenarios"


def words(scenario: Scenario, key: str, t: Translator) -> str:
    return t.say(texts.load("scenario")[scenario.id].messages[key])


def menu(best: Mapping[str, int], invited: str | None, t: Translator) -> Node:
    """`invited` is the one that a link has brought the reader to."""
    return h.div(".mx-scenarios")[
        [
            kit.button(
                [
                    art.picture(texts.load("scenario")[one.id].data["picture"]),
                    h.span[h.b[words(one, "title", t)], " ", h.small[words(one, "task", t)]],
                    h.span(".mx-best")[
                        _stars(one.stars_for(best.get(one.id, 0)), t),
                        one.id in best and h.small[_best(best[one.id], t)],
                    ],
                ],
                f"scenario {one.id}",
                style="primary" if one.id == invited else "",
                focus=one.id == invited,
            )
            for one in sorted(scenarios().values(), key=lambda one: one.id != invited)
        ]
    ]


def task(scenario: Scenario, t: Translator, *, briefly: bool) -> Node:
    told: Node = not briefly and [h.b[words(scenario, "title", t)], " ", words(scenario, "task", t)]
    at_once = scenario.instant and Verb.PLACE in (scenario.verbs or ())
    note = at_once and [" ", t("scenario.instant", "Here, rooms are built at once.")]
    return h.div(".mt-task")[told and h.p[told, note], _ladder(scenario, None, t)]


def go_button(t: Translator, *, ready: bool) -> Node:
    text = t("scenario.go", "Let them come")
    return kit.button(text, "move roll", style="primary" if ready else "", focus=ready)


def result(scenario: Scenario, verdict: Verdict, best: int, seed: str, t: Translator) -> Decision:
    stars, following = scenario.stars_for(verdict.points), _after(scenario)
    href = block_href(Block("play", ACTIVITY), t, scenario=scenario.id, seed=seed)
    same_dice = t("scenario.link", "This game, with the same dice")
    body = h.div(".mt-stars-won")[
        _ladder(scenario, stars, t),
        h.p[plan_and_dice(verdict, t), " ", h.b[_best(best, t)]],
        link_to_share(href, t, mark="data-scenario-link", shown=same_dice),
    ]
    goes_on = bool(stars and following)
    buttons = [
        kit.button(
            t("scenario.again", "Try again"),
            f"scenario {scenario.id}",
            style="" if goes_on else "primary",
            focus=not goes_on,
        ),
        following
        and kit.button(
            t("scenario.next", "Next game"),
            f"scenario {following}",
            style="primary" if goes_on else "",
            focus=goes_on,
        ),
    ]
    return Decision(score(scenario, verdict.points, t), body=body, buttons=buttons)


def score(scenario: Scenario, points: int, t: Translator) -> str:
    if scenario.score is Score.PEASANTS:
        return t(
            "scenario.killed", "You killed {peasants}", peasants=names.count("peasant", points, t)
        )
    return t.plural("scenario.points", "{n} point", "{n} points", points)


def plan_and_dice(verdict: Verdict, t: Translator) -> str:
    luck = verdict.luck
    return t(
        "scenario.verdict",
        "Your plan: about {score}, averaged over {games} more tries. Luck of the dice: {luck}.",
        score=verdict.plan,
        games=RETRIALS,
        luck=f"{'+' if luck > 0 else '−' if luck else '±'}{abs(luck)}",
    )


def _ladder(scenario: Scenario, reached: int | None, t: Translator) -> Node:
    steps = [
        h.span(class_={"reached": reached is not None and count <= reached})[
            _stars(count, t, of_three=False),
            f" {least}",
            reached is not None and count <= reached and " ✓",
        ]
        for count, least in enumerate(scenario.stars, 1)
    ]
    return h.p(".mt-ladder")[steps, h.small[_counted(scenario.score, t)]]


def _counted(kind: Score, t: Translator) -> str:
    points = {"first": game.NECROMANCER_POINTS, "each": game.ADVENTURER_POINTS}
    if kind is Score.DEFENCE:
        return t(
            "scenario.defence",
            "Points: {first} for surviving, {each} per dead adventurer, 1 per skeleton left",
            **points,
        )
    if kind is Score.RAID:
        return t(
            "scenario.raid",
            "Points: {first} for killing her, {each} per living adventurer",
            **points,
        )
    return t("scenario.peasants", "dead peasants")


def _stars(count: int, t: Translator, *, of_three: bool = True) -> Node:
    label = t.plural("scenario.stars", "{n} star", "{n} stars", count)
    return h.span(".mx-stars", role="img", aria_label=label)[
        "★" * count, of_three and "☆" * (3 - count)
    ]


def _best(points: int, t: Translator) -> str:
    return t("scenario.best", "Best: {score}", score=points)


def _after(scenario: Scenario) -> str | None:
    order = [*scenarios(), None]
    return order[order.index(scenario.id) + 1]

"""The exact odds of one work die, with and without the right tool."""

from htpy import Node

from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_HEADROOM = 1.5  # leaves room for the fraction beside the longest bar


def figure(t: Translator) -> Node:
    from mixbook.games.mix.odds.work import work_yield

    bare, equipped = work_yield(1, 0), work_yield(1, 1)
    top = float(max(die.probability(amount) for die in (bare, equipped) for amount in die))
    captions = (
        t("odds.work.bare", "Without a tool: {mean} on average", mean=t.number(bare.mean(), 2)),
        t(
            "odds.work.tool",
            "With the right tool: {mean} on average",
            mean=t.number(equipped.mean(), 2),
        ),
    )
    charts = []
    for caption, die in zip(captions, (bare, equipped), strict=True):
        bars = [
            kit.Bar(str(amount), float(chance), f"{t.percent(chance)} ({chance})")
            for amount in die.outcomes()
            for chance in [die.probability(amount)]
        ]
        charts.append(kit.bar_chart(caption, bars, top * _HEADROOM))
    return h.figure(".odds")[
        h.figcaption[t("odds.work.title", "What one skeleton brings home in a day, and how often")],
        h.div(".odds-charts")[charts],
    ]

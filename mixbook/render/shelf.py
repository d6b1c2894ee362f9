"""The games on the home page, each with its chapters and the way on."""

from collections.abc import Iterable

from htpy import Node
from markupsafe import Markup

from mixbook.book.exercises import exercise
from mixbook.book.journey import Journey, Stop
from mixbook.book.outline import Block, page_with
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import tags as h
from mixbook.render.lesson import exercise_href
from mixbook.render.links import block_href, page_href
from mixbook.render.prose import prose_part
from mixbook.render.shell import part_name


def shelf(journeys: Iterable[Journey], t: Translator, *, progress: bool) -> Node:
    return h.div(".shelf")[[_game(journey, t, progress) for journey in journeys]]


def _game(journey: Journey, t: Translator, progress: bool) -> Node:
    game, plugin = journey.game, plugins()[journey.game]
    now = t("home.first-game", "Play now")
    return h.div(".shelf-game", data_part=game)[
        [Markup(cover.read_text("utf-8")) for cover in plugin.folder.glob("static/cover.svg")],
        h.h3[part_name(game, t)],
        h.p[prose_part(f"{game}.blurb", "text", t)],
        h.div(".actions")[
            not journey.solved and _play(plugin.first_game, now, t, "primary"),
            _way_on(journey, t, "primary" if journey.solved or not plugin.first_game else "quiet"),
            bool(journey.solved) and _play(plugin.first_game, now, t),
            _play(plugin.guided_game, t("home.guided", "Play with a guide"), t),
            _play(plugin.whole_game, t("home.play", "Play a game"), t),
        ],
        h.div(".shelf-progress")[progress and _meter(journey, t)],
        h.ol(".shelf-chapters")[[_chapter(stop, t, progress) for stop in journey.stops]],
    ]


def _play(activity: str | None, text: str, t: Translator, style: str = "quiet") -> Node:
    return (
        activity and h.a(class_=["btn", style], href=block_href(Block("play", activity), t))[text]
    )


def _way_on(journey: Journey, t: Translator, style: str) -> Node:
    step, test = journey.next_step, Block("lesson", f"ready-{journey.game}")
    if journey.stops and not journey.solved:
        href, text = page_href(journey.stops[0].page.id, t), t("home.start", "Start learning")
    elif step and step.deeper and (whole := plugins()[journey.game].whole_game):
        href, text = block_href(Block("play", whole), t), t("home.ready", "You know enough: play")
    elif step:
        chapter = next(stop.page for stop in journey.stops if step in stop.to_do)
        href = exercise_href(exercise(step.exercise), t)
        text = t("home.go-on", "Go on learning: {chapter}", chapter=chapter.title(t))
    elif page_with(test):
        href, text = block_href(test, t), t("home.test", "Take the test")
    else:
        return None
    return h.a(class_=["btn", style], href=href)[text]


def _meter(journey: Journey, t: Translator) -> Node:
    return h.label[
        h.span(".caption")[_tally(journey.solved, journey.total, t)],
        h.progress(value=str(journey.solved), max=journey.total or 1),
    ]


def _chapter(stop: Stop, t: Translator, progress: bool) -> Node:
    done = stop.total > 0 and stop.solved == stop.total
    tally = h.span(".caption", role="img", aria_label=_tally(stop.solved, stop.total, t))[
        "✓" if done else f"{stop.solved}/{stop.total}"
    ]
    return h.li(class_={"done": done})[
        h.a(href=page_href(stop.page.id, t))[
            h.span[stop.page.title(t)], " ", progress and stop.total > 0 and tally
        ]
    ]


def _tally(solved: int, total: int, t: Translator) -> str:
    return t.plural(
        "home.solved",
        "{solved} of {n} exercise solved",
        "{solved} of {n} exercises solved",
        total,
        solved=solved,
    )

"""The table from the side: who can see the code?"""

from htpy import Node

from mixbook.games.mastermind.lessons.drills import Stance
from mixbook.games.mastermind.ui.sheet import friends
from mixbook.i18n import Translator
from mixbook.render import tags as h


def stance_words(stance: Stance, t: Translator) -> str:
    screen = (
        t("mastermind.seats.up", "The screen is up.")
        if stance.screen_up
        else t("mastermind.seats.down", "The screen lies flat.")
    )
    end = (
        t("mastermind.seats.yours", "The code is at your end.")
        if stance.code_at_your_end
        else t("mastermind.seats.theirs", "The code is at your friend’s end.")
    )
    return f"{screen} {end}"


def side_view(stance: Stance, t: Translator) -> Node:
    """Once the codemaker is ready, a dotted line shows what the friend looks at."""
    you, friend = friends(t)
    blocked = "M288 44L126 72" if stance.hidden else None
    sight = blocked or ("M288 44L112 90" if stance.code_at_your_end else "M288 44L228 88")
    return h.div(".mm-seats")[
        h.svg(viewBox="0 0 340 150", role="img", aria_label=stance_words(stance, t))[
            h.path(".person", d="M8 130V98a30 30 0 0 1 60 0v32zM272 130V98a30 30 0 0 1 60 0v32z"),
            [h.circle(".person", cx=x, cy=44, r=20) for x in (38, 302)],
            [h.circle(cx=x, cy=42, r=3) for x in (49, 291)],
            h.rect(".top", x=56, y=120, width=228, height=10, rx=4),
            h.g(class_=["case", {"turned": not stance.code_at_your_end}])[
                h.rect(x=92, y=102, width=156, height=18, rx=5),
                h.path(".code", d="M103 102v-8a7 7 0 0 1 14 0v8z"),
                h.rect(
                    class_=["flap", {"flat": not stance.screen_up}], x=121, y=58, width=6, height=44
                ),
            ],
            stance.ready and h.path(".sight", d=sight),
            h.text(x=38, y=146)[you],
            h.text(x=302, y=146)[friend],
        ],
        h.p(".remark", aria_hidden="true")[stance_words(stance, t)],
    ]

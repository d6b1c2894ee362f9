"""An activity as a web page has it before any kernel is up, or as the static edition has it."""

from collections.abc import Mapping

from htpy import Node
from markupsafe import Markup

from mixbook.activities.base import Activity
from mixbook.activities.runner import Runner
from mixbook.i18n import Translator
from mixbook.render import tags as h


def section(
    activity: Activity,
    anchor: str,
    t: Translator,
    query: Mapping[str, str] | None = None,
    *,
    still: bool = False,
) -> Node:
    """Unless `still`, it is drawn as it starts, so that nothing moves when a widget takes over."""
    if still:
        return h.section(id=anchor, class_=["activity", "still", {"wide": activity.wide}])[
            h.h2(".activity-title")[activity.title(t)], h.div(".activity-body")[activity.still(t)]
        ]
    frame = Runner(activity, t).handle({"type": "open", "saved": None, "query": dict(query or {})})
    return h.section(
        id=anchor,
        class_={"activity": True, "wide": activity.wide},
        aria_label=activity.title(t),
        data_save_key=activity.save_key,
        data_reads_saves=activity.reads_saves,
    )[h.div(".frame")[Markup(frame["html"])]]

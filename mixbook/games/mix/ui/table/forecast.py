"""What comes on the next attack day, and what each place for a room would do about it."""

from collections.abc import Mapping

from htpy import Node

from mixbook.games.mix.odds import threat
from mixbook.games.mix.ui import art, names
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.render import kit
from mixbook.render import tags as h


def is_due(scene: Scene) -> bool:
    return scene.display.shortcuts and scene.planning and scene.view.viewer == scene.view.active


def headline(scene: Scene) -> Node:
    t, coming = scene.t, threat.next_attack(scene.view)
    if coming.adventurers:
        party = names.count("adventurer", coming.adventurers, t)
        label = t("table.threat.party", "{party} of level {level}", party=party, level=coming.level)
        figures: Node = [[art.icon("adventurer")] * coming.adventurers, "★" * coming.level]
    else:
        label = t("table.threat.mob", "Waves of {size} peasants", size=coming.peasants)
        figures = [[art.icon("peasant")] * 3, f"×{coming.peasants}…"]
    kills = t.number(threat.expected_kills(scene.view, scene.settings), 1)
    return [
        h.span(".mt-threat")[
            t("table.threat.day", "Day {day}:", day=coming.day),
            " ",
            h.span(role="img", aria_label=label, title=label)[figures],
        ],
        h.span(".mt-expected")[t("table.threat.kills", "Expected kills:"), " ", h.b[f"≈{kills}"]],
    ]


def marks(scene: Scene) -> Mapping[int, Node]:
    """For the card in the fingers, by the room that it would lie behind."""
    t, card = scene.t, scene.selection.card
    if card is None:
        return {}
    found: dict[int, Node] = {}
    meaning = kit.unseen(f" {t('table.threat.kills', 'Expected kills:')} ")
    for room, place in threat.places_for(scene.view, scene.settings, card).items():
        gain = round(place.gain, 1)
        if place.wasted:
            found[room] = h.span(".mt-gain.mt-wasted")[t("table.threat.wasted", "wasted")]
        elif gain:
            signed = f"{'+' if gain > 0 else '−'}{t.number(abs(gain), 1)}"
            found[room] = h.span(class_=["mt-gain", {"mt-wasted": gain < 0}])[meaning, signed]
    return found

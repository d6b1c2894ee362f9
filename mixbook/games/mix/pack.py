"""MIX with a host's card pack laid over our own cards and numbers. See docs/packs.md."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple

from mixbook.book.packs import Changes, Pack, pack, read_words
from mixbook.engine import BadInput, Json
from mixbook.engine.validation import one_of
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.scenarios.game import scenario_from_settings
from mixbook.games.mix.settings import House

PILES = ("rooms", "entrances", "necromancers", "adventurers", "weapons", "spells", "events")
_DICE = {"tricks": "trick-die", "loot": "loot"}
# A pack's keys for the words of an event's option, and the book's. `otherwise` holds effects.
_OPTION_WORDS = {"label": "label", "success": "then", "failure": "otherwise"}
_ROOT = re.compile(r"^(settings\.)?(cards\.)?")


class Packed(NamedTuple):
    game: Mix
    changes: Changes


def hosted_game() -> Mix:
    return packed(pack()).game


def hosted_from_settings(settings: dict[str, Json]) -> Mix:
    """A new game takes the pack's cards and numbers. A record brings its own, a scenario ours."""
    if "scenario" in settings:
        return scenario_from_settings(settings)
    hosted = hosted_game().settings_json()
    return from_settings({"house": hosted["house"], "cards": hosted["cards"], **settings})


@lru_cache(maxsize=2)
def packed(used: Pack) -> Packed:
    try:
        return _lay_over(used.sections)
    except BadInput as refusal:
        values = refusal.values
        if "field" in values:
            values["field"] = _ROOT.sub("", values["field"])
        twins = (key for key in used.files if key.partition(".")[2] == values.get("card"))
        place = values.get("field") or next(twins, "")
        if refusal.reason == "mix.too-few-cards" and place in used.sections.get("without", ()):
            place = "without"
        raise used.mistake(place, refusal) from None


def _lay_over(sections: Mapping[str, Json]) -> Packed:
    own = standard_cards().source
    cards = own | {pile: dict(own[pile]) for pile in PILES}
    for pile in _of_kind(sections.get("without", []), list, "without"):
        cards[one_of(pile, PILES, "without")] = {}
    given = {card for key, card in _DICE.items() if key in sections}
    cards |= {key: sections[key] for key in _DICE if key in sections}
    words = {}
    for pile in PILES:
        for card, table in _of_kind(sections.get(pile, {}), dict, pile).items():
            if table is False:
                if card not in own[pile]:
                    raise BadInput("mix.no-such-card", field=f"{pile}.{card}")
                cards[pile].pop(card, None)
                continue
            rules, words[card] = _split(table, f"{pile}.{card}")
            if words[card] and not rules and card in own[pile]:
                cards[pile][card] = own[pile][card]
                continue
            if pile == "rooms" and not {"copies", "starter"} & rules.keys():
                raise BadInput("setting.missing", field=f"rooms.{card}.copies")
            cards[pile][card] = rules
            given.add(card)
    game = from_settings({"house": sections.get("house", {}), "cards": cards})
    numbers = dict(asdict(game.house).items() - asdict(House()).items())
    before, after = ({card for pile in PILES for card in source[pile]} for source in (own, cards))
    return Packed(game, Changes(numbers, words, frozenset(given), frozenset(before - after)))


def _split(table: Json, path: str) -> tuple[dict[str, Json], dict[str, Mapping[str, str]]]:
    """A card's rules, and its words."""
    rules = dict(_of_kind(table, dict, path))
    words = {
        key: read_words(rules.pop(key), f"{path}.{key}")
        for key in ("name", "flavour")
        if key in rules
    }
    if "options" in rules:
        options = _of_kind(rules["options"], dict, f"{path}.options")
        rules["options"] = {}
        for name, option in options.items():
            place = f"{path}.options.{name}"
            rest = rules["options"][name] = dict(_of_kind(option, dict, place))
            for theirs, ours in _OPTION_WORDS.items():
                if theirs in rest:
                    words[f"{name}.{ours}"] = read_words(rest.pop(theirs), f"{place}.{theirs}")
    return rules, words


def _of_kind(value: Json, kind: type, field: str) -> Json:
    if not isinstance(value, kind):
        raise BadInput("setting.wrong", field=field)
    return value

"""Card faces and backs. They hold no block elements, so one can stand in a button."""

from collections.abc import Sequence

from htpy import Node

from mixbook.book import cards as book
from mixbook.book.packs import changes
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import CardSet, standard_cards
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.settings import House
from mixbook.games.mix.state import ARMOUR, HIDDEN, TOOLS
from mixbook.games.mix.ui import card_texts, effects, names, pieces
from mixbook.games.mix.ui.art import icon, picture
from mixbook.games.mix.ui.effects import card_lines
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.i18n import Message, Translator
from mixbook.render import tags as h
from mixbook.render.explorer import FoundCard
from mixbook.render.links import page_href
from mixbook.render.plain import plain_text

PAGE = "cards"

_KINDS = Phrases(
    "mix.kind.",
    Message("mix.kind.room", "Room"),
    Message("mix.kind.trap", "Trap"),
    Message("mix.kind.entrance", "Entrance"),
    Message("mix.kind.necromancer", "Necromancer"),
    Message("mix.kind.adventurer", "Adventurer"),
    Message("mix.kind.spell", "Combat spell"),
    Message("mix.kind.ceremony", "Ceremony"),
    Message("mix.kind.event", "Forest event"),
    Message("mix.kind.weapon", "Weapon"),
    Message("mix.kind.tool", "Tool"),
    Message("mix.kind.gear", "Gear"),
    Message("mix.kind.card", "Reference card"),
)
_OURS = Phrases(
    "mix.ours.",
    Message("mix.ours.all", "Our card"),
    Message("mix.ours.name", "Our card, original name"),
    Message("mix.ours.name-and-copies", "Our card, original name and count"),
    Message("mix.ours.name-and-rules", "Our card, original name, price and rule"),
)
_BACK_ICONS = {"event": "forest", "entrance": "room"}


def card_href(card_id: str, t: Translator) -> str:
    return page_href(PAGE, t, book.card_anchor(card_id))


def found(card_id: str, t: Translator) -> FoundCard:
    cards, house = hosted_game().cards, hosted_game().house
    is_event = card_id in cards.events
    lines = (
        [book.flavour(card_id, t)] if is_event else card_lines(card_id, t, cards=cards, house=house)
    )
    drawn = face(card_id, t, cards=cards, house=house, compact=True)
    return FoundCard(card_href(card_id, t), drawn, lines, plain_text(str(ours(t, card_id))))


def face(
    card_id: str,
    t: Translator,
    *,
    cards: CardSet | None = None,
    house: House | None = None,
    compact: bool = False,
) -> h.Element:
    """Any card or piece of gear. An event shows its story, but neither options nor outcomes."""
    if card_id == HIDDEN:
        return back("room", t)
    cards = cards or standard_cards()
    kind = kind_of(card_id, cards)
    told = kind == "event" or not compact
    return h.span(class_=["mx-card", kind, compact and "compact"])[
        picture(card_id),
        h.b[names.card_name(card_id, t)],
        particulars(card_id, t, cards, house or House()),
        told and flavour(card_id, t),
        ours(t, card_id),
    ]


def particulars(
    card_id: str, t: Translator, cards: CardSet, house: House, notes: Sequence[str] = ()
) -> Node:
    """A face's cost, keywords and effects. `notes` follow the keywords."""
    words = " · ".join([*_tags(card_id, cards, t), *notes])
    return [_cost(card_id, cards, house, t), h.small[words], _effects(card_id, cards, house, t)]


def flavour(card_id: str, t: Translator) -> Node:
    text = book.flavour(card_id, t)
    return text and h.em[text]


def ours(t: Translator, card_id: str = "") -> h.Element:
    """Says that a card is ours, and what the original rules supply of it."""
    if card_id in changes("mix").cards:
        return h.span(".badge.house")[t("mix.ours.pack", "From a card pack")]
    return h.span(".badge.house")[_OURS.say(card_texts.borrowed(card_id) or "all", t)]


def all_ours(t: Translator) -> h.Element:
    """The same for a map or a party, which shows its cards only as pictures."""
    if changes("mix").cards:
        return h.span(".badge.house")[t("mix.ours.or-pack", "Cards from this book or a card pack")]
    return h.span(".badge.house")[t("mix.ours.several", "Cards made for this book")]


def cost_legend(t: Translator) -> str:
    return t(
        "mix.card.cost-legend",
        "The number in a card’s corner is its cost: blue stones mean building points, "
        "a gem resources.",
    )


def back(kind: str, t: Translator) -> h.Element:
    label = names.card_name(HIDDEN, t)
    return h.span(class_=["mx-card mx-back", kind], role="img", aria_label=label)[
        icon(_BACK_ICONS.get(kind, kind))
    ]


def tile(card_id: str, t: Translator) -> h.Element:
    """Picture and name alone. Whoever shows tiles shows `ours` beside them."""
    if card_id == HIDDEN:
        label = names.card_name(HIDDEN, t)
        return h.span(".mx-tile.mx-back", role="img", aria_label=label)[icon("room")]
    return h.span(".mx-tile")[picture(card_id), h.span[names.card_name(card_id, t)]]


def row(*faces: Node) -> h.Element:
    return h.div(".mx-cards")[faces]


def kind_of(card_id: str, cards: CardSet) -> str:
    if card_id in cards.rooms:
        room = cards.rooms[card_id]
        return "trap" if room.trap and not room.quarters else "room"
    if card_id in cards.spells:
        return "spell" if cards.spells[card_id].combat else "ceremony"
    sections = {
        "entrance": cards.entrances,
        "necromancer": cards.necromancers,
        "adventurer": cards.adventurers,
        "event": cards.events,
        "weapon": cards.weapons,
        "tool": TOOLS,
        "gear": (ARMOUR,),
    }
    return next((kind for kind, ids in sections.items() if card_id in ids), "card")


def kind_name(kind: str, t: Translator) -> str:
    return _KINDS.say(kind, t)


def _tags(card_id: str, cards: CardSet, t: Translator) -> list[str]:
    words = [kind_name(kind_of(card_id, cards), t)]
    if place := cards.places.get(card_id):
        words += effects.keywords(place, t)
    if event := cards.events.get(card_id):
        words.append(t("mix.card.act", "Act {act}", act=event.act))
    return words


def _effects(card_id: str, cards: CardSet, house: House, t: Translator) -> Node:
    faces: dict[str, list[Node]] = {}
    results = effects.die_faces(card_id, t, cards, house)
    for number, text in enumerate(results, 1):
        faces.setdefault(text, []).append(pieces.die(number, t, colour="event", sides=len(results)))
    if faces:
        return [h.span(".mx-face")[h.span[dice], text] for text, dice in faces.items()]
    lines = effects.card_lines(card_id, t, cards=cards, house=house)
    return bool(lines) and h.span[" ".join(lines)]


def _cost(card_id: str, cards: CardSet, house: House, t: Translator) -> Node:
    if card_id in cards.rooms:
        return pieces.counter("building", cards.rooms[card_id].build, t)
    cost = price(card_id, cards, house)
    return pieces.counter("resource", cost, t) if cost else None


def price(card_id: str, cards: CardSet, house: House) -> int | None:
    prices = {"weapon": house.weapon_price, "tool": numbers.TOOL_PRICE, "gear": house.armour_price}
    return prices.get(kind_of(card_id, cards))

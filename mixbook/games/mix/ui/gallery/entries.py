"""A card as the gallery shows it: with a permanent link, its copies and all an event's endings."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node

from mixbook.book import cards as book
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import EventCard, Option
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import card_texts, cards, effects, names
from mixbook.games.mix.ui.art import picture
from mixbook.games.mix.ui.gallery.sections import Stock
from mixbook.i18n import Translator
from mixbook.render import kit


def entry(stock: Stock, settings: Settings, t: Translator) -> Iterator[Node]:
    """The card itself, and then its further copies, which only paper shows."""
    for copy in range(stock.printed):
        starred = copy < stock.starter * numbers.PLAYERS
        notes = [t("mix.gallery.star", "★ Starter room")] if starred else []
        yield _card(stock, settings, t, notes, first=copy == 0)


def copies_note(stock: Stock, settings: Settings, t: Translator) -> str:
    notes = []
    if stock.starter:
        notes.append(t("mix.gallery.each", "{n} for each player", n=stock.starter))
    if stock.copies and (stock.card in settings.cards.rooms or stock.card in settings.cards.spells):
        notes.append(t("mix.gallery.in-pile", "{n} in the pile", n=stock.copies))
    return ", ".join(notes)


def _card(
    stock: Stock, settings: Settings, t: Translator, notes: Sequence[str], *, first: bool
) -> Node:
    card_id, anchor = stock.card, book.card_anchor(stock.card)
    name, event = names.card_name(card_id, t), settings.cards.events.get(card_id)
    copies = first and copies_note(stock, settings, t)
    classes = ["mx-card", cards.kind_of(card_id, settings.cards), not first and "print-only"]
    return h.div(class_=classes, id=anchor if first else None)[
        picture(card_id),
        h.h3[h.a(href=f"#{anchor}")[name]] if first else h.b[name],
        cards.particulars(card_id, t, settings.cards, settings.house, notes),
        cards.flavour(card_id, t),
        _choices_and_endings(event, settings, t) if event else None,
        cards.ours(t, card_id),
        copies and h.span(".caption.no-print")[copies],
    ]


def _choices_and_endings(event: EventCard, settings: Settings, t: Translator) -> Node:
    choice = len(event.options) > 1
    choices = [
        h.li[h.b[names.option_name(event.id, option.id, t)], _cost(option, t)]
        for option in event.options
    ]
    endings = [_ending(event.id, option, settings, t) for option in event.options]
    return [
        choice and h.ol[choices],
        kit.disclosure(
            t("mix.gallery.endings", "How it turns out"),
            h.ol[[h.li[ending] for ending in endings]] if choice else endings,
        ),
    ]


def _cost(option: Option, t: Translator) -> str:
    cost = effects.option_cost(option, t)
    return cost and f" · {cost}"


def _ending(event_id: str, option: Option, settings: Settings, t: Translator) -> Node:
    house = settings.house

    def told(succeeded: bool) -> Node:
        result = effects.result_text(
            option.gains if succeeded else option.otherwise, t, house=house
        )
        return [h.em[card_texts.outcome(event_id, option.id, succeeded, t)], " ", result]

    if not option.need:
        return h.p[told(True)]
    return [
        h.p[effects.roll_line(option.need, option.bonus, t, house=house)],
        h.p[h.b[t("mix.gallery.success", "Success:")], " ", told(True)],
        h.p[h.b[t("mix.gallery.failure", "Failure:")], " ", told(False)],
    ]

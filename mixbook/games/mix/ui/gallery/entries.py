"""A card as the gallery shows it: with a permanent link, its copies and all an event's endings."""

from htpy import Node

from mixbook.book import cards as book
from mixbook.games.mix.cards import EventCard, Option
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import card_texts, cards, effects, names
from mixbook.games.mix.ui.art import picture
from mixbook.games.mix.ui.gallery.sections import Stock
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def entry(stock: Stock, settings: Settings, t: Translator) -> Node:
    card_id, anchor = stock.card, book.card_anchor(stock.card)
    event, copies = settings.cards.events.get(card_id), copies_note(stock, settings, t)
    return h.div(class_=["mx-card", cards.kind_of(card_id, settings.cards)], id=anchor)[
        picture(card_id),
        h.h3[h.a(href=f"#{anchor}")[names.card_name(card_id, t)]],
        cards.particulars(card_id, t, settings.cards, settings.house, star(stock.starter > 0, t)),
        cards.flavour(card_id, t),
        event is not None
        and [choices(event, t), kit.disclosure(endings_title(t), endings(event, settings, t))],
        cards.ours(t, card_id),
        copies and h.span(".caption")[copies],
    ]


def star(starred: bool, t: Translator) -> list[str]:
    return [t("mix.gallery.star", "★ Starter room")] if starred else []


def copies_note(stock: Stock, settings: Settings, t: Translator) -> str:
    notes = []
    if stock.starter:
        notes.append(t("mix.gallery.each", "{n} for each player", n=stock.starter))
    if stock.copies and (stock.card in settings.cards.rooms or stock.card in settings.cards.spells):
        notes.append(t("mix.gallery.in-pile", "{n} in the pile", n=stock.copies))
    return ", ".join(notes)


def choices(event: EventCard, t: Translator) -> Node:
    offered = [
        h.li[h.b[names.option_name(event.id, option.id, t)], _cost(option, t)]
        for option in event.options
    ]
    return len(offered) > 1 and h.ol(".mx-options")[offered]


def endings_title(t: Translator) -> str:
    return t("mix.gallery.endings", "How it turns out")


def endings(event: EventCard, settings: Settings, t: Translator) -> Node:
    told = [_ending(event.id, option, settings, t) for option in event.options]
    return h.ol(".mx-options")[[h.li[ending] for ending in told]] if len(told) > 1 else told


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

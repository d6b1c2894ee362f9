"""The form in which a table enters what it has. `settler.edits` carries out its actions."""

from collections.abc import Iterable

from htpy import Node

from mixbook.games.mix import encounter as encounters
from mixbook.games.mix.encounter import COUNTS, Encounter, Kind
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import ARMOUR, Adventurer, Condition, Skeleton
from mixbook.games.mix.ui import art, cards, names
from mixbook.games.mix.ui.table.crypt_map import crypt_figure
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.drawing import Offer


def form(now: Encounter, game: Mix, t: Translator) -> Node:
    kinds = {
        Kind.GUARDS: t("settler.kind.guards", "Guards"),
        Kind.SHOWDOWN: t("settler.kind.showdown", "Showdown"),
        Kind.WALK: t("settler.kind.walk", "Whole crypt"),
    }
    return [
        kit.choice(t("settler.kind", "What is to be settled"), "kind", kinds.items(), now.kind),
        h.div(".settler-form")[
            h.div[_defenders(now, game, t)],
            h.div[_intruders(now, game, t)],
            h.div[_crypt(now, game, t) if now.kind is Kind.WALK else _room(now, game, t)],
            h.div[_magic(now, game, t)],
        ],
    ]


def _list(
    label: str, action: str, options: Iterable[tuple[object, str]], chosen: object = ""
) -> h.Element:
    listed = [h.option(value=str(key), selected=key == chosen)[text] for key, text in options]
    return h.label(".field")[
        h.span[label], h.select(name=action, data_change=action)[listed], Offer(action)
    ]


def _count(label: str, name: str, now: Encounter, lowest: int = 0) -> Node:
    options = ((n, str(n)) for n in COUNTS[name] if n >= lowest)
    return _list(label, f"set {name}", options, getattr(now, name))


def _named(ids: Iterable[str], t: Translator) -> list[tuple[object, str]]:
    return sorted(((card, names.card_name(card, t)) for card in ids), key=lambda pair: pair[1])


def _level(action: str, level: int, highest: int, t: Translator) -> Node:
    levels = ((n, f"★{n}") for n in range(1, highest + 1))
    return _list(t("settler.level", "Level"), action, levels, level)


def _switch(icon: str, label: str, action: str, *, on: bool) -> Node:
    return kit.button(art.icon(icon), action, label=label, pressed=on)


def _defenders(now: Encounter, game: Mix, t: Translator) -> Node:
    showdown = now.kind is Kind.SHOWDOWN
    title = t("settler.bodyguard", "Bodyguard") if showdown else t("settler.skeletons", "Skeletons")
    counts = range(now.kind is Kind.GUARDS, 1 + (1 if showdown else game.house.max_skeletons))
    return [
        kit.choice(title, "skeletons", ((n, str(n)) for n in counts), len(now.fighters)),
        [_skeleton(place, own, game, t) for place, own in enumerate(now.fighters)],
    ]


def _skeleton(place: int, own: Skeleton, game: Mix, t: Translator) -> Node:
    weapons = [("", t("settler.unarmed", "Unarmed")), *_named(game.cards.weapons, t)]
    hurt, down = own.condition is Condition.KNOCKED_OUT, names.condition_name("knocked-out", t)
    return h.div(".settler-row", role="group", aria_label=names.skeleton_name(own.number, t))[
        h.b[own.number],
        _list(t("settler.weapon", "Weapon"), f"skeleton weapon {place}", weapons, own.weapon or ""),
        _level(f"skeleton level {place}", own.level, game.house.max_level, t),
        _switch(ARMOUR, names.gear_name(ARMOUR, t), f"skeleton armour {place}", on=own.armour),
        _switch("knocked-out", down, f"skeleton hurt {place}", on=hurt),
    ]


def _intruders(now: Encounter, game: Mix, t: Translator) -> Node:
    enemies = {
        "adventurers": t("settler.adventurers", "Adventurers"),
        "peasants": t("settler.peasants", "Peasants"),
    }
    title = t("sandbox.intruders", "Intruders")
    choice = kit.choice(title, "enemy", enemies.items(), "peasants" if now.wave else "adventurers")
    if now.wave:
        wave = _count(t("aid.mix.wave", "Wave"), "wave", now, lowest=1)
        left = _count(t("settler.left", "Peasants left"), "peasants", now)
        return [choice, h.div(".settler-pair")[wave, left]]
    chosen = [member.card for member in now.party]
    tiles = [
        kit.button(
            cards.tile(card, t),
            f"recruit {card}",
            pressed=card in chosen,
            disabled=[card] == chosen,
        )
        for card in game.cards.adventurers
    ]
    return [
        choice,
        h.div(".settler-tiles")[tiles],
        [_member(place, member, game, t) for place, member in enumerate(now.party)],
        cards.all_ours(t),
    ]


def _member(place: int, member: Adventurer, game: Mix, t: Translator) -> Node:
    name, ready = names.card_name(member.card, t), t("settler.ability", "Ability unused")
    bow = not encounters.shoots_anyway(member.card, game.cards) and _switch(
        "bow", names.trick_name("bow", t), f"member bow {place}", on=bool(member.shots)
    )
    return h.div(".settler-row", role="group", aria_label=name)[
        h.span[name],
        bow,
        _level(f"member level {place}", member.level, encounters.HIGHEST_LEVEL, t),
        _switch(ARMOUR, names.gear_name(ARMOUR, t), f"member armour {place}", on=member.armour),
        _switch("spell", ready, f"member ability {place}", on=not member.ability_used),
    ]


def _room(now: Encounter, game: Mix, t: Translator) -> Node:
    grounds = _named(encounters.battlegrounds(now.kind, game.cards), t)
    faults = []
    if now.kind is Kind.GUARDS:
        if len(now.skeletons) > game.cards.places[now.room].guards:
            faults.append("mix.house.guard-limit")
        if len({own.condition for own in now.skeletons}) > 1:
            faults.append("mix.reading.guard-choice")
    warning = t("settler.breaks", "These guards break a rule:")
    return [
        h.div(".settler-pair")[
            _list(t("settler.room", "Room"), "set room", grounds, now.room),
            _count(t("settler.weakened", "Penalty from a trap"), "weakened", now),
        ],
        [kit.notice("warn", h.p[warning, " ", kit.rule_link(rule, t)]) for rule in faults],
    ]


def _crypt(now: Encounter, game: Mix, t: Translator) -> Node:
    placed = [now.entrance, *(room.card for room in now.rooms)]
    label = t("settler.behind", "Behind")

    def row(place: int) -> Node:
        fronts = (
            (number, f"← {names.room_name(number, card, t)}")
            for number, card in enumerate(placed[: place + 1])
            if not game.cards.places[card].dead_end
        )
        name = names.room_name(place + 1, placed[place + 1], t)
        return h.div(".settler-row.settler-room", role="group", aria_label=name)[
            h.span[name], _list(label, f"behind {place}", fronts, now.rooms[place].behind)
        ]

    owner = encounters.lay_out(now, game).players[0]
    entrances, undo = _named(game.cards.entrances, t), t("settler.demolish", "Remove the last room")
    return [
        h.div(".settler-pair")[
            _list(t("mix.name.entrance", "Entrance"), "set entrance", entrances, now.entrance),
            not now.wave and _count(t("settler.lockpicks", "Lockpicks"), "lockpicks", now),
        ],
        [row(place) for place in range(len(now.rooms))],
        h.div(".settler-pair")[
            _adding(t("settler.add-room", "Add a room"), "rooms", game.cards.rooms, now, t),
            kit.button(undo, "demolish", style="quiet", disabled=not now.rooms),
        ],
        crypt_figure(owner, game.settings, t),
        h.p(".remark")[t("settler.no-secrets", "Both sides will see the hiding place here.")],
    ]


def _adding(label: str, name: str, ids: Iterable[str], now: Encounter, t: Translator) -> Node:
    """It is made anew after each addition, and so shows no choice."""
    key = f"{name} {len(getattr(now, name))}"
    return h.div(data_key=key)[_list(label, f"add {name}", [("", "+"), *_named(ids, t)])]


def _magic(now: Encounter, game: Mix, t: Translator) -> Node:
    spells = (spell.id for spell in game.cards.spells.values() if spell.combat)
    anyone = [("", t("settler.no-perk", "No perk")), *_named(game.cards.necromancers, t)]
    held = [
        kit.button(
            [art.picture(card), names.card_name(card, t), " ×"],
            f"forget {place}",
            label=t("settler.remove", "Remove: {card}", card=names.card_name(card, t)),
        )
        for place, card in enumerate(now.spells)
    ]
    return [
        h.div(".settler-pair")[
            _list(names.skeleton_name(0, t), "set necromancer", anyone, now.necromancer),
            _adding(t("settler.add-spell", "Add a spell"), "spells", spells, now, t),
        ],
        h.div(".settler-spells")[held],
        (bool(now.spells) or now.kind is Kind.WALK)
        and _count(t("settler.prisoners", "Prisoners"), "prisoners", now),
    ]

"""A fight: who faces whom, and the window for abilities and a spell before each round."""

import htpy as h
from htpy import Node

from mixbook.games.mix import before_fight
from mixbook.games.mix.fight import SHOOTING
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import ENTRANCE, HIDDEN, NECROMANCER, Adventurer, Edge, Fight
from mixbook.games.mix.ui import art, effects, names, pieces
from mixbook.games.mix.ui.table import piece_cache, raid
from mixbook.games.mix.ui.table.rooms import card_strip
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.games.mix.ui.table.shop import copies_held
from mixbook.i18n import Translator
from mixbook.render import kit


def abilities(scene: Scene) -> Decision:
    t, party = scene.t, scene.attack.party
    able = [m for m in party if not scene.display.dim or (m.alive and not m.ability_used)]
    go_on = t("table.abilities.pass", "No ability now")
    return Decision(
        _title(scene),
        t(
            "table.abilities.help",
            "You lead the adventurers. Each may use its ability once in this attack.",
        )
        if scene.offers(Verb.ABILITY)
        else "",
        [h.div(".mt-wares")[[_ability(scene, member) for member in able]], _line_up(scene)],
        scene.move_button(go_on, Move(Verb.PASS), "primary", focus=True),
    )


def fight(scene: Scene) -> Decision:
    t = scene.t
    roll = (
        t("table.fight.shoot", "Shoot")
        if _fight(scene).round == SHOOTING
        else t("table.fight.roll", "Roll the dice")
    )
    button = scene.move_button(roll, Move(Verb.FIGHT), "primary", focus=True)
    return Decision(_title(scene), "", [_spells(scene), _line_up(scene)], button)


def _fight(scene: Scene) -> Fight:
    running = scene.attack.fight
    assert running is not None
    return running


def _title(scene: Scene) -> str:
    t, number = scene.t, _fight(scene).round
    if number == SHOOTING:
        return t("table.fight.shooting", "Shooting")
    return t("table.fight.melee", "Melee, round {round}", round=number)


def _line_up(scene: Scene) -> Node:
    t, me, running = scene.t, scene.owner, _fight(scene)
    standing: list[Node] = [
        piece_cache.skeleton(own, t) for own in me.skeletons if own.number in running.defenders
    ]
    if running.showdown or NECROMANCER in running.defenders:
        standing.append(pieces.necromancer(me.necromancer, t))
    return h.div(".mt-sides")[
        raid.side(
            t(
                "table.side.holding",
                "Defending: {room}",
                room=scene.room_name(scene.attack.at or ENTRANCE),
            ),
            h.div(".mt-figures")[standing],
            _edge(running.ours, t),
        ),
        raid.side(
            t("table.side.intruders", "Intruders"),
            raid.intruders(scene),
            _edge(running.theirs, t),
            foe=True,
        ),
    ]


def _edge(edge: Edge, t: Translator) -> Node:
    facts = [
        edge.rally and t("table.edge.rally", "+{bonus} next round", bonus=edge.rally),
        edge.weakened and t("table.edge.weakened", "−{malus} in melee", malus=edge.weakened),
        edge.wards
        and t.plural("table.edge.wards", "Ignores {n} hit", "Ignores {n} hits", edge.wards),
    ]
    return any(facts) and h.p(".mt-facts")[[h.span(".badge")[fact] for fact in facts if fact]]


def _ability(scene: Scene, member: Adventurer) -> Node:
    t, ability = scene.t, scene.cards.adventurers[member.card].ability
    does = effects.effect_lines(ability, t, house=scene.settings.house, source="ability")
    name = h.b[names.card_name(member.card, t)]
    content: Node = [art.picture(member.card), h.span[name, " ", h.small[" ".join(does)]]]
    return scene.move_button(content, Move(Verb.ABILITY, member.card), "mt-ware")


def _spells(scene: Scene) -> Node:
    if not (scene.offers(Verb.CAST) or scene.offers(Verb.SACRIFICE)):
        return None
    held = [
        card
        for card in dict.fromkeys(scene.owner.spells)
        if card != HIDDEN and (scene.cards.spells[card].combat or not scene.display.dim)
    ]
    label = scene.t("table.fight.spells", "You may cast one spell before this round")
    return bool(held) and card_strip(label, [_spell(scene, card) for card in held])


def _spell(scene: Scene, card: str) -> Node:
    t, price = scene.t, scene.settings.house.temple_prisoners
    in_temple = before_fight.in_temple(scene.owner, scene.attack, scene.cards)
    stronger = [
        t("table.fight.sacrifice", "Cast with a sacrifice"),
        pieces.counter("prisoner", price, t),
    ]
    return h.div(".mt-card", role="group", aria_label=names.card_name(card, t))[
        scene.face(card),
        copies_held(scene, card),
        kit.actions(
            scene.move_button(t("table.fight.cast", "Cast"), Move(Verb.CAST, card)),
            scene.offers(Verb.SACRIFICE, useful=in_temple)
            and scene.move_button(stronger, Move(Verb.SACRIFICE, card)),
        ),
    ]

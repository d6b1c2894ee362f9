"""The window for abilities and a spell before each round of a fight."""

from htpy import Node

from mixbook.games.mix import before_fight
from mixbook.games.mix.fight import SHOOTING
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import HIDDEN, Adventurer, Fight
from mixbook.games.mix.ui import art, effects, names, pieces
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.games.mix.ui.table.shop import spell_label
from mixbook.render import kit
from mixbook.render import tags as h


def abilities(scene: Scene) -> Decision:
    t, party = scene.t, scene.attack.party
    able = [m for m in party if not scene.display.dim or (m.alive and not m.ability_used)]
    go_on = t("table.abilities.pass", "No ability now")
    whole_game = scene.display.shortcuts
    return Decision(
        t("table.abilities", "Use an adventurer’s ability?") if whole_game else _title(scene),
        t(
            "table.abilities.help",
            "You lead the adventurers. Each may use their ability once in this attack.",
        )
        if scene.offers(Verb.ABILITY) and not whole_game
        else "",
        h.div(".mt-wares")[[_ability(scene, member) for member in able]],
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
    spells = _spells(scene)
    may_cast = t("table.fight.spells", "You may cast one spell before this round")
    return Decision(_title(scene), may_cast if spells else "", spells, button)


def _fight(scene: Scene) -> Fight:
    running = scene.attack.fight
    assert running is not None
    return running


def _title(scene: Scene) -> str:
    t, number = scene.t, _fight(scene).round
    if number == SHOOTING:
        return t("table.fight.shooting", "Shooting")
    return t("table.fight.melee", "Melee, round {round}", round=number)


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
    return bool(held) and h.div(".mt-wares")[[_spell(scene, card) for card in held]]


def _spell(scene: Scene, card: str) -> Node:
    t, house = scene.t, scene.settings.house
    in_temple = before_fight.in_temple(scene.owner, scene.attack, scene.cards)
    stronger = t("table.fight.sacrifice", "Cast with a sacrifice")
    price: Node = [pieces.counter("prisoner", house.temple_prisoners, t), f"×{house.temple_factor}"]
    return h.div(".mt-spell", role="group", aria_label=names.card_name(card, t))[
        scene.piece(spell_label(scene, card), Move(Verb.CAST, card), "mt-ware"),
        scene.offers(Verb.SACRIFICE, useful=in_temple)
        and scene.move_button(
            [kit.unseen(stronger), price], Move(Verb.SACRIFICE, card), "mt-opener"
        ),
    ]

"""What a whole game needs beside its moves: hand-over screens, undo and the pace of attacks."""

from htpy import Node

from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import art, cards, names
from mixbook.games.mix.ui.table.report import replay_button
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.game_screen import HandOver


def curtain(scene: Scene, hand_over: HandOver, *, may_cancel: bool) -> Decision:
    t, why = scene.t, hand_over.warning
    if scene.view.phase is Phase.HIDE:
        name = scene.names[scene.view.active]
        why = f"{t('game.curtain.hides', '{name} picks a hiding place.', name=name)} {why}"
    backs = h.div(".mt-curtain", aria_hidden="true")[
        [cards.back(kind, t) for kind in ("spell", "room", "event")]
    ]
    cancel = may_cancel and kit.button(t("table.cancel", "Cancel"), "game-look-away")
    over = None if scene.view.attack else backs
    return Decision(hand_over.title, why, buttons=[cancel, hand_over.button], over=over)


def waiting(scene: Scene) -> Decision:
    """Stands in for a decision that is being made at another device."""
    t, view = scene.t, scene.view
    name = scene.names[view.to_move or 0]
    if view.phase is Phase.PLAN:
        return Decision(t("game.waiting.plan", "{name} is planning the day", name=name))
    if view.phase is Phase.HIDE:
        return Decision(t("game.waiting.hide", "{name} is picking a hiding place", name=name))
    return Decision(t("game.waiting", "{name} is choosing", name=name))


def interlude(scene: Scene) -> Decision:
    """A pause after an attack, so that its end does not run into the next decision."""
    t = scene.t
    over = next(event for event in scene.news.recent if isinstance(event, ev.AttackOver))
    if over.day == numbers.DAYS:
        peasants = names.count("peasant", over.killed, t)
        title = t(
            "game.interlude.score", "Overrun at last, after killing {peasants}", peasants=peasants
        )
    elif over.survived:
        title = t("game.interlude.held", "The crypt has held")
    else:
        title = t("game.interlude.fallen", "Killed, and back from the dead")
    go_on = kit.button(
        t("game.interlude.go-on", "Continue"), "game-next", style="primary", focus=True
    )
    headline = h.h3(".mt-banner")[art.icon("necromancer" if over.survived else "crushed"), title]
    return Decision("", buttons=[replay_button(scene, over), go_on], headline=headline)


def read_aloud(reader: str, chooser: str, t: Translator) -> Node:
    text = t(
        "game.read-aloud",
        "Pass the device to {reader}, who reads this card aloud. {chooser} makes the choice. "
        "No secrets are showing.",
        reader=reader,
        chooser=chooser,
    )
    return kit.notice("info", h.p[text])


def undo_button(t: Translator) -> Node:
    return kit.button("↶", "undo", style="mt-opener mt-undo", label=t("game.undo", "Undo"))


def look_button(name: str, looking: bool, t: Translator) -> Node:
    if looking:
        return kit.button(t("game.look-away", "Hide my secrets"), "game-look-away")
    return kit.button(t("game.look", "Show cards: {name}", name=name), "game-look")


def finish_fight_button(t: Translator, *, with_spells: bool) -> Node:
    label = (
        t("game.finish-fight.no-spells", "To the end, no spells")
        if with_spells
        else t("game.finish-fight", "Fight to the end")
    )
    return kit.button(label, "game-finish-fight")


def skip_button(t: Translator) -> Node:
    return kit.button(t("game.play-on", "Play on"), "game-skip", style="primary", focus=True)


def next_button(t: Translator, *, fighting: bool) -> Node:
    label = t("game.next-round", "Next round") if fighting else t("game.next-room", "Next room")
    return kit.button(label, "game-next", style="primary" if fighting else "", focus=fighting)

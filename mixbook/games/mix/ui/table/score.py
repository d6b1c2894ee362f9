"""The end of the game: who won, and where the peasants fell."""

from collections.abc import Mapping, Sequence

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import days
from mixbook.games.mix import events as ev
from mixbook.games.mix.ui import pieces
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.render import kit
from mixbook.render import tags as h


def final_score(scene: Scene) -> Decision:
    t, players = scene.t, scene.view.players
    seats = range(1 if scene.view.solo else len(players))
    winner = None if scene.view.solo else days.result(players).winner
    podium = [
        h.div(class_=["mt-result", {"mt-winner": seat == winner}])[
            pieces.necromancer(players[seat].necromancer, t),
            h.b[scene.names[seat]],
            h.strong[str(players[seat].peasants_killed)],
            h.small[t("table.score.peasants", "peasants killed")],
            h.small[
                t(
                    "table.score.adventurers",
                    "Adventurers killed: {count}",
                    count=players[seat].adventurers_killed,
                )
            ],
        ]
        for seat in seats
    ]
    tied = winner is not None and players[0].peasants_killed == players[1].peasants_killed
    body = [h.div(".mt-podium")[podium], tied and kit.rule_link("mix.house.tie-break", t)]
    fell = t("table.score.map", "The map shows where the peasants fell.")
    return Decision(_verdict(scene, winner), fell if scene.display.shortcuts else "", body)


def kills_by_room(events: Sequence[Event], seat: int) -> dict[int, int]:
    """Each kill counts for the trap that made it, or for the room in which it was fought."""
    kills: dict[int, int] = {}
    for event in events:
        if isinstance(event, ev.PeasantsKilled) and event.player == seat:
            room = event.room if event.trap is None else event.trap
            kills[room] = kills.get(room, 0) + event.count
    return kills


def _verdict(scene: Scene, winner: int | None) -> str:
    t = scene.t
    if scene.view.solo:
        return t("table.score.over", "The peasants have won, as they always do")
    if winner is None:
        return t("table.score.draw", "A draw")
    if winner == scene.you:
        return t("table.score.you-win", "You win!")
    return t("table.score.wins", "{name} wins!", name=scene.names[winner])


def marks(scene: Scene, seat: int) -> Mapping[int, Node]:
    """For the map, once the game is over."""
    kills = kills_by_room(scene.news.everything if scene.view.to_move is None else (), seat)
    return {
        room: h.span(".mt-gain")[pieces.counter("peasant", count, scene.t)]
        for room, count in kills.items()
    }

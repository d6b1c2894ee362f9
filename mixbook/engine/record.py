"""A record is a game as JSON: settings, moves and chance outcomes. It replays without a seed."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from mixbook.engine.chance import Chance, ScriptedChance, SeededChance
from mixbook.engine.errors import BadRecord, Refusal
from mixbook.engine.game import Game, Json
from mixbook.engine.jsonfile import read_json
from mixbook.engine.play import Play, turns_in_common

FORMAT = "mixbook-record"
VERSION = 1
MAX_MOVES = 20_000

AnyPlay: TypeAlias = Play[Any, Any, Any]
GameBuilder: TypeAlias = Callable[[dict[str, Json]], Game[Any, Any, Any]]


def to_json(play: AnyPlay) -> dict[str, Json]:
    """The record of a game that was played from its start."""
    return Recorder(play).to_json()


class Recorder:
    """Writes a play's record again and again, and each move once. The records share their parts."""

    def __init__(self, play: AnyPlay) -> None:
        self._play, self._settings = play, play.game.settings_json()
        check = _opening_check(play.game.name, self._settings, play.opening_outcomes)
        self._deal: dict[str, Json] = {"chance": list(play.opening_outcomes), "check": check}
        self._turns: list[object] = []
        self._moves: list[dict[str, Json]] = []

    def to_json(self) -> dict[str, Json]:
        turns = self._play.turns
        kept = turns_in_common(turns, self._turns)
        moves = self._moves[:kept]
        check = (moves[-1] if moves else self._deal)["check"]
        for turn in turns[kept:]:
            text = str(turn.move)
            check = _check(check, text, turn.outcomes)
            moves.append({"move": text, "chance": list(turn.outcomes), "check": check})
        self._turns, self._moves = [*turns], moves
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self._play.game.name,
            "settings": self._settings,
            "deal": self._deal,
            "length": len(moves),
            "moves": moves,
        }


def dumps(play: AnyPlay, extra: Mapping[str, Json] | None = None) -> str:
    """The record as text, one move to a line. Replay ignores the `extra` keys."""
    record = {**(extra or {}), **to_json(play)}
    moves = ",\n".join(f"  {json.dumps(move)}" for move in record.pop("moves"))
    head = "".join(f" {json.dumps(key)}: {json.dumps(value)},\n" for key, value in record.items())
    return f'{{\n{head} "moves": [\n{moves}\n ]\n}}\n'


def loads(
    content: bytes | str, games: Mapping[str, GameBuilder], then: Chance | None = None
) -> AnyPlay:
    """Replay a file's content. `games` builds each known game from its settings."""
    return from_json(read_json(content), games, then)


def from_json(
    record: Json, games: Mapping[str, GameBuilder], then: Chance | None = None
) -> AnyPlay:
    """Replay a record, or raise BadRecord. Play goes on with dice from `then`."""
    _check_format(record)
    name = _field(record, "game", str)
    if name not in games:
        raise BadRecord("record.other-game", game=name[:40])
    moves = _field(record, "moves", list)
    if len(moves) > MAX_MOVES:
        raise BadRecord("record.too-long", limit=MAX_MOVES)

    play, check = _replay_deal(record, games[name])
    for number, entry in enumerate(moves, 1):
        check = _replay_move(play, entry, number, check)
    if (length := _field(record, "length", int)) != len(moves):
        reason = "record.truncated" if length > len(moves) else "record.edited"
        raise BadRecord(reason, move=len(moves) or None)
    play.chance = then or SeededChance()
    return play


def _check_format(record: Json) -> None:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord("record.not-a-record")
    version = _field(record, "version", int)
    if version > VERSION:
        raise BadRecord("record.newer", version=version, known=VERSION)
    if version < 1:
        raise BadRecord("record.bad-field", field="version")


def _replay_deal(record: dict[str, Json], build: GameBuilder) -> tuple[AnyPlay, str]:
    settings = _field(record, "settings", dict)
    deal = _field(record, "deal", dict)
    outcomes = _outcomes(deal, None)
    try:
        play = Play(build(settings), ScriptedChance(outcomes))
    except Refusal as refusal:
        raise BadRecord("record.bad-start", cause=refusal) from None
    check = _opening_check(record["game"], settings, outcomes)
    if deal.get("check") != check:
        raise BadRecord("record.edited-start")
    return play, check


def _replay_move(play: AnyPlay, entry: Json, number: int, previous: str) -> str:
    text = _field(entry, "move", str, number)
    outcomes = _outcomes(entry, number)
    play.chance = dice = ScriptedChance(outcomes)
    try:
        play.move(text)
    except Refusal as refusal:
        raise BadRecord("record.bad-move", move=number, cause=refusal) from None
    check = _check(previous, text, outcomes)
    if dice.unused or entry.get("check") != check:
        raise BadRecord("record.edited", move=number)
    return check


def _field(holder: Json, name: str, kind: type, move: int | None = None) -> Json:
    if not isinstance(holder, dict) or type(holder.get(name)) is not kind:
        raise BadRecord("record.bad-field", field=name, move=move)
    return holder[name]


def _outcomes(entry: Json, move: int | None) -> list[int]:
    outcomes: list[int] = _field(entry, "chance", list, move)
    if any(type(outcome) is not int for outcome in outcomes):
        raise BadRecord("record.bad-field", field="chance", move=move)
    return outcomes


def _opening_check(name: str, settings: dict[str, Json], outcomes: Iterable[int]) -> str:
    return _check(name, json.dumps(settings, sort_keys=True), outcomes)


def _check(previous: str, text: str, outcomes: Iterable[int]) -> str:
    """A running checksum. It shows which move was changed; it does not stop a forger."""
    line = f"{previous}|{text}|{','.join(map(str, outcomes))}"
    return f"{zlib.crc32(line.encode(errors='replace')):08x}"

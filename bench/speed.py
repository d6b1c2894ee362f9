"""Whole games of MIX, now and at an earlier commit: `python -m bench.speed [COMMIT]`."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import Figure, report

CHECKOUT = Path(__file__).parents[1]
BASELINE = "3e0b69a"
PAIRINGS = ("expert novice", "expert expert", "novice novice", "random random")
ROUNDS, GAMES = 8, 10
TARGET = 2.5

# Runs in either tree. For each line of input it prints the CPU time and a digest of the records.
PLAYER = f"""
import hashlib, json, sys, time
from mixbook.engine import record
from mixbook.games.mix.game import Mix
from mixbook.games.mix.simulate import simulate
for line in sys.stdin:
    *bots, seed = line.split()
    spent, digest, start = 0, hashlib.sha256(), time.process_time()
    for play in simulate(Mix(), bots, {GAMES}, "speed " + seed):
        spent += time.process_time() - start
        digest.update(record.dumps(play).encode())
        start = time.process_time()
    print(json.dumps([spent, digest.hexdigest()]), flush=True)
"""


def player_in(tree: Path) -> subprocess.Popen[str]:
    environment, pipe = {**os.environ, "PYTHONPATH": str(tree)}, subprocess.PIPE
    command = [sys.executable, "-c", PLAYER]
    return subprocess.Popen(command, cwd=tree, env=environment, stdin=pipe, stdout=pipe, text=True)


def played(player: subprocess.Popen[str], order: str) -> tuple[float, str]:
    assert player.stdin
    assert player.stdout
    print(order, file=player.stdin, flush=True)
    spent, digest = json.loads(player.stdout.readline())
    return spent, digest


def figures(commit: str) -> Iterator[Figure]:
    archive = subprocess.check_output(["git", "archive", commit, "mixbook"], cwd=CHECKOUT)
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        with player_in(Path(folder)) as old, player_in(CHECKOUT) as new:
            for bots in PAIRINGS:
                # In turns, so that a busy machine slows both alike.
                rounds = [[played(one, f"{bots} {n}") for one in (old, new)] for n in range(ROUNDS)]
                then, now = (sum(pair[side][0] for pair in rounds) for side in (0, 1))
                same = all(before[1] == after[1] for before, after in rounds)
                games = ROUNDS * GAMES
                yield Figure(
                    f"Games of {bots.replace(' ', ' against ')}",
                    f"{then / now:.2f} times as fast, {'the same' if same else 'OTHER'} records",
                    f"{TARGET}, the same",
                    same and then / now >= TARGET,
                    f"{games} games in each tree, CPU time: {then / games * 1000:.1f} ms a game at "
                    f"{commit}, {now / games * 1000:.1f} ms now",
                )


if __name__ == "__main__":
    sys.exit(report(figures(sys.argv[1] if sys.argv[1:] else BASELINE)))

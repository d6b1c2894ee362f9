"""What `mixbook serve` needs for games between devices."""

import argparse
import contextlib
import os
import socket
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mixbook.engine import BadInput
from mixbook.extras import extras
from mixbook.i18n import Translator

if TYPE_CHECKING:
    from mixbook.web.friends import Hall


def add_options(parser: argparse.ArgumentParser, t: Translator) -> None:
    data = t("cli.serve.data", "the folder for games between devices; by default, your data folder")
    in_all = t("cli.serve.max-games", "how many games between devices are kept")
    each = t("cli.serve.max-games-per-address", "how many of them one address may start")
    parser.add_argument("--data", metavar="DIR", type=Path, help=data)
    parser.add_argument("--max-games", metavar="N", type=int, help=in_all)
    parser.add_argument("--max-games-per-address", metavar="N", type=int, help=each)


def open_hall(args: argparse.Namespace, sockets: Sequence[socket.socket]) -> "Hall":
    """From now on, every lobby offers to invite a friend."""
    from platformdirs import user_data_path

    from mixbook.web.friends import Hall
    from mixbook.web.friends.addresses import network_address
    from mixbook.web.friends.limits import GameLimits
    from mixbook.web.friends.store import Store

    asked = {"in_all": args.max_games, "per_address": args.max_games_per_address}
    limits = GameLimits(**{name: limit for name, limit in asked.items() if limit is not None})
    if min(limits) < 0:
        raise BadInput("serve.max-games")
    usual = os.environ.get("MIXBOOK_DATA") or user_data_path("mixbook", appauthor=False)
    store = Store(Path(args.data or usual).expanduser())
    if args.data or os.path.exists(store.path):  # noqa: PTH110 (never raises)
        store.check()
    replace(extras(), friends=True).use()
    return Hall(store, limits, network_address(sockets))


def print_way_in(hall: "Hall", base_url: str, t: Translator) -> None:
    import segno

    if hall.network_address:
        address = f"http://{hall.network_address}{base_url}"
        print(t("cli.serve.phones", "Phones on this network: {address}", address=address))
        # Not every terminal has the half blocks.
        with contextlib.suppress(UnicodeEncodeError):
            segno.make_qr(address).terminal(sys.stdout, compact=True, border=2)

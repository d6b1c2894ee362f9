"""What runs in the browser's worker: the boards of the page that is shown."""

import json
import lzma
import sys
import traceback
from collections.abc import Callable
from typing import Any

from mixbook import paths, prepared
from mixbook.activities.blocks import create_activity
from mixbook.activities.runner import Runner
from mixbook.book.outline import Block
from mixbook.extras import Extras
from mixbook.i18n import translator
from mixbook.web.pocket.links import relinked


class Boards:
    """`download` gives a part as the host has it, and `unpack` turns a bundle into files."""

    def __init__(self, download: Callable[[str], Any], unpack: Callable[[bytes], None]) -> None:
        self._download, self._unpack = download, unpack
        self._runners: dict[int, Runner] = {}
        prepared.source = self._part
        sys.meta_path.insert(0, self)
        pack = json.loads((paths.PACKAGE / "_bundled" / "extras.json").read_bytes())["pack"]
        Extras(pack=tuple(map(tuple, pack))).use()

    def answer(self, board: int, block: str, request_text: str) -> str:
        """A frame for a request, both as JSON."""
        request = json.loads(request_text)
        if board not in self._runners:
            activity = create_activity(Block._make(block.split()))
            self._runners[board] = Runner(activity, translator())
        runner = self._runners[board]
        runner.speak(request["language"])
        t = runner.t
        try:
            frame = runner.handle(request)
            frame["html"] = relinked(frame["html"], t.language)
        except Exception:
            traceback.print_exc()
            frame = {"failed": runner.failure()}
        about = {"reply": True, "language": t.tag, "direction": t.attributes["dir"]}
        return json.dumps(frame | about)

    def forget(self) -> None:
        self._runners.clear()

    def find_spec(self, name: str, *_where: object) -> None:
        """Python asks before each import, so NumPy is fetched only once something needs it."""
        if name == "numpy":
            self._unpack(self._part(name))
            sys.path_importer_cache.clear()

    def _part(self, name: str) -> bytes:
        return lzma.decompress(self._download(name).to_bytes())

"""The static edition: the whole book as plain HTML, from a run of each notebook."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Literal

from mixbook.book.copies import Ledger
from mixbook.book.pages import HOME, OWN, PageInfo
from mixbook.engine import BadInput
from mixbook.i18n import Translator, available_languages, translator
from mixbook.render import assets, icons
from mixbook.render.styles import styles_for
from mixbook.web.export.documents import ICON, front_door, static_page, stylesheet_of
from mixbook.web.export.lighter import lighter_styles
from mixbook.web.export.live import LiveBook
from mixbook.web.kernels import page_kernels
from mixbook.web.provisioner import warm_process
from mixbook.web.runs import Run, Runs
from mixbook.web.site import Site

LEDGER = ".mixbook-export.json"


def export(folder: Path, play_url: str | None = None, notebooks: Path | None = None) -> Path:
    """Write the book and return its first page. If a file is in the way, write nothing."""
    files = static_files(LiveBook(play_url) if play_url is not None else None, Site(notebooks))
    return write_edition(folder, files)


def write_edition(folder: Path, files: Mapping[str, bytes]) -> Path:
    ledger = Ledger(folder, LEDGER)
    if in_the_way := ledger.foreign(files):
        raise BadInput("export.in-the-way", path=folder / in_the_way[0])
    ledger.write(files)
    ledger.remove_all_but(files)
    return folder / f"{HOME}.html"


def static_files(live: LiveBook | None, site: Site) -> dict[str, bytes]:
    translators = [translator(language) for language in available_languages()]
    runs = run_pages(site, translators, "still")
    stylesheet, own = assets.stylesheet(font_beside=True), site.own_pages
    door = front_door(translators)
    texts = {f"{HOME}.html": door, ICON: str(icons.logo())}
    for page_id, by_language in runs.items():
        versions = {
            f"{t.language}/{page_id}.html": static_page(run, t, own, live)
            for t, run in zip(translators, by_language, strict=True)
        }
        documents = [*versions.values(), door if page_id == HOME else ""]
        texts |= {
            **versions,
            stylesheet_of(page_id): lighter_styles(styles_for(documents, stylesheet)),
        }
    return {name: text.encode() for name, text in texts.items()} | font_files()


def font_files() -> dict[str, bytes]:
    return {f"styles/{assets.FONT}": assets.font(), "styles/OFL.txt": assets.font_licence()}


def run_pages(
    site: Site,
    translators: Sequence[Translator],
    purpose: Literal["text", "still"],
    only: Collection[str] | None = None,
) -> dict[str, list[Run]]:
    """The host's own pages first, so that a fault in one is reported at once."""
    pages = [page for page in site.pages.values() if only is None or page.id in only]
    pages.sort(key=lambda page: page.part != OWN)
    # ZeroMQ cannot work with Windows' default event loop.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(_run_all(Runs(site, page_kernels(), purpose), pages, translators))


async def _run_all(
    runs: Runs, pages: Sequence[PageInfo], translators: Sequence[Translator]
) -> dict[str, list[Run]]:
    done = {}
    try:
        for page in pages:
            wanted = (runs.run(page, t) for t in translators)
            results = await asyncio.gather(*wanted, return_exceptions=True)
            for fault in (one for one in results if isinstance(one, BaseException)):
                raise fault
            done[page.id] = [one for one in results if isinstance(one, Run)]
    finally:
        warm_process.stop()
    return done

"""Each notebook runs once for each language, and all readers get that run's text."""

import asyncio
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbformat import NotebookNode

from mixbook.book.pages import OWN, PageInfo, own_page
from mixbook.engine import BadInput
from mixbook.i18n import Translator, translator
from mixbook.render.errors import explain
from mixbook.web.kernel import page_kernel
from mixbook.web.parts import Part, Widget, about_the_page, parts_of
from mixbook.web.site import Site, read_notebook, version_of

MOST_AT_ONCE = 8
RETRY_SECONDS = 5


@dataclass(frozen=True)
class Run:
    page: PageInfo
    notebook: NotebookNode
    parts: Sequence[Part]

    @property
    def widgets(self) -> list[Widget]:
        return [part.widget for part in self.parts if part.widget]

    @property
    def needs_voila(self) -> bool:
        """Whether it has a widget that our own small script cannot show."""
        return not all(widget.ours for widget in self.widgets)


class Runs:
    def __init__(
        self,
        site: Site,
        kernels: AsyncMappingKernelManager,
        purpose: Literal["text", "still"] = "text",
        on_kernel_failure: Callable[[], None] = lambda: None,
    ) -> None:
        self._site, self._kernels, self._purpose = site, kernels, purpose
        self._on_kernel_failure = on_kernel_failure
        self._latest: dict[tuple[str, str], tuple[Hashable, asyncio.Task[Run | None]]] = {}
        self._failed_at: dict[tuple[str, str], float] = {}
        self._room = asyncio.Semaphore(MOST_AT_ONCE)

    async def latest(self, page: PageInfo, t: Translator) -> Run | None:
        """None if it failed, which the log explains. An edited catalogue gives another `t`."""
        key, version = (page.id, t.language), (version_of(page.notebook), t)
        known, task = self._latest.get(key, (None, None))
        overdue = time.monotonic() - self._failed_at.get(key, float("inf")) > RETRY_SECONDS
        if task is None or known != version or overdue:
            self._failed_at.pop(key, None)
            task = asyncio.create_task(self._reported(page, t))
            self._latest[key] = version, task
        return await asyncio.shield(task)

    async def run(self, page: PageInfo, t: Translator) -> Run:
        """A new run. A notebook that is at fault raises BadInput."""
        path = page.notebook
        notebook = read_notebook(path)
        async with self._room, page_kernel(self._kernels, path.parent) as kernel:
            cells = await kernel.run(notebook, path, self._purpose, t.language)
        parts = list(parts_of(cells, page, t))
        about = about_the_page(parts)
        if about.get("part", OWN) == OWN:
            own = own_page(page.id, about.get("title", ""), about.get("summary", ""))
            page = replace(own, notebook=path)
            self._site.titles[page.id] = page.title(t)
        return Run(page, notebook, parts)

    async def close(self) -> None:
        tasks = [task for _, task in self._latest.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _reported(self, page: PageInfo, t: Translator) -> Run | None:
        log = self._kernels.log
        try:
            return await self.run(page, t)
        except BadInput as fault:
            log.error("%s\n%s", explain(fault, translator()), fault.values.get("trace", ""))
        except Exception:
            log.exception("%s could not be run", page.notebook)
            self._on_kernel_failure()
        self._failed_at[page.id, t.language] = time.monotonic()
        return None

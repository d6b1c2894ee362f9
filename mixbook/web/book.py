"""What all of a server's requests share."""

import asyncio

from mixbook.book import search
from mixbook.i18n import translator
from mixbook.web.capacity import Capacity
from mixbook.web.drawer import Drawer
from mixbook.web.health import Health
from mixbook.web.kernels import page_kernels
from mixbook.web.provisioner import CAN_FORK, warm_process
from mixbook.web.runs import Runs
from mixbook.web.site import Site


class Book:
    """Binder and JupyterHub stop a server when it is unused."""

    def __init__(self, capacity: Capacity, site: Site, *, stops_when_unused: bool = False) -> None:
        self.capacity = capacity
        self.site = site
        self.stops_when_unused = stops_when_unused
        self.kernels = page_kernels()
        self.drawer = Drawer()
        self.health = Health(capacity, self.kernels)
        self.runs = Runs(site, self.kernels, "text", self.health.note_failure)
        if CAN_FORK:
            warm_process.start()

    async def warm_up(self) -> None:
        """A host hears of a broken notebook before any reader does."""
        own = (self.runs.latest(page, translator()) for page in self.site.own_pages)
        await asyncio.gather(self.drawer.draw(search.prepare), *own)

    async def close(self) -> None:
        self.drawer.close()
        await asyncio.gather(self.capacity.close(), self.runs.close())
        warm_process.stop()

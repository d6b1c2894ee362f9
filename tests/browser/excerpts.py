"""An export of some pages only, as one of the whole book takes a minute."""

from concurrent.futures import ThreadPoolExecutor

from mixbook.web.site import Site


class Excerpt(Site):
    def __init__(self, names, folder=None):
        super().__init__(folder)
        self._names = names.split()

    @property
    def pages(self):
        return {name: page for name, page in super().pages.items() if name in self._names}


def apart(export, *arguments):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(export, *arguments).result()

"""A static host, and readers of the pocket edition on it."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode, urlsplit

from tests.browser.tabs import Tab, Visitor

BELOW = "/some/rule%20book/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(BELOW[:-1]))

    def send_head(self):
        self.server.asked.append(urlsplit(self.path).path.removeprefix(BELOW))
        # Two exports within a second would look alike.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def copyfile(self, source, outputfile):
        content = source.read()
        cut = self.server.cuts_off and self.server.cuts_off in self.path
        outputfile.write(content[: len(content) // 2] if cut else content)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """The server of `python -m http.server`. It sends half of a file that `cuts_off` names."""

    # A page asks for all its modules at once.
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.asked, self.cuts_off = folder, [], None
        self.url = f"http://127.0.0.1:{self.server_port}{BELOW}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, *_):
        """A tab that closes hangs up in the middle of a file."""


class PocketVisitor(Visitor):
    def blank_tab(self):
        return PocketTab(self, self.context.new_page())


class PocketTab(Tab):
    def go(self, page_id, lang=None, *, wait=True, **query):
        address = f"{self.visitor.url}{lang or 'en'}/{page_id}.html?{urlencode(query)}"
        self.page.goto(address.rstrip("?"))
        return self.settle() if wait else self

    def turn_to(self, name):
        """Follow a link in the contents."""
        self.page.locator(".chapters > summary").click()
        with self.page.expect_navigation():
            self.page.locator(f".chapters a[href='{name}.html']").click()
        self.page.locator(f"a[aria-current=page][href='{name}.html']").wait_for(state="attached")
        return self.settle()

    def until(self, attribute):
        self.page.locator(f"html[{attribute}]").wait_for(state="attached")
        return self

"""Text that is joined to markup gets escaped, so a careless join shows the reader raw tags."""

import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from mixbook.book.outline import blocks_of
from mixbook.book.pages import all_pages
from mixbook.widgets import Page
from tests.sampling import sample
from tests.web.hosts import fetch

ESCAPED_TWICE = re.compile(r"&lt;/?[a-z]\w*[ &]|&amp;(?:#\d+|amp|lt|gt|quot);")


def in_a_notebook(page_id):
    InteractiveShell.instance()
    with capture_output() as shown:
        page = Page(page_id, "en")
        for block in blocks_of(page_id):
            getattr(page, block.kind)(block.name)
        page.turn()
    InteractiveShell.clear_instance()
    return "".join(output.data.get("text/html", "") for output in shown.outputs)


@pytest.mark.parametrize("page_id", sample(all_pages(), one_in=3))
def test_no_edition_shows_raw_tags(page_id, server):
    notebook = in_a_notebook(page_id)
    served = fetch(server.url, f"{page_id}.ipynb").content.decode()
    for html in (notebook, served):
        assert "<h1" in html
        assert ESCAPED_TWICE.findall(html) == []

"""A Markdown cell of the book as a message, and as it reads in another language.

`4<!--pegs-->` reads as 4 on GitHub, and is the placeholder `{pegs}` everywhere else.
"""

import json
import re
from collections.abc import Iterator

from mixbook.book.numbers import numbers_of
from mixbook.book.pages import PageInfo
from mixbook.engine import Json
from mixbook.i18n import Message, Translator
from mixbook.i18n.message import placeholders

NUMBER = re.compile(r"(\d+)<!--(\w+)-->")


def cell_message(page_id: str, cell: Json) -> Message:
    """A translated copy that nobody has edited still stands for its English."""
    source, copy = "".join(cell["source"]), cell["metadata"].get("mixbook", {})
    english = copy["english"] if copy.get("translated") == source else source
    return Message(f"cell:{page_id}:{cell.get('id')}", NUMBER.sub(r"{\2}", english))


def cell_text(page: PageInfo, cell: Json, t: Translator) -> str:
    """Markdown. A cell that was edited after its translation is in English, and marked so."""
    message, numbers = cell_message(page.id, cell), numbers_of(page.part)
    if placeholders(message.text) <= numbers.keys():
        return t.say(message, **numbers)
    return "".join(cell["source"])


def markdown_cells(page: PageInfo) -> Iterator[Json]:
    cells = json.loads(page.notebook.read_bytes())["cells"] if page.notebook.exists() else ()
    return (cell for cell in cells if cell["cell_type"] == "markdown")


def in_language(page: PageInfo, t: Translator) -> bytes:
    """The page's notebook with its Markdown translated. Its stored outputs are English, so go."""
    notebook = json.loads(page.notebook.read_bytes())
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            cell["source"] = cell_text(page, cell, t)
            cell["metadata"]["mixbook"] = {"english": source, "translated": cell["source"]}
        elif cell["cell_type"] == "code":
            spoken = source.replace(f'Page("{page.id}")', f'Page("{page.id}", "{t.language}")')
            cell |= {"source": spoken, "outputs": [], "execution_count": None}
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()

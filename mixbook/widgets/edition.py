"""Whom this kernel runs its notebook for. A server says so before the first cell."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qs

from mixbook.engine import Refusal
from mixbook.i18n import Translator, translator
from mixbook.render.errors import explain

#: notebook: JupyterLab. voila: Voila by itself. text, still: the one run whose outputs all readers
#: get, on the web or in an export. boards, widgets: a reader's own run, for our script or Voila's.
Purpose = Literal["notebook", "voila", "text", "still", "boards", "widgets"]


@dataclass
class Edition:
    purpose: Purpose = "notebook"
    language: str | None = None
    #: On a served page, its name. Boards then keep their game in the reader's browser.
    page: str | None = None
    #: Whether the page shows its steps one at a time, on one board for each lesson.
    on_a_path: bool = False

    @property
    def t(self) -> Translator:
        return translator(self.language or "")

    @property
    def shows_text(self) -> bool:
        return self.purpose not in ("boards", "widgets")

    @property
    def has_widget_front_end(self) -> bool:
        return self.purpose in ("notebook", "voila", "widgets")


edition = Edition()
if os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
    # Voila describes the request as CGI does.
    edition.purpose = "voila"
    edition.language = parse_qs(os.environ.get("QUERY_STRING", "")).get("lang", [None])[0]


@contextlib.contextmanager
def in_words(t: Translator) -> Iterator[None]:
    """A refusal that reaches a notebook reads as it does on a board."""
    try:
        yield
    except Refusal as refusal:
        refusal.words = explain(refusal, t)
        raise refusal.with_traceback(None) from None

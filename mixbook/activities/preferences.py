"""The language switch and side-by-side toggle of a notebook in JupyterLab."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_part
from mixbook.engine import Json
from mixbook.engine.schema import unstructure
from mixbook.i18n import (
    Translator,
    available_languages,
    language_attributes,
    language_name,
    negotiate,
)
from mixbook.render import kit, shell
from mixbook.render import tags as h


@dataclass
class _Save:
    language: str | None
    parallel: bool


class Preferences(Activity):
    """A language that the notebook names wins over the reader's last choice and the browser."""

    save_key = "preferences"
    scratch = True

    def __init__(self, language: str | None, changed: Callable[[], None]) -> None:
        self.parallel = False
        self._asked = language
        self._chosen: str | None = None
        self._browser = ""
        self._changed = changed

    @property
    def language(self) -> str:
        return negotiate(self._asked, self._chosen, self._browser).language

    def title(self, t: Translator) -> str:
        return t("preferences.title", "Reading options")

    def draw(self, t: Translator) -> Node:
        names = [
            (code, h.span(language_attributes(code))[language_name(code)])
            for code in available_languages()
        ]
        return [
            negotiate(self._asked).unknown and shell.unknown_language_notice(t),
            kit.choice(t("shell.language", "Language"), "language", names, self.language),
            kit.button(shell.parallel_label(t), "parallel", pressed=self.parallel),
        ]

    def act(self, action: Action) -> None:
        if action.verb == "language":
            self._asked, self._chosen = None, action.argument
        else:
            self.parallel = not self.parallel
        self._changed()

    def arrive(self, query: Mapping[str, str]) -> None:
        self._browser = query.get("browser-languages", "")
        self._changed()

    def save(self) -> Json:
        return unstructure(_Save(self._chosen, self.parallel))

    def restore(self, saved: Json) -> None:
        save = read_part(saved, _Save)
        self._chosen, self.parallel = save.language, save.parallel

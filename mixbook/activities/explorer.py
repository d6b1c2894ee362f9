"""Ask the rulebook a question, or browse its rules by game, phase and kind."""

from collections.abc import Mapping
from dataclasses import replace

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.book import cards
from mixbook.book.questions import questions_about
from mixbook.book.rules import KINDS, Rule, rule
from mixbook.book.search import MAX_LENGTH, Answer, search
from mixbook.engine import BadInput
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import explorer, icons, kit
from mixbook.render import tags as h
from mixbook.render.errors import explain
from mixbook.render.phases import phase_name, phases_of, rules_in_order
from mixbook.render.plain import plain_text
from mixbook.render.shell import part_name

ALL = "all"
_FILTERS = ("game", "phase", "kind")


class Explorer(Activity):
    parameters = ("q", "playing", *_FILTERS)

    def __init__(self) -> None:
        self._typed = ""
        self._playing = ""
        self._example: str | None = None
        self._chosen: dict[str, str] = {}
        self._address: dict[str, str] = {}

    def title(self, t: Translator) -> str:
        return t("explorer.title", "Your question")

    def arrive(self, query: Mapping[str, str]) -> None:
        address = {name: query[name] for name in self.parameters if name in query}
        # In JupyterLab the address never changes, and a board is opened anew in each view.
        if address != self._address:
            self._address = address
            self._ask(address.get("q", ""))
            self._playing = address["playing"] if address.get("playing") in plugins() else ""
            known = {"game": tuple(plugins()), "phase": phases_of(None), "kind": KINDS}
            self._chosen = {n: v for n, v in address.items() if v in known.get(n, ())}

    def address(self, t: Translator) -> Mapping[str, str | None]:
        wanted = {
            "q": self._question(t)[: MAX_LENGTH + 1],
            "playing": self._playing,
            **self._chosen,
        }
        return {name: wanted.get(name) or None for name in self.parameters}

    def act(self, action: Action) -> None:
        if action.verb == "ask":
            self._ask(action.fields.get("question", ""))
        elif action.verb == "example":
            self._example, self._chosen = action.argument, {}
        elif action.verb == "browse":
            self._ask("")
        elif action.argument == ALL:
            self._chosen.pop(action.verb, None)
        else:
            self._chosen[action.verb] = action.argument
            if self._chosen.get("phase") not in phases_of(self._chosen.get("game")):
                self._chosen.pop("phase", None)

    def draw(self, t: Translator) -> Node:
        question = self._question(t)
        label = t("explorer.field", "Ask in any of the book’s languages")
        return h.div(class_=["explorer", question and "asked"])[
            h.div(".ask", role="search", aria_label=self.title(t))[
                kit.text_field(
                    label, "question", question[:MAX_LENGTH], enter="ask", limit=MAX_LENGTH
                ),
                kit.button(icons.lens(), "ask", style="primary", label=t("explorer.ask", "Ask")),
            ],
            self._answered(t) if question else self._browsing(t),
        ]

    def announce(self, t: Translator) -> str:
        if not self._question(t):
            return _count(len(self._listed()), t)
        try:
            answer = self._answer(t)
        except BadInput as fault:
            return explain(fault, t)
        if answer.cards and (answer.cards_first or not answer.rules):
            return t.join(cards.name(card, t) for card in answer.cards)
        if not answer:
            return plain_text(str(self._nothing(t)))
        best = answer.rules[0]
        said = explorer.in_short(answer, t) or best.text(t)
        return f"{kit.kind_name(best.kind, t)}: {best.title(t)}. {said}"

    def still(self, t: Translator) -> Node:
        return explorer.rule_index(rules_in_order(), t)

    @property
    def _filter_key(self) -> str:
        return str(sorted(self._chosen.items()))

    def _ask(self, question: str) -> None:
        self._typed, self._example = " ".join(question.split()), None

    def _question(self, t: Translator) -> str:
        return _example(self._example, t) if self._example else self._typed

    def _answer(self, t: Translator) -> Answer:
        answer = search(self._question(t), t.language, self._passes, self._playing)
        chosen = self._chosen.items()
        shown = [
            c for c in answer.cards if chosen <= {("game", cards.game_of(c)), ("kind", "house")}
        ]
        return replace(answer, cards=tuple(shown), cards_first=answer.cards_first and bool(shown))

    def _nothing(self, t: Translator) -> h.Element:
        if self._chosen and search(self._question(t), t.language):
            hidden = t("explorer.filtered", "There is an answer, but your filter hides it.")
            return kit.notice("info", h.p[hidden])
        return explorer.no_answer(t)

    def _passes(self, candidate: Rule) -> bool:
        return all(getattr(candidate, name) == value for name, value in self._chosen.items())

    def _listed(self) -> list[Rule]:
        return [candidate for candidate in rules_in_order() if self._passes(candidate)]

    def _answered(self, t: Translator) -> Node:
        try:
            answer = self._answer(t)
            nothing = not answer and [self._nothing(t), explorer.nearest(answer.nearest, t)]
            found = nothing or explorer.results(answer, t)
        except BadInput as fault:
            found = kit.notice("warn", h.p[explain(fault, t)])
        return [
            bool(self._chosen) and self._filters(t),
            h.div(".results", data_key=f"{self._question(t)[:MAX_LENGTH]}{self._filter_key}")[
                found
            ],
            not self._chosen and self._filters(t),
            kit.actions(kit.button(t("explorer.browse", "Browse the rules"), "browse")),
        ]

    def _browsing(self, t: Translator) -> Node:
        listed = self._listed()
        asked = (name for game in plugins().values() for name in game.examples)
        examples = [kit.button(_example(name, t), f"example {name}") for name in asked]
        return [
            self._filters(t),
            h.div(".results", data_key=self._filter_key)[
                not self._chosen and h.div(".examples")[kit.actions(examples)],
                h.p(".found-more")[_count(len(listed), t)],
                explorer.rule_index(listed, t, unfolded=bool(self._chosen)),
            ],
        ]

    def _filters(self, t: Translator) -> Node:
        labels = {
            "game": t("explorer.game", "Game"),
            "phase": t("explorer.phase", "Phase"),
            "kind": t("explorer.kind", "Kind of rule"),
        }
        options: dict[str, dict[str, str]] = {
            "game": {game: part_name(game, t) for game in plugins()},
            "phase": {p: phase_name(p, t) for p in phases_of(self._chosen.get("game"))},
            "kind": {kind: kit.kind_name(kind, t) for kind in KINDS},
        }
        anything = (ALL, t("explorer.all", "All"))
        chosen = [options[name].get(self._chosen.get(name, "")) for name in _FILTERS]
        return kit.disclosure(
            [
                t("explorer.filter", "Filter"),
                [[" ", h.span(".badge")[name]] for name in chosen if name],
            ],
            [
                kit.choice(label, n, [anything, *options[n].items()], self._chosen.get(n, ALL))
                for n, label in labels.items()
            ],
        )


def _example(rule_id: str, t: Translator) -> str:
    return questions_about(rule(rule_id), t)[0]


def _count(n: int, t: Translator) -> str:
    return t.plural("explorer.count", "{n} rule", "{n} rules", n)

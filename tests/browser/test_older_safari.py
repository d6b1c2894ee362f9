"""Chromium stands in for Safari 15.4: the stylesheet names what that lacks in words unknown."""

import re

import pytest

from mixbook.render import assets
from mixbook.render.styles import styles_for
from tests.browser.crack import PAGE, ROW
from tests.browser.tabs import PHONE
from tests.sampling import sample

LACKING = r'light-dark|color-mix|cqi\b|(?<=@)container|popover-open|subgrid|(?<= )/ ""|\bclip;'
PAPER = {"light": "rgb(248, 244, 234)", "dark": "rgb(23, 20, 31)"}
INK = {"light": "rgb(36, 31, 46)", "dark": "rgb(238, 233, 245)"}

# What is painted, for each element and its two pseudo-elements. Mixed colours may differ.
PAINT = """() => [...document.querySelectorAll("body, main *")].flatMap((el) =>
    [null, "::before", "::after"].map((pseudo) => {
        const style = getComputedStyle(el, pseudo);
        const colours = [style.color, style.backgroundColor, style.fill, style.borderTopColor];
        return [`${el.getAttribute("class")}${pseudo ?? ""}`, style.content.replace(' / ""', ""),
            style.borderTopStyle, style.backgroundImage.slice(0, 15), ...colours];
    }))"""
CLEAR = "rgba(0, 0, 0, 0)"


def age(tab):
    older = re.sub(LACKING, r"unknown-\g<0>", assets.stylesheet())
    tab.page.evaluate(
        """css => {
            for (const sheet of document.styleSheets) sheet.disabled = true;
            document.adoptedStyleSheets = [new CSSStyleSheet()];
            document.adoptedStyleSheets[0].replaceSync(css);
        }""",
        older,
    )


def ink(tab):
    return tab.page.evaluate("getComputedStyle(document.querySelector('h1')).color")


@pytest.mark.parametrize(
    ("page", "theme"),
    sample([(PAGE, "light"), ("mix-work", "light"), ("mix-crypt", "dark"), ("cards", "dark")], 2),
)
def test_nothing_loses_its_colour_or_its_sign(visit, page, theme):
    tab = visit(width=PHONE, dark=theme == "dark").open(page)
    today = tab.page.evaluate(PAINT)
    age(tab)
    older = tab.page.evaluate(PAINT)
    assert PAPER[theme] in older[0]
    for wanted, got in zip(today, older, strict=True):
        for one, other in zip(wanted, got, strict=True):
            mixed = one.startswith("color(") and (other != CLEAR or "/" in one)
            assert one == other or mixed, (wanted, got)
    assert tab.overflow() <= 0


def test_an_indicator_is_as_long_as_its_number_says(visit):
    tab = visit(width=PHONE).open(PAGE).click(*ROW)
    age(tab)
    widths = tab.page.locator(".mm-pull[data-steps]:visible").last.evaluate(
        "pull => [0, 1, 2, 3, 4].map(n => { pull.dataset.steps = n; return pull.offsetWidth })"
    )
    assert widths == sorted(set(widths))


def test_paper_is_light_and_jupyterlab_decides_over_the_device(visit):
    tab = visit(dark=True).open("glossary")
    age(tab)
    assert ink(tab) == INK["dark"]
    tab.page.emulate_media(media="print")
    assert ink(tab) == INK["light"]
    for device, lab in (("dark", "light"), ("light", "dark")):
        tab.page.emulate_media(media="screen", color_scheme=device)
        mark = "light => { document.documentElement.dataset.jpThemeLight = light }"
        tab.page.evaluate(mark, lab == "light")
        assert ink(tab) == INK[lab]


def test_styles_and_scripts_need_nothing_newer():
    css = styles_for(['<p class="mixbook btn">'], assets.stylesheet(), within=".scope")
    assert ".scope :where(.mixbook) .btn {" in css
    newer_css = r"light-dark\(|(?<!mixing, )(?<!not \(color: )color-mix|@media[^{]*[<>]|&|@scope"
    assert re.findall(newer_css, assets.stylesheet()) == []
    newer_js = (
        r"checkVisibility|\.to(?:Sorted|Reversed|Spliced)|groupBy|withResolvers|canParse|\(\?<[=!]"
        r"|AbortSignal\.|requestIdleCallback|Popover|requestSubmit|fromAsync|static \{|scrollend"
    )
    assert re.findall(newer_js, "".join(js.read_text() for js in assets.STATIC.glob("*.js"))) == []

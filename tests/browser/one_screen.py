"""The one-screen rule of MIX: every control and its part of the table, without scrolling."""

SCREEN = {"width": 390, "height": 720}

FAULTS = """() => {
    const table = document.querySelector(".mt-game");
    const shown = (selector) => [...table.querySelectorAll(selector)].filter(
        (part) => part.checkVisibility({ visibilityProperty: true }));
    const top = document.querySelector(".masthead").getBoundingClientRect().bottom;
    const faults = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
    for (const part of [table, ...shown(".mt-scene, .mt-aside, .mt-map, .mt-strip")]) {
        const beyond = Math.max(
            part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
        const scrolls = part === table || getComputedStyle(part).overflowY !== "visible";
        const backdrop = part.matches(".mt-covered > *, .mt-open > .mt-scene");
        if (scrolls && beyond > 1 && !backdrop)
            faults.push(`${part.className} lacks ${beyond} px`);
    }
    for (const button of shown("button")) {
        const box = button.getBoundingClientRect();
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const name = button.dataset.action ?? button.title;
        if (box.top < top - 1 || box.bottom > innerHeight + 1) faults.push(`${name} is cut off`);
        else if (!button.contains(hit)) faults.push(`${name} is under ${hit?.outerHTML}`);
        else if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is small`);
    }
    return faults;
}"""

# Playwright's own click would scroll, and costs several round trips.
_TAP = f"""async (action) => {{
    const board = document.querySelector(".activity");
    const button = [...board.querySelectorAll(`[data-action="${{action}}"]`)].find(
        (one) => one.checkVisibility());
    if (!button) return [`${{action}} is not shown`];
    await new Promise((resolve) => {{
        new MutationObserver((_, observer) => "waiting" in board.dataset
            || resolve(observer.disconnect())).observe(board, {{ attributes: true }});
        button.click();
    }});
    return ({FAULTS})();
}}"""


def tap(tab, action):
    """Returns what breaks the rule afterwards."""
    return tab.page.evaluate(_TAP, action)

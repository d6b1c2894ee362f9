# Headless Chromium has no screen to keep on, so this stands in for it.
WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
    window.locks += 1;
    return { release: () => { window.locks -= 1; } };
} } });"""


def test_a_phone_takes_the_tables_dice_and_stays_awake_until_the_fight_is_over(visit):
    phone = visit(width=360)
    phone.context.add_init_script(WAKE_LOCK)
    tab = phone.open("settle", "de", kind="guards", skeletons="sword", party="bard used").rest()
    page = tab.page

    def tap(*actions):
        for action in actions:
            page.click(f'[data-action="{action}"]')
            tab.rest()
        return page.evaluate("window.locks")

    page.select_option('[name="skeleton weapon 0"]', "axe")
    tab.rest()
    assert "skeletons=axe" in page.url
    assert (tab.axe(), tab.overflow(), tab.small_targets()) == ([], 0, [])
    assert page.evaluate("window.locks") == 0
    assert tap("dice table", "move fight") == 1
    assert (tab.axe(), tab.overflow(), tab.small_targets()) == ([], 0, [])
    assert tap("face 8", "face 1") == 0
    assert "Die Verteidiger gewinnen" in page.inner_text(".settler")

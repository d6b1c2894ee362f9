from mixbook.render.styles import styles_for
from mixbook.web.export.lighter import lighter, lighter_styles


def test_only_the_last_beat_stays_and_a_picture_is_drawn_once():
    picture = '<svg width="48"><path d="M0 0"/></svg>'
    earlier = f'<span class="a" data-during="0 1" hidden><span>gone</span>{picture}</span>'
    assert lighter(f'{earlier}<span data-during="2 2">{picture}{picture}</span>') == (
        '<span><svg width="48"><g id="picture-0"><path d="M0 0"/></g></svg>'
        '<svg width="48"><use href="#picture-0"/></svg></span>'
    )


def test_styles_lose_what_cannot_match_and_keep_their_meaning():
    css = """
        [data-line] .a { color: red; }
        :is(.b, .c) { color: red; }
        :is(.a, .b) > :not(.c) { top: 0; --off: ; }
    """
    kept = lighter_styles(styles_for(['<p class="a">'], css))
    assert kept == ":is(.a, .b)>:not(.c){top:0;--off: ;}"

import htpy
import pytest
from markupsafe import Markup

from mixbook.render import tags

AWKWARD = "<b a=\"1\" c='2'>&amp; ø"
DRAWINGS = [
    lambda h: h.p[AWKWARD, 0, 7, None, True, False, Markup("<i>ours</i>")],
    lambda h: h.div("#top.one.two", {"x": "1"}, title=AWKWARD, data_n=0, hidden=True, lang=None),
    lambda h: h.a("#only", async_=False, href=Markup("?a=1&b=2"), title=""),
    lambda h: h.b(class_=["a", "", None, False, {"b": 1, "c": 0}, AWKWARD]),
    lambda h: h.b(".replaced", class_={"a": True}),
    lambda h: h.b(class_=[None, {"a": False}]),
    lambda h: h.label(for_="x")[h.input(value=AWKWARD), h.br, h.svg[h.path(d="M0 0")]],
    lambda h: h.ul[(h.li[n] for n in range(2)), [[h.li], (lambda: AWKWARD,)], map(str, "<>")],
    lambda h: h.div[htpy.p[h.b[AWKWARD], AWKWARD]],
]


@pytest.mark.parametrize("draw", DRAWINGS)
def test_a_drawing_reads_as_it_does_in_htpy(draw):
    expected = str(draw(htpy))
    assert tags.text_of(draw(tags)) == expected
    assert str(draw(tags)) == expected
    assert str(htpy.fragment[draw(tags)]) == expected


@pytest.mark.parametrize("draw", [lambda: tags.p[1.5], lambda: tags.p[b"x"], lambda: tags.p(x=[])])
def test_what_has_no_text_is_refused(draw):
    with pytest.raises(TypeError):
        tags.text_of(draw())

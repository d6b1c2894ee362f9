"""Makes a drawing fit to be a cell's output."""

import re

from htpy import Node

from mixbook.render import assets
from mixbook.render import tags as h
from mixbook.render.links import for_jupyterlab
from mixbook.widgets.edition import edition


def as_html(drawing: Node, part: str | None = None, sheet: str | None = None) -> str:
    """A web page has the styles and the frame. In a notebook each output brings its own."""
    if edition.purpose != "notebook":
        return h.text_of(drawing)
    html = str(h.div(".mixbook", edition.t.attributes, data_part=part)[drawing])
    # JupyterLab indents every list that lacks this class.
    html = re.sub(r'<[ou]l class="', lambda start: f"{start[0]}list-inline ", html)
    sheet = sheet or _figure_styles(html, alone=part is None)
    return f"{f'<style>{sheet}</style>' if sheet else ''}{for_jupyterlab(html)}"


def _figure_styles(html: str, *, alone: bool) -> str:
    """They give way once a board has brought the whole stylesheet, whose order matters."""
    if 'class="figure"' not in html:
        return ""
    from mixbook.render.styles import styles_for

    if alone:
        # With no page above it, it needs the theme too, parts of which hang on the root.
        theme = styles_for([html], assets.text_stylesheet())
        return f"{theme}\n{_figure_styles(html, alone=False)}"
    within = ":where(:root:not([data-mixbook-live]))"
    return styles_for([html], assets.picture_stylesheet(), within)

"""A link for somebody else: to scan, to send or to copy."""

from functools import lru_cache

from htpy import Node
from markupsafe import Markup

from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def link_to_share(
    href: str, t: Translator, *, mark: str, shown: str = "", qr: bool = False
) -> Node:
    """`mark` is an attribute that tells the links of a page apart. See `sharing.js`."""
    picture = qr and h.div(".qr", role="img", aria_label=t("share.qr", "The link as a QR code"))
    return h.div(".share")[
        picture and picture[_qr_code(href)],
        h.div[
            h.a({mark: True}, href=href, rel="noreferrer")[shown or href],
            kit.actions(
                kit.client_button(t("share.send", "Send the link"), "share"),
                h.span(".copied", role="status")[h.span[t("share.copied", "Copied")]],
            ),
        ],
    ]


@lru_cache(maxsize=4096)
def _qr_code(text: str) -> Markup:
    import segno

    # Any mask can be read, and finding the best takes eight times as long.
    code = segno.make_qr(text, error="L", mask=2)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))

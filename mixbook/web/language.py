"""The language that a request asks for."""

from tornado.web import RequestHandler

from mixbook.i18n import negotiate
from mixbook.i18n.languages import Negotiated

LANGUAGE_COOKIE = "mixbook-language"


def reader_language(handler: RequestHandler) -> Negotiated:
    return negotiate(
        handler.get_query_argument("lang", None),
        handler.get_cookie(LANGUAGE_COOKIE),
        handler.request.headers.get("Accept-Language", ""),
    )

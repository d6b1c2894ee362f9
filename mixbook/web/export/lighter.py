"""Takes out of a page what repeats, and what only a script could show."""

import re
from collections import Counter

_EARLIER_BEAT = re.compile(r'<span [^>]*data-during="[^"]*" hidden>')
_FOR_SCRIPTS = re.compile(r'<span [^>]* data-scripted></span>| data-(?:key|during|styles)="[^"]*"')
_SET_BY_SCRIPTS = re.compile(r"^(?:html)?\[data-(?!part)[^,{]*{.*\n", re.MULTILINE)
_SPAN = re.compile(r"<(/?)span\b[^>]*>")
# Only bare shapes, since a stylesheet cannot reach into a copy.
_PICTURE = re.compile(r"(<svg [^>]*>)((?:</?(?:path|g)\b(?:(?! class=| id=)[^>])*>)+)</svg>")


def lighter(html: str) -> str:
    return _FOR_SCRIPTS.sub("", _each_picture_once(_last_beats_only(html)))


def lighter_styles(css: str) -> str:
    """`css` has a rule to a line. A custom property that is empty keeps its space."""
    css = _SET_BY_SCRIPTS.sub("", css).replace(" {", "{").replace(" > ", ">")
    css = re.sub(r"(?<=[;{]) (?:([\w-]+:) (?!;))?", r"\1", css)
    return re.sub(r"(?<! );}", "}", css)


def _last_beats_only(html: str) -> str:
    while beat := _EARLIER_BEAT.search(html):
        depth = 0
        for tag in _SPAN.finditer(html, beat.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                break
        html = html[: beat.start()] + html[tag.end() :]
    return html


def _each_picture_once(html: str) -> str:
    counts = Counter(shapes for _, shapes in _PICTURE.findall(html))
    names: dict[str, str] = {}

    def shared(picture: re.Match[str]) -> str:
        root, shapes = picture.groups()
        if shapes in names:
            return f'{root}<use href="#{names[shapes]}"/></svg>'
        if counts[shapes] == 1:
            return picture[0]
        names[shapes] = f"picture-{len(names)}"
        return f'{root}<g id="{names[shapes]}">{shapes}</g></svg>'

    return _PICTURE.sub(shared, html)

"""Rewrites what Safari 15.4 cannot read, so that the stylesheets can be written in today's CSS.

A second declaration is no fallback for a value with `var()` in it, since a browser finds out too
late that it cannot read it. So colours are picked by the switches in theme.css.
"""

import re

_COLOUR = r"\s*((?:[^(),]|\((?:[^()]|\([^()]*\))*\))+)"


def with_fallbacks(stylesheet: str) -> str:
    css = re.sub(rf"color-mix\(in \w+,{_COLOUR} (\d+)%,{_COLOUR}\)", _or_unmixed, stylesheet)
    css = re.sub(rf"light-dark\({_COLOUR},{_COLOUR}\)", _by_theme, css)
    css = re.sub(r'(content: [^;]+) / "";', r"\1; \g<0>", css)
    return re.sub(r"(?<!-)hyphens: \w+;", r"-webkit-\g<0> \g<0>", css)


def _by_theme(pair: re.Match[str]) -> str:
    return f"var(--if-light, {pair[1]}) var(--if-dark, {pair[2]})"


def _or_unmixed(mix: re.Match[str]) -> str:
    larger_part = mix[1] if int(mix[2]) >= 50 else mix[3]
    return f"var(--if-mixing, {mix[0]}) var(--unless-mixing, {larger_part})"

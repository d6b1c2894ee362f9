"""What the pocket edition's export has worked out beforehand. Elsewhere there is none."""

from collections.abc import Callable

#: Gives a part by its name. The browser's Python sets it.
source: Callable[[str], bytes] | None = None

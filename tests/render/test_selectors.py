"""Some selectors make a browser restyle a whole board at every tap, wherever they apply."""

import re

import pytest

from mixbook.render import assets

COSTLY = {
    ".card > * + * {": r"(?:^|[ >])(?:\*|div|span|li) [+~] ",
    ".kit:has(:checked) .mx-art [fill] {": r":has\(.*\) .*(?:\[fill]|\.mx-art|\.mx-i\b| div)",
}


@pytest.mark.parametrize(("example", "pattern"), COSTLY.items())
def test_no_rule_names_what_every_board_is_full_of(example, pattern):
    selectors = [line for line in assets.stylesheet().splitlines() if line.endswith(("{", ","))]
    costly = [line for line in selectors if re.search(pattern, re.sub(r"calc\(.*", "", line))]
    assert re.search(pattern, example)
    assert len(selectors) > 1000
    assert costly == []

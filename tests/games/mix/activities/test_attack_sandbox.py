import pytest

from mixbook.games.mix.activities.sandbox import attack
from tests.activities.driver import Reader


def played_out(side, crypt):
    sandbox = attack.Attack()
    sandbox.chosen.update(side=side, crypt=crypt)
    reader = Reader(sandbox, seed="1")
    while (state := sandbox.state).attack:
        reader.click(*sandbox.table.clicks_for(str(sandbox.game.legal_moves(state)[-1])))
    return reader


@pytest.mark.parametrize(
    ("side", "crypt", "ending"),
    [
        ("owner", "bare", "You were killed"),
        ("owner", "strong", "Your crypt has held"),
        ("party", "bare", "Your adventurers have killed the necromancer"),
        ("party", "strong", "Your adventurers are all dead"),
    ],
)
def test_the_end_tells_who_won_and_shows_the_crypt_that_was_attacked(side, crypt, ending):
    reader = played_out(side, crypt)
    assert ending in reader.text
    assert ending in reader.frame["say"]
    shown = reader.text.partition(ending)[2]
    assert shown.count("[Skeleton ") == len(reader.activity.state.players[0].skeletons)
    assert ("<b>Your crypt</b>" in reader.html) == (side == "owner")
    assert "shuffled into the deck" not in reader.text

import time

import pytest

from mixbook.web.capacity import BYTES_PER_READER, Capacity, Claim, Goodbye, readers_for


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def test_those_who_play_keep_their_seats_and_the_longest_idle_gives_way(clock):
    told = []
    capacity = Capacity(limit=2, crowded_idle_seconds=100)
    playing, away = Claim(pytest.fail), Claim(told.append)
    assert capacity.take(playing)
    assert capacity.take(away)
    clock[0] = 99
    playing.touch()
    assert capacity.full
    assert not capacity.take(Claim(pytest.fail))

    clock[0] = 300
    assert not capacity.full
    newcomer = Claim(pytest.fail)
    assert capacity.take(newcomer)
    assert told == [Goodbye.IDLE]
    assert capacity.taken == {playing, newcomer}


def test_the_default_limit_follows_the_memory():
    assert readers_for(0) == 1
    assert readers_for(2**32 + 10 * BYTES_PER_READER) == readers_for(2**32) + 10
    assert readers_for(2**32) * BYTES_PER_READER < 2**32

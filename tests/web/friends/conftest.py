import random

import pytest

from mixbook.web.friends import table
from mixbook.web.friends.store import Store


@pytest.fixture
def store(tmp_path, monkeypatch):
    """Its games have the same dice in every run."""
    chooser = random.Random(0)
    monkeypatch.setattr(table, "_secret", lambda: chooser.randbytes(16).hex())
    store = Store(tmp_path / "data")
    yield store
    store.close()

from itertools import count

import pytest

from kingswidget.app.rooms import seats
from tests.app.rooms.devices import Server


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Its first table is dealt from seed 7, and each later one from the next."""
    monkeypatch.setattr(seats, "_new_seed", count(7).__next__)
    server = Server(tmp_path)
    yield server
    server.close()

import gc
import os
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from kingswidget.engine.spec import GAMES, games, register, register_installed
from tests.tables import IN_CI

OUTSIDE = Path(__file__).with_name("outside")
"""A folder like site-packages, which holds one package of games and its metadata."""

# The same cases on every run and every machine, however busy it is.
settings.register_profile(
    "suite",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
# A longer search, with fresh cases: pytest --hypothesis-profile deep
settings.register_profile("deep", settings.get_profile("suite"), derandomize=False, max_examples=1000)
settings.load_profile("suite")


def pytest_collection_modifyitems(items):
    only_in_ci = pytest.mark.skipif(not os.environ.get("CI"), reason="This is slow. Set CI=true to run it.")
    for item in items:
        if item.get_closest_marker("in_ci") or any(name in item.name for name in IN_CI):
            item.add_marker(only_in_ci)


def pytest_collection_finish():
    # The modules and the tests themselves last to the end. Left in, they are walked at every full collection.
    gc.collect()
    gc.freeze()
    # Games make many small tuples and few cycles, so the usual rate of collection is wasted on them.
    gc.set_threshold(50_000)


@pytest.fixture
def own_games():
    """Whatever games the test registers are gone after it."""
    before = dict(games())
    yield
    GAMES.clear()
    GAMES.update(before)


@pytest.fixture
def eights(own_games, monkeypatch):
    """The usual rules of "eights", found by its entry point. It has no table, course, companion or bots of its own."""
    monkeypatch.syspath_prepend(OUTSIDE)
    register_installed()
    return GAMES["eights"].rules()


@pytest.fixture
def fish(eights):
    """The usual rules of "go-fish", in which a card is taken to a seat."""
    register(spec := import_module("small_games.fish").FISH)
    return spec.rules()

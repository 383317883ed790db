import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.tables import IN_CI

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

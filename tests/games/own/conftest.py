import pytest

from kingswidget.engine.spec import CLASSES


@pytest.fixture(autouse=True)
def classes():
    """A class that a test defines has its name only until the test ends."""
    before = dict(CLASSES)
    yield CLASSES
    CLASSES.clear()
    CLASSES.update(before)

import asyncio

import pytest

from tests.server.pages import Page


@pytest.fixture
def connect():
    with asyncio.Runner() as runner:
        yield lambda url, **headers: Page(runner, url, **headers)

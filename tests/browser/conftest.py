import os

import pytest

from tests.browser.servers import KINGSWIDGET, NO_BROWSER, chromium, find_browser, serve
from tests.browser.visitor import Visitor


@pytest.fixture(scope="package")
def browser():
    if find_browser() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def voila(browser, tmp_path_factory):
    with serve(KINGSWIDGET, tmp_path_factory.mktemp("voila")) as server:
        yield server


@pytest.fixture
def visit(browser):
    """Opens pages. None of them may log an error or ask another server for anything."""
    visitors = []

    def open_page(url, *size, **options):
        visitors.append(Visitor(browser, url, *size, **options))
        return visitors[-1]

    yield open_page
    complaints = [visitor.errors + visitor.outside for visitor in visitors]
    for visitor in visitors:
        visitor.leave()
    assert not any(complaints), complaints

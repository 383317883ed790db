import itertools
import os

import pytest

from tests.browser.servers import KINGSWIDGET, NO_BROWSER, VOILA_FOLDER, chromium, find_browser, serve, write_page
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


@pytest.fixture(scope="package")
def page_of(browser, tmp_path_factory):
    """Gives the address of a page that shows the widget which some code ends with."""
    folder, numbers = tmp_path_factory.mktemp("pages"), itertools.count()
    with serve(VOILA_FOLDER, folder) as server:
        yield lambda code: server.url + write_page(folder, next(numbers), f"import kingswidget as kw\n{code}")


@pytest.fixture
def visit(browser):
    """Opens pages. None of them may log an error or ask another server for anything."""
    visitors = []

    def open_page(url, *size, **options):
        # With no GPU, flying cards take more time than all else. The tests of motion ask for it.
        visitors.append(Visitor(browser, url, *size, **{"reduced_motion": "reduce"} | options))
        return visitors[-1]

    yield open_page
    complaints = [visitor.errors + visitor.outside for visitor in visitors]
    for visitor in visitors:
        visitor.leave()
    assert not any(complaints), complaints

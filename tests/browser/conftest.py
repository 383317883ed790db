import logging
import os
import shutil
import subprocess
import tarfile
from contextlib import ExitStack

import pytest

from tests.browser.servers import NO_BROWSER, PROJECTOR, chromium, find_browser
from tests.browser.visitor import Visitor, new_context
from tests.server.running import running

AXE = "axe-core@4.14.1"
NO_NPM = "axe-core comes from npm, which was not found. Install Node to run this test."


@pytest.fixture(scope="package")
def browser():
    if find_browser() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def site():
    """The address of the whole app on the server host. It is below the root, as it would be behind a proxy."""
    with running(base="/user/ada/cards/") as url:
        yield url


@pytest.fixture(scope="package")
def axe(browser, tmp_path_factory):
    if not (npm := shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_NPM)
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([npm, "pack", "--silent", "--prefer-offline", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.iterdir())) as package:
        return package.extractfile("package/axe.min.js").read().decode()


@pytest.fixture
def page_of():
    """Gives the address at which the server host shows a widget's session, to one visitor."""

    def serve(widget):
        return servers.enter_context(running(lambda: widget._session))

    with ExitStack() as servers:
        yield serve


@pytest.fixture
def visit(browser, caplog):
    """Opens pages: each in a new browser, or in a tab `beside` a visitor. None may err, or ask any other server."""
    visitors = []

    def open_page(url, size=PROJECTOR, *, beside=None, script="", **options):
        # With no GPU, flying cards take more time than all else. The tests of motion ask for it.
        context = beside.context if beside else new_context(browser, size, **{"reduced_motion": "reduce"} | options)
        visitors.append(Visitor(context, url, script=script, touch=options.get("has_touch", False)))
        return visitors[-1]

    yield open_page
    complaints = [complaint for visitor in visitors for complaint in visitor.complaints()]
    complaints += [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    for visitor in visitors:
        if not visitor.page.is_closed():
            visitor.leave()
    assert not complaints

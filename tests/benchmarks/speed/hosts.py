"""The hosts of the page. Each gives a way to bring a new visitor to its home page."""

from contextlib import contextmanager
from itertools import count

from kingswidget.cli.command import main as command
from tests.browser import lab
from tests.browser.servers import KINGSWIDGET, serve, write_notebook
from tests.browser.static_host import hosting
from tests.browser.visitor import Visitor, new_context


def _at(url):
    return lambda browser: Visitor(new_context(browser), url).arrive()


@contextmanager
def jupyterlab(folder):
    numbers = count(1)

    def visit(browser):
        write_notebook(folder / (name := f"{'a' * next(numbers)}.ipynb"), ["import kingswidget as kw\nkw.App()"])
        return lab.run_all(Visitor(new_context(browser, (1366, 1100)), lab.address_of(server, name)), 1)

    with serve([*KINGSWIDGET, "lab", folder], folder) as server:
        yield visit


@contextmanager
def voila(folder):
    with serve(KINGSWIDGET, folder) as server:
        yield _at(server.url)


@contextmanager
def served(folder):
    with serve([*KINGSWIDGET, "serve"], folder) as server:
        yield _at(server.url)


@contextmanager
def site(folder):
    command(["site", str(folder / "site")])
    with hosting(folder / "site") as host:
        yield _at(host.url)


HOSTS = {"lab": jupyterlab, "voila": voila, "serve": served, "site": site}

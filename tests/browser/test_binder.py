"""A Binder that ends, and the way to the next. The launch link is only ever read."""

import shutil
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.app.shell.messages import Command
from kingswidget.cli.command import NOTEBOOKS
from tests.app.share.test_courses import LINK
from tests.browser.servers import IMPATIENT, PHONE, TOKEN, serve, write_notebook
from tests.server.puppet import Puppet, in_turn
from tests.server.running import running

LAUNCH = "http://127.0.0.1:9/v2/gh/ada/cards/class%2F3"
JUPYTER = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ServerApp.base_url=/user/ada/"]
PAGE = "voila/render/notebooks/page.ipynb"


@pytest.fixture
def binder(browser, monkeypatch, tmp_path):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "http://127.0.0.1:9/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ada/cards/class%2F3")
    shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    with serve(JUPYTER, tmp_path, "/user/ada/") as server:
        yield server


def end(*processes):
    for process in processes:
        process.kill()


def way_back(ada):
    """The page that the banner's link asks the next Binder for."""
    href = ada.table.get_by_role("link", name="Start again").get_attribute("href")
    assert href.startswith(f"{LAUNCH}?")
    expect(ada.table.get_by_role("button", name="Reload")).to_have_count(0)
    return parse_qs(urlsplit(href).query)["urlpath"][0]


def download(ada, label="Download a backup"):
    with ada.page.expect_download() as downloading:
        ada.table.get_by_role("button", name=label).first.click()
    return downloading.value.path()


@pytest.mark.in_ci
def test_a_game_is_carried_from_a_binder_that_ended_to_another_origin(binder, site, visit, axe):
    ada = visit(f"{binder.url}{PAGE}?game=kings&mode=play&seed=7&rules=target:25&token={TOKEN}", PHONE)
    ada.play("felt/stock")
    ada.page.evaluate(IMPATIENT)
    end(*binder.kernels())
    ada.poke("hint")
    # While the server is there a reload would do, but it goes before the button is tapped.
    reload = ada.table.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    end(*binder.kernels(), binder.process)
    reload.click()
    path, _, query = way_back(ada).partition("?")
    assert (path, parse_qs(query)) == (PAGE, {"game": ["kings"], "rules": ["target:25"], "seed": ["7"]})
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []

    bob = visit(f"{site}?{query}")
    bob.tap("open/more")
    bob.find("file/open").set_input_files(download(ada))
    expect(bob.table.get_by_role("alert")).to_contain_text("It added 1 game.")
    bob.table.get_by_role("button", name="Carry on a game").click()
    bob.reads("You drew the 4 of spades.")
    # Jupyter itself logs the lost connection.
    ada.page.goto("about:blank")
    ada.errors.clear()


@pytest.mark.in_ci
def test_a_courses_link_on_binder_launches_another(binder, visit):
    teacher = visit(f"{binder.url}{PAGE}{LINK}&token={TOKEN}")
    teacher.tap("go/learn/map", "go/menu", "go/teach", "share")
    launch, _, query = teacher.page.get_by_label("The link", exact=True).input_value().partition("?")
    assert (launch, parse_qs(query)) == (LAUNCH, {"urlpath": [PAGE + LINK]})


def test_with_nothing_kept_there_is_only_the_link(visit):
    with running(in_turn(puppet := Puppet(address="?game=canasta&mode=score#score/entry"))) as url:
        ada = visit(url).arrive()
        puppet.say(Command({"binder": LAUNCH}), Command({"read": "options"}))
        puppet.hears()
    assert way_back(ada) == "?game=canasta"
    expect(ada.table.get_by_role("button", name="Download a backup")).to_have_count(0)
    # The browser logs that it could not reach the server.
    ada.errors.clear()


@pytest.mark.in_ci
def test_a_notebook_leads_back_to_itself(binder, visit, tmp_path):
    write_notebook(tmp_path / "my lessons.ipynb", ["import kingswidget as kw\nkw.Tutorial(kw.KingsInTheCorner())"])
    ada = visit(f"{binder.url}lab/tree/my%20lessons.ipynb?token={TOKEN}", (1366, 1000))
    expect(ada.page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible(timeout=90_000)
    ada.page.locator(".jp-Cell .cm-content").first.press("Control+Enter")
    ada.play("close")
    ada.play("felt/stock")
    ada.page.evaluate(IMPATIENT)
    end(*binder.kernels(), binder.process)
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.table.get_by_role("link", name="Start again")).to_be_attached()
    ada.page.add_locator_handler(ada.page.locator(".jp-Dialog"), lambda dialog: dialog.press("Escape"))
    assert way_back(ada) == "lab/tree/my%20lessons.ipynb"
    assert kw.load_work(download(ada, "Download this notebook")).results[0]["stars"] == 3
    ada.page.goto("about:blank")
    ada.errors.clear()

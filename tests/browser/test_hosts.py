"""Each notebook host plays a move, in an environment of its own. One has every dependency at its floor."""

import re
import subprocess
import sys
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect
from uv import find_uv_bin

import kingswidget as kw
from tests.browser import lab
from tests.browser.every_widget import CELLS, tap_every_widget
from tests.browser.servers import TOKEN, serve, write_notebook
from tests.browser.test_installs import BASE_IMAGE, CHECKOUT
from tests.browser.visitor import Visitor, new_context

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED = list(map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["rl"]))
FLOORS = [f"{each.name}=={it.version}" for each in NEEDED for it in each.specifier if it.operator == ">="]
TABLE = "import kingswidget as kw\ngame = kw.Game(kw.KingsInTheCorner(), seed=7)\nkw.Table(game)"
# While this plays for seat 0, the page is asking for the bot's moves.
RACE = """import time
race = kw.Game(kw.KingsInTheCorner(target=500), seed=7)
display(kw.Table(race, [kw.bot(), kw.bot()], pace="fast"))
for _ in range(40):
    move = race.hint()
    time.sleep(0.1)
    race.play(move)
print("Played", len(race.history))"""
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    {TABLE.replace(chr(10), "; ")}

@app.cell
def _(kw):
    kw.ScorePad(kw.KingsInTheCorner())
"""


def installed(folder, *packages):
    """The bin folder of a new environment."""
    subprocess.run([find_uv_bin(), "venv", "-q", "--python", sys.executable, folder], check=True)
    subprocess.run([find_uv_bin(), "pip", "install", "-q", "--python", folder, CHECKOUT, *packages], check=True)
    return folder / "bin"


@pytest.fixture
def sit(browser):
    context = new_context(browser, lab.TALL, reduced_motion="reduce")
    yield lambda url: Visitor(context, url)
    context.close()


def plays_through_a_reload_and_a_restart(ada, path, widgets):
    ada.play("felt/stock")
    lab.save(ada, path)
    ada.page.reload()
    ada.play("felt/E", "felt/NW")
    lab.save(ada, path)
    assert len(kw.load_work(path).games[0].history) == 2
    ada.play("felt/2D", "felt/N")
    lab.restart_and_run_all(ada, widgets).reads("with 3 moves", ".kw-offer")


@pytest.mark.in_ci
def test_every_dependency_works_at_its_floor(sit, tmp_path):
    scripts = installed(tmp_path / "floors", *FLOORS)
    assert len(FLOORS) == len(NEEDED)
    write_notebook(path := tmp_path / "one.ipynb", [TABLE])
    write_notebook(tmp_path / "every.ipynb", CELLS)
    with serve([scripts / "kingswidget", "lab", tmp_path], tmp_path) as server:
        plays_through_a_reload_and_a_restart(lab.run_all(sit(lab.address_of(server, path.name)), 1), path, 1)
        tap_every_widget(lab.run_all(sit(lab.address_of(server, "every.ipynb")), len(CELLS)))
    with serve([scripts / "kingswidget"], tmp_path) as server:
        ada = sit(server.url + "?game=kings")
        ada.tap("share", "close", "go/play", "felt/stock")
    plot = "import kingswidget as kw; kw.simulate(kw.Canasta(), [kw.bot()] * 2, rounds=2, time_limit=9).plot()"
    subprocess.run([scripts / "python", "-c", plot], check=True, cwd=tmp_path)
    learn = "import kingswidget as kw, pettingzoo.test; pettingzoo.test.api_test(kw.env(kw.KingsInTheCorner()))"
    subprocess.run([scripts / "python", "-c", learn], check=True, cwd=tmp_path)


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    """Binder's Jupyter Notebook, which brings JupyterLab 4.4, and marimo."""
    return installed(tmp_path_factory.mktemp("others") / "environment", *BASE_IMAGE, "marimo==0.26.1")


@pytest.mark.in_ci
def test_jupyterlab_4_4_leaves_a_running_cell_alone_and_notebook_7_keeps_the_work(others, sit, tmp_path):
    write_notebook(tmp_path / "race.ipynb", ["import kingswidget as kw", RACE])
    write_notebook(path := tmp_path / "one.ipynb", [TABLE])
    with serve([others / "jupyter-notebook", "--allow-root"], tmp_path) as server:
        ada = lab.run_all(sit(lab.address_of(server, "race.ipynb")), 1)
        expect(ada.page.locator(".jp-OutputArea").last).to_contain_text("Played 40")
        bo = lab.run_all(sit(f"{server.url}notebooks/{path.name}?token={TOKEN}"), 1)
        plays_through_a_reload_and_a_restart(bo, path, 1)


@pytest.mark.in_ci
def test_marimo_shows_the_cards_and_takes_taps_drags_and_typing(others, sit, tmp_path):
    (tmp_path / "cards.py").write_text(MARIMO, encoding="utf-8")
    with serve([others / "marimo", "run", "cards.py"], tmp_path, quiet="--headless") as server:
        ada = sit(server.url)
        expect(ada.table).to_have_attribute("data-answered", "")
        expect(ada.find("felt/2D").locator(".kw-card")).to_have_css("background-image", re.compile("svg"))
        ada.find("felt/stock").click()
        expect(ada.table).to_contain_text("You drew the 4 of spades.")
        ada.drag("felt/2D", "felt/N")
        expect(ada.table).to_contain_text("You put the 2 of diamonds")
        ada.table = ada.page.locator(".kw").nth(1)
        ada.find("name/0").press_sequentially("Ada Lovelace")
        expect(ada.table).to_contain_text("Ada Lovelace goes first")
        expect(ada.table).to_contain_text("kept in this browser")


def test_nothing_that_a_browsers_python_cannot_run_is_asked_of_it():
    browser, reached = {"sys_platform": "emscripten", "extra": ""}, set()
    wanted = NEEDED[:]
    for each in wanted:
        if (not each.marker or each.marker.evaluate(browser)) and each.name not in reached:
            reached.add(each.name)
            # JupyterLite brings these two itself.
            wanted += map(Requirement, requires(each.name) or []) if each.name not in ("ipython", "matplotlib") else []
    assert {"anywidget", "ipywidgets", "comm"} <= reached
    assert reached & {"ipykernel", "jupyter_server", "psutil", "pyzmq", "tornado", "voila"} == set()

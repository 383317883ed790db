"""The table in JupyterLab, as `kingswidget lab` opens it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.every_widget import CELLS, tap_every_widget
from tests.browser.rounds import play_a_round_of_kings
from tests.browser.servers import KINGSWIDGET, TOKEN, serve, write_notebook
from tests.browser.visitor import Visitor, new_context

NEW_GAME = "import kingswidget as kw\ngame = kw.Game(kw.KingsInTheCorner(), seed=7)\ntable = kw.Table(game)\n"
# JupyterLab may not draw a cell that is out of sight.
TALL = 4000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="module")
def lab(browser, folder):
    with serve([*KINGSWIDGET, "lab", "--teacher", folder], folder) as server:
        yield server


@pytest.fixture(scope="module")
def window(browser, lab):
    """JupyterLab takes longer to load than most of these tests take to run, so they share it."""
    # As on iOS before 17.4. Here there is no page of ours to supply it, only the widget.
    context = new_context(browser, reduced_motion="reduce")
    ada = Visitor(context, f"{lab.url}?token={TOKEN}", script="delete AbortSignal.any")
    expect(ada.page.locator(".jp-Notebook")).to_be_visible(timeout=90_000)
    yield ada
    ada.leave()


@pytest.fixture
def ada(window):
    """Somebody on the page that JupyterLab opened with, who opens one more notebook. It is closed afterwards."""
    page = window.page
    page.set_viewport_size({"width": 1366, "height": 1000})
    window.turn_to(0)
    yield window
    page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    page.locator(".lm-DockPanel-tabBar .lm-mod-current .lm-TabBar-tabCloseIcon").click()
    page.get_by_role("button", name="Discard").click()
    expect(page.locator(".jp-Notebook")).to_have_count(1)
    assert window.complaints() == []


@pytest.fixture
def notebook(ada, folder, request):
    """Opens a notebook, ours by its name or a new one with some cells, and runs it all."""

    def open_notebook(*cells, name=f"{request.node.name}.ipynb", height=TALL):
        if cells:
            write_notebook(folder / name, cells)
        ada.page.get_by_role("menuitem", name="File", exact=True).click()
        ada.page.locator('.lm-Menu [data-command="filebrowser:open-path"]').click()
        ada.page.locator(".jp-Dialog input").fill(name)
        ada.page.keyboard.press("Enter")
        return run_all(ada, name, height)

    return open_notebook


def run_all(visitor, name, height=TALL):
    # Both at once, as the last notebook's kernel is idle too. Until this one's is, Run does nothing.
    ready = re.compile(rf"\| Idle.*{re.escape(name)}", re.DOTALL)
    expect(visitor.page.locator("#jp-main-statusbar")).to_contain_text(ready, timeout=90_000)
    visitor.page.set_viewport_size({"width": 1366, "height": height})
    visitor.page.get_by_role("menuitem", name="Run", exact=True).click()
    visitor.page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    expect(visitor.table).to_be_visible()
    return visitor


@pytest.mark.in_ci
def test_it_opens_on_a_page_that_leads_to_a_first_game_by_code_and_by_hand(ada):
    ada.page.get_by_role("link", name="Your first game").click()
    expect(ada.page.get_by_role("heading", name="Can you be first")).to_be_visible()
    # The stored picture, in a notebook that is not yet trusted.
    picture = ada.page.get_by_role("img", name="Kings in the Corner. Piles:")
    expect(picture).to_have_js_property("naturalWidth", 700)
    run_all(ada, "kings-first-game.ipynb")
    expect(ada.page.locator(".kw-still:visible")).to_have_count(0)
    expect(picture).to_be_visible()
    ada.reads("You moved the king of hearts")
    ada.play("felt/2D", "felt/N")


def test_a_round_by_taps_keyboard_and_drag(notebook):
    ada = notebook(NEW_GAME + "table", height=1000)
    cells = ada.page.locator(".jp-Cell").count()
    ada.find("felt/2C").press("b")
    play_a_round_of_kings(ada)
    assert ada.page.locator(".jp-Cell").count() == cells


@pytest.mark.in_ci
def test_the_teachers_round_fills_the_projector_and_follows_a_remote(notebook):
    ada = notebook(name="kings-lesson-teacher.ipynb")
    ada.enlarge()
    ada.page.wait_for_function("document.fullscreenElement?.offsetHeight === innerHeight")
    ada.page.keyboard.press("PageDown")
    ada.reads("Step 1 of", ".kw-now")


@pytest.mark.in_ci
def test_shown_twice_beside_stock_widgets_and_following_code(notebook):
    ada = notebook(
        NEW_GAME + "import ipywidgets\nplay = ipywidgets.Button(description='Play for me')\n"
        "play.on_click(lambda _: game.play(game.hint()))\nipywidgets.VBox([play, table])",
        "table",
        "game.play('draw');",
        height=2000,
    )
    notes = ada.page.locator(".kw-note")
    expect(notes).to_contain_text(["You drew the 4 of spades."] * 2)
    ada.page.get_by_role("button", name="Play for me").click()
    expect(notes).to_contain_text(["You moved the king of hearts"] * 2)
    ada.tap("open/options", "pace/fast", "close", "felt/end", "anyway")
    expect(notes).to_contain_text(["Owl ended the turn."] * 2)

    # Both views hear of a download, and only the one that asked for it makes it.
    ada.page.evaluate("""() => {
        const make = URL.createObjectURL;
        window.saved = 0;
        URL.createObjectURL = (file) => (saved++, make(file));
    }""")
    ada.tap("open/options")
    ada.turn_to(1)
    ada.poke("download")
    ada.tap("close")
    assert ada.page.evaluate("saved") == 1


def test_every_widget_is_shown_and_tapped(notebook):
    tap_every_widget(notebook(*CELLS, height=2400))


@pytest.mark.in_ci
def test_it_takes_the_room_that_its_layout_gives(notebook):
    ada = notebook(
        NEW_GAME + "import ipywidgets as w\nw.HBox([w.Button(description='Beside'), table])",
        "w.HBox([kw.Table(game), kw.Table(game)])",
        "kw.Table(game, layout=w.Layout(height='350px'))",
        "kw.Table(kw.Game(kw.HandKneeFoot(), 1), layout=w.Layout(width='700px', max_height='420px'))",
        "w.VBox([w.Button(), kw.Table(game)], layout=w.Layout(height='400px'))",
    )
    expect(ada.page.locator(".kw[data-answered]")).to_have_count(6)
    expect(ada.page.locator('.kw[data-room="low"]')).to_have_count(3)
    beside, left, right, low, small, boxed = (each.bounding_box() for each in ada.page.locator(".kw").all())
    assert ada.page.get_by_role("button", name="Beside").bounding_box()["width"] > 140
    assert low["width"] - 160 < beside["width"] < low["width"]
    assert left["width"] == right["width"] == pytest.approx(low["width"] / 2, abs=5)
    assert (low["height"], small["width"], small["height"]) == (350, 700, 420)
    assert 360 < boxed["height"] < 375
    ada.turn_to(3)
    ada.play("felt/stock", "felt/2D", "felt/N")


@pytest.mark.in_ci
def test_a_plot_follows_the_scores_and_what_a_callback_prints_or_raises_shows_under_the_table(notebook):
    ada = notebook(
        "import kingswidget as kw, ipywidgets as widgets, matplotlib.pyplot as plt\n"
        "piles = {'N': '5C', 'E': 'JD', 'S': '3C', 'W': '9H'}\n"
        "position = {'hands': ['4H 3S', '9C'], 'piles': piles, 'phase': 'play'}\n"
        "table = kw.Table(kw.Game.from_position(kw.KingsInTheCorner(), position))\n"
        "table.on_move(lambda step: print('Heard', step.move))\ntable.on_move(lambda step: 1 / 0)\ntable",
        "scores = widgets.ValueWidget()\nwidgets.dlink((table, 'scores'), (scores, 'value'))\n"
        "widgets.interactive_output(lambda points: plt.bar(['You', 'Owl'], points), {'points': scores})",
    )
    plot = ada.page.locator(".jp-RenderedImage img")
    before = plot.get_attribute("src")
    ada.play("felt/4H", "felt/N")
    ada.play("felt/3S", "felt/N")
    expect(ada.page.locator(".kw-log")).to_contain_text(re.compile("Heard play 4H N.*ZeroDivisionError.*3S", re.DOTALL))
    expect(plot).not_to_have_attribute("src", before)
    expect(plot).to_have_count(1)

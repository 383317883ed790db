"""The work belongs to the notebook. Each `with` is a new kernel, so leaving one is a restart or a crash."""

import json
import shutil
from functools import partial

import nbformat
import pytest

import kingswidget as kw
from kingswidget.teaching.notebooks import cells_in, unpacked
from tests.app.classroom.test_board import work as handed_in
from tests.app.client import controls_in, words_in
from tests.browser.servers import wait_until, write_notebook
from tests.conftest import OUTSIDE
from tests.files import SAMPLES
from tests.widgets.jupyter import Widget, opened

KINGS = kw.KingsInTheCorner()
CELLS = [
    "import kingswidget as kw\nrules = kw.KingsInTheCorner()\nonly = ['first-card', 'other-colour', 'end-turn']\n"
    "tutorial = kw.Tutorial(rules, only=only)\nprint([row['stars'] for row in tutorial.results])\ntutorial",
    "game = kw.Game(rules, seed=7)\ntable = kw.Table(game)\ntable",
    "pad = kw.ScorePad(rules)\nprint(pad.scores)\ndisplay(pad, kw.ScorePad(rules))",
    "kw.Tutorial(rules, only=only, start='check')",
]
FIRST_CARD, A_KING_LEFT = ("felt/4H", "felt/N"), ("enter", "count/1/left_kings/1", "record")
FRESH, WORKED = ["[0, 0, 0]", "(0, 0)"], ["[3, 0, 0]", "(0, 10)"]


@pytest.fixture
def path(tmp_path):
    write_notebook(tmp_path / "Ada.ipynb", CELLS)
    return tmp_path / "Ada.ipynb"


@pytest.fixture
def kernel(tmp_path):
    return partial(opened, home=tmp_path / "home")


def work(notebook):
    tutorial, table, pad, other_pad, check = notebook.run_all()
    tutorial.tap(*FIRST_CARD, "go/learn/lesson/other-colour")
    table.tap("felt/stock", "felt/E", "felt/NW")
    pad.tap(*A_KING_LEFT)
    other_pad.tap("name/0", text="Cy").tap(*A_KING_LEFT, *A_KING_LEFT)
    check.tap("choose/0", "next")
    return notebook


def at_once(notebook):
    """What the cells print before any page has been heard from."""
    notebook.widgets = notebook.run_all()
    return [notebook.printed(0), notebook.printed(2)]


def stills(path):
    cells = nbformat.read(path, as_version=4).cells
    return ["".join(output.get("data", {}).get("text/html", "") for output in cell.outputs) for cell in cells]


def test_a_saved_notebook_shows_and_holds_what_was_last_played_and_a_copy_goes_its_own_way(path, kernel):
    with kernel(path) as notebook:
        work(notebook).save()
        rows, browser = notebook.value("tutorial.results"), notebook.browser
    saved = kw.load_work(path)
    assert ([step.move for step in saved.games[0].history], saved.results) == (["draw", "move E NW"], rows)
    lesson, table, pads, _ = stills(path)
    assert (kw.course(KINGS)[0].title in lesson, table.count("<img"), pads.count("kw-still-of")) == (False, 1, 2)
    assert ("You moved the king of hearts" in table, browser) == (True, {})

    with kernel(shutil.copy2(path, path.with_name("Bo.ipynb"))) as copy:
        assert at_once(copy) == WORKED
        copy.widgets[2].tap(*A_KING_LEFT)
    with kernel(path) as notebook:
        assert at_once(notebook) == WORKED


def test_work_that_was_never_saved_outlasts_a_restart_a_rename_and_run_all(path, kernel):
    with kernel(path) as notebook:
        work(notebook)
    with kernel(path.rename(path.with_name("Ada Smith.ipynb"))) as notebook:
        for _ in range(2):
            assert at_once(notebook) == WORKED
            _, table, _, other_pad, check = notebook.widgets
            assert notebook.value("[tutorial.lesson, table.moves]") == ["other-colour", []]
            assert ("Total 0 20" in words_in(other_pad.scene), "Question 2" in words_in(check.scene)) == (True, True)
            assert "with 2 moves" in table.offer
            assert len(kw.load_work(notebook.save()).games[0].history) == 2
        table.tap("offer/yes")
        assert (notebook.value("[step.move for step in game.history]"), table.offer) == (["draw", "move E NW"], "")

        (table,) = notebook.run(1)
        notebook.value("game.play('draw').move")
        assert (len(kw.load_work(notebook.save()).games[0].history), "with 2 moves" in stills(notebook.path)[1]) == (
            2,
            True,
        )
        (table,) = notebook.run(1)
        assert "with 2 moves" in table.tap("felt/stock").offer
        assert len(kw.load_work(notebook.save()).games[0].history) == 1
        assert table.tap("offer/no").offer == ""


@pytest.mark.in_ci
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_fresh_copy_under_the_same_name_starts_afresh_and_is_asked(path, kernel, answer):
    blank = path.read_bytes()
    with kernel(path) as notebook:
        work(notebook).save()
    path.write_bytes(blank)
    # The question outlasts a run in which nobody answered it.
    with kernel(path) as notebook:
        notebook.run_all()
        notebook.save()
    path.write_bytes(blank)
    with kernel(path) as notebook:
        assert at_once(notebook) == FRESH
        assert "a notebook of this name" in notebook.widgets[0].offer
        notebook.widgets[0].tap(f"offer/{answer}")
        assert at_once(notebook) == (WORKED if answer == "yes" else FRESH)
        assert [bool(each.offer) for each in notebook.widgets] == [False, answer == "yes", False, False, False]


@pytest.mark.in_ci
def test_work_brought_back_from_another_computer_takes_the_place_of_older_work(path, kernel, tmp_path):
    with kernel(path) as notebook:
        work(notebook).save()
    with opened(shutil.copy(path, tmp_path / "stick.ipynb"), tmp_path / "elsewhere") as at_home:
        at_home.run_all()[2].tap(*A_KING_LEFT)
        shutil.copy(at_home.save(), path)
    with kernel(path) as notebook:
        assert at_once(notebook) == ["[3, 0, 0]", "(0, 20)"]


@pytest.mark.in_ci
def test_a_notebook_whose_cells_have_no_ids_keeps_each_cells_work(path, kernel):
    old = json.loads(path.read_bytes()) | {"nbformat_minor": 4}
    path.write_text(json.dumps(old | {"cells": [{k: v for k, v in c.items() if k != "id"} for c in old["cells"]]}))
    with kernel(path) as notebook:
        work(notebook).save()
    with kernel(shutil.copy(path, path.with_name("Bo.ipynb"))) as notebook:
        assert (at_once(notebook), "with 2 moves" in notebook.widgets[1].offer) == (WORKED, True)


@pytest.mark.parametrize("lacking", ["a folder to write in", pytest.param("a name", marks=pytest.mark.in_ci)])
def test_where_no_file_can_be_written_the_browser_keeps_the_work_and_the_widgets_say_so(path, tmp_path, lacking):
    (tmp_path / "not a folder").touch()
    browser, named = {}, lacking != "a name"
    kernel = partial(opened, path, tmp_path / ("not a folder" if named else "home"), browser, named=named)
    with kernel() as notebook:
        work(notebook)
    with kernel() as notebook:
        _, table, pad, *_ = widgets = notebook.run_all()
        assert notebook.value("[tutorial.results[0]['stars'], pad.scores]") == [3, [0, 10]]
        assert ["kept in this browser" in each.scene["notice"] for each in widgets] == [True] * 5
        assert ("with 2 moves" in table.offer, pad.offer) == (True, "")


def test_what_a_released_notebook_kept_in_the_browser_is_offered_once_and_comes_in_whole(path, kernel):
    browser = json.loads((SAMPLES / "browser-of-a-notebook.json").read_bytes())
    with kernel(path, browser=dict(browser)) as notebook:
        assert at_once(notebook) == FRESH
        tutorial, _, pad, _, check = notebook.widgets
        assert ["earlier work" in each.offer for each in notebook.widgets] == [True, False, True, True, True]
        tutorial.tap("offer/yes")
        pad.tap("offer/yes")
        assert notebook.value("[tutorial.lesson, tutorial.results[0]['stars'], pad.scores]") == [
            "other-colour",
            3,
            [0, 10],
        ]
        assert ("Question 2" in words_in(check.scene), notebook.browser) == (True, browser)
        assert (at_once(notebook), [each.offer for each in notebook.widgets]) == (WORKED, [""] * 5)


def test_a_widget_in_a_box_is_kept_a_board_holds_no_name_and_a_bot_waits_for_the_answer(path, kernel):
    (folder := path.with_name("in")).mkdir()
    (folder / "Zelda.json").write_bytes(handed_in("Zelda"))
    boxed = "import ipywidgets\ntable = kw.Table(kw.Game(rules, 7), [kw.bot(), 'Ada'])\nbox = ipywidgets.HBox([table])"
    write_notebook(path, [CELLS[0], boxed, "kw.ClassBoard('in')", "kw.App()"])
    with kernel(path) as notebook:
        for waits in True, False:
            *_, app = notebook.run_all()
            table = Widget(notebook, notebook.value("table.model_id")).open()
            assert bool(table.scene["wait"]) == waits
            table.tap("step")
        app.tap("game/kings", "open/more", "go/teach", "go/board")
        app.send({"at": app.scene["at"], "key": "board/open", "file": "Zelda.json"}, handed_in("Zelda"))
        assert "Zelda" in str(app.scene)
        notebook.save()
    records = [unpacked(each) for cell in cells_in(path.read_bytes()) for each in cell.records]
    assert (len(records), "Zelda" in path.read_text() + str(records)) == (3, False)
    assert ("Otter drew" in stills(path)[1], "Pupil 1" in stills(path)[2]) == (True, True)


def test_files_chosen_together_renew_the_boards_picture_once(path, kernel):
    write_notebook(path, ["import kingswidget as kw\nkw.App()"])
    with kernel(path) as notebook:
        (app,) = notebook.run_all()
        app.tap("game/kings", "open/more", "go/teach", "go/board")
        pictures = [stills(notebook.save())]
        for left, name in (2, "Ada"), (1, "Ben"), (0, "Cy"):
            tap = {"at": app.scene["at"], "key": "board/open", "file": f"{name}.json", "chosen": 3, "more": left}
            app.send(tap, handed_in(name))
            pictures.append(stills(notebook.save()))
    assert pictures[:3] == [pictures[0]] * 3
    assert "Pupil 3" in pictures[3][0]


def test_a_message_on_a_second_thread_waits_until_the_cell_has_ended(path, kernel):
    loop = "open('begun', 'w').close()\nwhile not os.path.exists('asked'): time.sleep(0.01)\nprint(table.moves)"
    write_notebook(
        path, ["import os, time, kingswidget as kw\ntable = kw.Table(kw.Game(kw.KingsInTheCorner(), 7))\ntable", loop]
    )
    with kernel(path) as notebook:
        (table,), client = notebook.run(0), notebook.client
        client.control_channel.send(client.session.msg("create_subshell_request"))
        subshell = client.get_control_msg(timeout=60)["content"]["subshell_id"]
        # The kernel answers a widget's messages on the thread that last sent it one.
        request = {"code": "table.send({})", "silent": True}
        notebook.wait_for(notebook.post("execute_request", request, subshell_id=subshell))
        cell = notebook.start(notebook.document.cells[1])
        wait_until(path.with_name("begun").exists, "the cell to begin")
        notebook.wait_for(table.post({"at": table.scene["at"], "key": "felt/stock"}, subshell_id=subshell))
        path.with_name("asked").touch()
        notebook.wait_for(cell)
        assert (notebook.printed(1), notebook.value("table.moves")) == ("()", ["draw"])


def test_a_function_goal_and_a_half_typed_number_outlast_a_restart(tmp_path, kernel):
    cells = [
        "import kingswidget as kw\nrules = kw.KingsInTheCorner()\n"
        "table = {'hands': ['9H 2S', '4C'], 'piles': {'N': '10S'}, 'phase': 'play'}\n"
        "mine = kw.Lesson(rules, table, title='Mine', say='Go.', goal=lambda it: '9H' not in it.view(0).hand)\n"
        "odds = kw.Lesson(rules, title='Odds', ask='What chance?', answer=8 / 41)\n"
        "tutorial = kw.Tutorial([mine, odds])\nprint([row['stars'] for row in tutorial.results])\ntutorial"
    ]
    write_notebook(path := tmp_path / "Ada.ipynb", cells)
    with kernel(path) as notebook:
        (tutorial,) = notebook.run_all()
        tutorial.tap("felt/9H", "felt/N", "go/learn/lesson/odds").tap("number", text="0.1")
        notebook.save()
    assert "8/41" not in stills(path)[0]
    with kernel(path) as notebook:
        (tutorial,) = notebook.run_all()
        assert (notebook.printed(0), controls_in(tutorial.scene)["number"]["value"]) == ("[3, 0]", "0.1")


def test_a_sample_that_cannot_be_saved_is_played_and_other_tables_are_still_kept(path, kernel):
    sample = f"""import random, sys, kingswidget as kw
from kingswidget.engine.spec import register
sys.path.append({str(OUTSIDE)!r})
from small_games.eights import EIGHTS
register(EIGHTS)
guess = kw.Game(EIGHTS.rules(), 1).view(0).sample(random.Random(1))
kw.Table(guess)"""
    both = "for each in (guess, game):\n    each.play(each.hint())"
    write_notebook(path, [sample, "game = kw.Game(kw.KingsInTheCorner(), 7)\nkw.Table(game)", both])
    with kernel(path) as notebook:
        _, table = notebook.run_all()
        table.tap("felt/E", "felt/NW")
        notebook.save()
    assert [len(game.history) for game in kw.load_work(path).games] == [2]


def test_rounds_from_a_loop_are_all_shown_and_kept_and_a_second_pad_goes_on_from_them(tmp_path, kernel):
    making = "import kingswidget as kw\nrules = kw.KingsInTheCorner()\npad = kw.ScorePad(rules)\npad"
    loop = "for number in range({}, {}): {}.write_round(number, [{{}}, {{'left_points': 1}}])"
    both = [loop.format(1, 20, "pad"), "other = kw.ScorePad(rules)", loop.format(1, 31, "other")]
    write_notebook(path := tmp_path / "Ada.ipynb", [making, "\n".join(both)])
    with kernel(path) as notebook:
        (pad,) = notebook.run_all()
        assert "Total 0 30" in words_in(pad.scene)
    with kernel(path) as notebook:
        (pad,) = notebook.run(0)
        assert "Total 0 30" in words_in(pad.scene)

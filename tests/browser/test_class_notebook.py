"""A class works in copies of its notebook, in real JupyterLab, and its teacher marks them."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.browser import lab
from tests.browser.servers import KINGSWIDGET, serve, write_notebook
from tests.browser.visitor import Visitor, new_context

LESSONS, PUZZLE, DEAL, CHECK = range(4)

pytestmark = pytest.mark.in_ci


def first_lesson(pupil):
    pupil.turn_to(LESSONS)
    pupil.play("felt/4H", "felt/N")
    pupil.play("go/learn/lesson/other-colour")


def at(pupil, widget, *keys):
    pupil.turn_to(widget)
    pupil.play(*keys)


def test_three_pupils_are_marked_and_one_is_replayed(browser, tmp_path):
    (handed_in := tmp_path / "handed-in").mkdir()
    # One browser for all, as on a shared computer.
    context = new_context(browser, lab.TALL, reduced_motion="reduce")

    def sit(name, widgets):
        return lab.run_all(Visitor(context, lab.address_of(server, name)), widgets)

    def copy(name):
        return shutil.copy(tmp_path / "kings-lesson.ipynb", tmp_path / name).name

    def hand_in(pupil, name):
        saved = lab.save(pupil, tmp_path / name)
        shutil.copy(tmp_path / name, handed_in)
        pupil.page.close()
        return saved

    with serve([*KINGSWIDGET, "lab", "--teacher", tmp_path], tmp_path) as server:
        ada = sit(copy("Ada.ipynb"), 4)
        first_lesson(ada)
        ada.page.locator(".jp-RawCell .cm-content").first.click()
        ada.page.keyboard.type("Yes")
        at(ada, DEAL, "felt/stock", "felt/E", "felt/NW")
        assert "My answer: Yes" in str(hand_in(ada, "Ada.ipynb"))

        # The kernel has started under the old name, and nothing is saved before the restart.
        bo = Visitor(context, lab.address_of(server, copy("Copy.ipynb")))
        lab.wait_for_kernel(bo)
        lab.rename(bo, "Bo.ipynb")
        first_lesson(lab.run_all(bo, 4))
        at(bo, DEAL, "felt/stock")
        at(bo, CHECK, "choose/0")
        lab.restart_and_run_all(bo, 4).turn_to(LESSONS)
        bo.reads("Lesson 2 of 14", ".kw-title")
        at(bo, DEAL, "offer/yes")
        bo.reads("You drew the 4 of spades.")
        hand_in(bo, "Bo.ipynb")

        cy = sit(copy("Cy.ipynb"), 4)
        cy.reads("Lesson 1 of 14", ".kw-title")
        lab.save(cy, tmp_path / "Cy.ipynb")
        # The page comes back with the saved outputs, which are of the first run.
        lab.run_all(cy, 4)
        at(cy, PUZZLE, "felt/8D", "felt/N")
        cy.page.reload()
        first_lesson(cy)
        at(cy, DEAL, "felt/stock")
        hand_in(cy, "Cy.ipynb")

        moves = {path.stem: [len(it.history) for it in kw.load_work(path).games] for path in handed_in.iterdir()}
        assert moves == {"Ada": [0, 2], "Bo": [0, 1], "Cy": [1, 1]}
        rows = kw.ClassBoard(handed_in).rows()
        assert [(row["stars"], row["unfinished_answered"]) for row in rows] == [(3, 0), (3, 1), (3, 0)]

        teacher = sit("kings-lesson-teacher.ipynb", 5)
        teacher.turn_to(3)
        expect(teacher.table.locator("tbody th")).to_have_text(["Ada", "Bo", "Cy"])
        teacher.turn_to(4)
        slider = teacher.page.get_by_role("slider")
        teacher.moves(lambda: slider.press("End"))
        teacher.reads("Step 2 of 2", ".kw-now")
        teacher.page.get_by_role("combobox", name="pupil").select_option("Bo")
        expect(slider).to_have_attribute("aria-valuemax", "1.0")
        expect(teacher.page.locator(".kw-still:visible")).to_have_count(0)
        saved = lab.save(teacher, tmp_path / "kings-lesson-teacher.ipynb")
        assert re.findall(r"\b(?:Ada|Bo|Cy)\b", str([cell.get("outputs") for cell in saved["cells"]])) == []

        # With no kernel of its own, a notebook shows its tables as they were left.
        reader = Visitor(context, lab.address_of(server, "handed-in/Ada.ipynb"))
        expect(reader.page.locator(".kw-still:visible")).to_have_count(4)
        expect(reader.page.locator(".kw-still").nth(DEAL)).to_contain_text("You moved the king of hearts")
    context.close()


def test_work_that_is_saved_under_another_name_is_not_given_to_the_next_pupil_unasked(browser, tmp_path):
    write_notebook(
        tmp_path / "All.ipynb", ["import kingswidget as kw\nkw.Tutorial(kw.KingsInTheCorner(), start='first-card')"]
    )
    context = new_context(browser, lab.TALL, reduced_motion="reduce")
    with serve([*KINGSWIDGET, "lab", tmp_path], tmp_path) as server:
        eve = lab.run_all(Visitor(context, lab.address_of(server, "All.ipynb")), 1)
        eve.play("felt/4H", "felt/N")
        lab.choose(eve, "File", "docmanager:save-as")
        eve.page.locator(".jp-Dialog input").fill("Eve.ipynb")
        eve.page.keyboard.press("Enter")
        eve.page.get_by_role("button", name="Discard").click()
        assert sum(row["stars"] for row in kw.load_work(tmp_path / "Eve.ipynb").results) == 3
        eve.page.close()
        fay = lab.run_all(Visitor(context, lab.address_of(server, "All.ipynb") + "&reset"), 1)
        fay.reads("earlier work from a notebook of this name", ".kw-offer")
        fay.play("felt/4H", "felt/N")
    context.close()

"""A course goes from a teacher's taps to a pupil's browser, and comes back to the class board."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PHONE, PROJECTOR, TABLET


def lay(teacher, place, cards):
    teacher.tap(place, *(f"card/{card}" for card in cards.split()), "close")


def fetched(visitor, key, folder):
    with visitor.page.expect_download() as download:
        visitor.poke(key)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


@pytest.mark.in_ci
def test_a_course_made_by_taps_is_finished_by_a_pupil_and_seen_on_the_board(site, visit, tmp_path):
    teacher = visit(site + "?game=kings", TABLET, has_touch=True)
    teacher.tap("go/teach", "go/make", "new/empty")
    lay(teacher, "felt/hand", "9H 8C")
    lay(teacher, "felt/N", "10S")
    teacher.tap("done", "kind/task", "to/play", "felt/9H", "felt/N", "felt/8C", "felt/N", "done", "goal/go out")
    teacher.write("words/say", "Start with the [9H].")

    teacher.tap("go/make", "new/question")
    for key, words in {"words/ask": "What goes on the [10S]?", "choice/0": "9C", "choice/1": "9H"}.items():
        teacher.write(key, words)
    teacher.tap("right/1", "go/make", "new/empty")
    lay(teacher, "felt/hand", "KD 2C")
    teacher.page.reload()
    teacher.tap("done", "kind/watch", "to/play", "felt/KD", "felt/NE", "done")
    teacher.write("step/0", "Kings go in the <b>corners</b>.")
    teacher.tap("go/make")
    teacher.write("course/title", "Class 3")
    teacher.tap("open/share")
    course = fetched(teacher, "course/download", tmp_path)

    pupil = visit(site, PHONE, has_touch=True)
    pupil.moves(lambda: pupil.find("file/open").set_input_files(course))
    pupil.reads("Start with the 9 of hearts.", ".kw-now")
    pupil.tap("felt/9H", "felt/N", "felt/8C", "felt/N", "go/learn/lesson/a-question", "choose/1")
    pupil.tap("go/learn/lesson/watch-this", "forward")
    pupil.reads("Kings go in the <b>corners</b>.", ".kw-now")
    pupil.tap("go/learn/map")
    pupil.reads("3 of 3 lessons done", ".kw-banner")
    pupil.tap("go/learn/hand-in")
    pupil.write("name", "Ada")
    handed_in = fetched(pupil, "hand-in", tmp_path)

    teacher.tap("close", "go/teach", "go/board")
    teacher.answered(lambda: teacher.find("board/open").set_input_files(handed_in))
    expect(teacher.table.get_by_role("row", name="Ada 3/3")).to_be_visible()


@pytest.mark.in_ci
def test_a_table_is_laid_out_at_every_size(site, visit):
    teacher, sizes = visit(site + "?game=hand-knee-foot#make"), (PHONE, PHONE[::-1], TABLET, PROJECTOR)
    for keys in ["new/deal"], ["felt/new", "card/KS"]:
        teacher.tap(*keys)
        assert [fault for size in sizes for fault in teacher.misfits(size)] == []


def test_the_goals_are_in_sight_once_the_solution_is_played(site, visit):
    teacher = visit(site + "?game=kings#make", (1366, 650))
    teacher.tap("new/empty")
    lay(teacher, "felt/hand", "KH 8C")
    teacher.tap("done", "kind/task", "to/play", "felt/KH", "felt/NE", "done")
    goal, bar = teacher.find("goal/play CARDS").bounding_box(), teacher.table.locator(".kw-pinned").bounding_box()
    assert 0 <= goal["y"] <= bar["y"] - goal["height"]

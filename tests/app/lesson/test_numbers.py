"""A question with a number, at the table, in the check and in the maker."""

import pytest

import kingswidget as kw
from kingswidget.teaching.lesson import task_of
from kingswidget.ui import stills
from kingswidget.words import ENGLISH
from tests.app.client import Client, visit, words_in
from tests.app.learn.test_hand_in import hand_in
from tests.app.maker.test_maker import downloaded, maker
from tests.files import SAMPLES

FILE, COURSE = (SAMPLES / "course-2.toml").read_bytes(), kw.load_course(SAMPLES / "course-2.toml")


def pupil(lesson):
    ada = visit()
    ada.upload("file/open", FILE)
    ada.send({"went": f"#learn/lesson/{lesson}"})
    return ada


def answer(ada, typed):
    ada.write("number", typed)
    ada.tap(ada.controls["number"]["enter"])
    return ada.scene["announce"]


def marks(ada, number):
    row = hand_in(ada, "Ada")[1]["lessons"][number]
    return row["mistakes"], row["hints"], row["stars"]


@pytest.mark.parametrize(("number", "right"), [(0, "20%"), (1, "2")])
def test_what_cannot_be_marked_costs_no_try(number, right):
    ada = pupil(COURSE[number].id)
    for typed, said in {"": "Type a number", "lots": "'lots' is not a number", "1,500": "thousands or"}.items():
        assert said in answer(ada, typed)
    assert "Right!" in answer(ada, right)
    assert marks(ada, number) == (0, 0, 3)


def test_a_percentage_without_its_sign_costs_no_try():
    ada = pupil("odds")
    assert answer(ada, "19.5") == "Is 19.5 a percentage? If so, type % after it."
    assert ("is near enough" in answer(ada, "19.5%"), marks(ada, 0)) == (True, (0, 0, 3))


def test_what_was_typed_and_tried_outlasts_a_reload():
    ada = pupil("odds")
    for typed in "9/41", "18/82":
        assert answer(ada, typed) == f"Not quite. It is not {typed}."
    ada.write("number", "8/")
    assert (ada.reload().controls["number"]["value"], "not 18/82" in words_in(ada.scene)) == ("8/", True)
    assert "8/41" not in str(ada.scene) + stills.html(ada.screen.scene(), ENGLISH)
    assert "0.2 is near enough. The answer is 8/41. Each unseen card" in answer(ada, "0.2")
    assert marks(ada, 0) == (1, 0, 2)


def test_after_a_wrong_answer_the_right_one_can_be_shown_for_one_star():
    ada = pupil("count-them")
    assert "give-up" not in ada.keys
    answer(ada, "3")
    ada.tap("give-up")
    assert (ada.reload().note.startswith("The answer is 2."), "number" in ada.keys) == (True, False)
    assert marks(ada, 1) == (1, 1, 1)


def test_a_task_goes_on_after_its_question():
    ada = pupil("count-then-play")
    assert "rounded too far" in answer(ada, "1")
    answer(ada, "2")
    ada.tap("give-up")
    ada.finish_lesson()
    assert marks(ada, 3) == (1, 1, 1)


def test_the_check_allows_one_try_and_keeps_what_was_typed():
    lessons = [kw.Lesson(COURSE.rules, title=f"Q{it}", ask=f"Half of {2 * it}?", answer=it) for it in range(1, 6)]
    ada = Client(kw.Tutorial(lessons, start="check")).open()
    answer(ada, "some")
    ada = Client(kw.Tutorial(lessons, start="check")).open(stored=ada.stored)
    assert ada.controls["number"]["value"] == "some"
    assert f"It is not 9. The answer is {ada.question.number.value}." in answer(ada, "9")
    for _ in range(4):
        ada.tap("next")
        answer(ada, str(ada.question.number.value))
    ada.tap("next")
    assert ada.scene["announce"] == "4 of 5"


def test_the_maker_makes_one():
    tab = maker()
    tab.tap("new/question", "kind/number")
    tab.write("words/ask", "How many?")
    assert tab.reload().scene["announce"] == "Type the answer."
    tab.write("words/answer", "1,500")
    assert "thousands or a decimal" in tab.scene["announce"]
    tab.write("words/answer", "1500")
    tab.write("words/tolerance", "10")
    tab.tap("kind/question", "kind/number", "to/try")
    assert "Right!" in answer(tab, "1510")
    tab.tap("onward", "go/make")
    (lesson,) = downloaded(tab)
    assert (task_of(lesson).entry["answer"], task_of(lesson).entry["tolerance"]) == ("1500", "10")


def test_the_maker_opens_a_file_and_changes_nothing():
    tab = maker()
    tab.upload("draft/open", FILE)
    assert [task_of(it).key for it in downloaded(tab)] == [task_of(it).key for it in COURSE]

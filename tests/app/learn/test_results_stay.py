"""A pupil's results are filed by id, and outlast a new game, a mended typo and another version of the course."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.shell.packed import pack
from kingswidget.teaching.course_files import course_from_text
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.words import spelt_out
from kingswidget.words import joined
from tests.app.classroom.test_board import page_with
from tests.app.client import Client, visit, words_in
from tests.app.learn.test_hand_in import answer, hand_in
from tests.app.maker.test_maker import a_task, downloaded, maker
from tests.files import SAMPLES

TEXT = (SAMPLES / "course-1.toml").read_text(encoding="utf-8")
ASKED = 'game = "kings"\n[[lesson]]\ntitle = "Top"\nask = "{}"\nchoices = {}\nanswer = "{}"\n'


def taking(text, stored=()):
    ada = visit("", stored)
    ada.upload("file/open", text.encode())
    return ada


def stars(ada):
    return [row["stars"] for row in hand_in(ada, "Ada")[1]["lessons"]]


def test_a_check_outlasts_a_new_game_another_seed_and_other_rules():
    ada = visit("?game=kings&seed=7#learn/check")
    answer(ada, [1, 0])
    asked = ada.question
    assert visit("?game=kings&seed=8&rules=draw:end#learn/check", ada.lasting).question == asked
    answer(ada, [1, 1, 1])
    ada.tap("go/learn/map", "go/menu", "go/play", "open/options", "new", "start", "go/menu", "go/learn", "go/learn/map")
    assert [mark["right"] for mark in hand_in(ada, "Ada")[1]["check"]["first"]] == [True, False, True, True, True]
    ada.tap("go/learn/map", "go/learn/check", "again")
    answer(ada, [1] * 5)
    check = hand_in(ada)[1]["check"]
    assert (check["tries"], [sum(mark["right"] for mark in check[key]) for key in ("first", "latest")]) == (2, [4, 5])


def test_each_course_has_a_check_of_its_own():
    ada = visit("?game=kings#learn/check")
    answer(ada, [1] * 5)
    bob = taking(TEXT, ada.lasting)
    bob.tap("go/learn/map", "go/learn/check")
    answer(bob, [0] * 5)
    bob.tap("go/learn/map", "course/own", "go/learn/check")
    assert bob.scene["announce"] == "5 of 5"


@pytest.mark.parametrize(
    ("ask", "choices", "right", "kept"),
    [
        ("What beats the [9H]?", ["Queen", "King", "Jack"], "King", 3),
        ("What beats teh [8H]?", ["King", "Queen"], "King", 0),
        ("What beats teh [9H]?", ["King", "Queen"], "Queen", 0),
    ],
)
def test_only_new_cards_or_a_new_right_answer_restart_a_question(ask, choices, right, kept):
    ada = taking(ASKED.format("What beats teh [9H]?", '["King", "Queen"]', "King"))
    ada.tap("choose/0")
    assert stars(taking(ASKED.format(ask, json.dumps(choices), right), ada.lasting)) == [kept]


def test_results_under_released_keys_carry_over_once_whatever_the_words_have_become():
    stored = json.loads((SAMPLES / "browser-course-results.json").read_bytes())
    ada = taking(TEXT.replace('ask = "', 'ask = "Think! '), stored)
    assert stars(ada) == [3] * 6
    assert hand_in(ada)[1]["check"]["tries"] == 1
    assert stars(taking(TEXT.replace('answer = "9H"', 'answer = "9C"'), ada.lasting)) == [3, 3, 0, 3, 3, 3]


def test_no_key_hangs_on_our_words(monkeypatch):
    keys = [task_of(each).key for each in course_from_text(TEXT)]
    monkeypatch.setattr("kingswidget.teaching.asked.spelt_out", lambda text: joined("", ["¿", spelt_out(text)]))
    monkeypatch.setattr("kingswidget.teaching.questions.turn_so_far", lambda game: "Te toca.")
    assert [task_of(each).key for each in course_from_text(TEXT)] == keys


def test_the_maker_says_which_lessons_will_restart_before_they_are_shared():
    teacher = maker()
    teacher.upload("draft/open", ASKED.format("Whch?", '["King", "Queen"]', "King").encode())
    teacher.tap("go/make/1")
    teacher.write("ask", "Which?")
    teacher.tap("go/make")
    assert "afresh" not in words_in(teacher.scene)
    teacher.tap("go/make/1", "right/1", "go/make")
    assert "pupils will start it afresh" in words_in(teacher.scene)
    teacher.tap("open/share")
    assert "Lesson 1 has new cards, a new goal or a new right answer" in words_in(teacher.scene["sheet"])


def test_a_course_stays_one_on_the_board_when_it_is_retitled_and_grows():
    def pupil(name, course):
        ada = taking(pack(course).text)
        return ada.downloads[hand_in(ada, name)[0]]

    teacher = a_task(maker())
    teacher.tap("go/make")
    files = {"a": pupil("Ada", downloaded(teacher))}
    teacher.tap("go/make/ours", "tick/first-card", "tick/low-ace", "go/make")
    teacher.write("course/title", "Class 4")
    files["b"] = pupil("Bo", downloaded(teacher))
    assert page_with(files).scene["lead"].endswith("2 pupils.")
    by_hand = 'game = "kings"\n[[lesson]]\nuse = "first-card"\n'
    files = {
        "a": pupil("Ada", course_from_text(by_hand)),
        "b": pupil("Bo", course_from_text(by_hand + '[[lesson]]\nuse = "low-ace"')),
    }
    assert page_with(files).scene["lead"].endswith("2 pupils.")


def test_a_course_that_had_no_id_keeps_its_check_and_its_class_when_the_maker_retitles_it():
    ada, teacher = taking(TEXT), maker()
    ada.tap("go/learn/map", "go/learn/check")
    answer(ada, [1] * 5)
    name, before = hand_in(ada, "Ada")
    teacher.upload("draft/open", TEXT.encode())
    for title in "Y", "Year 4":
        teacher.write("course/title", title)
    bo = taking(pack(downloaded(teacher)).text, ada.lasting)
    other, after = hand_in(bo, "Bo")
    assert (after["title"], after["check"], before["check"]["tries"]) == ("Year 4", before["check"], 1)
    (again := maker()).upload("draft/open", TEXT.encode())
    cy = taking(pack(downloaded(again)).text, bo.lasting)
    third, last = hand_in(cy, "Cy")
    files = {"a": ada.downloads[name], "b": bo.downloads[other], "c": cy.downloads[third]}
    assert (last["check"], page_with(files).scene["lead"].endswith("3 pupils.")) == (before["check"], True)


def test_the_newest_hand_in_opens_beside_one_from_before_courses_had_ids():
    ada = taking(TEXT)
    files = {"Di.json": (SAMPLES / "hand-in-4.json").read_bytes(), "Ada.json": ada.downloads[hand_in(ada, "Ada")[0]]}
    assert "Ada 0/6 0" in words_in(board := page_with(files).scene)
    assert "Di 1/6 3" in words_in(board)


def test_a_choice_of_lessons_is_there_in_a_new_tab_with_its_own_rules():
    ada = visit("?game=kings&mode=learn&rules=target:25&only=first-card,who-wins").new_tab()
    ada.tap("game/kings")
    assert ada.controls["go/learn"]["detail"] == "The lessons that were chosen for you."
    ada.tap("go/learn", "go/learn/map")
    course = ada.session.setup.course
    assert (len(course), course.rules.target, ada.session.setup.rules.target) == (2, 25, 50)


def test_the_board_ticks_no_rule_for_a_course_that_was_never_begun(tmp_path):
    ada = visit("?game=kings#learn/check")
    answer(ada, [1] * 5)
    bob = taking(TEXT, ada.lasting)
    file, saved = hand_in(bob, "Bo")
    (tmp_path / file).write_bytes(bob.downloads[file])
    (row,) = kw.ClassBoard(tmp_path).rows()
    assert (bool(saved["shown"]), {row[rule] for rule in saved["shown"]}) == (True, {"not begun"})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["2s", "3s", "Kings"], ["2s", "3s", "Kings"]),
        (["2S", "[3s]"], ["2 of spades", "3 of spades"]),
        (["2s", "9h"], ["2 of spades", "9 of hearts"]),
    ],
)
def test_a_choice_is_a_card_only_if_it_cannot_be_a_plural(typed, shown):
    lesson = kw.Lesson(kw.KingsInTheCorner(), title="Wild", ask="Which?", choices=typed, answer=typed[0])
    assert [str(choice.text) for choice in Client(kw.Tutorial(lesson)).question.choices] == shown


def test_a_copy_of_ours_keeps_no_words_about_a_question_that_it_has_lost():
    teacher = maker()
    teacher.tap("go/make/copy", "copy/count-score")
    assert "has a question too" in teacher.scene["news"]
    teacher.tap("go/make")
    (lesson,) = downloaded(teacher)
    assert lesson.goal == "Get rid of all your cards, to go out."

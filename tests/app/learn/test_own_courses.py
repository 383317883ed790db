"""A teacher's course at the table."""

import pytest

import kingswidget as kw
from kingswidget.app.lesson.question import Asking, QuestionScreen
from kingswidget.app.lesson.stored import Tries
from kingswidget.teaching import coach
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import ENGLISH
from tests.app.client import Client, words_in
from tests.files import SAMPLES

COURSE = kw.load_course(SAMPLES / "course-1.toml")


def pupil(start=None, stored=(), lessons=COURSE):
    return Client(kw.Tutorial(lessons, start=start)).open(stored=stored)


def row(ada, lesson):
    found = next(each for each in ada.widget.results if each["lesson"] == lesson)
    return found["tries"], found["hints"], found["stars"], found["broken"]


def test_a_task_explains_refusals_gives_hints_and_is_marked():
    ada = pupil("two-in-a-row")
    assert row(ada, "two-in-a-row") == (0, 0, 0, {})
    ada.tap("felt/8C", "felt/N")
    assert "8 of clubs" in ada.note
    ada.tap("hint")
    ada.finish_lesson()
    assert row(ada, "two-in-a-row") == (2, 1, 2, {"build-down": 1})
    assert list(ada.widget.results[1]) == [
        "lesson",
        "title",
        "rules",
        "tries",
        "hints",
        "stars",
        "broken",
        "kind",
        "mistakes",
        "unused",
    ]


def test_a_question_with_no_position_shows_no_table():
    ada = pupil("what-fits")
    assert ("felt" in ada.scene, ada.controls["choose/1"]["cards"]) == (False, ["9C"])
    ada.tap("choose/1", "choose/2", "choose/1")
    assert "one lower" not in words_in(ada.scene)
    ada.tap("choose/0")
    assert "Right! It is one lower, and red." in words_in(ada.scene)
    assert row(ada, "what-fits") == (3, 0, 2, {})
    ada.tap("go/learn/lesson/make-room")


def test_something_to_watch_goes_step_by_step_and_resumes():
    ada = pupil("make-room")
    ada.tap("forward")
    ada = pupil("make-room", ada.stored)
    assert "Now a side is empty." in words_in(ada.scene["now"])
    ada.tap("forward", "back", "forward")
    assert row(ada, "make-room") == (1, 0, 3, {})


def test_the_other_seat_plays_by_itself_and_undo_goes_back_past_it():
    ada = pupil("wait")
    ada.make("end")
    assert "hint" not in ada.keys
    ada.tap("reply", "reply", "reply")
    assert (ada.game.turn, "reply" in ada.keys) == (0, False)
    ada.tap("undo")
    assert ada.game.history == ()
    ada.make("end")
    ada.tap("reply", "reply", "reply")
    ada.finish_lesson()
    assert row(ada, "wait") == (1, 0, 3, {})


def test_progress_resumes_and_is_kept_apart_from_our_lesson_of_the_same_id():
    twin = kw.Lesson(COURSE.rules, COURSE[1].start(), id="first-card", title="Mine", say="Go.", goal="go out")
    ada = pupil(lessons=[twin, COURSE[2]])
    ada.finish_lesson()
    assert pupil(stored=ada.lasting, lessons=[twin, COURSE[2]]).scene["title"] == "What fits?"
    assert pupil(stored=ada.lasting).screen.lesson.title == "Your first card"


def test_the_map_has_the_courses_title_and_erasing_clears_the_results():
    ada = pupil()
    ada.finish_lesson()
    ada.tap("go/learn/map")
    assert (ada.scene["title"], "1 of 6 lessons done" in words_in(ada.scene) + ada.scene["lead"]) == (
        COURSE.title,
        True,
    )
    ada.tap("erase", "erase/sure")
    assert row(ada, "first-card") == (0, 0, 0, {})


def test_a_course_with_too_little_to_ask_offers_no_check():
    assert "go/learn/check" not in pupil("check", lessons=[COURSE[2]]).keys
    assert "go/learn/check" in pupil("lessons").keys


@pytest.mark.parametrize(
    ("lessons", "more", "cause"),
    [
        ([], {}, "empty"),
        (["first-card"], {}, "is not one"),
        ([COURSE[0], kw.course(kw.Canasta())[0]], {}, "keeps to one game"),
        (COURSE, {"known": COURSE.rules}, "leave known out"),
        (COURSE, {"only": ["fill"]}, "no lesson called 'fill'"),
    ],
)
def test_bad_lessons_are_refused(lessons, more, cause):
    with pytest.raises(ValueError, match=cause):
        kw.Tutorial(lessons, **more)


def test_a_teachers_reason_does_not_run_into_the_answer():
    lesson = kw.Lesson(COURSE.rules, title="Q", ask="Which?", choices=["JD", "QD"], answer="JD", because="One lower")
    asking = Asking("Q", [], Button("out", "Out", print), ENGLISH, lambda _: None, one_try=True)
    screen = QuestionScreen(coach.question(lesson, lesson.start()), Tries(chosen=[1]), asking)
    assert str(screen.scene().announce) == "Not quite. One lower. The answer is: jack of diamonds."


def test_the_rules_shown_have_a_key():
    ada = pupil("two-in-a-row")
    ada.tap("go/learn/map")
    assert "Rules you have shown None yet." in words_in(ada.scene)
    ada.tap("go/learn/lesson/two-in-a-row")
    ada.finish_lesson()
    ada.tap("go/learn/map")
    assert "Rules you have shown Each rule with a tick" in words_in(ada.scene)

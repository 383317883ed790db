"""Courses, puzzles, the check, the review and the rule book, by taps."""

import json
from itertools import pairwise

import pytest

import kingswidget as kw
from kingswidget.app.learn.course_map import CourseScreen, StageEndScreen
from kingswidget.engine.game import record_of
from kingswidget.engine.spec import presets
from kingswidget.teaching.lesson import task_of
from tests.app.client import Client, visit, words_in
from tests.tables import AT_HOME

KINGS = kw.KingsInTheCorner()


def learn(start=None, rules=KINGS, stored=(), **options):
    return Client(kw.Tutorial(rules, start=start, **options)).open(stored=stored)


def progress(ada):
    return json.loads(ada.stored["progress/kings"])


COURSES = {name: preset.rules() for name, preset in presets().items()} | {
    "haf-at-home": kw.HandAndFoot(**AT_HOME),
    "haf-2": kw.HandAndFoot(players=2, books_close=False, last_discard=True),
    "hkf-3": kw.HandKneeFoot(players=3, wilds_in_later_books=True),
}


@pytest.mark.parametrize("rules", COURSES.values(), ids=COURSES)
def test_a_whole_course_is_finished_by_taps_and_ends_in_the_check(rules):
    ada = learn(rules=rules)
    for lesson, following in pairwise([*kw.course(rules), None]):
        ada.finish_lesson()
        assert ada.screen.lesson is lesson
        if lesson.id == "quick-go-out":
            ada.tap("go/learn/map")
        else:
            ada.tap(ada.scene["actions"][0]["key"])
        if isinstance(ada.screen, CourseScreen | StageEndScreen):
            ada.tap(f"go/learn/lesson/{following.id}" if following else "go/learn/check")
    for number in range(5):
        answer = ada.question.answer
        ada.tap(f"choose/{answer if number else int(not answer)}", "next")
    assert "4 of 5 ✕ ✓ ✓ ✓ ✓ Look again at" in words_in(ada.scene)
    (to_the_lesson,) = [key for key in ada.keys if key.startswith("go/learn/lesson/")]
    missed = ada.screen._work.marks[0].rule
    ada.tap(to_the_lesson)
    assert missed in ada.screen.lesson.teaches if hasattr(ada.screen, "lesson") else ada.question.rule.id == missed
    ada.tap("go/learn/map")
    shown = len(rules.rulebook())
    assert f"You have shown {shown} of {shown} rules with no help." in ada.scene["lead"]


def test_guidance_fades_from_watching_to_an_arrow_to_nothing():
    ada = learn("first-pile")
    ada.tap("felt/E", "felt/N")
    assert ada.game.history == ()
    ada.tap(ada.scene["wait"]["key"])
    assert "Now you try" in words_in(ada.scene["now"])
    assert not ada.lasting
    ada.tap("again")
    assert (ada.game.history, ada.scene["arrow"]) == ((), ["felt/E", "felt/N"])
    assert learn("whole-pile").scene["arrow"] == []


@pytest.mark.parametrize(("first", "counted"), [([], True), (["hint"], False), (["felt/stock"], False)])
def test_only_unaided_success_counts_towards_a_rule(first, counted):
    ada = learn("one-lower")
    ada.tap(*first)
    ada.finish_lesson()
    assert progress(ada)["done"] == ["one-lower"]
    assert ("build-down" in progress(ada)["unaided"]) == counted


def test_a_legal_move_that_loses_the_goal_gets_a_reason_and_can_be_taken_back():
    ada = learn("pile-first")
    for move in task_of(ada.screen.lesson).wrong:
        ada.make(move)
    assert ada.scene["story"][0]["style"] == "note refusal"
    ada.tap("undo")
    ada.finish_lesson()


def test_a_wrong_answer_gets_its_reason_and_the_table_does_not_give_the_score_away():
    ada = learn("count-score")
    ada.make("play 6H N")
    ada.make("play 5C N")
    assert "13" not in json.dumps(ada.scene["seats"])
    wrong = next(action["key"] for action in ada.scene["actions"] if action["label"] == "4")
    ada.tap(wrong)
    assert ada.note.startswith("Not quite. That counts a king like any other card.")
    ada.finish_lesson()
    assert progress(ada)["unaided"] == {}


def test_progress_is_resumed_and_can_be_erased():
    ada = learn()
    ada.finish_lesson()
    again = learn(stored=ada.stored)
    assert again.screen.lesson is kw.course(KINGS)[1]
    again.tap("go/learn/map", "erase", "close")
    assert again.lasting
    again.tap("erase", "erase/sure")
    assert not again.lasting
    assert again.scene["lead"].startswith("0 of")


def test_progress_from_another_tab_is_added_to():
    ada = learn("one-lower")
    other = Client(kw.Tutorial(KINGS, start="low-ace"), ada.browser).open()
    other.finish_lesson()
    ada.finish_lesson()
    assert progress(ada)["done"] == ["low-ace", "one-lower"]


@pytest.mark.parametrize(("saved", "cause"), [("{", "damaged"), ('{"format": 9}', "newer kingswidget")])
def test_progress_that_cannot_be_read_is_reported_and_left_alone(saved, cause):
    ada = learn(stored={"progress/kings": saved})
    ada.finish_lesson()
    ada.tap("go/learn/map")
    assert cause in words_in(ada.scene)
    assert ada.lasting["progress/kings"] == saved


def test_a_rule_that_keeps_being_broken_brings_an_exercise_in_a_course_and_at_the_table():
    ada = learn("only-kings")
    for _ in range(3):
        ada.tap("felt/stock")
    ada.finish_lesson()
    ada.tap(ada.scene["actions"][0]["key"])
    assert "draw" in ada.screen.lesson.teaches

    bob = Client(kw.Table(kw.Game(KINGS, seed=7)))
    bob.tap("felt/stock", *["felt/2C", "felt/N"] * 3, "practise/build-colour")
    bob.finish_lesson()
    bob.tap("leave")
    assert bob.game is bob.widget.game
    bob.game.play("play 2D N")
    assert "felt/2D" not in bob.keys


def test_puzzles_follow_one_another():
    ada = visit("?game=kings&seed=5#learn/map")
    ada.tap("go/learn/puzzle/3/5")
    ada.finish_lesson()
    assert ada.game.phase == "scored"
    ada.tap("go/learn/puzzle/3/6")
    assert ada.scene["status"] == ["Hard puzzle 6"]


def test_somebody_who_knows_family_canasta_takes_just_the_differences():
    classic = kw.Canasta.classic()
    differences = kw.course(classic, known=kw.Canasta())
    ada = learn("lessons", classic)
    ada.tap("known/0")
    assert {key for key in ada.keys if "/lesson/" in key} == {f"go/learn/lesson/{each.id}" for each in differences}
    assert learn(rules=classic, known=kw.Canasta()).scene["status"][0] == f"Lesson 1 of {len(differences)}."


def test_a_review_lets_a_missed_play_be_tried_again():
    position = {"hands": ["4H", "9C"], "piles": {"N": "5C", "E": "10D", "S": "AH", "W": "AS"}, "phase": "play"}
    ada = Client(kw.Table(kw.Game.from_position(KINGS, position | {"stock": ""})))
    ada.tap("felt/end", "anyway", "step", "review", "retry/0")
    assert [seat["name"] for seat in ada.scene["seats"]] == ["You", "Owl"]
    ada.finish_lesson()
    assert ada.game.history[0].move == "play 4H N"
    ada.tap("leave", "open/score")
    assert "deal" in ada.keys


@pytest.mark.parametrize("name", presets())
def test_the_dealer_starts_with_every_card_in_the_stock(name):
    ada = visit(f"?game={name}&mode=learn#learn/lesson/deal")
    for key in (f"choose/{ada.question.answer}", "next", "deal"):
        assert {tuple(seat["counts"][:1]) for seat in ada.scene["seats"]} == {("0 cards",)}
        assert ada.scene["felt"]["stock"]["count"] == len(record_of(ada.game).definition.deck(ada.game.rules))
        ada.tap(key)
    assert all(seat["cards"] for seat in ada.scene["seats"])


@pytest.mark.parametrize("path", ["learn/lesson/nope", "learn/puzzle/9/1", "learn/puzzle/1/x", "learn/exercise/x/1"])
def test_an_edited_address_leads_to_the_list_of_lessons(path):
    assert visit(f"?game=kings#{path}").scene["title"] == "Learn Kings in the Corner"


def test_an_unknown_lesson_gets_the_nearest():
    with pytest.raises(ValueError, match="Did you mean 'first-pile'"):
        kw.Tutorial(KINGS, start="first-pil")


def test_a_teacher_can_keep_just_some_lessons():
    ada = Client(kw.Tutorial(KINGS, only=["fill", "other-colour"])).open()
    assert (ada.screen.lesson.id, ada.scene["status"][0]) == ("other-colour", "Lesson 1 of 2.")
    ada.finish_lesson()
    ada.tap("go/learn/lesson/fill", "go/learn/map")
    assert ada.scene["lead"] == "1 of 2 lessons done."


@pytest.mark.parametrize(
    ("only", "cause"), [([], "only is empty"), ("fill", "must be a list"), (["fil"], "'fill'"), ([3], "lesson")]
)
def test_a_bad_choice_of_lessons_is_refused(only, cause):
    with pytest.raises(ValueError, match=cause):
        kw.Tutorial(KINGS, only=only)


def test_running_the_cell_again_carries_the_check_on_and_a_further_try_has_new_questions():
    ada = learn("check")
    first = ada.question
    assert learn("check", stored=ada.stored).question == first
    ada.tap("choose/0", "next")
    again = learn("check", stored=ada.stored)
    assert (again.question, words_in(again.scene["now"][1])) == (ada.question, "Question 2 of 5")
    for _ in range(4):
        again.tap("choose/0", "next")
    assert again.scene["title"] == "Your check, try 1"
    again.tap("again")
    assert again.question != first
    for _ in range(5):
        again.tap("choose/0", "next")
    assert again.scene["title"] == "Your check, try 2"

"""A lesson's moves and the check's answers outlast a reload and a second tab."""

import json

import pytest

from tests.app.client import Client, visit, words_in


@pytest.mark.parametrize("leave", [Client.reload, lambda ada: ada.tap("go/learn/map", "go/learn/check")])
def test_the_check_remembers_a_wrong_answer_before_next_is_tapped(leave):
    ada = visit("?game=kings#learn/check")
    ada.tap(f"choose/{int(not ada.question.answer)}")
    leave(ada)
    assert ada.note.startswith("Not quite.")
    ada.tap("next")
    for _ in range(4):
        leave(ada)
        ada.tap(f"choose/{ada.question.answer}", "next")
    leave(ada)
    assert (ada.scene["title"], ada.scene["announce"]) == ("Your check, try 1", "4 of 5")
    assert sum(json.loads(ada.stored["progress/kings"])["unaided"].values()) == 4


def test_a_new_tab_is_no_fresh_start_at_the_check():
    ada = visit("?game=kings&seed=7#learn/check")
    ada.tap(f"choose/{int(not ada.question.answer)}", "next")
    bob = ada.new_tab("?game=kings&seed=7#learn/check")
    for _ in range(4):
        bob.tap(f"choose/{bob.question.answer}", "next")
    assert ada.scene["announce"] == bob.scene["announce"] == "4 of 5"
    bob.tap("go/learn/map", "erase", "erase/sure")
    assert words_in(ada.scene["now"][1]) == "Question 1 of 5"


def test_tries_that_format_1_counted_still_count():
    ada = visit("?game=kings#learn/check", {"tab/tries/kings": "2"})
    for _ in range(5):
        ada.tap("choose/0", "next")
    assert ada.scene["title"] == "Your check, try 3"


def test_a_lesson_keeps_its_moves_and_its_hints_through_a_reload():
    ada = visit("?game=kings#learn/lesson/pile-first")
    ada.tap("hint")
    ada.make(ada.screen.lesson.solution[0])
    assert len(ada.reload().game.history) == 1
    ada.finish_lesson()
    assert json.loads(ada.stored["progress/kings"])["unaided"] == {}
    assert "Two stars." in words_in(ada.reload().scene["now"])
    ada.tap("go/learn/map", "go/learn/lesson/pile-first")
    assert ada.game.history == ()


def test_just_the_differences_outlasts_a_reload():
    ada = visit("?game=classic-canasta#learn/map")
    ada.tap("known/0")
    assert ada.scene["lead"] == ada.reload().scene["lead"] != visit("?game=classic-canasta#learn/map").scene["lead"]

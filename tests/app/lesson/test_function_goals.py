"""A goal that is a function of the game."""

from functools import partial

import pytest

import kingswidget as kw
from kingswidget.teaching import coach
from kingswidget.teaching.courses import course_of
from kingswidget.ui.printing.worksheet import key_page
from kingswidget.words import ENGLISH
from tests.app.client import Client, words_in
from tests.app.learn.test_hand_in import hand_in

KINGS = kw.KingsInTheCorner()
TABLE = {"hands": ["9H 4C 2S", "4D 5C"], "piles": {"N": "10S", "E": "5D", "S": "10C", "W": "2H"}, "phase": "play"}


def mine(goal, **more):
    return kw.Lesson(KINGS, TABLE, title="Mine", say="Build on the south pile.", goal=goal, **more)


def on_the_south(game):
    return "9H" in game.position()["piles"]["S"]


def test_a_solution_is_found_or_checked():
    assert mine(on_the_south).solution == ("play 9H S",)
    assert mine(on_the_south, solution="play 4C E; play 9H S; end").solution == ("play 4C E", "play 9H S")
    for goal, said in {lambda _: True: "met already", lambda _: None: "No moves in this turn"}.items():
        with pytest.raises(ValueError, match=said):
            mine(goal)


def test_a_goal_that_needs_an_unlisted_move_is_missed_only_once_the_turn_is_over():
    position = {"hands": ["KS KH AS AH AD 7C", "4C 5C"], "phase": "play"}
    make = partial(kw.Lesson, kw.Canasta(players=2), position, title="Mine", say="Discard a king.")
    (king,) = {"KS", "KH"} - {move.split()[-1] for move in make(goal="discard").start().legal_moves()}
    with pytest.raises(ValueError, match="not every move could be tried"):
        make(goal=lambda game: king in game.position()["discard"])
    lesson = make(goal=lambda game: king in game.position()["discard"], solution=f"discard {king}")
    game = lesson.start()
    game.play("meld AS AH AD")
    assert coach.missed(lesson, game) is None
    game.play("discard 7C")
    assert "cannot be reached" in coach.missed(lesson, game).text


@pytest.mark.parametrize("order", [("play 9H S", "play 4C E"), ("play 4C E", "play 9H S")])
def test_a_goal_may_depend_on_the_order_of_the_moves(order):
    assert mine(lambda game: tuple(step.move for step in game.history) == (*order, "end")).solution == (*order, "end")


def test_a_function_may_play_on_its_game():
    def meddling(game):
        met = on_the_south(game)
        game.play(game.legal_moves()[0])
        return met

    lesson = mine(meddling)
    game = lesson.start()
    assert (lesson.solved(game), game.history, coach.next_move(lesson, game).move) == (False, (), "play 9H S")


def test_the_table_says_when_it_is_out_of_reach_and_results_outlast_the_function():
    ada = Client(kw.Tutorial(mine(on_the_south))).open()
    ada.make("play 9H N")
    assert "cannot be reached" in ada.note
    ada.tap("undo", "hint")
    ada.finish_lesson()
    (row,) = hand_in(ada, "Ada")[1]["lessons"]
    assert (row["mistakes"], row["hints"], row["stars"]) == (1, 1, 2)
    assert Client(kw.Tutorial(mine(lambda game: on_the_south(game)))).open(stored=ada.stored).widget.results == [row]


def faulty(game):
    return {0: False, 1: on_the_south(game)}[len(game.history)]


def test_an_error_while_the_lesson_is_made_names_the_moves_and_keeps_its_traceback():
    with pytest.raises(ValueError, match=r"raised KeyError \(2\) after these moves: play 4C E; play 9H S") as caught:
        mine(faulty, solution="play 4C E; play 9H S")
    assert caught.value.__cause__.__traceback__.tb_frame.f_code is faulty.__code__


def test_an_error_at_the_table_is_shown_and_costs_the_pupil_nothing():
    ada = Client(kw.Tutorial(mine(faulty, solution="play 9H S"))).open()
    ada.make("play 4C E")
    assert "Show your teacher" in ada.note
    ada.tap("open/fault")
    assert all(said in words_in(ada.scene["sheet"]) for said in ("in faulty", "KeyError: 2", "play 4C E"))
    ada.tap("close", "undo")
    ada.finish_lesson()
    assert ada.widget.results[0]["stars"] == 3


def test_it_is_printed_but_never_shared():
    lesson = mine(on_the_south)
    assert "Goal. Build on the south pile." in key_page(course_of(lesson), ENGLISH)
    ada = Client(kw.Tutorial(lesson)).open()
    ada.tap("share")
    assert "“Mine” is a Python function" in ada.scene["problem"]

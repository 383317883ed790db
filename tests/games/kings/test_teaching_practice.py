"""Puzzles, exercises and the review of missed plays."""

import itertools

import pytest

import kingswidget as kw
from kingswidget.games.kings.teaching.puzzles import DRILLS
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import GRADES, exercise, puzzle, review
from tests.tables import RULE_SETS, play_out
from tests.teaching.learners import after, reason_for_wrong_attempt, solves

RULES = kw.KingsInTheCorner()
KINGS = [rules for rules in RULE_SETS.values() if isinstance(rules, kw.KingsInTheCorner)]


def goes_out(game, pile_moves):
    """By brute force, so that it shares no short cut with the solver."""
    if not game.view(0).hand:
        return True
    for move in game.legal_moves():
        left = pile_moves - move.startswith("move")
        if move != "end" and left >= 0:
            game.play(move)
            if goes_out(game, left):
                return True
            game.undo()
    return False


def test_200_puzzles_are_all_different_and_solved_by_playing():
    tables = set()
    for seed, rules, grade in zip(range(200), itertools.cycle(KINGS), itertools.cycle(GRADES)):
        lesson = puzzle(rules, seed, grade)
        game = after(lesson, *lesson.solution)
        assert (lesson.solved(game), game.view(0).hand, len(game.rounds)) == (True, (), 1)
        assert reason_for_wrong_attempt(lesson)
        tables.add(str(lesson.start().position()))
    assert len(tables) == 200


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzles_grade_is_the_fewest_pile_moves_that_solve_it(grade):
    for seed in range(10):
        lesson = puzzle(RULES, seed, grade)
        assert goes_out(lesson.start(), grade)
        assert not goes_out(lesson.start(), grade - 1)
        assert grade == 1 or not goes_out(after(lesson, *task_of(lesson).wrong), pile_moves=99)


def test_a_seed_gives_the_same_puzzle_on_every_python():
    game = puzzle(RULES, 7, 3).start()
    assert (" ".join(game.view(0).hand), game.position()["piles"]["N"]) == ("AC 2S 4S 6D", "2H")


@pytest.mark.parametrize("rule_id", DRILLS)
def test_exercises_are_fresh_and_tempt_the_learner_to_break_their_rule(rule_id):
    lessons = [exercise(RULES, rule_id, seed) for seed in range(8)]
    assert all(map(solves, lessons))
    assert {reason_for_wrong_attempt(lesson).rule.id for lesson in lessons} == {rule_id}
    assert len({lesson.start().view(0).hand for lesson in lessons}) == len(lessons)


def round_of(hand, piles, *moves, rival="KS"):
    """Seat 1 holds the hand and starts. After these moves seat 0 goes out with its last king."""
    position = {
        "hands": [rival, hand],
        "piles": dict(zip("NESW", piles.split("/"), strict=True)),
        "stock": "",
        "turn": 1,
    }
    game = kw.Game.from_position(RULES, position)
    for move in (*moves, "play KS NE"):
        game.play(move)
    return game


def test_a_lost_way_out_is_retried_from_the_moment_it_was_lost():
    game = round_of("JH 9D 8S", "QS/4C/2S/", "play JH N", "play 8S W", "end")
    (lesson,) = review(game, 1)
    assert "could have gone out" in lesson.goal
    assert (lesson.start().view(0).hand, lesson.solution) == (("8S", "9D"), ("play 9D W", "play 8S W"))
    assert review(game, 0) == ()


def test_a_pile_move_comes_before_a_card_and_a_repeated_miss_is_shown_once():
    turns = ["end", "play KH SE", "end", "end", "play KD SW", "end", "move E N", "play JS E", "end"]
    lessons = review(round_of("4H 3C JS JC 10S", "8D/7C/5S/AD", *turns, rival="KS KH KD"), 1)
    assert [(lesson.title, lesson.solution[0]) for lesson in lessons] == [
        ("Turn 1: the pile with the 7 of clubs could move", "move E N"),
        ("Turn 3: the 4 of hearts could go", "play 4H S"),
    ]


def test_a_king_that_was_held_for_five_turns_comes_before_three_cheaper_misses():
    piles, rival = "8D/7C/10S/QD", "6D 5S 4D 3S 2D AS KC KD KS"
    waits = [move for card in rival.split()[:5] for move in ("end", f"play {card} E", "end")]
    game = round_of(
        "KH JS 9H 4H 4C 2H 2C AD AH AC",
        piles,
        *waits,
        "play KH NW",
        "end",
        "play AS E",
        "end",
        "end",
        "play KC SE",
        "end",
        "play 9H S",
        "end",
        "play KD SW",
        rival=rival,
    )
    first, *_ = review(game, 1)
    assert (first.title, first.solution) == ("Turn 1: the king of hearts could go", ("play KH NE",))
    assert "You missed this on 5 turns." in first.goal


def test_a_way_out_with_a_big_hand_is_not_held_against_the_player():
    run = "QH JC 10H 9C 8H 7C 6H 5C 4H"
    titles = [review(round_of(hand, "KC/AC/AH/AD", "end"), 1)[0].title for hand in (run[:-3], run)]
    assert ["a way out" in title for title in titles] == [True, False]


def test_there_is_no_review_before_a_round_ends_and_it_outlasts_the_next_deal():
    assert review(kw.Game(RULES, 1), 0) == ()
    game = round_of("JH 9D", "QS/4C/2S/6S", "end")
    game.play("deal")
    assert [lesson.solution for lesson in review(game, 1)] == [("play JH N",)]


def test_careless_rounds_give_up_to_three_lessons_that_can_be_solved():
    counts = set()
    for seed, rules in enumerate(KINGS[1::2]):
        game = next(game for game in play_out(kw.Game(rules, seed), seed) if game.rounds)
        for seat in range(rules.players):
            lessons = review(game, seat)
            assert all(solves(lesson) and reason_for_wrong_attempt(lesson) for lesson in lessons)
            counts.add(len(lessons))
    assert counts <= {0, 1, 2, 3}
    assert max(counts) >= 2

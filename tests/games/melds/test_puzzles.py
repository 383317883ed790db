"""Puzzles and exercises that are made up for the meld games."""

import random
from collections import Counter
from itertools import chain

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.ranks import WILDS, sift
from kingswidget.games.melds.teaching.goals import key, vocabulary
from kingswidget.games.melds.teaching.lost import lost
from kingswidget.games.melds.teaching.puzzles import DRILLS
from kingswidget.games.melds.teaching.tries import tries
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.coach import missed, next_move
from kingswidget.teaching.goals import read_goal
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import GRADES, exercise, puzzle
from kingswidget.teaching.search import search
from tests.teaching.learners import UNFINISHED, reason_for_wrong_attempt, solves
from tests.teaching.sweep import random_rules

PRESETS = [kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot()]
every_preset = pytest.mark.parametrize("rules", PRESETS, ids=lambda rules: rules.preset)


def start_of(lesson):
    return record_of(lesson.start()).position


def is_sound(lesson):
    reason = reason_for_wrong_attempt(lesson)
    return solves(lesson) and reason and not UNFINISHED.search(lesson.goal + str(task_of(lesson).success) + reason.text)


def ways_in(lesson):
    position = start_of(lesson)
    most_left = 1 if task_of(lesson).plan.goal == "go out" else 99
    return list(tries(position, sift(position.hand, WILDS)[0], most_left))


def needs_a_wild(lesson):
    def melds_one(attempt):
        return any(event.target.startswith("meld") and WILDS & set(event.cards) for event in attempt.own)

    goal = task_of(lesson).goal
    found = search(
        Attempt(start_of(lesson)),
        lambda attempt: goal(attempt) and not melds_one(attempt),
        key,
        lost=lambda attempt: melds_one(attempt) or attempt.events[0].kind == "draw",
    )
    assert found.route or found.hopeless
    return found.hopeless


@every_preset
@pytest.mark.parametrize("grade", GRADES)
def test_each_level_has_all_three_kinds_and_is_as_hard_as_it_says(rules, grade):
    lessons = [puzzle(rules, seed, grade) for seed in range(8)]
    assert {task_of(lesson).plan.goal for lesson in lessons} == {"open", "take the pile", "go out"}
    assert len({start_of(lesson).hand for lesson in lessons}) == len(lessons)
    for lesson in lessons:
        it = start_of(lesson)
        heaps = (
            *it.hands,
            *(cards for own in it.reserves for _, cards in own),
            *it.red_threes,
            *chain(*it.melds),
            it.discard,
            it.stock,
        )
        assert Counter(chain(*heaps)) == Counter(deck(rules))
        assert len(it.hand) <= 15
        assert is_sound(lesson)
        assert needs_a_wild(lesson) == (grade > 1)
        if grade > 1:
            ways = ways_in(lesson)
            failing = sum(not way.works for way in ways) / len(ways)
            assert 0.5 <= failing < 0.75 if grade == 2 else 0.75 <= failing < 1
            assert f"There were {len(ways)} ways" in str(task_of(lesson).success)
        if grade == 3:
            goal, start = task_of(lesson).goal, Attempt(it)
            assert not any(goal(start.after(move)) for move in lesson.start().legal_moves() if len(move.groups) == 1)


@pytest.mark.parametrize(
    ("hand", "melds", "phase", "most_left", "working", "failing"),
    [
        ("5S 5H 5D KS KH 4S 4H 2C 9S JS", [], "play", 99, ["meld 5S 5H 5D, KS KH 2C"], 2),
        ("KS 2C QS QH QD 7S 7H 9S JS", [], "draw", 99, ["take KS 2C, QS QH QD"], 2),
        ("9S 9H 2C 2D 4S", ["KS KS KH KH KD KD"], "play", 1, ["meld 9S 9H 2C, 2D on K"], 2),
    ],
)
def test_each_place_for_a_wild_card_is_tried_once(hand, melds, phase, most_left, working, failing):
    written = {"hands": [hand, "6S 6H"], "melds": [melds, []], "discard": "8S KC", "phase": phase}
    position = record_of(kw.Game.from_position(kw.Canasta(players=2, canastas_needed=1), written)).position
    ways = list(tries(position, sift(position.hand, WILDS)[0], most_left))
    assert sorted(way.move.replace("2D", "2C") for way in ways if way.works) == [
        it.replace("2D", "2C") for it in working
    ]
    assert len(ways) == len(working) + failing


@every_preset
def test_on_any_route_there_is_a_hint_that_solves_it_or_a_reason_why_not(rules):
    outcomes = Counter()
    for seed in range(9):
        lesson, rng = puzzle(rules, seed, GRADES[seed % 3]), random.Random(seed)
        for _ in range(3):
            game = lesson.start()
            while not lesson.solved(game) and not missed(lesson, game):
                helped = game.copy()
                while advice := next_move(lesson, helped):
                    helped.play(advice)
                assert lesson.solved(helped)
                game.play(
                    rng.choice([move for move in game.legal_moves() if move.verb != "discard"] or game.legal_moves())
                )
            outcomes[lesson.solved(game)] += 1
    assert outcomes[True]
    assert outcomes[False]


def test_drawing_misses_a_take_at_once_however_big_the_hand():
    hand = " ".join(f"{rank}{suit}" for rank in "4689JQK" for suit in "SHD") + " 2C 2D JK"
    position = {"hands": [hand, "AS", "AH", "AD"], "melds": [["AS AS AC"], []], "discard": "9C KC"}
    lesson = kw.Lesson(kw.HandKneeFoot(), position, title="Take", say="Take it.", goal="take the pile")
    game = lesson.start()
    game.play("draw")
    assert "too late to take the pile" in missed(lesson, game).text


@every_preset
def test_a_goal_is_called_lost_only_if_a_full_search_agrees(rules):
    verdicts = Counter()
    for seed in range(12):
        attempt, rng = (
            Attempt(start_of(exercise(rules, "opening", seed) if seed % 4 else puzzle(rules, seed, 2))),
            random.Random(seed),
        )
        while attempt.position.turn == 0 and attempt.position.phase == "play":
            for goal in (read_goal(vocabulary(rules), written) for written in ("go out", "make a canasta")):
                verdicts[said := lost(goal, attempt)] += 1
                assert not said or goal(attempt) or search(attempt, goal, key).hopeless
            attempt = attempt.after(rng.choice(record_of(kw.Game(rules, 0)).definition.moves(attempt.position)))
    assert verdicts[True]
    assert verdicts[False]


def test_a_seed_gives_the_same_puzzle_on_every_python():
    assert [" ".join(start_of(puzzle(rules, 7, 3)).hand) for rules in PRESETS] == [
        "2H 5S 5H 8H JS QH QC KS JK",
        "AS AS AD 2S 2H 2D 5H 8S 8C 9C 9D QH QD KS KS",
        "AD AD 2S 2H 5D 7H 10C 10D QC QD QD",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_random_house_rules_have_puzzles(seed):
    assert is_sound(puzzle(random_rules(seed), seed, GRADES[seed % 3]))


def test_where_wild_cards_cannot_be_melded_a_harder_puzzle_has_more_cards():
    lessons = [puzzle(kw.Canasta(wild_limit=0), 1, grade) for grade in GRADES[1:]]
    assert [len(lesson.solution) >= least for lesson, least in zip(lessons, (4, 6), strict=True)] == [True, True]


def test_where_no_side_can_go_out_the_puzzles_are_of_the_other_kinds():
    rules = kw.HandKneeFoot(decks=4, clean_books_needed=10, dirty_books_needed=10)
    assert {task_of(puzzle(rules, seed, 2)).plan.goal for seed in range(5)} == {"open", "take the pile"}


@every_preset
def test_exercises_are_fresh_and_tempt_the_learner_to_break_their_rule(rules):
    for rule in (rule for rule in rules.rulebook() if rule.id in DRILLS):
        lessons = [exercise(rules, rule.id, seed) for seed in range(3)]
        assert len({tuple(card.rank for card in start_of(lesson).hand) for lesson in lessons}) == 3, rule.id
        for lesson in lessons:
            assert solves(lesson)
            assert lesson.start().why_not(task_of(lesson).wrong[0]).rule == rule

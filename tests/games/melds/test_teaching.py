"""What is particular to the courses of the meld games. `tests/teaching` holds what every course must do."""

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.games.melds.teaching.goals import key
from kingswidget.teaching.attempt import ONE_TURN, Attempt
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import missed, next_move
from kingswidget.teaching.examples import examples
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import exercise
from kingswidget.teaching.progress import Progress
from tests.games.melds.test_brute_force import every_move
from tests.tables import MELD_PRESETS
from tests.teaching.learners import after, questions_in, reason_for_wrong_attempt
from tests.teaching.sweep import random_rules, replay

FAMILY, CLASSIC, HKF = kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot()
FEWEST_LESSONS = {"family": 22, "classic": 36, "hkf": 30, "haf": 30}


def lesson(rules, id):
    return next(it for it in kw.course(rules) if it.id == id)


def ids(rules, known=None):
    return [it.id for it in kw.course(rules, known=known)]


def answers(rules, id):
    return [str(asked.choices[asked.answer].text) for asked in questions_in(lesson(rules, id))]


@pytest.mark.parametrize("name", MELD_PRESETS)
def test_each_preset_has_a_full_course(name):
    assert len(kw.course(MELD_PRESETS[name])) >= FEWEST_LESSONS[name.partition("-")[0]]


def test_family_to_classic_teaches_each_difference_and_repeats_no_basics():
    lessons, progress = kw.course(CLASSIC, known=FAMILY), Progress()
    for it in lessons:
        progress.finish(it, helped=False)
    new = {rule.id for rule in CLASSIC.rulebook()} - {rule.id for rule in FAMILY.rulebook()}
    changed = {"opening", "blocked-pile", "red-three-score", "going-out", "after-going-out", "empty-stock"}
    assert {rule.id for rule in progress.learnt(CLASSIC)} >= new | changed
    assert all((new | changed).intersection(it.teaches) for it in lessons)
    assert not {"first-opening", "wild-on-top", "count-score", "who-wins"} & {it.id for it in lessons}
    assert len(lessons) < len(kw.course(CLASSIC)) / 2


@pytest.mark.parametrize(
    ("rules", "known", "expected"),
    [
        (CLASSIC, CLASSIC, []),
        (kw.Canasta(wild_limit=2), FAMILY, ["wild-limit"]),
        (kw.Canasta(target=3000), FAMILY, ["who-wins"]),
        (kw.HandKneeFoot(black_three_penalty=300), HKF, ["black-threes"]),
    ],
)
def test_a_house_rule_brings_just_its_own_lessons(rules, known, expected):
    assert ids(rules, known) == expected


@pytest.mark.parametrize(
    ("rules", "id", "rule_id"),
    [
        (FAMILY, "no-runs", "meld-rank"),
        (FAMILY, "whole-pile", "take-pile"),
        (FAMILY, "open-with-pile", "take-opening"),
        (FAMILY, "no-bonus-counts", "opening"),
        (FAMILY, "only-melds-count", "meld-size"),
        (CLASSIC, "wild-limit", "wild-limit"),
        (CLASSIC, "frozen-meld", "frozen-pile"),
        (CLASSIC, "canasta-first", "keep-two"),
        (HKF, "pure-ranks", "no-wilds"),
        (HKF, "keep-for-knee", "keep-two"),
        (HKF, "right-book", "keep-two"),
    ],
)
def test_a_common_mistake_runs_into_its_rule(rules, id, rule_id):
    assert reason_for_wrong_attempt(lesson(rules, id)).rule.id == rule_id


@pytest.mark.parametrize(
    ("rules", "id", "expected"),
    [
        (FAMILY, "count-score", ["75"]),
        (FAMILY, "count-canasta", ["695"]),
        (FAMILY, "after-out", ["No"]),
        (CLASSIC, "after-out", ["Yes"]),
        (CLASSIC, "red-three-set", ["800"]),
        (CLASSIC, "red-three-unopened", ["-100"]),
        (CLASSIC, "higher-minimum", ["90"]),
        (CLASSIC, "start-the-pile", ["The next card covers it."]),
        (kw.Canasta(players=2), "deal", ["15"]),
        (HKF, "start-the-pile", ["It goes back in the stock."]),
        (HKF, "whole-pile", ["9"]),
        (HKF, "foot-later", ["No"]),
        (kw.HandKneeFoot(rounds=1), "who-starts", ["You"]),
        (kw.HandKneeFoot(sevens_book_points=4000), "book-of-sevens", ["4,000"]),
        (kw.HandKneeFoot(ace_points=15, high_card_points=25), "card-values", ["90"]),
    ],
)
def test_answers_follow_the_house_rules(rules, id, expected):
    assert answers(rules, id) == expected


def test_several_melds_in_one_move_are_accepted():
    it = lesson(FAMILY, "out-by-meld")
    ace, *queens = it.start().view(0).hand
    move = f"meld {' '.join(queens)}, {ace}"
    assert move not in it.start().legal_moves()
    assert it.solved(after(it, move))


@pytest.mark.parametrize(
    ("id", "reason"),
    [
        ("clean-canasta", "With a wild card in it, that meld cannot make a natural canasta."),
        ("dirty-canasta", "You needed the joker somewhere else."),
        ("go-out", "You could still meld three kings."),
        ("first-take", "Once you draw, it is too late to take the pile."),
    ],
)
def test_a_miss_says_what_lost_the_goal(id, reason):
    assert reason in reason_for_wrong_attempt(lesson(CLASSIC, id)).text


def reachable(attempt, test, seen):
    """By every legal move, listed or not."""
    if test(attempt) or ONE_TURN.is_over(attempt) or key(attempt) in seen:
        return test(attempt)
    seen.add(key(attempt))
    return any(reachable(attempt.after(move), test, seen) for move in every_move(attempt.position))


@pytest.mark.parametrize("rules", [CLASSIC, HKF], ids=["classic", "hkf"])
def test_the_coach_agrees_with_brute_force_after_every_first_move(rules):
    for it in kw.course(rules):
        start = record_of(it.start()).position
        for move in every_move(start) if start.phase == "play" and len(start.hand) <= 7 else ():
            game, attempt = after(it, move), Attempt(start).after(move)
            if len(attempt.hand) <= len(start.hand):
                assert (missed(it, game) is None) == reachable(attempt, task_of(it).goal, set()), (it.id, move)
                assert it.solved(game) or missed(it, game) or next_move(it, game), (it.id, move)


@pytest.mark.parametrize("rules", [FAMILY, CLASSIC, HKF, kw.HandAndFoot()], ids=FEWEST_LESSONS)
def test_the_check_changes_with_its_seed_and_always_covers_the_opening_and_the_score(rules):
    checks = [check(rules, seed) for seed in range(12)]
    assert len(set(checks)) == len(checks)
    assert {(asked[2].rule.id, asked[4].rule.id) for asked in checks} == {("opening", "score")}


@pytest.mark.parametrize("seed", range(12))
def test_random_house_rules_leave_a_course_that_works(seed):
    rules = random_rules(seed)
    assert len(replay(rules)) < len(rules.rulebook()) / 3


def test_a_rule_that_the_decks_put_out_of_reach_has_no_lesson():
    rules = kw.HandKneeFoot(decks=4, clean_books_needed=10, dirty_books_needed=10)
    assert "going-out" in replay(rules)
    assert "going-out" not in examples(rules)
    with pytest.raises(ValueError, match="no way to practise the rule 'going-out'"):
        exercise(rules, "going-out", 1)

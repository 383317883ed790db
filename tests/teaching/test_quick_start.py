"""The first stage of every course: one round, under any house rules."""

from itertools import pairwise

import pytest

import kingswidget as kw
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.lesson import task_of
from tests.tables import AT_HOME, BOXED
from tests.teaching.learners import after

KINGS, CANASTA, CLASSIC, HKF = kw.KingsInTheCorner, kw.Canasta, kw.Canasta.classic, kw.HandKneeFoot
MOST_LESSONS = {"kings": 8, "canasta": 10, "hand-knee-foot": 15, "hand-and-foot": 15}
CORE = {
    "kings": {"build-down", "build-colour", "king-corner", "move-pile", "fill", "end-turn", "going-out"},
    "canasta": {"draw", "meld-size", "opening", "discard", "take-pile", "red-three", "canasta", "going-out"},
}
CORE["hand-knee-foot"] = CORE["canasta"] | {"wild-cards", "knee", "foot"}
CORE["hand-and-foot"] = CORE["hand-knee-foot"] - {"knee"}
RULES = [
    *(
        KINGS(players=players, draw=draw, must_play=must)
        for players, must in zip((2, 3, 6), ("nothing", "kings", "everything"), strict=True)
        for draw in ("start", "end", "when_stuck")
    ),
    *(KINGS(players=players, **BOXED) for players in (2, 6)),
    *(KINGS(scoring="chips", players=3, draw=draw) for draw in ("start", "when_stuck")),
    *(make(players=players) for make in (CANASTA, CLASSIC) for players in (2, 3, 4)),
    CANASTA(wild_limit=0, opening_minimums=(120,), empty_stock="play_on"),
    CLASSIC(canastas_needed=3, cards_drawn=3, target=100),
    HKF(),
    HKF(players=8, knee_pickup="empty_hand", cards_drawn=1),
    HKF(players=6, book_size=8, opening_minimums=(120,), clean_books_needed=2, dirty_books_needed=3),
    HKF(sevens_books_needed=0, fives_books_needed=0, wild_books_needed=0, book_size=5),
    CLASSIC(players=6, wild_mix="half"),
    HKF(players=3),
    HKF(players=6, team_size=3, decks=6, knees_together=True, wilds_in_later_books=True),
    *(kw.HandAndFoot(players=players) for players in (2, 4, 6, 8)),
    kw.HandAndFoot(**AT_HOME),
    kw.HandAndFoot(players=8, team_size=4, take_limit=1, cards_drawn=1, last_discard=True),
    kw.HandAndFoot(players=6, books_close=False),
]


def quick_start(rules):
    return [lesson for lesson in kw.course(rules) if lesson.stage == "Quick start"]


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_it_is_one_round_against_a_rival_who_plays_and_ends_in_a_win(rules):
    lessons, spec = quick_start(rules), spec_of(rules)
    assert 0 < len(lessons) <= MOST_LESSONS[spec.name]
    assert list(kw.course(rules)[: len(lessons)]) == lessons
    assert {rule for lesson in lessons for rule in lesson.teaches} >= CORE[spec.name]
    ends = [after(lesson, *lesson.solution) for lesson in lessons]
    for (_, end), (following, _) in pairwise(zip(lessons, ends, strict=True)):
        assert (end.position(), end.rules) == (following.start().position(), rules)
    assert {"play", "meld"} & {step.move.split()[0] for end in ends for step in end.history if step.seat == 1}
    ours, *theirs = ends[-1].rounds[-1].points
    assert all(spec.definition.best(rules, [ours, each]) == ours != each for each in theirs)


def words(rules):
    lessons = quick_start(rules)
    return " ".join(
        [str(task_of(lessons[0]).plan.leg.intro.text), *(f"{it.goal} {task_of(it).success}" for it in lessons)]
    )


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (KINGS(**BOXED), "the high score wins", "low score"),
        (KINGS(), "the low score wins", "chip"),
        (HKF(), "a meld from your foot must leave you two cards", "keep a card"),
        (HKF(), "Until you get your knee, a meld must leave you two cards", "rank"),
        (HKF(knee_pickup="empty_hand", book_size=8), "A book stops at eight", "Until you get your knee"),
        (HKF(players=6), "Player 4 is your partner", "Player 3"),
        (CLASSIC(), "Until your side has a canasta, a meld must leave you two cards", "stops at"),
        (CLASSIC(), "takes at most three wild cards", "does not block"),
        (CANASTA(), "Player 3 is your partner", "must leave you"),
        (CANASTA(), "4 to 7 score 5 points each, and higher ones score 10. An ace scores 20.", "rank"),
        (CANASTA(), "A two is worth 20 points, and a joker 50.", "stops at"),
        (CANASTA(players=2), "A 3 does not block the pile.", "partner"),
    ],
)
def test_it_tells_the_rules_that_a_first_round_runs_into(rules, said, unsaid):
    assert said in words(rules)
    assert unsaid not in words(rules)


@pytest.mark.parametrize("rules", [CANASTA(), CLASSIC(players=2), HKF()], ids=repr)
def test_the_pile_is_taken_onto_a_meld_wherever_that_is_allowed(rules):
    moves = [move for lesson in quick_start(rules) for move in lesson.solution]
    assert ("take" in moves) == isinstance(rules, CANASTA)


def test_its_words_follow_the_house_rules():
    assert "draw a card as each turn ends" in words(KINGS(draw="end"))
    assert "add up to 90 points" in words(CANASTA(opening_minimums=(90,)))
    assert "needs two canastas" in words(CLASSIC(players=2))
    assert "A meld of eight is a book" in words(HKF(book_size=8))


def test_it_tells_what_a_first_real_round_runs_into():
    told = ["two cards from the stock", "make a book too long", "only wild cards", "knee or foot costs a lot"]
    assert [said in words(HKF()) for said in told] == [True] * len(told)
    assert [said in words(CANASTA()) for said in ["mixed canasta", *told[1:]]] == [True, False, False, False]


def test_rules_that_no_short_round_can_meet_leave_the_other_lessons():
    rules = HKF(clean_books_needed=10, dirty_books_needed=10, book_size=10, decks=4, cards_drawn=5)
    assert (quick_start(rules), kw.course(rules)[0].id) == ([], "first-meld")

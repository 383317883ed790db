"""Random house rules for the meld games, with extreme values, and a replay of all that is taught under them.

Run `python -m tests.teaching.sweep [HOW_MANY]` for more rule sets than the test suite tries.
"""

import random
import sys
from collections import Counter
from contextlib import suppress
from itertools import count, islice

import kingswidget as kw
from kingswidget.teaching.check import check
from kingswidget.teaching.course import plans
from kingswidget.teaching.examples import examples
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.plan import TooFewCardsError
from kingswidget.teaching.proof import prove
from tests.teaching.learners import UNFINISHED, questions_in, reason_for_wrong_attempt, solves, words_of

FLAG, POINTS = (True, False), (0, 1, 100, 10**6)
OPENING = {
    "opening_minimums": ((0,), (15,), (35,), (300,), (0, 31, 200, 300), (150, 120, 90, 50)),
    "opening_thresholds": ((-(10**6), 0, 10**6), (1, 2, 3), (0, 1500, 3000)),
}
CANASTA = OPENING | {
    "players": (2, 3, 4, 6),
    "wild_mix": ("any", "half"),
    "target": (1, 500, 10**6),
    "hand_size": (1, 4, 22, 44),
    "cards_drawn": (1, 2, 5),
    "wild_limit": (0, 1, 2, 11, 12, "unlimited"),
    "black_threes": ("ordinary", "block"),
    "red_threes": ("flat", "classic"),
    "canastas_needed": (None, 0, 1, 3, 5),
    "after_going_out": ("play_on", "round_ends"),
    "empty_stock": ("play_on", "round_ends"),
    **dict.fromkeys(("take_pair", "frozen_pile", "one_card_take", "ask_partner"), FLAG),
    "decks": (None, 2, 3, 8),
    "sevens_book_points": (None, 0, 2500),
    **dict.fromkeys(("going_out_bonus", "concealed_bonus"), POINTS),
}
KINDS = ("sevens", "fives", "wild", "clean", "dirty")
HAND_KNEE_FOOT = OPENING | {
    "players": (2, 3, 4, 5, 6, 8),
    "team_size": (None, 1, 2, 3, 4),
    "rounds": (1, 2, 100),
    "decks": (1, 2, 3, 4, 24),
    "cards_drawn": (1, 3, 5),
    "book_size": (5, 6, 8, 10),
    "opening_by": ("score", "round"),
    "knee_pickup": ("first_book", "empty_hand"),
    **dict.fromkeys(("ask_partner", "knees_together", "wilds_in_later_books", "take_pair", "frozen_pile"), FLAG),
    "red_three_set_size": (2, 12, 100),
    **dict.fromkeys(("hand_size", "knee_size", "foot_size"), (1, 3, 20, 100)),
    **{f"{kind}_books_needed": (0, 0, 2, 10) for kind in KINDS},
    **{f"{kind}_book_points": POINTS for kind in KINDS},
    **{f"{card}_points": (5, 15, 1000) for card in ("joker", "two", "ace", "high_card", "low_card")},
    **dict.fromkeys(("going_out_bonus", "red_three_points", "red_three_set_points", "red_three_penalty"), POINTS),
}
HAND_AND_FOOT = {name: values for name, values in HAND_KNEE_FOOT.items() if hasattr(kw.HandAndFoot, name)} | {
    "players": tuple(range(2, 9)),
    "target": (None, 1, 10_000, 10**6),
    "take_limit": (None, 1, 2, 5, 30),
    "red_threes": ("bonus", "penalty"),
    "wild_mix": ("twice", "outnumber", "half"),
    "sevens_book_points": (None, 0, 1500),
    "high_cards_from": (8, 9, 10),
    **dict.fromkeys(("books_close", "wild_melds", "wild_take", "partner_in_foot", "last_discard"), FLAG),
    **dict.fromkeys(("cut_bonus", "black_three_penalty"), POINTS),
}
GAMES = (
    (kw.Canasta, CANASTA),
    (kw.HandKneeFoot, HAND_KNEE_FOOT),
    (kw.HandAndFoot, HAND_AND_FOOT),
    (kw.Canasta.classic, CANASTA),
    (kw.HandKneeFoot, HAND_KNEE_FOOT),
    (kw.HandAndFoot, HAND_AND_FOOT),
)


def random_rules(seed):
    rng = random.Random(seed)
    make, fields = GAMES[seed % len(GAMES)]
    share = rng.choice([0.15, 0.5, 0.9])
    while True:
        try:
            return make(**{name: rng.choice(values) for name, values in fields.items() if rng.random() < share})
        except ValueError:
            continue


def replay(rules):
    """Check every solution, wrong attempt, question and example. Returns the rules that have no unaided lesson."""
    lessons, shown = kw.course(rules), examples(rules)
    asked, texts = list(check(rules, seed=rules.players)), []
    for _, plan in plans(rules):
        # A course drops a lesson that fails its proof, so that must be seen here.
        with suppress(TooFewCardsError):
            assert plan.id in [lesson.id for lesson in lessons] or prove(rules, plan)
    for lesson in lessons:
        assert solves(lesson), lesson.id
        reason = reason_for_wrong_attempt(lesson)
        assert reason, lesson.id
        texts += [lesson.title, lesson.goal, str(task_of(lesson).success), reason.text]
        asked += questions_in(lesson)
    texts += [text for question in asked for text in words_of(question)]
    texts += [str(text) for pair in shown.values() for example in pair for text in (example.caption, example.text)]
    assert [text for text in texts if UNFINISHED.search(text)] == []
    taught = {rule for lesson in lessons if task_of(lesson).guidance == "alone" for rule in lesson.teaches}
    assert taught <= shown.keys(), taught - shown.keys()
    return [rule.id for rule in rules.rulebook() if rule.id not in taught]


def main(how_many=400):
    untaught = [replay(rules) for rules in islice(map(random_rules, count()), how_many)]
    print(f"{how_many} rule sets replayed. {sum(map(bool, untaught))} leave some rule with no lesson:")
    print(dict(Counter(rule for rules in untaught for rule in rules)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

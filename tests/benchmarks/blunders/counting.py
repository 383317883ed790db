"""The tables at which blunders are counted, and the counting."""

from collections import Counter

import kingswidget as kw
from kingswidget.engine.presets import preset_of
from tests.benchmarks.blunders import kings, melds
from tests.benchmarks.blunders.turns import moments_of
from tests.tables import AT_HOME, BOXED, MELD_HOUSE_RULES, PRESETS

EVERY_COUNT = {
    f"{name}-{players}": make(players=players)
    for name, make in PRESETS.items()
    for players in preset_of(make()).player_counts
}
_ONE_OF_EACH = {"clean_books_needed": 1, "dirty_books_needed": 1, "wild_melds": False}
HOUSE_RULES = {
    "kings-boxed": kw.KingsInTheCorner(players=4, **BOXED),
    "kings-when-stuck": kw.KingsInTheCorner(players=3, draw="when_stuck", dealt_king="corner"),
    "kings-everything": kw.KingsInTheCorner(must_play="everything"),
    "family-frozen": kw.Canasta(frozen_pile=True, black_threes="block", wild_limit=3),
    "family-round-ends": kw.Canasta(players=2, canastas_needed=1, after_going_out="round_ends"),
    "classic-two-canastas": kw.Canasta.classic(canastas_needed=2, cards_drawn=2),
    "classic-short-match": kw.Canasta.classic(players=2, canastas_needed=1, target=1000),
    "hkf-empty-hand": kw.HandKneeFoot(knee_pickup="empty_hand", opening_by="round"),
    "hkf-teams": kw.HandKneeFoot(players=6, team_size=3, knees_together=True, wilds_in_later_books=True),
    "haf-at-home": kw.HandAndFoot(**AT_HOME),
    "haf-at-home-2": kw.HandAndFoot(players=2, **AT_HOME),
    "haf-one-of-each": kw.HandAndFoot(**_ONE_OF_EACH),
    "haf-one-of-each-3": kw.HandAndFoot(players=3, **_ONE_OF_EACH),
    "haf-open-books": kw.HandAndFoot(books_close=False, wild_mix="outnumber", take_limit=None),
    "haf-last-discard": kw.HandAndFoot(players=2, last_discard=True, wild_mix="half", opening_minimums=(120,)),
    **{name: MELD_HOUSE_RULES[name] for name in ("family-pair-sevens", "hkf-no-pair", "haf-frozen-sevens")},
}
TABLES = EVERY_COUNT | HOUSE_RULES


def blunders_of(rules):
    game = kings if isinstance(rules, kw.KingsInTheCorner) else melds
    taught = {lesson.id for lesson in kw.course(rules)}
    return game.PLAIN | {lesson: found for lesson, found in game.AGAINST_THE_COURSE.items() if lesson in taught}


def count(rules, seeds, levels=("expert", "normal")):
    """How many moves each level made, and by level and blunder, the moments of each."""
    blunders, moves, made = blunders_of(rules), Counter(), {}
    for seed in seeds:
        for level, moment in moments_of(rules, seed, levels):
            moves[level] += 1
            for name, is_made in blunders.items() if moment.table.phase != "answer" else ():
                if is_made(moment):
                    made.setdefault((level, name), []).append(moment)
    return moves, made

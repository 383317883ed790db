"""The course, stage by stage. Every lesson on the rules keeps its id under all house rules."""

from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.lessons import cards, chips, piles, quick, rounds, tactics, watching
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.quick_start import QUICK_START
from kingswidget.words import Words, msg


def stages(rules: KingsInTheCorner) -> dict[Words, list[Plan]]:
    listed = {
        QUICK_START: quick.lessons(rules),
        msg("Play a card"): cards.building(rules),
        msg("Take a turn"): [*cards.turns(rules), watching.a_turn(rules)],
        msg("Kings and corners"): [*cards.kings(rules), watching.a_king(rules)],
        msg("Move a pile"): piles.moving(rules),
        msg("Empty sides"): [*piles.filling(rules), watching.a_gap(rules)],
        msg("Chips and the pot"): chips.lessons(rules),
        msg("End a round"): rounds.ending(rules),
        msg("Play well"): tactics.lessons(rules),
        msg("Run the table"): rounds.hosting(rules),
    }
    return {stage: chips.reworded(rules, plans) for stage, plans in listed.items()}

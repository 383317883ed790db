"""The course, stage by stage. Every lesson on the rules keeps its id under all house rules."""

from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.lessons import cards, chips, piles, quick, rounds, tactics, watching
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.quick_start import QUICK_START


def stages(rules: KingsInTheCorner) -> dict[str, list[Plan]]:
    listed = {
        QUICK_START: quick.lessons(rules),
        "Play a card": cards.building(rules),
        "Take a turn": [*cards.turns(rules), watching.a_turn(rules)],
        "Kings and corners": [*cards.kings(rules), watching.a_king(rules)],
        "Move a pile": piles.moving(rules),
        "Empty sides": [*piles.filling(rules), watching.a_gap(rules)],
        "Chips and the pot": chips.lessons(rules),
        "End a round": rounds.ending(rules),
        "Play well": tactics.lessons(rules),
        "Run the table": rounds.hosting(rules),
    }
    return {stage: chips.reworded(rules, plans) for stage, plans in listed.items()}

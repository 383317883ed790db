"""Canasta with real cards: its house rules as questions, and what goes on its rule card."""

from kingswidget.companion.form import THE_USUAL, Section, numerals
from kingswidget.companion.parts import Field
from kingswidget.companion.typed import USUAL
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.melds.companion.common import going_out_fields, make_companion, opening_fields
from kingswidget.games.melds.settings import settings_of


def fields(rules: Canasta) -> list[Field]:
    headings = ("The deal", "Melds", "The pile", "Threes", "Going out", "The end")
    deal, melds, pile, threes, out, end = (Section(rules, heading) for heading in headings)
    usual = {USUAL: THE_USUAL}
    return [
        deal.choice("players", "How many people are playing?", numerals(2, 3, 4)),
        deal.number("hand_size", "How many cards does each player get?", in_force=settings_of(rules).hand_size),
        deal.choice("cards_drawn", "How many cards do you draw in a turn?", usual | numerals(1, 2, 3)),
        melds.choice(
            "wild_limit", "How many wild cards may a meld have?", numerals(1, 2, 3, 4) | {"unlimited": "No limit"}
        ),
        *opening_fields(melds),
        pile.choice("frozen_pile", "Can the pile be frozen, so that only a natural pair takes it?"),
        pile.choice("one_card_take", "May a player with one card take a pile of one card?"),
        threes.choice(
            "black_threes",
            "What do black threes do?",
            {"ordinary": "They are like any other card", "block": "They block the pile, and meld only as you go out"},
        ),
        threes.choice(
            "red_threes",
            "How do red threes score?",
            {"flat": "Always the same", "classic": "Double for all four, and against you if you have not opened"},
        ),
        out.choice("canastas_needed", "How many canastas do you need to go out?", usual | numerals(0, 1, 2, 3)),
        *going_out_fields(out),
        out.number("concealed_bonus", "How much more for laying down your whole hand in one turn?", 50),
        end.choice(
            "after_going_out",
            "What happens when a player goes out?",
            {"play_on": "The others play on", "round_ends": "The round ends"},
        ),
        end.choice(
            "empty_stock",
            "What happens when the stock runs out?",
            {"round_ends": "The round ends", "play_on": "Play goes on with the pile"},
        ),
        end.number("target", "How many points end the match?", 500),
    ]


COMPANION = make_companion(
    fields,
    # Guests bring the classic rules to a family table. Few bring the family rules to a classic one.
    common_settings={
        "wild_limit": (3, "unlimited"),
        "frozen_pile": (True,),
        "black_threes": ("block",),
        "canastas_needed": (None,),
    },
    card_rules=(
        *("deal", "turn", "draw", "meld-size", "meld-naturals", "wild-limit", "opening", "take-pile", "blocked-pile"),
        *("frozen-pile", "canastas-needed", "canasta", "wild-cards", "match", "after-going-out", "score", "red-three"),
        *("going-out", "frozen-until-open", "black-threes", "meld-rank", "empty-stock", "one-card-pile", "ask"),
        *("concealed", "partners", "red-three-score"),
    ),
)

"""The rule book and the glossary, worded from the house rules."""

from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OUR_RULING, count
from kingswidget.games.kings.options import KingsInTheCorner, corners_drawn_king, has_pot

CARD_PENALTY = 1

_DRAW = {
    "start": ("Draw first", "Start your turn by drawing one card from the stock."),
    "end": ("Draw last", "You draw one card as your turn ends. You do not draw after your last card is played."),
    "when_stuck": ("Draw when stuck", "If you end a turn with no play made, you draw one card."),
}
_END = {
    "nothing": ("End your turn", "End your turn when you like. You may keep a card that could be played (our ruling)."),
    "kings": (
        "Kings must be played",
        "A king in your hand must go to a corner before your turn ends. So must a king on a side (our ruling).",
    ),
    "everything": ("Make every play", "You may not end your turn while you can play a card or move a pile."),
}
_DEALT_KING = {
    "stays": "A king that is dealt to a side stays there. A player may move it later.",
    "corner": "A king that is dealt to a side goes to a corner at once. A new card from the stock takes its place.",
}
_DRAWN_KING = Clause(
    "drawn-king",
    "A king that you draw",
    "If you draw a king, it goes to a corner at once. You do not draw again. It is not a play (our ruling).",
    ours=True,
)
_POT = Clause(
    "pot",
    "Chips in the pot",
    "Each player puts one chip in the pot at the deal. If you end a turn with no play, put in one more. "
    "No one runs out of chips (our ruling).",
    ours=True,
)
_POT_TERMS = {
    "chip": "A small disc that goes in the pot. Each one that you win is a point.",
    "pot": "The chips put in this round. The first player with no cards wins them all.",
}


def write(rules: KingsInTheCorner) -> list[Clause]:
    draw_title, draw_text = _DRAW[rules.draw]
    score, match = _by_chips(rules) if has_pot(rules) else _by_cards(rules)
    return [
        Clause(
            "going-out",
            "Play all your cards",
            "Try to be the first with no cards left. That ends the round, and you win it.",
        ),
        Clause(
            "deal",
            "The deal",
            f"Use one deck, with no jokers. Each player gets {count(rules.hand_size, 'card')}. "
            "The rest is the stock, face down. Turn up four of its cards around it, to start the side piles. "
            "The corners start empty.",
            rules.hand_size,
        ),
        Clause("dealt-king", "A king in the deal", _DEALT_KING[rules.dealt_king], rules.dealt_king),
        Clause("draw", draw_title, f"{draw_text} When the stock is empty, no one draws.", rules.draw),
        *[_DRAWN_KING] * corners_drawn_king(rules),
        Clause(
            "turn",
            "Your turn",
            "Play cards from your hand on the sides and corners, and move piles. Make as many plays as you like.",
        ),
        Clause("build-down", "Go down by one", "A card goes on a card that is one higher. A 4 goes on a 5."),
        Clause("build-colour", "Switch colours", "Red goes on black. Black goes on red. The suit does not matter."),
        Clause(
            "ace-low",
            "Aces are low",
            "Cards go down from king to queen, jack, 10 and so on. An ace goes on a 2. No card goes on an ace.",
        ),
        Clause("king-corner", "Kings in the corners", "A king starts an empty corner. No other card can."),
        Clause(
            "move-pile",
            "Move a whole pile",
            "A side pile can move if its bottom card fits on the top card of a pile. Move all of it, never a part.",
        ),
        Clause(
            "king-pile",
            "A king's pile can move",
            "A side pile with a king at the bottom can move to an empty corner (our ruling).",
            ours=True,
        ),
        Clause("corner-stays", "Corners stay put", "A corner pile never moves (our ruling).", ours=True),
        Clause(
            "no-empty-move", "No pile to an empty side", "A pile cannot move to an empty side (our ruling).", ours=True
        ),
        Clause("fill", "Fill an empty side", "Any card from your hand can go on an empty side. A king can too."),
        Clause("end-turn", *_END[rules.must_play], rules.must_play, ours=rules.must_play != "everything"),
        *[_POT] * has_pot(rules),
        Clause(
            "blocked",
            "When no one plays",
            "The round also ends if the stock is empty and each player in a row has a turn with no draw and no play.",
        ),
        score,
        Clause(
            "next-round",
            "Who goes first",
            "The player on the dealer's left goes first. Turns go to the left. The deal goes left too (our ruling).",
            ours=True,
        ),
        match,
    ]


def _by_cards(rules: KingsInTheCorner) -> list[Clause]:
    return [
        Clause(
            "score",
            "Points are bad",
            f"Each card left in your hand costs {count(CARD_PENALTY, 'point')}. "
            f"A king costs {count(rules.king_penalty, 'point')}.",
            rules.king_penalty,
        ),
        Clause(
            "match",
            "Lowest score wins",
            f"The match ends when a round takes a player to {count(rules.target, 'point')} or more. "
            "The lowest score wins. A tie is shared (our ruling).",
            rules.target,
            ours=True,
        ),
    ]


def _by_chips(rules: KingsInTheCorner) -> list[Clause]:
    return [
        Clause(
            "score",
            "Win the pot",
            "When you go out, the others put in one chip for each card they hold, kings too. "
            "You score a point for each chip in the pot. If no one goes out, no one scores (our ruling).",
            rules.scoring,
            ours=True,
        ),
        Clause(
            "match",
            "Highest score wins",
            f"The first player to reach {count(rules.target, 'point')} wins the match.",
            (rules.scoring, rules.target),
        ),
    ]


def glossary(rules: KingsInTheCorner) -> dict[str, str]:
    return {
        "stock": "The face-down cards in the middle. You draw from it.",
        "side pile": "One of the four piles above, below and beside the stock.",
        "empty side": "A place next to the stock where a pile has moved away.",
        "corner": "One of the four places with a crown. Only a king can start it.",
        "bottom card": "The first card in a pile. It is the highest, and it peeks out from the back.",
        "top card": "The last card put on a pile. It is the lowest, and you can see all of it.",
        "suit": "Hearts and diamonds are the red suits. Spades and clubs are the black suits.",
        "round": "One deal of the cards, played to its score.",
        "match": "All the rounds of one game.",
        **(_POT_TERMS if has_pot(rules) else {}),
    } | OUR_RULING

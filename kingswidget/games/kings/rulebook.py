"""The rule book and the glossary, worded from the house rules."""

from kingswidget.engine.glossary import COMMON_TERMS, Glossary, GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.kings.options import KingsInTheCorner, corners_drawn_king, has_pot
from kingswidget.words import msg, sentences

CARD_PENALTY = 1

_DRAW = {
    "start": (msg("Draw first"), msg("Start your turn by drawing one card from the <stock>stock</stock>.")),
    "end": (
        msg("Draw last"),
        msg("You draw one card as your turn ends. You do not draw after your last card is played."),
    ),
    "when_stuck": (msg("Draw when stuck"), msg("If you end a turn with no play made, you draw one card.")),
}
_END = {
    "nothing": (
        msg("End your turn"),
        msg("End your turn when you like. You may keep a card that could be played{ours}.", ours=OUR_RULING),
    ),
    "kings": (
        msg("Kings must be played"),
        msg(
            "A king in your hand must go to a <corner>corner</corner> before your turn ends. "
            "So must a king on a side{ours}.",
            ours=OUR_RULING,
        ),
    ),
    "everything": (msg("Make every play"), msg("You may not end your turn while you can play a card or move a pile.")),
}
_DEALT_KING = {
    "stays": msg("A king that is dealt to a side stays there. A player may move it later."),
    "corner": msg(
        "A king that is dealt to a side goes to a <corner>corner</corner> at once. "
        "A new card from the <stock>stock</stock> takes its place."
    ),
}
_DRAWN_KING = Clause(
    "drawn-king",
    msg("A king that you draw"),
    msg(
        "If you draw a king, it goes to a <corner>corner</corner> at once. You do not draw again. "
        "It is not a play{ours}.",
        ours=OUR_RULING,
    ),
    ours=True,
)
_POT = Clause(
    "pot",
    msg("Chips in the pot"),
    msg(
        "Each player puts one <chip>chip</chip> in the <pot>pot</pot> at the deal. "
        "If you end a turn with no play, put in one more. No one runs out of chips{ours}.",
        ours=OUR_RULING,
    ),
    ours=True,
)
_POT_TERMS = {
    "chip": GlossaryEntry(
        msg("Chip", "a term"), msg("A small disc that goes in the pot. Each one that you win is a point.")
    ),
    "pot": GlossaryEntry(
        msg("Pot", "a term"), msg("The chips put in this round. The first player with no cards wins them all.")
    ),
}


def write(rules: KingsInTheCorner) -> list[Clause]:
    draw_title, draw_text = _DRAW[rules.draw]
    score, match = _by_chips(rules) if has_pot(rules) else _by_cards(rules)
    return [
        Clause(
            "going-out",
            msg("Play all your cards"),
            msg("Try to be the first with no cards left. That ends the <round>round</round>, and you win it."),
        ),
        Clause(
            "deal",
            msg("The deal"),
            msg(
                "Use one deck, with no jokers. Each player gets {cards, plural, one {# card} other {# cards}}. "
                "The rest is the <stock>stock</stock>, face down. Turn up four of its cards around it, to start the "
                "<side_pile>side piles</side_pile>. The <corner>corners</corner> start empty.",
                cards=rules.hand_size,
            ),
            rules.hand_size,
        ),
        Clause("dealt-king", msg("A king in the deal"), _DEALT_KING[rules.dealt_king], rules.dealt_king),
        Clause(
            "draw",
            draw_title,
            sentences(draw_text, msg("When the <stock>stock</stock> is empty, no one draws.")),
            rules.draw,
        ),
        *[_DRAWN_KING] * corners_drawn_king(rules),
        Clause(
            "turn",
            msg("Your turn"),
            msg(
                "Play cards from your hand on the sides and <corner>corners</corner>, and move piles. "
                "Make as many plays as you like."
            ),
        ),
        Clause("build-down", msg("Go down by one"), msg("A card goes on a card that is one higher. A 4 goes on a 5.")),
        Clause(
            "build-colour",
            msg("Switch colours"),
            msg("Red goes on black. Black goes on red. The <suit>suit</suit> does not matter."),
        ),
        Clause(
            "ace-low",
            msg("Aces are low"),
            msg("Cards go down from king to queen, jack, 10 and so on. An ace goes on a 2. No card goes on an ace."),
        ),
        Clause(
            "king-corner",
            msg("Kings in the corners"),
            msg("A king starts an empty <corner>corner</corner>. No other card can."),
        ),
        Clause(
            "move-pile",
            msg("Move a whole pile"),
            msg(
                "A <side_pile>side pile</side_pile> can move if its <bottom_card>bottom card</bottom_card> fits on the "
                "<top_card>top card</top_card> of a pile. Move all of it, never a part."
            ),
        ),
        Clause(
            "king-pile",
            msg("A king's pile can move"),
            msg(
                "A <side_pile>side pile</side_pile> with a king at the bottom can move to an empty "
                "<corner>corner</corner>{ours}.",
                ours=OUR_RULING,
            ),
            ours=True,
        ),
        Clause(
            "corner-stays",
            msg("Corners stay put"),
            msg("A <corner>corner</corner> pile never moves{ours}.", ours=OUR_RULING),
            ours=True,
        ),
        Clause(
            "no-empty-move",
            msg("No pile to an empty side"),
            msg("A pile cannot move to an <empty_side>empty side</empty_side>{ours}.", ours=OUR_RULING),
            ours=True,
        ),
        Clause(
            "fill",
            msg("Fill an empty side"),
            msg("Any card from your hand can go on an <empty_side>empty side</empty_side>. A king can too."),
        ),
        Clause("end-turn", *_END[rules.must_play], rules.must_play, ours=rules.must_play != "everything"),
        *[_POT] * has_pot(rules),
        Clause(
            "blocked",
            msg("When no one plays"),
            msg(
                "The <round>round</round> also ends if the <stock>stock</stock> is empty and each player in a row has "
                "a turn with no draw and no play."
            ),
        ),
        score,
        Clause(
            "next-round",
            msg("Who goes first"),
            msg(
                "The player on the dealer's left goes first. Turns go to the left. The deal goes left too{ours}.",
                ours=OUR_RULING,
            ),
            ours=True,
        ),
        match,
    ]


def _by_cards(rules: KingsInTheCorner) -> list[Clause]:
    return [
        Clause(
            "score",
            msg("Points are bad"),
            msg(
                "Each card left in your hand costs {card, plural, one {# point} other {# points}}. "
                "A king costs {king, plural, one {# point} other {# points}}.",
                card=CARD_PENALTY,
                king=rules.king_penalty,
            ),
            rules.king_penalty,
        ),
        Clause(
            "match",
            msg("Lowest score wins"),
            msg(
                "<match>The match</match> ends when a <round>round</round> takes a player to {target, plural, one {# "
                "point} other {# points}} or more. The lowest score wins. A tie is shared{ours}.",
                ours=OUR_RULING,
                target=rules.target,
            ),
            rules.target,
            ours=True,
        ),
    ]


def _by_chips(rules: KingsInTheCorner) -> list[Clause]:
    return [
        Clause(
            "score",
            msg("Win the pot"),
            msg(
                "When you go out, the others put in one <chip>chip</chip> for each card they hold, kings too. "
                "You score a point for each chip in the <pot>pot</pot>. If no one goes out, no one scores{ours}.",
                ours=OUR_RULING,
            ),
            rules.scoring,
            ours=True,
        ),
        Clause(
            "match",
            msg("Highest score wins"),
            msg(
                "The first player to reach {target, plural, one {# point} other {# points}} wins <match>the "
                "match</match>.",
                target=rules.target,
            ),
            (rules.scoring, rules.target),
        ),
    ]


def glossary(rules: KingsInTheCorner) -> Glossary:
    return {
        "side pile": GlossaryEntry(
            msg("Side pile", "a term"), msg("One of the four piles above, below and beside the stock.")
        ),
        "empty side": GlossaryEntry(
            msg("Empty side", "a term"), msg("A place next to the stock where a pile has moved away.")
        ),
        "corner": GlossaryEntry(
            msg("Corner", "a term"), msg("One of the four places with a crown. Only a king can start it.")
        ),
        "bottom card": GlossaryEntry(
            msg("Bottom card", "a term"),
            msg("The first card in a pile. It is the highest, and it peeks out from the back."),
        ),
        "top card": GlossaryEntry(
            msg("Top card", "a term"), msg("The last card put on a pile. It is the lowest, and you can see all of it.")
        ),
        "suit": GlossaryEntry(
            msg("Suit", "a term"), msg("Hearts and diamonds are the red suits. Spades and clubs are the black suits.")
        ),
        **(_POT_TERMS if has_pot(rules) else {}),
    } | COMMON_TERMS

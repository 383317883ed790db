"""Lessons that begin with the other player's turn, so that the learner sees whole turns played."""

from kingswidget.engine.written import Written
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.tables import table
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg

# The two cards that are drawn, the learner's first. Neither fits anywhere in these lessons.
DRAWN = "AD AH"


def _after_the_rival(rules: KingsInTheCorner, hand: str, piles: str, rival: str) -> Written:
    """The rival sits on the learner's right and is on turn, so only one turn comes before the learner's."""
    written = table(rules, hand, piles, rival=rival, top=DRAWN, phase="draw" if rules.draw == "start" else "play")
    own, theirs, *others = written["hands"]
    return {**written, "hands": [own, *others, theirs], "turn": rules.players - 1}


def _moves(rules: KingsInTheCorner, theirs: str, ours: str) -> str:
    draw = "draw;" * (rules.draw == "start")
    return f"{draw} {theirs}; end; {draw} {ours}"


def a_turn(rules: KingsInTheCorner) -> Plan:
    theirs = "play 9H N; play 8C N"
    return Plan(
        "watch-a-turn",
        msg("Watch a turn"),
        _after_the_rival(rules, "7D 2S", "10S / 5H / QH / 5D", "9H 8C 2H"),
        teaches="turn",
        say=msg("The other player had a turn. Now take yours, and play your 7."),
        goal="play 7D",
        solution=_moves(rules, theirs, "play 7D N"),
        wrong=_moves(rules, theirs, "play 7D E"),
        success=msg("You all share the piles. Their cards made a place for yours."),
    )


def a_king(rules: KingsInTheCorner) -> Plan:
    theirs = "play KS NE; play QD NE"
    return Plan(
        "watch-a-king",
        msg("Their king is yours too"),
        _after_the_rival(rules, "JC 2S", "9S / 5H / 7C / 3C", "KS QD 10H"),
        teaches="king-corner",
        say=msg("The other player put a king in a <corner>corner</corner>. Now play your jack."),
        goal="play JC",
        solution=_moves(rules, theirs, "play JC NE"),
        wrong=_moves(rules, theirs, "play JC SW"),
        success=msg("No one owns a <corner>corner</corner>. You can build on any king."),
    )


def a_gap(rules: KingsInTheCorner) -> Plan:
    theirs = "move E N; play 5S E"
    return Plan(
        "watch-a-gap",
        msg("Watch a pile move"),
        _after_the_rival(rules, "4H 2S", "10C / 9D / QS / 7C", "5S 2H"),
        teaches="fill move-pile",
        say=msg("The other player moved a pile and filled the gap. Now play your 4."),
        goal="play 4H",
        solution=_moves(rules, theirs, "play 4H E"),
        wrong=_moves(rules, theirs, "play 4H W"),
        success=msg("A pile that moves leaves a gap. The card that fills it starts a new pile."),
    )

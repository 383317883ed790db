"""The stage on playing well. Each tip is one that `tests/benchmarks/claims.py` bears out."""

from kingswidget.engine.cards import Card
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.tables import table
from kingswidget.teaching.plan import Plan, Tip
from kingswidget.words import msg


def lessons(rules: KingsInTheCorner) -> list[Plan]:
    return [
        Plan(
            "well-king",
            msg("Now or later?"),
            table(rules, "KH 9D 3C", "7S / 5D / JH / 7C"),
            teaches="king-corner",
            say=msg("You may play your king now, or save it for later. Which is better? Make your move."),
            goal="start a corner",
            solution="play KH NE",
            wrong="end",
            success=msg("A king can cost you nothing once it is in a <corner>corner</corner>."),
            tip=Tip(
                "Play kings at once",
                msg(
                    "If someone goes out, a king in your hand costs "
                    "{points, plural, one {# point} other {# points}}. Play it now.",
                    points=rules.king_penalty,
                ),
            ),
            when=rules.must_play == "nothing" and rules.king_penalty > 1,
        ),
        Plan(
            "well-room",
            msg("Look before you stop"),
            table(rules, "QC 2D", "10H / 6S / 9C 8D / 4H"),
            teaches="move-pile",
            say=msg("No card in your hand fits. Is it time to end your turn? Try to play a card."),
            goal="play a card",
            solution="move S N; play QC S",
            wrong="end",
            success=msg("Look for a pile to move on every turn. Each one lets you play one more card."),
            tip=Tip(
                "Move piles to make room",
                msg("A pile that moves leaves an <empty_side>empty side</empty_side>. Any card can go there."),
            ),
            when=rules.must_play != "everything",
        ),
        Plan(
            "well-follow",
            msg("The best card for a side"),
            table(rules, "QC 9H 8S 7D", "- / 4S / 4C / 2S"),
            teaches="fill",
            say=msg(
                "Any card can fill the <empty_side>empty side</empty_side>. "
                "Pick the best one, and play as many cards as you can."
            ),
            goal="play 3 cards",
            solution="play 9H N; play 8S N; play 7D N",
            wrong="play QC N",
            success=msg("Fill a side with a card that your other cards can follow."),
            tip=Tip(
                "Fill a side with a card that others can follow",
                msg("Two more of your cards can follow the {card}. No other card does as well.", card=Card("9H")),
            ),
        ),
        Plan(
            "well-hold",
            msg("Hold a card back"),
            table(rules, "7S JD 2D", "8H / 8D 7C 6H / QH / 4D"),
            teaches="end-turn",
            say=msg(
                "Only a black 7 fits on the {card}. Find both black 7s. Will you play yours, or end your turn?",
                card=Card("8H"),
            ),
            goal="keep 7S; end the turn",
            solution="end",
            wrong="play 7S N",
            success=msg("That pile is shut until you open it. You can still play your 7 on a later turn."),
            tip=Tip(
                "Hold back a card that shuts a pile",
                msg(
                    "The other black 7 is on the table, so yours can wait. Keep it, and no one else can use that pile."
                ),
            ),
            # A player who draws only when stuck would pay a card for waiting.
            when=rules.must_play != "everything" and rules.draw != "when_stuck",
        ),
    ]

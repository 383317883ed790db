"""The first stages: cards from the hand, the shape of a turn, and kings."""

from dataclasses import replace

from kingswidget.engine.cards import Card
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.tables import table
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg


def building(rules: KingsInTheCorner) -> list[Plan]:
    return [
        Plan(
            "first-card",
            msg("Your first card"),
            table(rules, "4H 9S", "5C / JD / 8S / 2D"),
            teaches="build-down",
            say=msg("Put the {card} on the {top}.", card=Card("4H"), top=Card("5C")),
            goal="play 4H",
            solution="play 4H N",
            wrong="play 4H E",
            success=msg("You did it! A card goes on a card that is one higher."),
            guidance="arrow",
        ),
        Plan(
            "other-colour",
            msg("Black on red"),
            table(rules, "9H 9C 4D", "10D / 6H / QD / 2H"),
            teaches="build-colour",
            say=msg("Put a 9 on the {card}.", card=Card("10D")),
            goal="build on a pile",
            solution="play 9C N",
            wrong="play 9H N",
            success=msg("Black goes on red, and red goes on black."),
            guidance="arrow",
        ),
        Plan(
            "one-lower",
            msg("Down, not up"),
            table(rules, "6D 8D 3S", "7C / QH / 10H / AS"),
            teaches="build-down",
            say=msg("One of your cards fits. Find it, and play it."),
            goal="build on a pile",
            solution="play 6D N",
            wrong="play 8D N",
            success=msg("Piles go down by one. They never go up."),
        ),
        Plan(
            "any-suit",
            msg("Suits do not matter"),
            table(rules, "7H 7D QS", "8S / 8H / 8C / JC"),
            teaches="build-colour",
            say=msg("Play both of your red cards."),
            goal="play 7H 7D",
            solution="play 7H N; play 7D S",
            wrong="play 7H E",
            success=msg("You do not match the <suit>suit</suit>. You just switch the colour."),
        ),
        Plan(
            "low-ace",
            msg("Where does an ace go?"),
            table(rules, "AH 6C", "9D / 5S / JD / 2C / KC"),
            teaches="ace-low",
            say=msg("Play your ace."),
            goal="play AH",
            solution="play AH W",
            wrong="play AH NE",
            success=msg("An ace is the lowest card. It goes on a 2."),
        ),
        Plan(
            "ace-ends-pile",
            msg("The end of a pile"),
            table(rules, "2D 9C", "AS / 7D / 4H 3C / JH"),
            teaches="ace-low",
            say=msg("Play the {card}.", card=Card("2D")),
            goal="play 2D",
            solution="play 2D S",
            wrong="play 2D N",
            success=msg("No card goes on an ace. That pile can grow no more."),
        ),
    ]


def turns(rules: KingsInTheCorner) -> list[Plan]:
    draws_first = rules.draw == "start"
    return [
        _draw(rules),
        Plan(
            "many-cards",
            msg("Keep going"),
            table(rules, "9H 8C 7D 2S", "10S / 4C / QC / AS"),
            teaches="turn",
            say=msg("Play three cards in one turn."),
            goal="play 3 cards",
            solution="play 9H N; play 8C N; play 7D N",
            wrong="play 9H N; end",
            success=msg("You can play as many cards as fit."),
            guidance="arrow",
        ),
        _end_turn(rules),
        Plan(
            "whole-turn",
            msg("A whole turn"),
            table(rules, "8D 3S", "6S / 9C / QC / 2S", top="10S", phase="draw"),
            teaches="draw end-turn",
            say=msg("Take a whole turn, from start to end. Play the {card} on the way.", card=Card("8D")),
            goal="play 8D; end the turn",
            solution="draw; play 8D E; end" if draws_first else "play 8D E; end",
            wrong="play 8D E" if draws_first else "draw",
            success=msg("That was a whole turn. Now the player on your left goes."),
        ),
        Plan(
            "no-stock",
            msg("No cards to draw"),
            table(rules, "5S JH", "9D / 3H / 6D / QD", stock="", phase="draw"),
            teaches="draw",
            say=msg("The <stock>stock</stock> is empty. Start your turn, and play a card."),
            goal="play a card",
            solution="play 5S S",
            wrong="draw",
            success=msg("When the <stock>stock</stock> runs out, you play on with no draw."),
        ),
        Plan(
            "go-out",
            msg("Go out"),
            table(rules, "10H 9S 4D", "JC / 5S / 7C / 2C"),
            teaches="going-out turn",
            say=msg("Play all your cards. That is called going out."),
            goal="go out",
            solution="play 10H N; play 9S N; play 4D E",
            wrong="play 9S N",
            success=msg("You went out first, so you won the <round>round</round>!"),
        ),
    ]


def _draw(rules: KingsInTheCorner) -> Plan:
    plan = Plan(
        "draw",
        msg("Draw a card"),
        table(rules, "3H 9S", "6D / JH / 8D / 2H", top="5C", phase="draw"),
        teaches="draw",
        say=msg("Start your turn. Draw a card from the <stock>stock</stock>."),
        goal="draw",
        solution="draw",
        wrong="end",
        success=msg("Each turn starts with one card from the <stock>stock</stock>."),
        guidance="watch",
    )
    if rules.draw == "start":
        return plan
    success = {
        "end": msg("You draw one card as each turn ends."),
        "when_stuck": msg("You made no play, so you drew a card. If you play, you do not draw."),
    }
    goal = msg("No card fits. End your turn, and see what you draw.")
    return replace(plan, say=goal, solution="end", wrong="draw", success=success[rules.draw], facts=rules.draw)


def _end_turn(rules: KingsInTheCorner) -> Plan:
    plan = Plan(
        "end-turn",
        msg("End your turn"),
        table(rules, "5H 10C", "6S / 9H / QD / 2D"),
        teaches="end-turn",
        say=msg("Make the plays that you must. Then end your turn."),
        goal="end the turn",
        solution="play 5H N; end",
        wrong="end",
        success=msg("In this game you make every play that you can."),
        guidance="arrow",
    )
    if rules.must_play == "everything":
        return plan
    if rules.must_play == "kings":
        return replace(
            plan,
            position=table(rules, "5H KC 10C", "6S / 9H / QD / 2D"),
            solution="play KC NE; end",
            success=msg("In this game a king must go to a <corner>corner</corner>. Other cards can wait."),
        )
    return replace(
        plan,
        say=msg("The {card} fits, but keep it for now. End your turn.", card=Card("5H")),
        goal="end the turn; keep 5H",
        solution="end",
        wrong="play 5H N",
        success=msg("You choose when your turn ends. You may keep a card for later."),
    )


def kings(rules: KingsInTheCorner) -> list[Plan]:
    return [
        Plan(
            "first-king",
            msg("A king in the corner"),
            table(rules, "KH 6S", "9C / 4D / JS / 2H"),
            teaches="king-corner",
            say=msg("Put the {card} in a <corner>corner</corner>.", card=Card("KH")),
            goal="start a corner",
            solution="play KH NE",
            wrong="play KH S",
            success=msg("A king starts a new pile in a <corner>corner</corner>."),
            guidance="watch",
        ),
        Plan(
            "on-the-king",
            msg("Make a place for a queen"),
            table(rules, "KD QS 5C", "8H / 3C / 10D / AH"),
            teaches="king-corner build-down",
            say=msg("Play the {card}. She needs a place first.", card=Card("QS")),
            goal="play QS",
            solution="play KD NW; play QS NW",
            wrong="play QS NW",
            success=msg(
                "You can play on a <corner>corner</corner> pile, just like a <side_pile>side pile</side_pile>."
            ),
            guidance="arrow",
        ),
        Plan(
            "only-kings",
            msg("Kings only"),
            table(rules, "AS QD KC", "7H / 10S / 4C / 9C"),
            teaches="king-corner",
            say=msg("Start a pile in a <corner>corner</corner>."),
            goal="start a corner",
            solution="play KC SE",
            wrong="play AS SE",
            success=msg("Only a king can start a <corner>corner</corner>."),
        ),
        Plan(
            "two-kings",
            msg("Two corners"),
            table(rules, "KS KH QD QC", "5D / 8C / 2D / 10S"),
            teaches="king-corner build-colour",
            say=msg("Go out. Play both kings and both queens."),
            goal="go out",
            solution="play KS NE; play QD NE; play KH SW; play QC SW",
            wrong="play KS NE; play QC NE",
            success=msg("Each king gets a <corner>corner</corner>. Each queen needs a king of the other colour."),
        ),
    ]

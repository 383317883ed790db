"""The last stages: how a round ends, then the jobs that the table did for the learner until now."""

from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching import questions
from kingswidget.games.kings.teaching.tables import table, to_deal
from kingswidget.teaching.chance import teaching_seed
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.questions import how_many_dealt, who_starts, who_won
from kingswidget.words import msg


def ending(rules: KingsInTheCorner) -> list[Plan]:
    return [
        Plan(
            "drop-the-king",
            msg("Do not get caught"),
            table(rules, "KS 3D 8C", "6H / 10C / JS / 2H", rival="4S"),
            teaches="score",
            say=msg("The next player may go out soon. Play your king while you can."),
            goal="play KS",
            solution="play KS SW",
            wrong="end",
            success=msg(
                "Cards left in your hand cost points. "
                "That king would have cost {points, plural, one {# point} other {# points}}.",
                points=rules.king_penalty,
            ),
            facts=rules.king_penalty,
            guidance="watch",
        ),
        Plan(
            "cut-your-score",
            msg("Keep your score low"),
            table(rules, "9H 2C QS", "10C / 7H 6S / 8S / 4C", rival="JD"),
            teaches="score move-pile",
            say=msg("Each card left in your hand adds to your score. Play two of them."),
            goal="play 2 cards",
            solution="move E S; play 2C E; play 9H N",
            wrong="play 9H N; end",
            success=msg("Each card that you play is one less to count."),
            guidance="arrow",
        ),
        Plan(
            "blocked",
            msg("No one can go"),
            table(rules, "4S 9D", "7H / JH / 2D / QH", stock="", drew=False, idle=rules.players - 1),
            teaches="blocked",
            say=msg(
                "The <stock>stock</stock> is empty, and no one else made a play. If you have no play, end your turn."
            ),
            goal="end the round",
            solution="end",
            wrong="draw",
            success=msg(
                "No one drew and no one played. So the <round>round</round> ends, and you all count your cards."
            ),
        ),
        Plan(
            "win-the-round",
            msg("Put it all together"),
            table(rules, "KC QH 6D 3S", "JS 10H / 9C / 7S / AS"),
            teaches="going-out move-pile",
            say=msg("Go out this turn. Use all that you know."),
            goal="go out",
            solution="move E N; play 3S E; play 6D S; play KC NE; play QH NE",
            wrong="play 6D S; end",
            success=msg("You went out. With no cards left, you score no points."),
        ),
    ]


def hosting(rules: KingsInTheCorner) -> list[Plan]:
    first = to_deal(rules, "8C 7D / JH 10S / 3S / 5D 4C / KH")
    second = to_deal(rules, "QD JS / 6H / 9C 8D / 3C 2H")
    return [
        Plan(
            "deal",
            msg("Deal the cards"),
            first,
            teaches="deal",
            say=msg("You are the dealer. Deal the next <round>round</round>."),
            goal="deal",
            solution="deal",
            wrong="draw",
            success=msg(
                "Deal {cards, plural, one {# card} other {# cards}} to each player. "
                "Then start the <side_pile>side piles</side_pile>.",
                cards=rules.hand_size,
            ),
            facts=rules.hand_size,
            before=how_many_dealt,
            after=questions.how_many_piles,
            seed=questions.seed_that_deals(rules, first, kings=0),
        ),
        Plan(
            "dealt-king",
            msg("A king turns up"),
            second,
            teaches="dealt-king",
            say=msg("Deal, and watch the king."),
            goal="deal",
            solution="deal",
            wrong="end",
            success=msg("Now you know what to do when the deal turns up a king."),
            before=questions.dealt_king,
            seed=questions.seed_that_deals(rules, second, kings=1),
        ),
        Plan(
            "who-starts",
            msg("Who goes first?"),
            to_deal(rules, "10H 9S / 4D / 6C 5H / 2S / KD QC"),
            teaches="next-round",
            say=msg("Deal, and see who starts."),
            goal="deal",
            solution="deal",
            wrong="draw",
            success=msg("The player on your left goes first, and deals the next <round>round</round>."),
            before=who_starts,
            seed=teaching_seed(1),
        ),
        Plan(
            "count-score",
            msg("Count the score"),
            table(rules, "6H 5C", "7S / 10D / QH / 3H", rival="2S 8D JC KH"),
            teaches="score",
            say=msg("Go out. Then count the score."),
            goal="go out",
            solution="play 6H N; play 5C N",
            wrong="play 5C N",
            success=msg("Count the cards left in each hand. Add that to the old score."),
            after=questions.count_score,
        ),
        Plan(
            "who-wins",
            msg("Who wins <match>the match</match>?"),
            table(rules, "JD 2C", "QC / 8H / 3D / 6D", scores=questions.near_target(rules)),
            teaches="match",
            say=msg("Go out to end <match>the match</match>. Then say who won it."),
            goal="go out",
            solution="play JD N; play 2C S",
            wrong="play JD N; end",
            success=msg("Points are bad in this game. The lowest score wins."),
            after=who_won,
        ),
        Plan(
            "catch-card",
            msg("Catch the wrong card"),
            table(rules, "QH 8S 5D", "9S / 6C / 9H / 3D / KC"),
            teaches="build-colour",
            say=msg("Now you hold those cards. Go out the right way."),
            goal="go out",
            solution="play QH NE; play 8S S; play 5D E",
            wrong="play 8S N",
            success=msg("With real cards, no one checks the colours for you. Watch each play."),
            before=questions.catch("play QH NE; play 8S N; play 5D E"),
        ),
        Plan(
            "catch-corner",
            msg("Catch the wrong corner"),
            table(rules, "JH 4S KD", "QS / 5H / 8S / 2D"),
            teaches="king-corner",
            say=msg("Now you hold those cards. Go out the right way."),
            goal="go out",
            solution="play JH N; play KD NW; play 4S E",
            wrong="play JH NE",
            success=msg("When a <corner>corner</corner> starts, check that the card is a king."),
            before=questions.catch("play JH NE; play KD NW; play 4S E"),
        ),
        Plan(
            "catch-pile",
            msg("Catch the wrong pile"),
            table(rules, "10D 2S", "JS / 7H 6S 5D / 6C / 9C"),
            teaches="move-pile",
            say=msg("Now you hold those cards. Go out the right way."),
            goal="go out",
            solution="play 10D N; move W N; play 2S W",
            wrong="move E S",
            success=msg(
                "When a pile moves, check its <bottom_card>bottom card</bottom_card>. Now you can run a real table!"
            ),
            before=questions.catch("play 10D N; move W N; move E S"),
        ),
    ]

"""The discard pile, and the threes."""

from kingswidget.games.melds.nouns import RED_THREE
from kingswidget.games.melds.phrases import some
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.openings import first_opening, with_top_king
from kingswidget.games.melds.teaching.questions import predict
from kingswidget.games.melds.teaching.tables import LAST_TURN, Setup, last_turn
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg, sentences

_UNDER_THE_TOP = ("J", "9", "10", "Q", "7", "6", "5", "4") * 2


def _top_cards(settings: Settings) -> Plan:
    limit = settings.take_limit or 0
    return Plan(
        "top-cards",
        msg("Only the top of the pile"),
        Setup("8*2 J*2 K", pile=" ".join([*reversed(_UNDER_THE_TOP[: max(limit + 2, 8)]), "8"]), phase="draw"),
        teaches="take-pile",
        say=msg("Take from the <pile>pile</pile>. Which pair will do it?"),
        goal="take the pile",
        solution="take 8*2",
        wrong="take J*2",
        success=msg(
            "A take is never more than {limit, plural, one {# card} other {# cards}}. "
            "Any others stay in the <pile>pile</pile>.",
            limit=limit,
        ),
        facts=limit,
        before=questions.how_many_taken("take 8*2"),
        when=limit,
    )


def taking(settings: Settings) -> list[Plan]:
    opening = first_opening(settings)
    from_hand, gets_the_rest = with_top_king(opening.enough), settings.take_limit not in (1, 2)
    return [
        Plan(
            "first-take",
            msg("Take the pile"),
            Setup("9*2 Q 4", pile="6 J 9", phase="draw"),
            teaches="take-pile",
            say=msg(
                "Your pair matches the <top_card>top card</top_card>. Take the <pile>pile</pile> in place of a draw."
            ),
            goal="take the pile",
            solution="take 9*2",
            wrong="draw",
            success=sentences(
                msg("The <top_card>top card</top_card> and your pair made a <meld>meld</meld>."),
                msg("The rest went to your hand.") if gets_the_rest else "",
            ),
            facts=gets_the_rest,
            guidance="watch",
        ),
        Plan(
            "whole-pile",
            msg("All or nothing"),
            Setup("8*2 J*2 K", pile="4 5 6 7 Q 10 9 J 8", phase="draw"),
            teaches="take-pile",
            say=msg("Take the <pile>pile</pile>. Which pair will do it?"),
            goal="take the pile",
            solution="take 8*2",
            wrong="take J*2",
            success=msg("Only the <top_card>top card</top_card> can be matched. Then you must take every card."),
            before=questions.how_many_taken("take 8*2"),
            when=not settings.take_limit,
        ),
        _top_cards(settings),
        Plan(
            "open-with-pile",
            msg("Open with the pile"),
            Setup(f"{with_top_king(opening.cards)} 4 5", "", pile="7 A K", phase="draw"),
            teaches="take-opening",
            say=msg(
                "Take the <pile>pile</pile> and open, all in one move. "
                "You need {points, plural, one {# point} other {# points}}.",
                points=opening.minimum,
            ),
            facts=opening.minimum,
            goal="take the pile",
            solution=f"take {from_hand}",
            wrong=f"take {with_top_king(opening.short)}" if opening.short else "draw",
            after=questions.opened_with,
            when=opening.enough,
        ),
        Plan(
            "wild-on-top",
            msg("A wild card on top"),
            Setup("Q*2 9 4", pile="6 Q 2", phase="draw"),
            teaches="blocked-pile",
            say=msg("Look at the <pile>pile</pile>. Then start your turn."),
            goal="draw",
            solution="draw",
            wrong="take Q*2",
            success=msg("A <wild_card>wild card</wild_card> on top blocks the <pile>pile</pile>. You have to draw."),
            when=not settings.wild_take,
        ),
        Plan(
            "block-it",
            msg("Block the pile"),
            Setup("3 JK K 8", theirs="K*3 / 8*3", pile="K 8 6"),
            teaches="blocked-pile",
            say=msg(
                "The next player wants this <pile>pile</pile>. Block it with your <discard>discard</discard>, but keep "
                "your joker."
            ),
            goal="discard 3",
            solution="discard 3",
            wrong="discard K",
            success=msg(
                "A <black_three>black three</black_three> blocks the <pile>pile</pile>, but only while it is on top."
            ),
            when=settings.black_threes != "ordinary",
        ),
    ]


def red_threes(settings: Settings) -> list[Plan]:
    scored, finish = last_turn(settings, "9 4", threes="R3*2")
    size = settings.red_three_set[0]
    last_card = msg(
        "Say you draw a <red_three>red three</red_three>, and no card is left to replace it. "
        "Does the <round>round</round> end?"
    )
    if settings.short_draw_stands and settings.cards_drawn > 1:
        last_card = msg(
            "Say the only card left to draw is a <red_three>red three</red_three>. Does the <round>round</round> end?"
        )
    full_set, _ = last_turn(settings, "8 4", threes=f"R3*{size}")
    return [
        Plan(
            "red-three",
            msg("A red three"),
            Setup("K 8 5", top="R3", phase="draw"),
            teaches="red-three",
            say=msg("Draw, and watch what a <red_three>red three</red_three> does."),
            goal="get a red three",
            solution="draw",
            wrong="discard 5",
            success=msg(
                "A <red_three>red three</red_three> goes straight to the table. You draw a new card in its place."
            ),
            before=predict(
                "red-three",
                msg("Say you draw a <red_three>red three</red_three>. Does it stay in your hand?"),
                "draw",
                "keep R3",
            ),
        ),
        Plan(
            "red-three-points",
            msg("Points for red threes"),
            scored,
            teaches="red-three-score",
            say=sentences(LAST_TURN[scored.phase], msg("Then score your <red_three>red threes</red_three>.")),
            goal="end the round",
            solution=finish,
            wrong="draw",
            success=msg("<red_three>Red threes</red_three> are scored at the end of the <round>round</round>."),
            after=questions.red_three_points,
        ),
        Plan(
            "red-three-set",
            msg("A set of red threes"),
            full_set,
            teaches="red-three-score",
            say=sentences(
                msg("Your <side>side</side> has {threes}.", threes=some(size, RED_THREE)), LAST_TURN[scored.phase]
            ),
            facts=size,
            goal="end the round",
            solution=finish,
            wrong="draw",
            after=questions.red_three_points,
            when=size,
        ),
        Plan(
            "last-red-three",
            msg("The last card is a red three"),
            Setup("Q 7 4", top="R3", stock=max(settings.least_stock, 1), phase="draw"),
            teaches="last-red-three",
            say=msg("The <stock>stock</stock> is nearly gone. Draw what is left."),
            goal="end the round",
            solution="draw",
            wrong="discard 4",
            before=predict(
                "last-red-three",
                last_card,
                "draw",
                "end the round",
            ),
        ),
        Plan(
            "short-draw",
            msg("One card short"),
            Setup("Q 7 4", top="A R3", stock=2, phase="draw"),
            teaches="last-red-three",
            say=msg("Two cards are left. Draw them, and <meld>meld</meld> what you can."),
            goal="meld A",
            solution="draw; meld A",
            wrong="draw; discard 4",
            success=msg(
                "No card was left to replace the <red_three>red three</red_three>. "
                "But you drew an ace too, so your turn went on."
            ),
            when=settings.short_draw_stands and settings.cards_drawn > 1,
        ),
    ]

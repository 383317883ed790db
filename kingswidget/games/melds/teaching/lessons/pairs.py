"""When it takes a pair to take the pile: never, always, or while the pile is frozen."""

from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching.openings import first_opening, with_top_king
from kingswidget.games.melds.teaching.tables import Setup, fits
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg


def no_pair(settings: Settings) -> list[Plan]:
    if settings.pair_needed == "always":
        return []
    return [
        Plan(
            "take-onto-meld",
            msg("No pair needed"),
            Setup("J 7 4", "A*3 / Q*3", pile="8 5 Q", phase="draw"),
            teaches="take-pile",
            say=msg(
                "The <top_card>top card</top_card> fits your <side>side</side>'s queens. Take the <pile>pile</pile>."
            ),
            goal="take the pile",
            solution="take",
            wrong="draw",
            success=msg(
                "The <top_card>top card</top_card> can go on a <meld>meld</meld> that your <side>side</side> has."
            ),
            guidance="arrow",
        ),
        Plan(
            "take-with-wild",
            msg("Take it with a wild card"),
            Setup("10 2 K 4", pile="7 6 10", phase="draw"),
            teaches="take-pile",
            say=msg("You hold just one 10. Use your two as well, and take the <pile>pile</pile>."),
            goal="take the pile",
            solution="take 10 2",
            wrong="take 10",
            success=msg(
                "The <top_card>top card</top_card>, a match and a <wild_card>wild card</wild_card> make a "
                "<meld>meld</meld>."
            ),
            guidance="arrow",
            when=fits(settings, 2, 1),
        ),
    ]


def always() -> list[Plan]:
    return [
        Plan(
            "take-pair",
            msg("It takes a pair"),
            Setup("K*2 2 9 4", pile="6 8 K", phase="draw"),
            teaches="take-pair",
            say=msg("Take the <pile>pile</pile>. Which two cards will do it?"),
            goal="take the pile",
            solution="take K*2",
            wrong="take K 2",
        ),
    ]


def frozen(settings: Settings) -> list[Plan]:
    first = first_opening(settings)
    return [
        Plan(
            "freeze",
            msg("Freeze the pile"),
            Setup("2 9 5", theirs="9*3 / 5*3", pile="9 K 5"),
            teaches="frozen-pile",
            say=msg("<discard>Discard</discard> your two, to freeze the <pile>pile</pile>."),
            goal="freeze the pile",
            solution="discard 2",
            wrong="discard 9",
            success=msg(
                "The <pile>pile</pile> stays <frozen>frozen</frozen> as long as the two is in it, even when the two is "
                "buried."
            ),
            guidance="watch",
        ),
        Plan(
            "frozen-take",
            msg("Break the ice"),
            Setup("Q*2 JK 7 4", pile="8 2 Q", phase="draw"),
            teaches="frozen-pile",
            say=msg("There is a two in the <pile>pile</pile>. Take the pile."),
            goal="take the pile",
            solution="take Q*2",
            wrong="take Q JK",
        ),
        Plan(
            "frozen-meld",
            msg("Your meld cannot help"),
            Setup("J 8 4", "A*3 / J*3", pile="JK 6 J", phase="draw"),
            teaches="frozen-pile",
            say=msg("The <top_card>top card</top_card> fits your jacks, but look under it. Start your turn."),
            goal="draw",
            solution="draw",
            wrong="take",
            success=msg(
                "A <meld>meld</meld> on the table cannot take a <frozen>frozen</frozen> <pile>pile</pile>. "
                "You need a <natural_pair>natural pair</natural_pair> in your hand."
            ),
        ),
        Plan(
            "block-or-freeze",
            msg("A block is not a freeze"),
            Setup("K 8 4", "A*3 / 10*3", pile="6 3 10", phase="draw"),
            teaches="frozen-pile blocked-pile",
            say=msg(
                "A <black_three>black three</black_three> is buried in the <pile>pile</pile>. Take the pile if you may."
            ),
            goal="take the pile",
            solution="take",
            wrong="draw",
            when=settings.black_threes != "ordinary",
            success=msg(
                "A <black_three>black three</black_three> blocks only while it is on top. "
                "It never freezes the <pile>pile</pile>."
            ),
        ),
        Plan(
            "frozen-until-open",
            msg("Frozen until you open"),
            Setup(f"{with_top_king(first.cards)} 2 4", "", pile="5 7 K", phase="draw"),
            teaches="frozen-until-open",
            say=msg("Your <side>side</side> has not opened. Take the <pile>pile</pile>, and open as you do."),
            goal="take the pile",
            solution=f"take {with_top_king(first.enough)}",
            wrong="take K 2",
            when=first.enough,
            success=msg(
                "Until your <side>side</side> opens, only a <natural_pair>natural pair</natural_pair> can take the "
                "<pile>pile</pile>."
            ),
        ),
    ]

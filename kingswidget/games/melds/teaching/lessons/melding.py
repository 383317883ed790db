"""The first stages: melds, the shape of a turn, wild cards and canastas."""

from kingswidget.games.melds.phrases import canasta_name, number
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, dirty_possible, first_book, fits, one_short
from kingswidget.teaching.plan import Plan
from kingswidget.words import capital, in_form, msg


def melds() -> list[Plan]:
    return [
        Plan(
            "first-meld",
            msg("Your first meld"),
            Setup("K*3 9 4"),
            teaches="meld-size",
            say=msg("Lay down your three kings."),
            goal="meld K*3",
            solution="meld K*3",
            wrong="meld K*2",
            success=msg("You did it! Three cards of one <rank>rank</rank> make a <meld>meld</meld>."),
            guidance="arrow",
        ),
        Plan(
            "add-a-card",
            msg("Make it longer"),
            Setup("8 J 5", "A*3 / 8*3"),
            teaches="add-to-meld",
            say=msg("Your <side>side</side> has a <meld>meld</meld> of 8s. Add your 8 to it."),
            goal="meld 8",
            solution="meld 8",
            wrong="meld J",
            success=msg("Once a <meld>meld</meld> is down, you can add one card at a time."),
            guidance="arrow",
        ),
        Plan(
            "no-runs",
            msg("No runs here"),
            Setup("5H 6H 7H 9*3"),
            teaches="meld-rank",
            say=msg("There is just one <meld>meld</meld> in your hand. Lay it down."),
            goal="meld a card",
            solution="meld 9*3",
            wrong="meld 5 6 7",
            success=msg(
                "The <rank>ranks</rank> must match, and suits do not matter. "
                "A run like 5, 6, 7 is no <meld>meld</meld>."
            ),
        ),
        Plan(
            "no-pairs",
            msg("Is a pair enough?"),
            Setup("J*2 6*3 4"),
            teaches="meld-size",
            say=msg("Start a new <meld>meld</meld>."),
            goal="meld a card",
            solution="meld 6*3",
            wrong="meld J*2",
            success=msg("A pair is too short. Keep it, and hope for one more."),
        ),
        Plan(
            "whose-meld",
            msg("Ours and theirs"),
            Setup("Q 10 6 4", "A*3 / 10*3", theirs="Q*3"),
            teaches="add-to-meld",
            say=msg("Just one of your cards can go down. <meld>Meld</meld> it."),
            goal="meld a card",
            solution="meld 10",
            wrong="meld Q",
            success=msg("You add to your own <side>side</side>'s <meld>melds</meld>, and never to theirs."),
            before=may("add-to-meld", msg("May you add your queen to the other <side>side</side>'s queens?"), "meld Q"),
        ),
        Plan(
            "partners",
            msg("Help your partner"),
            Setup("J A 7 4", "A*3 / J*3", partner_opened=True),
            teaches="partners",
            say=msg("Your partner laid these <meld>melds</meld>. Add all the cards that fit."),
            goal="meld J A",
            solution="meld J; meld A",
            wrong="meld J; discard 4",
            before=may("partners", msg("You have not melded yet. May you add to your partner's jacks?"), "meld J"),
        ),
    ]


def turns() -> list[Plan]:
    return [
        Plan(
            "whole-turn",
            msg("A whole turn"),
            Setup("Q*3 8 5", phase="draw"),
            teaches="turn",
            say=msg("Draw, <meld>meld</meld> your queens, then <discard>discard</discard>."),
            goal="meld Q*3; discard",
            solution="draw; meld Q*3; discard 5",
            wrong="draw; discard 5",
            success=msg("That is a turn: draw, <meld>meld</meld>, <discard>discard</discard>."),
            guidance="watch",
        ),
        Plan(
            "no-meld",
            msg("Nothing to meld"),
            Setup("K 10 7 4", phase="draw"),
            teaches="turn discard",
            say=msg("You have no <meld>meld</meld> this time. Draw, then <discard>discard</discard>."),
            goal="discard",
            solution="draw; discard 4",
            wrong="discard 4",
            success=msg("You do not have to <meld>meld</meld>. You still draw and <discard>discard</discard>."),
            guidance="arrow",
        ),
        Plan(
            "draw-first",
            msg("First things first"),
            Setup("9*3 K 6", phase="draw"),
            teaches="turn draw",
            say=msg("Your turn has just begun. Get your 9s on the table."),
            goal="meld 9*3",
            solution="draw; meld 9*3",
            wrong="meld 9*3",
            success=msg("You get your new cards first. Then you may <meld>meld</meld>."),
            before=questions.how_many_drawn,
        ),
        Plan(
            "discard-last",
            msg("End your turn"),
            Setup("10*3 J*2 5"),
            teaches="discard",
            say=msg("<meld>Meld</meld> what you can, and end your turn. Keep your pair."),
            goal="meld 10*3; discard; keep J*2",
            solution="meld 10*3; discard 5",
            wrong="meld 10*3; discard J",
            success=msg("The <discard>discard</discard> comes last. Let go of a card that has no match."),
            before=predict(
                "discard", msg("Is your turn over once you <discard>discard</discard>?"), "discard 5", "end the turn"
            ),
        ),
    ]


def wild_cards(settings: Settings) -> list[Plan]:
    allowed = fits(settings, 2, 1)
    queens = "Q*2 2" if allowed else "Q*3"
    return [
        Plan(
            "wild-two",
            msg("Twos are wild"),
            Setup("J*2 2 7 4"),
            teaches="wild-cards",
            say=msg("Use your two as a third jack."),
            goal="meld J*2 2",
            solution="meld J*2 2",
            wrong="meld J*2",
            success=msg("A two is wild. It can turn a pair into a <meld>meld</meld>."),
            guidance="watch",
            when=allowed,
        ),
        Plan(
            "wild-joker",
            msg("So are jokers"),
            Setup("JK 6 4", "K*3 / 9*3"),
            teaches="wild-cards",
            say=msg("Add your joker to one of your <side>side</side>'s <meld>melds</meld>."),
            goal="meld JK",
            solution="meld JK on K",
            wrong="discard JK",
            success=msg(
                "A <wild_card>wild card</wild_card> takes the <rank>rank</rank> of the <meld>meld</meld> that you put "
                "it on."
            ),
            guidance="arrow",
            when=allowed,
        ),
        Plan(
            "find-the-wild",
            msg("Find the wild card"),
            Setup("8*2 2 K 6"),
            teaches="wild-cards",
            say=msg("<meld>Meld</meld> your pair of 8s. One more card can help."),
            goal="meld 8*2",
            solution="meld 8*2 2",
            wrong="meld 8*2 K",
            when=allowed,
            before=may("wild-cards", msg("Can a king stand in for an 8?"), "meld 8*2 K"),
        ),
        Plan(
            "enough-naturals",
            msg("Not all wild"),
            Setup(f"K JK 2 {queens} 4"),
            teaches="meld-naturals",
            say=msg("<meld>Meld</meld> your king or your queens. Only one of these can be done."),
            goal="meld Q*2",
            solution=f"meld {queens}",
            wrong="meld K JK 2",
        ),
    ]


def canastas(settings: Settings) -> list[Plan]:
    size, noun = settings.canasta_size, settings.noun
    clean, dirty = canasta_name(settings, "clean"), canasta_name(settings, "dirty")
    return [
        Plan(
            "first-canasta",
            msg("Your first {noun}", noun=noun),
            Setup("K 9 4", f"K*{size - 1}"),
            teaches="canasta",
            say=msg("Add your king, to make a <meld>meld</meld> of {size} cards.", size=number(size)),
            goal="make a canasta",
            solution="meld K",
            wrong="discard K",
            success=msg(
                "A <meld>meld</meld> of {size} cards is {noun, a}. It earns a bonus.", size=number(size), noun=noun
            ),
            facts=(settings.kinds, settings.canasta_size),
            guidance="arrow",
        ),
        Plan(
            "dirty-canasta",
            capital(in_form(dirty, "a")),
            Setup("JK 8 5", f"A*3 / {one_short(settings, 'Q')}"),
            teaches="canasta book-score",
            say=msg("You have no queen, but you can still make {noun, a}. Make it.", noun=noun),
            goal="make a canasta",
            solution="meld JK on Q",
            wrong="meld JK on A",
            success=msg("A <wild_card>wild card</wild_card> makes it {dirty, a}.", dirty=dirty),
            facts=settings.kinds,
            after=questions.bonus,
            before=predict(
                "canasta",
                msg("Can a <wild_card>wild card</wild_card> finish {noun, a}?", noun=noun),
                "meld JK on Q",
                "make a canasta",
            ),
            when=dirty_possible(settings),
        ),
        Plan(
            "clean-canasta",
            capital(in_form(clean, "a")),
            Setup("J*2 2 9 4", f"J*{size - 2}", canastas=first_book(settings)),
            teaches="canasta book-score",
            say=msg("Turn your <side>side</side>'s jacks into {clean, a}.", clean=clean),
            goal="make a clean canasta",
            solution="meld J*2",
            wrong="meld J 2",
            success=msg(
                "{clean, a} has no <wild_card>wild cards</wild_card>. Save them for another <meld>meld</meld>.",
                clean=clean,
            ),
            facts=settings.kinds,
            after=questions.bonus,
        ),
    ]

"""The first stages: melds, the shape of a turn, wild cards and canastas."""

from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.drafts import Draft
from kingswidget.games.melds.teaching.goals import kept, made, melded, melded_any
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, dirty_possible, first_book, fits, one_short
from kingswidget.teaching.goals import all_of, did, turn_over


def melds() -> list[Draft]:
    return [
        Draft(
            "first-meld",
            "Your first meld",
            Setup("K*3 9 4"),
            teaches="meld-size",
            goal="Lay down your three kings.",
            test=melded("K*3"),
            solution="meld K*3",
            wrong="meld K*2",
            success="You did it! Three cards of one rank make a meld.",
            guidance="arrow",
        ),
        Draft(
            "add-a-card",
            "Make it longer",
            Setup("8 J 5", "A*3 / 8*3"),
            teaches="add-to-meld",
            goal="Your side has a meld of 8s. Add your 8 to it.",
            test=melded("8"),
            solution="meld 8",
            wrong="meld J",
            success="Once a meld is down, you can add one card at a time.",
            guidance="arrow",
        ),
        Draft(
            "no-runs",
            "No runs here",
            Setup("5H 6H 7H 9*3"),
            teaches="meld-rank",
            goal="There is just one meld in your hand. Lay it down.",
            test=melded_any,
            solution="meld 9*3",
            wrong="meld 5 6 7",
            success="The ranks must match, and suits do not matter. A run like 5, 6, 7 is no meld.",
        ),
        Draft(
            "no-pairs",
            "Is a pair enough?",
            Setup("J*2 6*3 4"),
            teaches="meld-size",
            goal="Start a new meld.",
            test=melded_any,
            solution="meld 6*3",
            wrong="meld J*2",
            success="A pair is too short. Keep it, and hope for one more.",
        ),
        Draft(
            "whose-meld",
            "Ours and theirs",
            Setup("Q 10 6 4", "A*3 / 10*3", theirs="Q*3"),
            teaches="add-to-meld",
            goal="Just one of your cards can go down. Meld it.",
            test=melded_any,
            solution="meld 10",
            wrong="meld Q",
            success="You add to your own side's melds, and never to theirs.",
            before=may("add-to-meld", "May you add your queen to the other side's queens?", "meld Q"),
        ),
        Draft(
            "partners",
            "Help your partner",
            Setup("J A 7 4", "A*3 / J*3", partner_opened=True),
            teaches="partners",
            goal="Your partner laid these melds. Add all the cards that fit.",
            test=melded("J A"),
            solution="meld J; meld A",
            wrong="meld J; discard 4",
            before=may("partners", "You have not melded yet. May you add to your partner's jacks?", "meld J"),
        ),
    ]


def turns() -> list[Draft]:
    return [
        Draft(
            "whole-turn",
            "A whole turn",
            Setup("Q*3 8 5", phase="draw"),
            teaches="turn",
            goal="Draw, meld your queens, then discard.",
            test=all_of(melded("Q*3"), did("discard")),
            solution="draw; meld Q*3; discard 5",
            wrong="draw; discard 5",
            success="That is a turn: draw, meld, discard.",
            guidance="watch",
        ),
        Draft(
            "no-meld",
            "Nothing to meld",
            Setup("K 10 7 4", phase="draw"),
            teaches="turn discard",
            goal="You have no meld this time. Draw, then discard.",
            test=did("discard"),
            solution="draw; discard 4",
            wrong="discard 4",
            success="You do not have to meld. You still draw and discard.",
            guidance="arrow",
        ),
        Draft(
            "draw-first",
            "First things first",
            Setup("9*3 K 6", phase="draw"),
            teaches="turn draw",
            goal="Your turn has just begun. Get your 9s on the table.",
            test=melded("9*3"),
            solution="draw; meld 9*3",
            wrong="meld 9*3",
            success="You get your new cards first. Then you may meld.",
            before=questions.how_many_drawn,
        ),
        Draft(
            "discard-last",
            "End your turn",
            Setup("10*3 J*2 5"),
            teaches="discard",
            goal="Meld what you can, and end your turn. Keep your pair.",
            test=all_of(melded("10*3"), did("discard"), kept("J*2")),
            solution="meld 10*3; discard 5",
            wrong="meld 10*3; discard J",
            success="The discard comes last. Let go of a card that has no match.",
            before=predict("discard", "Is your turn over once you discard?", "discard 5", turn_over),
        ),
    ]


def wild_cards(settings: Settings) -> list[Draft]:
    allowed = fits(settings, 2, 1)
    queens = "Q*2 2" if allowed else "Q*3"
    return [
        Draft(
            "wild-two",
            "Twos are wild",
            Setup("J*2 2 7 4"),
            teaches="wild-cards",
            goal="Use your two as a third jack.",
            test=melded("J*2 2"),
            solution="meld J*2 2",
            wrong="meld J*2",
            success="A two is wild. It can turn a pair into a meld.",
            guidance="watch",
            when=allowed,
        ),
        Draft(
            "wild-joker",
            "So are jokers",
            Setup("JK 6 4", "K*3 / 9*3"),
            teaches="wild-cards",
            goal="Add your joker to one of your side's melds.",
            test=melded("JK"),
            solution="meld JK on K",
            wrong="discard JK",
            success="A wild card takes the rank of the meld that you put it on.",
            guidance="arrow",
            when=allowed,
        ),
        Draft(
            "find-the-wild",
            "Find the wild card",
            Setup("8*2 2 K 6"),
            teaches="wild-cards",
            goal="Meld your pair of 8s. One more card can help.",
            test=melded("8*2"),
            solution="meld 8*2 2",
            wrong="meld 8*2 K",
            when=allowed,
            before=may("wild-cards", "Can a king stand in for an 8?", "meld 8*2 K"),
        ),
        Draft(
            "enough-naturals",
            "Not all wild",
            Setup(f"K JK 2 {queens} 4"),
            teaches="meld-naturals",
            goal="Meld your king or your queens. Only one of these can be done.",
            test=melded("Q*2"),
            solution=f"meld {queens}",
            wrong="meld K JK 2",
        ),
    ]


def canastas(settings: Settings) -> list[Draft]:
    size = settings.canasta_size
    return [
        Draft(
            "first-canasta",
            "Your first {noun}",
            Setup("K 9 4", f"K*{size - 1}"),
            teaches="canasta",
            goal="Add your king, to make a meld of {size} cards.",
            test=did("canasta"),
            solution="meld K",
            wrong="discard K",
            success="A meld of {size} cards is a {noun}. It earns a bonus.",
            facts=(settings.kinds, settings.canasta_size),
            guidance="arrow",
        ),
        Draft(
            "dirty-canasta",
            "A {dirty}",
            Setup("JK 8 5", f"A*3 / {one_short(settings, 'Q')}"),
            teaches="canasta book-score",
            goal="You have no queen, but you can still make a {noun}. Make it.",
            test=did("canasta"),
            solution="meld JK on Q",
            wrong="meld JK on A",
            success="A wild card makes it a {dirty}.",
            facts=settings.kinds,
            after=questions.bonus,
            before=predict("canasta", f"Can a wild card finish a {settings.noun}?", "meld JK on Q", did("canasta")),
            when=dirty_possible(settings),
        ),
        Draft(
            "clean-canasta",
            "A {clean}",
            Setup("J*2 2 9 4", f"J*{size - 2}", canastas=first_book(settings)),
            teaches="canasta book-score",
            goal="Turn your side's jacks into a {clean}.",
            test=made("clean"),
            solution="meld J*2",
            wrong="meld J 2",
            success="A {clean} has no wild cards. Save them for another meld.",
            facts=settings.kinds,
            after=questions.bonus,
        ),
    ]

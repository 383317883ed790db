"""How Hand, Knee, and Foot is taught: its stages, and the lessons that are its own."""

from kingswidget.games.melds.books import lessons as shared
from kingswidget.games.melds.ranks import SEVEN
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching.lessons import ending, melding, opening, pairs, pile, sevens
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, dirty_possible, one_short
from kingswidget.teaching.plan import Plan
from kingswidget.words import Words, msg, sentences


def stages(settings: Settings) -> dict[Words, list[Plan]]:
    return {
        msg("Make a meld"): melding.melds(),
        msg("Take a turn"): melding.turns(),
        msg("Wild cards"): melding.wild_cards(settings)
        + shared.counting_wilds(settings)
        + sevens.no_wilds(settings)
        + shared.wild_meld(settings),
        msg("Books"): melding.canastas(settings)
        + sevens.bonus(settings, "book-score")
        + _later_sevens(settings)
        + shared.books(settings),
        msg("Opening"): opening.lessons(settings),
        msg("Take the pile"): shared.taking(settings),
        msg("The frozen pile"): pairs.frozen(settings),
        msg("Threes"): pile.red_threes(settings) + shared.black_threes(),
        msg("Knee and foot"): _knee(settings) + shared.foot(settings),
        msg("Going out"): ending.going_out(settings) + shared.right_book(settings) + ending.stock(settings),
        msg("Ask your partner"): ending.asking(settings),
    }


def _later_sevens(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "later-sevens",
            msg("More sevens"),
            Setup("7*2 5*2 2 4", canastas=("sevens",) * settings.pure_until.get(SEVEN, 0)),
            teaches="no-wilds",
            say=msg(
                "Look at your <side>side</side>'s <book>books</book>. "
                "Then use your two to turn a pair into a <meld>meld</meld>."
            ),
            goal="meld 2 7*2",
            solution="meld 7*2 2",
            wrong="meld 5*2 2",
            success=msg(
                "Your <side>side</side> has its sevens, so more sevens may take a <wild_card>wild card</wild_card>. "
                "They will make a <dirty_book>dirty book</dirty_book>."
            ),
            before=may("no-wilds", msg("May you <meld>meld</meld> your sevens with your two?"), "meld 7*2 2"),
            when=settings.pure_until,
        ),
    ]


def _knee(settings: Settings) -> list[Plan]:
    if settings.knee_pickup == "empty_hand":
        return [
            Plan(
                "knee",
                msg("Earn your knee"),
                Setup("J*3 A"),
                teaches="knee",
                say=msg("Play out your hand, and pick up your <knee>knee</knee> in this turn."),
                goal="pick up the knee",
                solution="meld J*3; meld A",
                wrong="meld J*3; discard A",
                before=predict(
                    "knee",
                    msg(
                        "Say your last card is a <discard>discard</discard>. Do you get your <knee>knee</knee> at once?"
                    ),
                    "meld J*3; discard A",
                    "pick up the knee",
                ),
            ),
        ]
    return [
        Plan(
            "first-knee",
            msg("A book earns the knee"),
            Setup("9 Q 6", f"9*{settings.canasta_size - 1}"),
            teaches="knee",
            say=msg("Make your <side>side</side>'s first <book>book</book>, and watch your <knee>knee</knee>."),
            goal="pick up the knee",
            solution="meld 9",
            wrong="discard 9",
            success=sentences(
                msg("Your <knee>knee</knee> joins the cards in your hand, and your turn goes on."),
                msg("Your partner gets the <knee>knee</knee> now too.") if settings.knees_together else "",
            ),
            facts=settings.knees_together,
            guidance="watch",
        ),
        Plan(
            "knee",
            msg("Earn your knee"),
            Setup("JK J*3 4 6", one_short(settings, "10")),
            teaches="knee",
            say=msg("Pick up your <knee>knee</knee> in this turn."),
            goal="pick up the knee",
            solution="meld JK on 10",
            wrong="meld J*3 JK",
            when=dirty_possible(settings),
            before=predict(
                "knee",
                msg("Must your hand be empty before you get your <knee>knee</knee>?"),
                "meld JK on 10",
                "pick up the knee",
                unless=True,
            ),
        ),
        Plan(
            "keep-for-knee",
            msg("No book, no knee"),
            Setup("A 8 K", ending.TWO_MELDS),
            teaches="keep-two",
            say=msg(
                "Your <side>side</side> has no <book>book</book> yet. "
                "<meld>Meld</meld> as much as you may, then <discard>discard</discard>."
            ),
            goal=ending.ONE_OF_TWO,
            solution="meld A; discard K",
            wrong="meld A, 8",
            success=msg(
                "An empty hand does not earn the <knee>knee</knee>. "
                "Keep two cards until your <side>side</side> has a <book>book</book>."
            ),
        ),
    ]

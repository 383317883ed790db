"""How Hand, Knee, and Foot is taught: its stages, and the lessons that are its own."""

from kingswidget.games.melds.checks import KEPT
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.drafts import Draft
from kingswidget.games.melds.teaching.goals import made, melded, on_top, went_out
from kingswidget.games.melds.teaching.lessons import ending, melding, opening, pile
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, dirty_possible, first_book, one_short, ready
from kingswidget.teaching.goals import LEARNER, Test, did, hand_empty


def stages(settings: Settings) -> dict[str, list[Draft]]:
    return {
        "Make a meld": melding.melds(),
        "Take a turn": melding.turns(),
        "Wild cards": melding.wild_cards(settings) + _wild_cards(),
        "Books": melding.canastas(settings) + _books(settings),
        "Opening": opening.lessons(settings),
        "Take the pile": pile.taking(settings) + _taking(settings),
        "Threes": pile.red_threes(settings) + _black_threes(),
        "Knee and foot": _knee(settings) + _foot(settings),
        "Going out": ending.going_out(settings) + _right_book(settings) + ending.stock(settings),
        "Ask your partner": ending.asking(settings),
    }


def _wild_cards() -> list[Draft]:
    return [
        Draft(
            "outnumber",
            "Count the wild cards",
            Setup("JK 9 4", "K*2 2 / Q*3"),
            teaches="meld-naturals",
            goal="Add your joker to a meld that has room for it.",
            test=melded("JK"),
            solution="meld JK on Q",
            wrong="meld JK on K",
            success="A tie is not enough. The natural cards must be ahead.",
        ),
        Draft(
            "pure-ranks",
            "Sevens and fives",
            Setup("7*2 5*2 9*2 2"),
            teaches="no-wilds",
            goal="Use your two to turn one of your pairs into a meld.",
            test=melded("2 9*2"),
            solution="meld 9*2 2",
            wrong="meld 7*2 2",
        ),
        Draft(
            "wild-meld",
            "All wild",
            Setup("2*2 JK 8 4", "7*3"),
            teaches="wild-meld",
            goal="Meld all of your wild cards.",
            test=melded("2*2 JK"),
            solution="meld 2*2 JK",
            wrong="meld JK on 7",
            before=may("wild-meld", "May three wild cards make a meld with no natural card?", "meld 2*2 JK"),
        ),
    ]


def _books(settings: Settings) -> list[Draft]:
    short = settings.canasta_size - 1
    return [
        Draft(
            "book-of-sevens",
            "A book of sevens",
            Setup("7 2 9 4", f"7*{short}"),
            teaches="book-score no-wilds",
            goal="Finish your side's book of sevens.",
            test=made("sevens"),
            solution="meld 7",
            wrong="meld 2 on 7",
            after=questions.bonus,
        ),
        Draft(
            "wild-book",
            "A wild book",
            Setup("JK 8 6", f"A*3 / W*{short}"),
            teaches="book-score wild-meld",
            goal="Finish your side's wild book.",
            test=made("wild"),
            solution="meld JK",
            wrong="meld JK on A",
            success="Each kind of book has a bonus of its own.",
            after=questions.bonus,
        ),
        Draft(
            "closed-book",
            "A book is closed",
            Setup("K*2 9 4", f"K*{short}"),
            teaches="closed-book",
            goal="You hold two kings. Make a book of kings.",
            test=did("canasta"),
            solution="meld K",
            wrong="meld K*2",
            success="A book stops at {size} cards. Save your other king for a new meld.",
            facts=settings.canasta_size,
        ),
    ]


def _taking(settings: Settings) -> list[Draft]:
    return [
        Draft(
            "take-pair",
            "It takes a pair",
            Setup("K*2 2 9 4", pile="6 8 K", phase="draw"),
            teaches="take-pair",
            goal="Take the pile. Which two cards will do it?",
            test=did("take"),
            solution="take K*2",
            wrong="take K 2",
        ),
        Draft(
            "take-limit",
            "No room for three more",
            Setup("Q*2 9 4", f"Q*{settings.canasta_size - 2}", pile="6 J Q", phase="draw"),
            teaches="take-limit",
            goal="Count your side's queens. Then start your turn.",
            test=did("draw"),
            solution="draw",
            wrong="take Q*2",
        ),
    ]


def _black_threes() -> list[Draft]:
    return [
        Draft(
            "black-threes",
            "Black threes",
            Setup("3*3 K*2"),
            teaches="black-threes",
            goal="Get rid of a black three.",
            test=on_top("3"),
            solution="discard 3",
            wrong="meld 3*3",
        ),
    ]


def _knee(settings: Settings) -> list[Draft]:
    if settings.knee_pickup == "empty_hand":
        return [
            Draft(
                "knee",
                "Earn your knee",
                Setup("J*3 A"),
                teaches="knee",
                goal="Play out your hand, and pick up your knee in this turn.",
                test=did("knee"),
                solution="meld J*3; meld A",
                wrong="meld J*3; discard A",
                before=predict(
                    "knee",
                    "Say your last card is a discard. Do you get your knee at once?",
                    "meld J*3; discard A",
                    _picked_up("knee"),
                ),
            ),
        ]
    return [
        Draft(
            "first-knee",
            "A book earns the knee",
            Setup("9 Q 6", f"9*{settings.canasta_size - 1}"),
            teaches="knee",
            goal="Make your side's first book, and watch your knee.",
            test=did("knee"),
            solution="meld 9",
            wrong="discard 9",
            success="Your knee joins the cards in your hand, and your turn goes on.",
            guidance="watch",
        ),
        Draft(
            "knee",
            "Earn your knee",
            Setup("JK J*3 4 6", one_short(settings, "10")),
            teaches="knee",
            goal="Pick up your knee in this turn.",
            test=did("knee"),
            solution="meld JK on 10",
            wrong="meld J*3 JK",
            when=dirty_possible(settings),
            before=predict(
                "knee",
                "Must your hand be empty before you get your knee?",
                "meld JK on 10",
                lambda attempt: not did("knee")(attempt),
            ),
        ),
        Draft(
            "keep-for-knee",
            "No book, no knee",
            Setup("A 8 K", ending.TWO_MELDS),
            teaches="keep-two",
            goal="Your side has no book yet. Meld as much as you may, then discard.",
            test=ending.ONE_OF_TWO,
            solution="meld A; discard K",
            wrong="meld A, 8",
            success="An empty hand does not earn the knee. Keep two cards until your side has a book.",
        ),
    ]


def _picked_up(heap: str) -> Test:
    return lambda attempt: any(event.kind == heap and event.seat == LEARNER for event in attempt.events)


def _foot(settings: Settings) -> list[Draft]:
    # A foot of one card can be picked up only by a side that could go out with it.
    book = first_book(settings) if settings.foot_size >= KEPT else ready(settings, "").canastas
    return [
        Draft(
            "foot",
            "Into your foot",
            Setup("Q*3 A", canastas=book, picked_up=1),
            teaches="foot",
            goal="You have had your knee. Pick up your foot in this turn.",
            test=_picked_up("foot"),
            solution="meld Q*3; meld A",
            wrong="meld Q*3; discard A",
            success="You melded your last card, so you play on with your foot at once.",
        ),
        Draft(
            "foot-later",
            "Wait for your foot",
            Setup("K*3 9", canastas=book, picked_up=1),
            teaches="foot",
            goal="Play all the cards in your hand.",
            test=hand_empty,
            solution="meld K*3; discard 9",
            wrong="discard 9",
            success="A discard ends your turn. You pick up your foot as your next turn starts.",
            before=predict(
                "foot",
                "Say your last card is a discard. Do you get your foot at once?",
                "meld K*3; discard 9",
                _picked_up("foot"),
            ),
        ),
    ]


def _right_book(settings: Settings) -> list[Draft]:
    if not settings.goals["dirty"]:
        return []
    return [
        Draft(
            "right-book",
            "The right kind of book",
            ready(settings, "K 2", f"K*{settings.canasta_size - 1}", lacking="dirty"),
            teaches="canastas-needed",
            goal="See which book your side still lacks. Make it, and go out.",
            test=went_out,
            solution="meld 2 on K; discard K",
            wrong="meld K",
            success="The kind of book matters. A spare clean book cannot stand in for a dirty one.",
        ),
    ]

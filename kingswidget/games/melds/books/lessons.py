"""The lessons that the games with a foot share."""

from kingswidget.engine.card_words import RANK_WORDS
from kingswidget.engine.cards import QUEEN
from kingswidget.games.melds.checks import KEPT
from kingswidget.games.melds.nouns import WILD_CARD
from kingswidget.games.melds.phrases import number
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.lessons import pairs, pile
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, first_book, fits, ready
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg, sentences

# Kings that can take no more wild cards, and why.
_FULL = {
    "twice": (
        "K*3 2",
        msg(
            "Each <wild_card>wild card</wild_card> needs two <natural_card>natural cards</natural_card>. "
            "Your kings need one more king first."
        ),
    ),
    "outnumber": ("K*2 2", msg("A tie is not enough. The <natural_card>natural cards</natural_card> must be ahead.")),
    "half": ("K*2 2*2", msg("A tie is fine, but the <wild_card>wild cards</wild_card> may not be ahead.")),
}


def counting_wilds(settings: Settings) -> list[Plan]:
    kings, why = _FULL[settings.wild_mix]
    return [
        Plan(
            "outnumber",
            msg("Count the wild cards"),
            Setup("JK 9 4", f"{kings} / Q*3"),
            teaches="meld-naturals",
            say=msg("Add your joker to a <meld>meld</meld> that has room for it."),
            goal="meld JK",
            solution="meld JK on Q",
            wrong="meld JK on K",
            success=why,
            facts=settings.wild_mix,
        ),
    ]


def wild_meld(settings: Settings) -> list[Plan]:
    rank, wilds = ("9", "2") if fits(settings, 3, 3) else ("7", "")
    return [
        Plan(
            "wild-meld",
            msg("All wild"),
            Setup("2*2 JK 8 4", f"{rank}*3 {wilds}"),
            teaches="wild-meld",
            say=msg("<meld>Meld</meld> all of your <wild_card>wild cards</wild_card>."),
            goal="meld 2*2 JK",
            solution="meld 2*2 JK",
            wrong=f"meld JK on {rank}",
            before=may(
                "wild-meld",
                msg(
                    "May three <wild_card>wild cards</wild_card> make a <meld>meld</meld> with no "
                    "<natural_card>natural card</natural_card>?"
                ),
                "meld 2*2 JK",
            ),
        ),
    ]


def books(settings: Settings) -> list[Plan]:
    short = settings.canasta_size - 1
    return [
        Plan(
            "wild-book",
            msg("A wild book"),
            Setup("JK 8 6", f"A*3 / W*{short}"),
            teaches="book-score wild-meld",
            say=msg("Finish your <side>side</side>'s <wild_book>wild book</wild_book>."),
            goal="make a wild book",
            solution="meld JK",
            wrong="meld JK on A",
            success=msg("Each kind of <book>book</book> has a bonus of its own."),
            when=settings.wild_melds,
            after=questions.bonus,
        ),
        Plan(
            "closed-book",
            msg("A book is closed"),
            Setup("K*2 9 4", f"K*{short}"),
            teaches="closed-book",
            say=msg("You hold two kings. Make a <book>book</book> of kings."),
            goal="make a canasta",
            solution="meld K",
            wrong="meld K*2",
            success=msg(
                "A <book>book</book> stops at {size} cards. Save your other king for a new <meld>meld</meld>.",
                size=number(settings.canasta_size),
            ),
            facts=settings.canasta_size,
        ),
    ]


def taking(settings: Settings) -> list[Plan]:
    return [*pairs.no_pair(settings), *pile.taking(settings), *pairs.always(), _no_room(settings)]


def _no_room(settings: Settings) -> Plan:
    """Only a take that needs a pair can overfill a meld. Where no natural card needs one, a wild card does."""
    card, cards = ("2", WILD_CARD) if settings.pair_needed == "never" else ("Q", RANK_WORDS[QUEEN])
    under = "6 2" if settings.pair_needed == "frozen" else "6 J"
    return Plan(
        "take-limit",
        msg("No room for three more"),
        Setup(f"{card}*2 9 4", f"{card}*{settings.canasta_size - 2}", pile=f"{under} {card}", phase="draw"),
        teaches="take-limit",
        say=msg("Count your <side>side</side>'s {cards, many}. Then start your turn.", cards=cards),
        goal="draw",
        solution="draw",
        wrong=f"take {card}*2",
    )


def black_threes() -> list[Plan]:
    return [
        Plan(
            "black-threes",
            msg("Black threes"),
            Setup("3*3 K*2"),
            teaches="black-threes",
            say=msg("Get rid of a <black_three>black three</black_three>."),
            goal="discard 3",
            solution="discard 3",
            wrong="meld 3*3",
        ),
    ]


def foot(settings: Settings) -> list[Plan]:
    # A foot of one card can be picked up only by a side that could go out with it.
    tiny = settings.reserves[FOOT] < KEPT
    book = ready(settings, "").canastas if tiny else first_book(settings)
    return [
        Plan(
            "foot",
            msg("Into your foot"),
            Setup("Q*3 A", canastas=book, picked_up=[KNEE]),
            teaches="foot",
            say=sentences(
                msg("You have had your <knee>knee</knee>.") if KNEE in settings.reserves else "",
                msg("Pick up your <foot>foot</foot> in this turn."),
            ),
            goal="pick up the foot",
            solution="meld Q*3; meld A",
            wrong="meld Q*3; discard A",
            success=msg("You melded your last card, so you play on with your <foot>foot</foot> at once."),
            when=not (tiny and settings.partners_in_foot),
        ),
        Plan(
            "foot-later",
            msg("Wait for your foot"),
            Setup("K*3 9", canastas=book, picked_up=[KNEE]),
            teaches="foot",
            say=msg("Play all the cards in your hand."),
            goal="empty the hand",
            solution="meld K*3; discard 9",
            wrong="discard 9",
            success=msg(
                "A <discard>discard</discard> ends your turn. You pick up your <foot>foot</foot> as your next turn "
                "starts."
            ),
            before=predict(
                "foot",
                msg("Say your last card is a <discard>discard</discard>. Do you get your <foot>foot</foot> at once?"),
                "meld K*3; discard 9",
                "pick up the foot",
            ),
        ),
    ]


def right_book(settings: Settings) -> list[Plan]:
    if not settings.goals["dirty"]:
        return []
    return [
        Plan(
            "right-book",
            msg("The right kind of book"),
            ready(settings, "K 2", f"K*{settings.canasta_size - 1}", lacking="dirty"),
            teaches="canastas-needed",
            say=msg(
                "See which <book>book</book> your <side>side</side> still lacks. Make it, and <go_out>go out</go_out>."
            ),
            goal="go out",
            solution="meld 2 on K; discard K",
            wrong="meld K",
            success=msg(
                "The kind of <book>book</book> matters. A spare <clean_book>clean book</clean_book> cannot stand in "
                "for a dirty one."
            ),
        ),
    ]

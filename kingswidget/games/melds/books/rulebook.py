"""The rules and terms that the games with a foot word in the same way."""

from functools import partial

from kingswidget.engine.glossary import GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.phrases import canasta_name, number
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import Settings
from kingswidget.words import Words, listed, msg, sentences

_shared = partial(Clause, family="melds")

_MIXES = {
    "twice": (
        msg("Twice as many natural"),
        msg(
            "A <meld>meld</meld> of a <rank>rank</rank> needs at least two <natural_card>natural cards</natural_card> "
            "for each <wild_card>wild card</wild_card>."
        ),
    ),
    "outnumber": (
        msg("More natural than wild"),
        msg(
            "A <meld>meld</meld> of a <rank>rank</rank> needs more <natural_card>natural cards</natural_card> than "
            "<wild_card>wild cards</wild_card>."
        ),
    ),
    "half": (
        msg("Up to half wild"),
        msg(
            "A <meld>meld</meld> of a <rank>rank</rank> may not have more <wild_card>wild cards</wild_card> than "
            "<natural_card>natural cards</natural_card>."
        ),
    ),
}
LAID_THREES = _shared(
    "red-three",
    msg("Red threes"),
    msg("When a <red_three>red three</red_three> reaches your hand, it goes on the table. Draw a new card."),
)
BOOKS = msg(
    "{size} cards make a <meld>meld</meld> a <book>book</book>. "
    "A <clean_book>clean book</clean_book> has no <wild_card>wild cards</wild_card>, and a <dirty_book>dirty "
    "book</dirty_book> has some."
)


def melding(settings: Settings) -> list[Clause]:
    title, text = _MIXES[settings.wild_mix]
    said = sentences(
        text, "" if settings.wild_melds else msg("<wild_card>Wild cards</wild_card> alone make no <meld>meld</meld>.")
    )
    naturals = _shared("meld-naturals", title, said, (settings.wild_mix, settings.wild_melds))
    return [common.MELD_RANK, common.MELD_SIZE, common.WILD_CARDS, naturals]


def adding(settings: Settings) -> list[Clause | None]:
    text = msg(
        "You may add cards to your own <side>side</side>'s <meld>melds</meld>. "
        "A side has {closing, select, yes {one <open_meld>open meld</open_meld> of a <rank>rank</rank>, until it is a "
        "<book>book</book>} other {one meld of a <rank>rank</rank>}}.",
        closing=settings.canastas_close,
    )
    return [
        when(
            settings.wild_melds,
            _shared(
                "wild-meld",
                msg("A meld of wild cards"),
                msg("<wild_card>Wild cards</wild_card> alone can make a <meld>meld</meld> of their own."),
            ),
        ),
        _shared("add-to-meld", msg("Add to a meld"), text, settings.canastas_close),
    ]


def closed_book(settings: Settings, *, ours: bool) -> Clause | None:
    text = msg(
        "A <book>book</book> takes no more cards. Your <side>side</side> may start a new <meld>meld</meld> of that "
        "<rank>rank</rank>{ours}.",
        ours=OUR_RULING if ours else "",
    )
    return when(settings.canastas_close, _shared("closed-book", msg("A book is closed"), text, ours=ours))


def worth(settings: Settings) -> list[Clause]:
    """What books and cards score, and what it takes to open."""
    points = settings.canasta_points
    earns = msg("{book, a} earns {points}.")
    text = sentences(*(earns(book=canasta_name(settings, kind), points=each) for kind, each in points.items()))
    books = _shared("book-score", msg("What books earn"), text, tuple(points.items()))
    return [books, common.card_values(settings), common.opening(settings)]


def taking(settings: Settings) -> list[Clause | None]:
    size, blocked = (
        settings.canasta_size,
        msg("No one can take the <pile>pile</pile> while a <wild_card>wild card</wild_card> or a three is on top."),
    )
    if settings.wild_take:
        blocked = msg("A three on top, red or black, keeps everyone from taking the <pile>pile</pile>.")
    no_room = msg(
        "You may not take the <pile>pile</pile> if that would put more than {size} cards in a <meld>meld</meld>{ours}.",
        ours=OUR_RULING,
        size=number(size),
    )
    pairs = settings.pair_needed != "never" or settings.wild_take
    return [
        common.take_pile(settings),
        common.take_pair(settings),
        common.TAKE_OPENING,
        _shared("blocked-pile", msg("A blocked pile"), blocked, settings.wild_take),
        *common.freezing(settings),
        when(
            settings.canastas_close and pairs,
            _shared("take-limit", msg("No room in the meld"), no_room, size, ours=True),
        ),
    ]


def black_threes(settings: Settings) -> Clause:
    _, cost = settings.three_penalties or (0, 0)
    text = msg("<black_three>Black threes</black_three> are never melded. Each one left over costs {cost}.", cost=cost)
    return _shared("black-threes", msg("Black threes"), text, cost)


def keep_two(*, for_knee: bool, in_foot: object) -> Clause | None:
    said = [
        msg("A <meld>meld</meld> or a take must leave you two cards until you get your <knee>knee</knee>.")
    ] * for_knee
    said += [
        msg(
            "In your <foot>foot</foot>, a <meld>meld</meld> or a take must leave you two cards until your "
            "<side>side</side> can <go_out>go out</go_out>."
        )
    ] * bool(in_foot)
    return when(said, _shared("keep-two", msg("Keep two cards"), sentences(*said), (for_knee, bool(in_foot))))


def ending(settings: Settings, score: Words, *, ours: bool) -> list[Clause]:
    """From going out to the end of the match. `score` is the text of the rule for the score."""
    empty = msg(
        "The <round>round</round> ends if a turn starts with {n, plural, one {no cards} other {fewer than {least} "
        "cards}} in the <stock>stock</stock>{ours}.",
        ours=OUR_RULING,
        n=settings.least_stock,
        least=number(settings.least_stock),
    )
    return [
        common.ROUND_ENDS,
        *common.asking(settings, ours=True),
        _shared("empty-stock", msg("When the stock runs out"), empty, settings.least_stock, ours=True),
        Clause("score", msg("The score"), score),
        common.next_round(ours=ours),
        common.match(settings),
    ]


def terms(settings: Settings) -> dict[str, GlossaryEntry]:
    if settings.canastas_close:
        book = msg(
            "A <meld>meld</meld> of {size} cards. It takes no more. It is also called a <canasta>canasta</canasta>."
        )
    else:
        book = msg("A <meld>meld</meld> of {size} cards or more. It is also called a <canasta>canasta</canasta>.")
    clean = [msg("A <book>book</book> with no <wild_card>wild cards</wild_card>.")]
    if kinds := [settings.kind_names[kind] for kind in settings.pure_ranks.values()]:
        clean.append(
            msg(
                "<book>Books</book> of {kinds} do not count as <clean_book>clean books</clean_book>.",
                kinds=listed(kinds),
            )
        )
    found = common.terms(settings) | {
        "book": GlossaryEntry(msg("Book", "a term"), book(size=number(settings.canasta_size))),
        "clean book": GlossaryEntry(msg("Clean book", "a term"), sentences(*clean)),
        "dirty book": GlossaryEntry(msg("Dirty book", "a term"), msg("A book with both natural cards and wild cards.")),
    }
    if settings.wild_melds:
        found["wild book"] = GlossaryEntry(msg("Wild book", "a term"), msg("A book of wild cards alone."))
    if settings.canastas_close:
        found["open meld"] = GlossaryEntry(
            msg("Open meld", "a term"), msg("A meld that is not yet a book, so it can take more cards.")
        )
    return found

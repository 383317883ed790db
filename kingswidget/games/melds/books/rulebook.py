"""The rules and terms that the games with a foot word in the same way."""

from functools import partial

from kingswidget.engine.card_words import CARD
from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OURS
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.phrases import canasta_name, number, some
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import Settings
from kingswidget.words import listed

_shared = partial(Clause, family="melds")

_MIXES = {
    "twice": ("Twice as many natural", "A meld of a rank needs at least two natural cards for each wild card."),
    "outnumber": ("More natural than wild", "A meld of a rank needs more natural cards than wild cards."),
    "half": ("Up to half wild", "A meld of a rank may not have more wild cards than natural cards."),
}
LAID_THREES = _shared(
    "red-three", "Red threes", "When a red three reaches your hand, it goes on the table. Draw a new card."
)


def melding(settings: Settings) -> list[Clause]:
    title, text = _MIXES[settings.wild_mix]
    text += " Wild cards alone make no meld." * (not settings.wild_melds)
    naturals = _shared("meld-naturals", title, text, (settings.wild_mix, settings.wild_melds))
    return [common.MELD_RANK, common.MELD_SIZE, common.WILD_CARDS, naturals]


def adding(settings: Settings) -> list[Clause | None]:
    melds = "one open meld of a rank, until it is a book" if settings.canastas_close else "one meld of a rank"
    text = f"You may add cards to your own side's melds. A side has {melds}."
    return [
        when(
            settings.wild_melds,
            _shared("wild-meld", "A meld of wild cards", "Wild cards alone can make a meld of their own."),
        ),
        _shared("add-to-meld", "Add to a meld", text, settings.canastas_close),
    ]


def closed_book(settings: Settings, *, ours: bool) -> Clause | None:
    text = f"A book takes no more cards. Your side may start a new meld of that rank{OURS[ours]}."
    return when(settings.canastas_close, _shared("closed-book", "A book is closed", text, ours=ours))


def worth(settings: Settings) -> list[Clause]:
    """What books and cards score, and what it takes to open."""
    points = settings.canasta_points
    text = " ".join(f"A {canasta_name(settings, kind)} earns {each:,}." for kind, each in points.items())
    books = _shared("book-score", "What books earn", text, tuple(points.items()))
    return [books, common.card_values(settings), common.opening(settings)]


def taking(settings: Settings) -> list[Clause | None]:
    size, blocked = settings.canasta_size, "No one can take the pile while a wild card or a three is on top."
    if settings.wild_take:
        blocked = "A three on top, red or black, keeps everyone from taking the pile."
    no_room = f"You may not take the pile if that would put more than {number(size)} cards in a meld (our ruling)."
    pairs = settings.pair_needed != "never" or settings.wild_take
    return [
        common.take_pile(settings),
        common.take_pair(settings),
        common.TAKE_OPENING,
        _shared("blocked-pile", "A blocked pile", blocked, settings.wild_take),
        *common.freezing(settings),
        when(settings.canastas_close and pairs, _shared("take-limit", "No room in the meld", no_room, size, ours=True)),
    ]


def black_threes(settings: Settings) -> Clause:
    _, cost = settings.three_penalties or (0, 0)
    text = f"Black threes are never melded. Each one left over costs {cost:,}."
    return _shared("black-threes", "Black threes", text, cost)


def keep_two(*, for_knee: bool, in_foot: object) -> Clause | None:
    said = ["A meld or a take must leave you two cards until you get your knee."] * for_knee
    said += ["In your foot, a meld or a take must leave you two cards until your side can go out."] * bool(in_foot)
    return when(said, _shared("keep-two", "Keep two cards", " ".join(said), (for_knee, bool(in_foot))))


def ending(settings: Settings, left: str, *, ours: bool) -> list[Clause]:
    """From going out to the end of the match. `left` names the heaps that count against a side."""
    short = "no cards" if settings.least_stock == 1 else f"fewer than {some(settings.least_stock, CARD)}"
    empty = f"The round ends if a turn starts with {short} in the stock (our ruling)."
    score = f"Add up your bonuses and the cards you melded. Take away the cards left in your side's {left}."
    return [
        common.ROUND_ENDS,
        *common.asking(settings, ours=True),
        _shared("empty-stock", "When the stock runs out", empty, settings.least_stock, ours=True),
        Clause("score", "The score", score),
        common.next_round(ours=ours),
        common.match(settings),
    ]


def terms(settings: Settings) -> dict[str, str]:
    size = number(settings.canasta_size)
    book = (
        f"A meld of {size} cards. It takes no more." if settings.canastas_close else f"A meld of {size} cards or more."
    )
    found = common.terms(settings) | {
        "book": f"{book} It is also called a canasta.",
        "clean book": "A book with no wild cards.",
        "dirty book": "A book with both natural cards and wild cards.",
    }
    if settings.wild_melds:
        found["wild book"] = "A book of wild cards alone."
    if settings.pure_ranks:
        found["clean book"] += f" Books of {listed(settings.pure_ranks.values())} do not count as clean books."
    if settings.canastas_close:
        found["open meld"] = "A meld that is not yet a book, so it can take more cards."
    return found

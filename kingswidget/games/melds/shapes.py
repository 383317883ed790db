"""What makes a meld, where a group of cards lands, and what a side's melds add up to."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Fault
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import Melds
from kingswidget.games.melds.ranks import (
    NATURAL_RANKS,
    RED_THREES,
    THREE,
    WILD,
    WILDS,
    naturals_first,
    rank_of,
    shape_of,
)
from kingswidget.games.melds.settings import ANY, FEWEST_NATURALS, SMALLEST_MELD, Settings

MIXED_RANKS = Fault("meld-rank", "mixed-ranks")
TOO_SHORT = Fault("meld-size", "too-short")
TOO_LONG = Fault("closed-book", "too-long")
ONLY_WILDS = Fault("meld-naturals", "only-wilds")
NO_MELD = Fault("add-to-meld", "no-meld")
FEW_NATURALS = Fault("meld-naturals", "few-naturals")
OUTNUMBERED = Fault("meld-naturals", "outnumbered")
OVER_HALF = Fault("meld-naturals", "over-half")
NOT_TWICE = Fault("meld-naturals", "not-twice")
SPOILS_CLEAN = Fault("clean-book", "spoils-clean")
MANY_WILDS = Fault("wild-limit", "many-wilds")
PURE_RANK = Fault("no-wilds", "pure-rank")
THREES_NEVER = Fault("black-threes", "threes-never")
RED_THREES_NEVER = Fault("red-three", "red-threes-never")
THREES_WILD = Fault("black-threes", "threes-wild")
THREES_MANY = Fault("black-threes", "threes-many")
_MOST_THREES = 4


def check_rank(rank: int, cards: Heap) -> Fault | None:
    for card in cards:
        if card.rank != rank and card not in WILDS:
            return MIXED_RANKS
    return None


def check_shape(settings: Settings, rank: int, naturals: int, wilds: int, books: int = 0) -> Fault | None:
    """May so many natural and wild cards lie on the table as a meld of this rank? `books` is from `books_of`."""
    if rank == THREE and (fault := _check_threes(settings, naturals, wilds)):
        return fault
    if wilds and rank in settings.pure_ranks and books < settings.pure_until.get(rank, books + 1):
        return PURE_RANK
    if not naturals and (rank != WILD or not settings.wild_melds):
        return ONLY_WILDS if rank == WILD else NO_MELD
    if naturals + wilds < SMALLEST_MELD:
        return TOO_SHORT
    if settings.canastas_close and naturals + wilds > settings.canasta_size:
        return TOO_LONG
    return None if rank == WILD else _check_wilds(settings, naturals, wilds)


def found_in(meld: Heap, fault: Fault) -> Fault:
    """A fault of shape, with the cards that have it. A shape cannot tell red threes from black ones."""
    red = fault == THREES_NEVER and not RED_THREES.isdisjoint(meld)
    return (RED_THREES_NEVER if red else fault).about(meld)


def _check_threes(settings: Settings, naturals: int, wilds: int) -> Fault | None:
    if settings.black_threes != "block":
        return THREES_NEVER if settings.black_threes == "never" else None
    return THREES_WILD if wilds else THREES_MANY if naturals > _MOST_THREES else None


def check_joining(settings: Settings, lying: tuple[int, int], wilds: int) -> Fault | None:
    """May so many wild cards join a meld with these numbers of natural and wild cards, whatever shape that makes?"""
    spoils = wilds and settings.clean_stays_clean and not lying[1] and is_complete(settings, lying[0])
    return SPOILS_CLEAN if spoils else None


def check_adding(
    settings: Settings, rank: int, lying: tuple[int, int], naturals: int, wilds: int, books: int = 0
) -> Fault | None:
    """May so many natural and wild cards be added to a meld of the shape `lying`?"""
    fault = check_joining(settings, lying, wilds)
    return fault or check_shape(settings, rank, lying[0] + naturals, lying[1] + wilds, books)


def books_of(settings: Settings, melds: Melds, rank: int) -> int:
    """How many of these melds are closed books of a rank. It is 0 wherever that makes no difference to a shape."""
    if rank not in settings.pure_until:
        return 0
    return sum(is_closed(settings, len(meld)) and rank_of(meld) == rank for meld in melds)


def _check_wilds(settings: Settings, naturals: int, wilds: int) -> Fault | None:
    match settings.wild_mix:
        case "half" if naturals < wilds:
            return OVER_HALF
        case "outnumber" if naturals <= wilds:
            return OUTNUMBERED
        case "twice" if naturals < 2 * wilds:
            return NOT_TWICE
    if naturals < FEWEST_NATURALS:
        return FEW_NATURALS
    if settings.wild_limit is not None and wilds > settings.wild_limit:
        return MANY_WILDS
    return None


def threes_come_last(settings: Settings) -> bool:
    """Are black threes melded only in going out?"""
    return settings.black_threes == "block"


@lru_cache(maxsize=16)
def starts(settings: Settings) -> tuple[set[int], set[int], bool]:
    """The ranks that three natural cards can start, those that a pair and a wild can, and whether three wilds meld."""
    return (
        {rank for rank in NATURAL_RANKS if not check_shape(settings, rank, SMALLEST_MELD, 0)},
        {rank for rank in NATURAL_RANKS if not check_shape(settings, rank, SMALLEST_MELD - 1, 1)},
        not check_shape(settings, WILD, 0, SMALLEST_MELD),
    )


@lru_cache(maxsize=16)
def opening_ranks(settings: Settings) -> set[int]:
    """The natural ranks that can count toward an opening which does not go out."""
    natural, mixed, _ = starts(settings)
    return (natural | mixed) - ({THREE} if threes_come_last(settings) else set())


def is_complete(settings: Settings, size: int) -> bool:
    return size >= settings.canasta_size


def is_closed(settings: Settings, size: int) -> bool:
    return settings.canastas_close and size >= settings.canasta_size


def has_canasta(settings: Settings, melds: Melds) -> bool:
    return bool(melds) and is_complete(settings, max(map(len, melds)))


def kind_of(settings: Settings, rank: int, wilds: int) -> str:
    """The kind of canasta that a meld is, or would be."""
    return "wild" if rank == WILD else "dirty" if wilds else settings.pure_ranks.get(rank, "clean")


def meld_kind(settings: Settings, meld: Heap) -> str:
    return kind_of(settings, rank_of(meld), shape_of(meld)[1])


def goal_met_by(settings: Settings, kind: str) -> str:
    return ANY if ANY in settings.goals else kind


def owed(settings: Settings, melds: Melds) -> list[str]:
    """The kind of each canasta that a side still lacks to go out."""
    return [*_owed(settings, melds)]


# This is cached because a bot asks it for nearly every card that it weighs.
@lru_cache(maxsize=16)
def _owed(settings: Settings, melds: Melds) -> list[str]:
    lacking = [kind for kind, number in settings.goals.items() for _ in range(number)]
    for meld in melds:
        if is_complete(settings, len(meld)) and (goal := goal_met_by(settings, meld_kind(settings, meld))) in lacking:
            lacking.remove(goal)
    return lacking


def open_melds(settings: Settings, melds: Melds) -> dict[int, Heap]:
    """By rank, the melds that can take more cards."""
    return {rank: melds[place] for rank, place in open_places(settings, melds).items()}


# This is cached because a side's melds are looked up many times between one change and the next.
@lru_cache(maxsize=16)
def open_places(settings: Settings, melds: Melds) -> Mapping[int, int]:
    """By rank, the index of each meld that can take more cards."""
    places, closes = {}, settings.canastas_close
    for place, meld in enumerate(melds):
        if not (closes and is_closed(settings, len(meld))):
            places[rank_of(meld)] = place
    return places


Landing = tuple[int, int]
"""Where a group went: the index and rank of its meld."""


def lay(settings: Settings, melds: Melds, groups: Iterable[Group]) -> tuple[Melds, list[Landing]]:
    """A side's melds once each group has joined the open meld of its rank, or started one. Nothing is checked."""
    after = [*melds]
    places = {**open_places(settings, melds)}
    landings = []
    for group in groups:
        rank = group.rank
        place = places.setdefault(rank, len(after))
        if place == len(after):
            after.append(())
        after[place] += group.cards
        if is_closed(settings, len(after[place])):
            del places[rank]
        landings.append((place, rank))
    # Sort each meld only once, however many groups a typed move adds to it.
    for place, _ in set(landings) if len(landings) > 1 else landings:
        after[place] = naturals_first(after[place])
    return tuple(after), landings

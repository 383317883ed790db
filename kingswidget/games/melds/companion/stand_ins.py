"""Cards that stand for those which were counted but not named, so that the engine can judge and score them."""

from kingswidget.engine.cards import CARDS, JK, RANK_CODES, Card, Heap
from kingswidget.games.melds.settings import Settings


def card_of(rank: int) -> Card:
    return CARDS[f"{RANK_CODES[rank]}S"]


def canasta_of(settings: Settings, kind: str) -> Heap:
    """The shortest canasta of a kind, with as few wild cards as it can have."""
    if kind == "wild":
        return (JK,) * settings.canasta_size
    card = next((card_of(rank) for rank, pure in settings.pure_ranks.items() if pure == kind), CARDS["KS"])
    return (card,) * (settings.canasta_size - 1) + (JK if kind == "dirty" else card,)

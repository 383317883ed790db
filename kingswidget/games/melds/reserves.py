"""The heaps that a player is dealt face down, and picks up later: a knee, and a foot."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kingswidget.engine.cards import Heap

KNEE, FOOT = "knee", "foot"
KEYS = {KNEE: "knees", FOOT: "feet"}
"""Each name that a reserve can have, in the order of picking up, and its key in a written position."""


class Reserve(NamedTuple):
    name: str
    cards: Heap


Reserves = tuple[Reserve, ...]
"""The reserves that one seat has yet to pick up, the next first. None of them is empty."""


def by_seat(players: int, heaps: Mapping[str, Sequence[Heap]]) -> tuple[Reserves, ...]:
    """Each seat's reserves, from a mapping of each reserve's name to its heaps by seat."""
    return tuple(
        tuple(Reserve(name, each[seat]) for name, each in heaps.items() if each[seat]) for seat in range(players)
    )


def heaps_of(reserves: Iterable[Reserves], name: str) -> tuple[Heap, ...]:
    """Each seat's reserve of that name. It is empty once it has been picked up."""
    return tuple(dict(own).get(name, ()) for own in reserves)


def as_written(names: Iterable[str], reserves: Sequence[Reserves]) -> dict[str, list[str]]:
    return {KEYS[name]: [" ".join(heap) for heap in heaps_of(reserves, name)] for name in names}

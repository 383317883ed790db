"""About what a miss cost, so that a review can lead with the worst."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.entry import Entry
from kingswidget.engine.moves import Event
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK, rank_of


class Cost(NamedTuple):
    # False if it was put right later, or went unpunished.
    for_good: bool
    points: int


def cost(kind: str, position: MeldPosition, cure: Sequence[Entry], rest: Sequence[Entry]) -> Cost:
    """`cure` is what the hints would have played from the position, and `rest` is how the round really went on."""
    settings, sides = position.settings, len(position.melds)
    ours = [event for entry in rest for event in entry.events if event.seat % sides == position.side]
    gained = {event.kind: event for event in cure[-1].events if event.seat == position.turn}
    match kind:
        case "out" | "ask":
            given_up = _lead(cure[-1].after, position) - _lead(rest[-1].after, position) if kind == "out" else 0
            return Cost(given_up > 0, max(given_up, settings.going_out_bonus))
        case "canasta":
            meld = gained[kind].about
            made_later = any(event.kind == kind and rank_of(event.about) == rank_of(meld) for event in ours)
            return Cost(not made_later, settings.canasta_points[shapes.meld_kind(settings, meld)])
        case "open":
            return Cost(not _happened(kind, ours), _worth(position, gained[kind].about))
        case "take":
            return Cost(True, _worth(position, checks.buried(position) + position.discard[-1:]))
        case "gift":
            was_taken = any(event.kind == "take" for entry in rest[1:2] for event in entry.events)
            return Cost(was_taken, _worth(position, position.discard))
        case "wild":
            thrown = rest[0].events[0].cards
            return Cost(True, settings.points(thrown) + settings.canasta_points["dirty"] // 2)
    own = [event for event in ours if event.seat == position.turn]
    return Cost(not _happened(kind, own), _worth(position, PACK) * len(gained[kind].cards) // len(PACK))


def _happened(kind: str, events: Sequence[Event]) -> bool:
    return any(event.kind == kind for event in events)


def _worth(position: MeldPosition, cards: Heap) -> int:
    """Their points, and for each card half of its share in a dirty canasta, since not all will end up in one."""
    settings = position.settings
    return settings.points(cards) + len(cards) * settings.canasta_points["dirty"] // (2 * settings.canasta_size)


def _lead(after: Any, position: MeldPosition) -> int:
    """How far ahead of the best other side the player's side is in what has been scored since the position."""
    points: list[int] = [now - then for now, then in zip(after.scores, position.scores, strict=True)]
    return points.pop(position.side) - max(points)

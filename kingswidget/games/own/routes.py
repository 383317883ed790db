"""Where the cards went in a `CardGame`'s move, worked out from the positions before and after it."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.own.calls import Outcome
from kingswidget.games.own.position import OwnPosition

STOCK = "stock"

Place = int | str
"""A seat's hand, the stock, or a pile by its name."""


class Route(NamedTuple):
    source: Place
    target: Place
    # The target is a face-up pile, which the cards left again in the same move.
    passing: bool = False


def _places(position: OwnPosition) -> dict[Place, Heap]:
    return {**dict(enumerate(position.hands)), STOCK: position.stock, **dict(position.piles)}


def _journeys(before: OwnPosition, outcome: Outcome) -> list[tuple[Card, list[Place]]]:
    """Each card that moved, and the places where it lay, in order."""
    was, now = _places(before), _places(outcome.position)
    changed = [place for place in was | now if was.get(place) != now.get(place)]
    change = {place: (Counter(was.get(place, ())), Counter(now.get(place, ()))) for place in changed}
    left = [(card, place) for place, (old, new) in change.items() for card in (old - new).elements()]
    journeys: list[tuple[Card, list[Place]]] = []
    for target, (old, new) in change.items():
        for card in (new - old).elements():
            _, source = left.pop(next(index for index, (each, _) in enumerate(left) if each == card))
            journeys.append((card, [source, target]))
    for card, pile in outcome.passed:
        stops = next((stops for each, stops in journeys if each == card and pile not in stops), None)
        if stops is None:
            # The card is back where it began. If it has a twin, naming a place might give the twin away.
            homes = [place for place, heap in was.items() for each in heap if each == card]
            stops = homes * 2 if len(homes) == 1 else [pile]
            journeys.append((card, stops))
        stops.insert(-1, pile)
    # Cards that passed through a pile are told in the order in which they came to it.
    order = {card: index for index, (card, _) in enumerate(outcome.passed)}
    return sorted(journeys, key=lambda journey: order.get(journey[0], -1))


def routes(before: OwnPosition, outcome: Outcome) -> dict[Route, list[Card]]:
    """The cards that went from each place to each other place. Cards that were only shown go from a pile to itself."""
    found: dict[Route, list[Card]] = {}
    for card, stops in _journeys(before, outcome):
        for leg, (source, target) in enumerate(pairwise(stops), start=2):
            found.setdefault(Route(source, target, leg < len(stops) or source == target), []).append(card)
    # A card that seems to go from a pile to a hand, while that pile refills the stock, was drawn from the new stock.
    for route in list(found):
        refill = Route(route.source, STOCK)
        if isinstance(route.source, str) and isinstance(route.target, int) and refill in found:
            found[refill] += found[route]
            found.setdefault(Route(STOCK, route.target), []).extend(found.pop(route))
    return found

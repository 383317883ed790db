"""A table while it is being laid out, and the written position that it comes to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from kingswidget.app.maker.stored import Laid
from kingswidget.engine.cards import UNSEEN, Card, Heap, in_order, shuffled
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import LARGEST_NUMBER, InputError, is_within
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.written import Basics, PositionError, Written
from kingswidget.teaching.words import card_named
from kingswidget.ui.places import OWN_HAND, STOCK, Place, row
from kingswidget.ui.tabletops import places_for
from kingswidget.words import Words, msg

IN_PLACE = msg("{place}: {fault}")


def _heap(text: str) -> Heap:
    return tuple(card_named(word) or UNSEEN for word in text.replace(",", " ").split())


def _flattened(path: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, Mapping | list | tuple):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _flattened(f"{path}/{str(key).upper()}", inner)


def laid_from(rules: RuleSet, position: object) -> Laid:
    """Lay out as much of a written position as can be read. It may have mistakes or face-down cards."""
    written, definition = dict(position) if isinstance(position, Mapping) else {}, definition_of(rules)
    stock_given = STOCK in written
    with suppress(InputError):
        written = definition.write(definition.read(rules, written, 0))
    if not stock_given:
        written.pop(STOCK, None)
    keys = (*places_for(rules).written({}), STOCK)
    heaps = {path: text for key in keys for path, text in _flattened(key, written.pop(key, None))}
    named = sum(len(_heap(text)) for text in heaps.values())
    rest = not stock_given or named == len(definition.deck(rules))
    if rest and UNSEEN in heaps.get(STOCK, ""):
        del heaps[STOCK]
    return Laid(heaps, rest, written)


def empty_table(rules: RuleSet) -> Laid:
    spread = Spread(rules, Laid({OWN_HAND: ""}, facts={"phase": "play"}))
    spread.deal_the_rest()
    return spread.laid


def from_seat_to_move(rules: RuleSet, written: Written) -> Written:
    """Rotate a written position so that the seat to move becomes the pupil's."""
    turn = written["turn"]

    def turned(key: str, value: Any) -> Any:
        # Each list has an entry for each seat, or for each side.
        if isinstance(value, list):
            return value[turn % len(value) :] + value[: turn % len(value)]
        return (value - turn) % rules.players if key in ("turn", "went_out") and value is not None else value

    return {key: value for key, given in written.items() if (value := turned(key, given)) is not None}


def fault_in(rules: RuleSet, position: object) -> Words:
    """What the game's own reader finds wrong with a position, if anything."""
    try:
        definition_of(rules).read(rules, position, 0)
    except PositionError as error:
        places = places_for(rules).every({}) if error.place else []
        names = [place.name for place in places if f"{place.key}/".startswith(f"{error.place}/")]
        return IN_PLACE(place=names[0], fault=error.on_screen) if names else error.on_screen
    except InputError as error:
        return error.words
    return ""


class Spread:
    """Edits a `Laid`. It knows how many copies of each card exist, and leaves every rule to the game's reader."""

    def __init__(self, rules: RuleSet, laid: Laid) -> None:
        self.rules, self.laid, self.layout = rules, laid, places_for(rules)
        self.deck = Counter(definition_of(rules).deck(rules))

    @property
    def places(self) -> list[Place]:
        return self.layout.every({key: _heap(text) for key, text in self.laid.heaps.items()})

    @property
    def heaps(self) -> dict[str, Heap]:
        return {place.key: self.at(place.key) for place in self.places}

    def at(self, key: str) -> Heap:
        return _heap(self.laid.heaps.get(key, ""))

    def put(self, key: str, cards: Iterable[Card]) -> None:
        self.laid.heaps[key] = " ".join(cards)

    def deal_the_rest(self) -> None:
        """Fill each hidden place that has not been laid out yet with face-down cards."""
        for place in self.places:
            if place.hidden and place.key not in self.laid.heaps:
                self.put(place.key, [UNSEEN] * place.hidden)

    def add(self, place: Place, card: Card) -> Place | None:
        """Add a card to a place. If every copy is in use, move one here and return the place that it came from."""
        source, heaps = None, self.heaps
        if card != UNSEEN and sum(heap.count(card) for heap in heaps.values()) >= self.deck[card]:
            holders = [each for each in self.places if card in heaps[each.key] and (each != place or each.key == STOCK)]
            if not holders:
                return None
            source = min(holders, key=lambda each: (each.key != STOCK, each.key == OWN_HAND, not each.hidden))
            left = list(heaps[source.key])
            # A hidden hand gets a face-down card in exchange, so that it keeps its size.
            left[(at := left.index(card)) : at + 1] = [UNSEEN] if source.hidden and source.key != OWN_HAND else []
            self.put(source.key, left)
        cards = list(self.at(place.key))
        if card != UNSEEN and UNSEEN in cards:
            cards.remove(UNSEEN)
        self.put(place.key, [*cards, card] if place.ordered else in_order([*cards, card]))
        return source

    def filled(self) -> dict[str, Heap]:
        """Every heap, with a spare card in place of each face-down one, and with the stock filled up."""
        heaps = self.heaps
        unused = self.deck - Counter(chain(*heaps.values()))
        # Take spares from one fixed shuffle of the whole deck, so that laying a card changes few of the others.
        spare = []
        for card in shuffled(self.deck.elements(), 0, 0):
            unused[card] -= 1
            spare += [card] * (unused[card] >= 0)
        stand_ins = filter(self.layout.stands_in, spare[:])
        for key, heap in heaps.items():
            dealt = list(islice(stand_ins, heap.count(UNSEEN)))
            heaps[key] = (*dealt, *(card for card in heap if card != UNSEEN))
            for card in dealt:
                spare.remove(card)
        return heaps | {STOCK: (*spare, *heaps[STOCK]) if self.laid.rest else heaps[STOCK]}

    @property
    def basics(self) -> Basics:
        facts, players, sides = self.laid.facts, self.rules.players, self.rules.sides
        turn, number, scores = facts.get("turn"), facts.get("round"), facts.get("scores")
        totals = [*(scores if isinstance(scores, list) else ()), *[0] * sides][:sides]
        return Basics(
            hands=tuple(map(in_order, row(self.filled(), "hands", players))),
            turn=turn if is_within(turn, 0, players - 1) else 0,
            phase="draw" if facts.get("phase", "draw") == "draw" else "play",
            round=number if is_within(number, 1, LARGEST_NUMBER) else 1,
            scores=tuple(total if is_within(total, -LARGEST_NUMBER, LARGEST_NUMBER) else 0 for total in totals),
        )

    def forget_the_past(self) -> None:
        """Drop the facts about what has happened in the turn, since they may be untrue once the cards change."""
        basics = self.basics
        facts = {"turn": basics.turn, "scores": any(basics.scores) and list(basics.scores)}
        facts |= {"round": basics.round > 1 and basics.round}
        self.laid.facts = {"phase": basics.phase} | {key: value for key, value in facts.items() if value}

    @property
    def position(self) -> Written:
        """The written position. It omits the stock if the teacher chose none of it, which keeps a link short."""
        heaps = self.filled()
        stock = {STOCK: " ".join(heaps[STOCK])} if self.at(STOCK) or not self.laid.rest else {}
        return self.layout.written(heaps) | stock | self.laid.facts

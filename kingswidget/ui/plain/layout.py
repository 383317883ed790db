"""Hands and named piles. Tap a card and then a place, or tap a button. The game's offers say what the taps mean."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from kingswidget.engine import judge
from kingswidget.engine.cards import CARDS, UNSEEN, Card, Heap, name_of
from kingswidget.engine.definition import definition_of
from kingswidget.engine.moves import Move, Offer, seat_place
from kingswidget.engine.naming import pile_title, with_names
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.words import seat_names
from kingswidget.ui.layout import POINTS, Answer, Layout, Marks, Nudge, last_hands
from kingswidget.ui.plain import words
from kingswidget.ui.plain.felt import PlainFelt, PlainPlace
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.felts import Spot
from kingswidget.words import Words, capital, listed

# The first three are the starts of keys, which go on with a card, a place and a move.
_CARD, _PLACE, _MOVE, _CLEAR = "felt/card/", "felt/place/", "felt/move/", "felt/clear"
_STOCK = "stock"
_MOST_BACKS = 3
# This is enough for a trick with a card from every seat.
_MOST_FANNED = 6


class PlainLayout(Layout[Position]):
    name = "plain"

    def __init__(self) -> None:
        # The key of the card that is picked up, and the place that was tapped if several moves go there.
        self._held = self._place = ""

    def clear(self) -> None:
        self._held = self._place = ""

    @property
    def _card(self) -> Card | None:
        return _card_of(self._held)

    def tap(self, seen: Position, key: str) -> Answer:
        if key.startswith(_MOVE):
            return key.removeprefix(_MOVE)
        if key.startswith(_PLACE):
            return self._tap_place(seen, key.removeprefix(_PLACE))
        self._held, self._place = "" if key in (self._held, _CLEAR) else key, ""
        if (card := self._card) and not any(offer.card == card for offer in _offers(seen)):
            self.clear()
            return Nudge(words.NO_USE(card=card))
        return None

    def _tap_place(self, seen: Position, place: str) -> Answer:
        card, there = self._card, [offer for offer in _offers(seen) if offer.place == place]
        meant = [offer for offer in there if offer.card == card] or [offer for offer in there if not offer.card]
        if len(meant) == 1:
            return meant[0].move
        if meant:
            self._held, self._place = self._held if meant[0].card else "", place
            return None
        if card:
            return Nudge(words.NOT_THERE(card=card))
        return Nudge(words.PICK_FIRST) if there else None

    def drag(self, seen: Position, key: str, onto: str) -> Answer:
        self.clear()
        if key.startswith(_PLACE):
            return self.tap(seen, key)
        if not onto.startswith(_PLACE):
            return None
        # A card that is dropped on the stock must not draw another, as a tap on the stock would.
        place, card = onto.removeprefix(_PLACE), _card_of(key)
        if card and not any((offer.card, offer.place) == (card, place) for offer in _offers(seen)):
            return Nudge(words.NOT_THERE(card=card))
        return self.tap(seen, key) or self.tap(seen, onto)

    def _buttons(self, seen: Position) -> list[Offer]:
        """The offers that have a button now."""
        offers = _offers(seen)
        if self._place:
            return [offer for offer in offers if (offer.card, offer.place) == (self._card, self._place)]
        own = [offer for offer in offers if offer.card and offer.card == self._card and not offer.place]
        return own or [offer for offer in offers if not offer.card and (offer.label or not offer.place)]

    def actions(self, seen: Position, marks: Marks) -> list[Button]:
        offers, legal = self._buttons(seen), judge.legal_moves_in(seen)
        choosing = self._place or any(offer.card for offer in offers)
        buttons = [
            marks.button(
                _MOVE + offer.move,
                offer.label or capital(definition_of(seen.rules).describe(offer.move)),
                "primary" if legal == (offer.move,) else "half",
            )
            for offer in offers
        ]
        return [*buttons, marks.button(_CLEAR, words.PUT_BACK)] if choosing else buttons

    def route(self, seen: Position, move: Move) -> list[str]:
        offers = _offers(seen)
        # Several cards may make the same move, and then the one that is picked up will do.
        offer = min((each for each in offers if each.move == move), key=lambda each: each.card != self._card)
        if self._place:
            return [_MOVE + move] if offer in self._buttons(seen) else [_CLEAR, *PlainLayout().route(seen, move)]
        keys = [] if offer.card == self._card else [_CARD + offer.card if offer.card else self._held]
        if not offer.place or (offer.label and not offer.card):
            return [*keys, _MOVE + move]
        rivals = sum((each.card, each.place) == (offer.card, offer.place) for each in offers)
        return [*keys, _PLACE + offer.place, *([_MOVE + move] if rivals > 1 else [])]

    def star(self, route: Sequence[str]) -> str:
        # A button that chooses between moves is not on show until the taps before it have been made.
        return route[-2] if len(route) > 1 and route[-1].startswith(_MOVE) else super().star(route)

    def arrow(self, route: Sequence[str]) -> Sequence[str]:
        return route[:2] if route[1:] and route[1].startswith(_PLACE) else route[:1]

    def named(self, words: Words, names: Sequence[Words]) -> Words:
        return with_names(words, names)

    def goal(self, seen: Position) -> Words:
        return words.HIGHEST_WINS if definition_of(seen.rules).highest_wins(seen.rules) else words.LOWEST_WINS

    def counts(self, seen: Position, seat: int) -> list[Words]:
        # Many games score only at the end, and until then "0 points" would look like a true count.
        scored = any(seen.scores) or seen.phase in FINISHED
        return [POINTS(points=seen.scores[seat % len(seen.scores)])] if scored else []

    def prompt(self, seen: Position) -> Words:
        offers = [offer for offer in _offers(seen) if offer.card]
        if card := self._card:
            places = {offer.place for offer in offers if offer.card == card and offer.place and not self._place}
            if places and places.isdisjoint(_piles(seen)):
                return words.CHOOSE_PLAYER
            return (words.PLACE_CARD if places else words.CHOOSE_FOR_CARD)(card=card)
        # A card is only a short cut to a move that can be made without one.
        cardless = {offer.move for offer in _offers(seen) if not offer.card}
        offers = [offer for offer in offers if offer.move not in cardless]
        if self._place or not offers:
            return words.CHOOSE if self._buttons(seen) else words.TAP_PLACE
        return words.PLAY if any(offer.place for offer in offers) else words.PICK

    def how(self, seen: Position, route: list[str]) -> Words:
        card = _card_of(route[0]) if route and route[0] != self.star(route) else None
        return words.FOLLOW_BOTH(card=card) if card else words.FOLLOW_LAST

    def astray(self, seen: Position, route: list[str]) -> Words:
        card = self._card
        return words.ASTRAY(card=card) if card and route and _card_of(route[0]) else ""

    def sketch(self, seen: Position, move: Move | None, named: Heap) -> list[tuple[Words, Heap]]:
        if seen.phase in FINISHED:
            return last_hands(seen)
        names = seat_names(len(seen.hands))
        tops = [(pile_title(name, names), _on_show(cards)) for name, cards in _piles(seen).items()]
        return [(words.YOUR_HAND, seen.hands[seen.turn]), *tops]

    def spread(self, seen: Position, seat: int, key: str) -> Heap:
        place = key.removeprefix(_PLACE)
        playing = self._held and any((offer.card, offer.place) == (self._card, place) for offer in _offers(seen))
        cards = () if playing else _piles(seen).get(place, ())
        return tuple(card for card in cards if card != UNSEEN)

    def gathered(self, seen: Position) -> Position:
        # Only the game knows where its piles are in a position, so the last round's cards stay until the deal.
        return seen

    def with_totals(self, seen: Any, totals: tuple[int, ...]) -> Position:
        """A game that has questions on the score and uses this layout needs a NamedTuple for its position."""
        changed: Position = seen._replace(scores=totals)
        return changed

    def draw(self, seen: Position, seat: int, names: Sequence[Words], marks: Marks) -> PlainFelt:
        # Offers are made from the hand of the seat on turn, so only a viewer who sees that hand can ask for them.
        on_turn = seat == seen.turn and UNSEEN not in seen.hands[seat]
        offers = _offers(seen) if on_turn else []
        legal = judge.legal_moves_in(seen) if marks.show_places and offers else ()
        lit = {offer.place for offer in offers if offer.card == self._card and offer.move in legal}

        def place(name: str, label: Words, cards: Heap) -> PlainPlace:
            shown = cards[-_MOST_BACKS:] if cards[-1:] == (UNSEEN,) else _on_show(cards)
            fields = marks.spot(_PLACE + name, _describe(label, cards), shown, name)
            chosen = name == self._place or None
            return PlainPlace(**fields, place=name, label=label, count=len(cards), lit=name in lit, on=chosen)

        offered = {offer.place for offer in offers}
        seats = [
            place(seat_place(other), names[other], (UNSEEN,) * len(hand))
            for other, hand in enumerate(seen.hands)
            if seat_place(other) in offered
        ]
        hand = [
            Spot(**marks.spot(key, name_of(card), (card,), "hand"), on=key == self._held)
            for key, card in _keyed(seen.hands[seat])
        ]
        piles = [place(name, pile_title(name, names), cards) for name, cards in _piles(seen).items()]
        return PlainFelt(piles, seats, hand, definition_of(seen.rules).notice(seen))


def _piles(seen: Position) -> dict[str, Heap]:
    return {_STOCK: seen.stock, **definition_of(seen.rules).piles(seen)}


def _on_show(pile: Heap) -> Heap:
    """All of a small pile, a card from each of the latest books in a pile of books, and otherwise the top card."""
    if UNSEEN in pile:
        return pile[-1:]
    if len(pile) <= _MOST_FANNED:
        return pile
    books = [list(cards) for _, cards in groupby(pile, lambda card: card.rank)]
    return tuple(book[-1] for book in books[-_MOST_FANNED:]) if all(len(book) > 1 for book in books) else pile[-1:]


def _offers(seen: Position) -> list[Offer]:
    """The game's own, and one for each legal move that it leaves out."""
    if seen.phase in FINISHED:
        return []
    definition = definition_of(seen.rules)
    offers = list(dict.fromkeys(definition.offers(seen)))
    offered = {offer.move for offer in offers}
    return offers + [Offer(move) for move in definition.moves(seen) if move not in offered]


def _keyed(hand: Heap) -> list[tuple[str, Card]]:
    """Each card after its key. With several decks, the keys of a card's later copies are numbered."""
    copies, keyed = Counter[Card](), []
    for card in hand:
        keyed.append((_CARD + card + (f"/{copies[card]}" if copies[card] else ""), card))
        copies[card] += 1
    return keyed


def _card_of(key: str) -> Card | None:
    return CARDS.get(key.removeprefix(_CARD).partition("/")[0])


def _describe(label: Words, cards: Heap) -> Words:
    if not cards:
        return words.EMPTY_NAME(place=label)
    under = _on_show(cards)[-2::-1]
    template = words.FACE_DOWN_NAME if cards[-1] == UNSEEN else words.FANNED_NAME if under else words.FACE_UP_NAME
    rest = listed(under) if under else ""
    return template(place=label, cards=len(cards), top=cards[-1], rest=rest)

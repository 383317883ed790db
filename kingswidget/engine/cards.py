"""Cards, their notation and the shuffle."""

import re
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, SupportsIndex, overload

from kingswidget.engine.card_words import FACE_DOWN, NO_CARDS, OF_A_SUIT, RANK_WORDS, SUIT_WORDS
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.picture import fanned
from kingswidget.words import ENGLISH, Language, Message, Words, joined, msg

ACE, JACK, QUEEN, KING, JOKER = 1, 11, 12, 13, 14
RANK_CODES = dict(enumerate(["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], start=ACE))
RANK_NAMES = RANK_CODES | {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king", JOKER: "joker"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}

NOT_ONE_CARD = "A Card is one card, such as '9H', not {given}. For any other number of them, use Cards."
NOT_NOTATION = "A Card is written as its rank and then its suit, such as 'QH' for the queen of hearts, not {given}."
NOT_CARDS = "Cards takes text, such as '9H 8C', or a list of cards, not {given}."
NO_SUCH_CARD = msg("There is no card called {word}. Write the rank, then the suit: AS, 10H or QD.")
NOT_TEXT = msg("Cards and moves are written as text, such as '10H' or 'draw', not {given}.")
TOO_LONG = msg("That is too long for cards or a move. The limit is {most} characters.")
FIXED = "A card cannot be changed, since every game shares it."


class Card(str):
    """A card. It is its own notation, such as "10H", so it compares equal to that text."""

    __slots__ = ("__words__", "rank", "red", "suit")
    __words__: Message
    rank: int
    red: bool
    suit: str

    def __new__(cls, text: str) -> "Card":
        words = _words(text)
        if len(words) != 1:
            are_cards = all(_with_ten(word) in CARDS for word in words)
            raise InputError((NOT_ONE_CARD if are_cards else NOT_NOTATION).format(given=shown(text)))
        return UNSEEN if words[0] == UNSEEN else parse_card(words[0])

    def __setattr__(self, name: str, value: object) -> None:
        # Copying or unpickling a card sets each part again, to what it is already.
        if not hasattr(self, name):
            super().__setattr__(name, value)
        elif getattr(self, name) != value:
            raise AttributeError(FIXED)

    @property
    def name(self) -> str:
        """In English, such as "9 of hearts"."""
        return str(self.__words__)

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return language.draw(self.__words__, form, capital)

    def _repr_html_(self) -> str:
        return fanned([self], name_of(self), ENGLISH).html


class Cards(tuple[Card, ...]):
    """A tuple of cards that a notebook shows as a fan. It compares and prints as any tuple does."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> "Cards":
        try:
            each = iter(_words(cards) if isinstance(cards, str) else cards)
        except TypeError:
            raise InputError(NOT_CARDS.format(given=shown(cards))) from None
        return super().__new__(cls, map(Card, each))

    @overload
    def __getitem__(self, index: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> "Cards": ...
    def __getitem__(self, index: Any) -> Any:
        found = tuple.__getitem__(self, index)
        return as_cards(found) if type(found) is tuple else found

    def _repr_html_(self) -> str:
        return fanned(self, names_of(self) or NO_CARDS, ENGLISH).html


def as_cards(heap: Iterable[Card]) -> Cards:
    """The engine's own cards as users are handed them. They need no reading, so this is much faster than `Cards`."""
    return tuple.__new__(Cards, heap)


Heap = tuple[Card, ...]
"""Cards in order. The last is the top one. The engine keeps plain tuples, which are faster than `Cards`."""


def name_of(card: Card) -> Words:
    """For a label that is only a card's name. A message takes the card itself as a part."""
    return joined("", [card])


def names_of(cards: Iterable[Card]) -> Words:
    """The names with commas between them, as a screen reader is told of a row of cards."""
    return joined(", ", cards)


def _card(code: str, rank: int, suit: str, name: Message) -> Card:
    card = str.__new__(Card, code)
    card.rank, card.suit, card.red, card.__words__ = rank, suit, suit in ("H", "D"), name
    return card


DECK: Heap = tuple(
    _card(code + suit, rank, suit, OF_A_SUIT(rank=RANK_WORDS[rank], suit=suit_name))
    for rank, code in RANK_CODES.items()
    for suit, suit_name in SUIT_WORDS.items()
)
JK = _card("JK", JOKER, "", RANK_WORDS[JOKER])
UNSEEN = _card("??", 0, "", FACE_DOWN)
"""Stands in for each card that a seat may not see."""

CARDS: dict[str, Card] = {card: card for card in (*DECK, JK)}
_PLACE_OF = {card: place for place, card in enumerate((*DECK, JK, UNSEEN))}.__getitem__

# The last two are the selectors that a phone's keyboard puts after a suit symbol.
_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢", "SSHHCCDD", "\ufe0e\ufe0f")
_GAP_BEFORE_SYMBOL = re.compile(r"(?<=\S)\s+(?=[♠♤♥♡♣♧♦♢])")
LONGEST_TEXT = 10_000


class CardError(InputError):
    """One word of a heap is at fault, as `plain` has it. The rest can be read without it."""

    def __init__(self, message: Words, word: str = "") -> None:
        super().__init__(message)
        self.word = word


def plain(text: object) -> str:
    """Typed notation in capitals, with letters for suit symbols."""
    if not isinstance(text, str):
        raise InputError(NOT_TEXT(given=shown(text)))
    if len(text) > LONGEST_TEXT:
        raise InputError(TOO_LONG(most=LONGEST_TEXT))
    return _GAP_BEFORE_SYMBOL.sub("", text.replace("\ufeff", "")).translate(_SYMBOLS).upper()


def _with_ten(word: str) -> str:
    return "10" + word[1:] if word.startswith("T") else word


def parse_card(word: str) -> Card:
    """The card that one word of `plain` text names."""
    card = CARDS.get(_with_ten(word))
    if card is None:
        raise CardError(NO_SUCH_CARD(word=shown(word)), word)
    return card


def _words(text: object) -> list[str]:
    return plain(text).replace(",", " ").split()


def parse_heap(text: object) -> Heap:
    return tuple(map(parse_card, text if isinstance(text, Cards) else _words(text)))


def in_order(cards: Iterable[Card]) -> Heap:
    """Sorted by rank, then by suit."""
    return tuple(sorted(cards, key=_PLACE_OF))


def face_down(cards: Heap) -> Heap:
    return (UNSEEN,) * len(cards)


def shuffled(cards: Iterable[Card], seed: int, round_number: int) -> Heap:
    # Python promises a stable sequence only for random(), and not for shuffle().
    draw = Random(f"{seed}/{round_number}").random
    return tuple(sorted(cards, key=lambda _: draw()))


Shuffle = Callable[[Iterable[Card]], Heap]
"""What a game's `apply` is handed to shuffle cards in the middle of a round."""


def reshuffled(cards: Iterable[Card], seed: int = 0, move_number: int = 0) -> Heap:
    """A `Shuffle` that keeps no state, so a move that is replayed gives the same order again."""
    heap = in_order(cards)
    # The cards are part of the seed, so that two heaps that are shuffled in one move are not put in the same order.
    draw = Random(f"{seed}/move {move_number}/{' '.join(heap)}").random
    return tuple(sorted(heap, key=lambda _: draw()))

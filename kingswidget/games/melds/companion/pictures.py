"""The pictures beside some questions of the house-rules form. The engine says whether each move is allowed."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice

from kingswidget.companion.figures import Figure
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import house_rules
from kingswidget.games.melds.companion.card import table_for, trying_meld, trying_take
from kingswidget.games.melds.ranks import SEVEN
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.words import (
    Words,
    msg,
)

WILD_MELD, ONE_MORE = msg("a meld of wild cards"), msg("one more king")
MIXES = {
    msg("two of five wild"): "9S 9H 9C 2C JK",
    msg("half wild"): "9S 9H 2C JK",
    msg("three of five wild"): "9S 9H 2C 2D JK",
}
FOUR_WILDS = msg("four wild cards")
TAKING_A_TWO, AFTER_THE_BOOK = msg("taking a two"), msg("more sevens, with a two")
NO_PAIR = msg("taking this pile with no pair")
WILD_SEVENS = msg("sevens with a two")


def _beside_a_book(rules: MeldRules, caption: Words, rank: str, cards: str, books: int = 1) -> Figure:
    size = settings_of(rules).canasta_size
    book = " ".join(islice(cycle(rank + suit for suit in "SHCD"), size))
    position = table_for(rules, parse_heap(cards), melds=[[book] * books, *[[]] * (rules.sides - 1)])
    return Figure(caption, [[parse_heap(book), parse_heap(cards)]]).tried(rules, position, f"meld {cards}")


_PICTURES: dict[str, Callable[[MeldRules], list[Figure]]] = {
    "wild_melds": lambda rules: [trying_meld(rules, WILD_MELD, "2C 2D JK")],
    "wild_mix": lambda rules: [trying_meld(rules, caption, cards) for caption, cards in MIXES.items()],
    "wild_limit": lambda rules: [trying_meld(rules, FOUR_WILDS, "9S 9H 9C 9D 2C 2D 2S JK")],
    "wild_take": lambda rules: [trying_take(rules, TAKING_A_TWO, "2S 2H", "9C 2D")],
    "sevens_book_points": lambda rules: [trying_meld(rules, WILD_SEVENS, "7S 7H 2C")],
    "take_pair": lambda rules: [trying_take(rules, NO_PAIR, "9S JK", "4D 9C")],
    "frozen_pile": lambda rules: [trying_take(rules, NO_PAIR, "9S JK", "2D 9C")],
    "books_close": lambda rules: [_beside_a_book(rules, ONE_MORE, "K", "KD")],
    "wilds_in_later_books": lambda rules: [
        _beside_a_book(rules, AFTER_THE_BOOK, "7", "7D 7C 2C", settings_of(rules).pure_until.get(SEVEN, 1))
    ],
}


def pictures(rules: MeldRules) -> dict[str, list[Figure]]:
    found = {}
    for name in _PICTURES.keys() & house_rules(rules).keys():
        # A house with few decks may lack the cards.
        with suppress(InputError):
            found[name] = _PICTURES[name](rules)
    return found

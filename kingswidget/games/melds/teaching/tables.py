"""Positions for lessons, written in a line and laid out for any players, decks and house rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from kingswidget.engine.cards import KING, RANK_CODES, Card, Heap, shuffled
from kingswidget.games.melds import shapes
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.laws import Laws, MeldRules
from kingswidget.games.melds.ranks import NATURAL_RANKS, RED_THREES, THREE, WILDS, shape_of
from kingswidget.games.melds.teaching.shorthand import MEANINGS, samples, words_in

Written = dict[str, Any]
OTHER_HANDS = 3
SUITS = 4
LAST_TURN = {"play": "End the round with a discard.", "draw": "End the round with a pass."}
"""What to tell a learner at a `last_turn` table, by its phase."""


class TooFewCardsError(Exception):
    """The decks of these house rules do not hold the cards that a table needs."""


@dataclass(frozen=True)
class Table:
    """Seat 0 to move, with the cards in shorthand. Spare cards make up all that is not named."""

    hand: str
    # The learner's side and the next side. Melds are parted by slashes.
    melds: str = "A*3"
    theirs: str = ""
    # The kind of each finished canasta that the side has as well.
    canastas: tuple[str, ...] = ()
    threes: str = ""
    pile: str = ""
    partner: str = ""
    # The top of the stock, and its whole size if it is nearly gone.
    top: str = ""
    stock: int | None = None
    # How many of their knee and foot the players of the side have picked up. A book may earn the knee anyway.
    picked_up: int = 0
    phase: str = "play"
    # The totals of the learner's side and of the next.
    scores: tuple[int, int] = (0, 0)
    partner_opened: bool = False
    # Further keys of the position.
    more: Mapping[str, Any] = field(default_factory=dict)


def fits(laws: Laws, naturals: int, wilds: int) -> bool:
    """Do so many kings and wild cards make a meld?"""
    return not shapes.check_shape(laws, KING, naturals, wilds)


def one_short(laws: Laws, rank: str) -> str:
    """A meld that a wild card would finish. It has wild cards already only if the decks are short of the rank."""
    naturals = min(laws.canasta_size - 1, SUITS * laws.decks)
    return f"{rank}*{naturals} 2*{laws.canasta_size - 1 - naturals}"


def dirty_possible(laws: Laws) -> bool:
    naturals, wilds = shape_of(samples(one_short(laws, "K")))
    return fits(laws, naturals, wilds + 1)


def clean_canasta(laws: Laws) -> tuple[str, ...]:
    """One for a table's `canastas`, if the decks allow it."""
    return ("clean",) * (laws.canasta_size <= SUITS * laws.decks)


def first_book(laws: Laws) -> tuple[str, ...]:
    """The book that a side past its knees must have made, where books earn the knee."""
    return clean_canasta(laws) * (laws.knee_pickup == "first_book")


def ready(laws: Laws, hand: str, melds: str = "A*3", lacking: str = "", **more: Any) -> Table:
    """The learner's last cards. The side has the canastas that it needs to go out, but for one of a `lacking` kind."""
    kinds = shapes.owed(laws, ()) or list(first_book(laws))
    if lacking:
        kinds.remove(lacking)
    return Table(hand, melds, canastas=tuple(kinds), picked_up=2, **more)


def last_turn(laws: Laws, hand: str, melds: str = "A*3", **more: Any) -> tuple[Table, str]:
    """A table with no stock left, and the move that ends the round: a pass, or a discard of the hand's last card."""
    phase, move = ("play", f"discard {hand.split()[-1]}") if laws.least_stock else ("draw", "pass")
    settings: dict[str, Any] = {"canastas": first_book(laws), "picked_up": 2} | more
    return Table(hand, melds, stock=0, phase=phase, **settings), move


class _Supply:
    """The cards not yet on the table."""

    def __init__(self, rules: MeldRules) -> None:
        self.laws = rules._laws
        self.left = Counter(deck(rules))
        self.used: set[int] = set()
        self.taken = 0

    def take(self, written: str) -> Heap:
        return tuple(map(self._one, words_in(written)))

    def _one(self, word: str) -> Card:
        # Each card starts from another suit, so that a hand looks dealt.
        cards, start = MEANINGS[word], self.taken % min(len(MEANINGS[word]), SUITS)
        card = max(cards[start:] + cards[:start], key=self.left.__getitem__)
        if not self.left[card]:
            raise TooFewCardsError(word)
        self.left[card] -= 1
        self.used.add(card.rank)
        self.taken += 1
        return card

    def _count(self, rank: int) -> int:
        return sum(self.left[card] for card in MEANINGS[RANK_CODES[rank]])

    def canasta(self, kind: str) -> Heap:
        laws, size = self.laws, self.laws.canasta_size
        if kind == "wild":
            return self.take(f"W*{size}")
        ranks = [rank for rank, name in laws.pure_ranks.items() if name == kind]
        ranks = ranks or [rank for rank in NATURAL_RANKS if rank != THREE and rank not in laws.pure_ranks]
        rank = max(ranks, key=self._count)
        naturals = min(size - 1, self._count(rank)) if kind == "dirty" else size
        if not fits(laws, naturals, size - naturals):
            raise TooFewCardsError(kind)
        return self.take(f"{RANK_CODES[rank]}*{naturals} W*{size - naturals}")

    def dullest_first(self) -> list[Card]:
        """All that is left. It starts with cards that make no meld, and fit none of those named."""
        seen: Counter[int] = Counter()

        def interest(card: Card) -> tuple[bool, bool, bool, int]:
            seen[card.rank] += 1
            return card in RED_THREES, card in WILDS, card.rank in self.used, seen[card.rank] + (card.rank == THREE)

        return sorted(shuffled(self.left.elements(), 0, 0), key=interest)


def lay_out(rules: MeldRules, table: Table) -> Written:
    """The position, in the form that `Game.from_position` reads."""
    laws, players, sides, supply = rules._laws, rules.players, rules._sides, _Supply(rules)
    hands = {0: supply.take(table.hand)}
    if table.partner and sides < players:
        hands[sides] = supply.take(table.partner)
    melds = [[supply.take(meld) for meld in side.split("/") if meld] for side in (table.melds, table.theirs)]
    threes, pile, top = map(supply.take, (table.threes, table.pile, table.top))
    melds[0][:0] = map(supply.canasta, table.canastas)
    melds += [[]] * (sides - len(melds))

    spare = iter([card for card in supply.dullest_first() if card not in RED_THREES])

    def some(number: int, least: int) -> Heap:
        cards = tuple(islice(spare, number))
        if len(cards) < least:
            raise TooFewCardsError("spare cards")
        return cards

    # The stock must last for this turn and the next, or the round would end by surprise.
    in_stock = (2 * laws.cards_drawn if table.stock is None else table.stock) - len(top)
    pile, stock = pile or some(1, 1), some(in_stock, in_stock)[::-1] + top
    knees, feet = list[Heap](), list[Heap]()
    for seat in range(players):
        hands[seat] = hands[seat] if seat in hands else some(OTHER_HANDS, OTHER_HANDS)
    for seat in range(players):
        earned = laws.knee_pickup == "first_book" and shapes.has_canasta(laws, tuple(melds[seat % sides]))
        gone = max(earned, table.picked_up * (seat % sides == 0))
        for heaps, size in (knees, laws.knee_size * (gone < 1)), (feet, laws.foot_size * (gone < 2)):
            heaps.append(some(size, size * (seat == 0)))
    if table.stock is None:
        stock = (*(card for card in supply.left.elements() if card in RED_THREES), *spare, *stock)

    written = {
        "hands": [" ".join(hands[seat]) for seat in range(players)],
        "melds": [[" ".join(meld) for meld in side] for side in melds],
        "red_threes": [" ".join(threes), *[""] * (sides - 1)],
        "discard": " ".join(pile),
        "stock": " ".join(stock),
        "phase": table.phase,
        "scores": [table.scores[0], *(table.scores[1] // side for side in range(1, sides))],
        "melded": [bool(melds[seat % sides]) and not (seat == 0 and table.partner_opened) for seat in range(players)],
    }
    if laws.knee_size:
        written |= {"knees": list(map(" ".join, knees)), "feet": list(map(" ".join, feet))}
    return written | dict(table.more)


def passed_left(written: Mapping[str, Any]) -> Written:
    """The same table with every player, and so every side, moved one seat to the left."""
    moved = {key: value[-1:] + value[:-1] for key, value in written.items() if isinstance(value, list)}
    return {**written, **moved, "turn": written["turn"] + 1}

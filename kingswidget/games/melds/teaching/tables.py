"""Positions for lessons, written in a line and laid out for any players, decks and house rules."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from kingswidget.engine.cards import KING, RANK_CODES, Card, Heap, shuffled
from kingswidget.engine.written import Written
from kingswidget.games.melds import shapes
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.ranks import NATURAL_RANKS, RED_THREES, THREE, WILDS, shape_of
from kingswidget.games.melds.reserves import KEYS, KNEE, as_written, by_seat
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.teaching.shorthand import MEANINGS, samples, words_in
from kingswidget.teaching.plan import TooFewCardsError
from kingswidget.words import msg

OTHER_HANDS = 3
SUITS = 4
LAST_TURN = {
    "play": msg("End the <round>round</round> with a <discard>discard</discard>."),
    "draw": msg("End the <round>round</round> with a pass."),
}
"""What to tell a learner at a `last_turn` table, by its phase."""


@dataclass(frozen=True)
class Setup:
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
    # The reserves that the players of the side have picked up. A book may earn the knee anyway.
    picked_up: Collection[str] = ()
    # Whether the partners have picked up none, even so.
    partners_behind: bool = False
    phase: str = "play"
    # The totals of the learner's side and of the next.
    scores: tuple[int, int] = (0, 0)
    partner_opened: bool = False
    # Further keys of the position.
    more: Mapping[str, Any] = field(default_factory=dict)

    def written(self, rules: MeldRules) -> Written:
        return lay_out(rules, self)


def fits(settings: Settings, naturals: int, wilds: int) -> bool:
    """Do so many kings and wild cards make a meld?"""
    return not shapes.check_shape(settings, KING, naturals, wilds)


def one_short(settings: Settings, rank: str) -> str:
    """A meld that a wild card would finish. It has wild cards already only if the decks are short of the rank."""
    naturals = min(settings.canasta_size - 1, SUITS * settings.decks)
    return f"{rank}*{naturals} 2*{settings.canasta_size - 1 - naturals}"


def dirty_possible(settings: Settings) -> bool:
    naturals, wilds = shape_of(samples(one_short(settings, "K")))
    return fits(settings, naturals, wilds + 1)


def clean_canasta(settings: Settings) -> tuple[str, ...]:
    """One for a table's `canastas`, if the decks allow it."""
    return ("clean",) * (settings.canasta_size <= SUITS * settings.decks)


def first_book(settings: Settings) -> tuple[str, ...]:
    """The book that a side past its knees must have made, where books earn the knee."""
    return clean_canasta(settings) * (settings.knee_pickup == "first_book")


def ready(settings: Settings, hand: str, melds: str = "A*3", lacking: str = "", **more: Any) -> Setup:
    """The learner's last cards. The side has the canastas that it needs to go out, but for one of a `lacking` kind."""
    kinds = shapes.owed(settings, ()) or list(first_book(settings))
    if lacking:
        kinds.remove(lacking)
    return Setup(hand, melds, canastas=tuple(kinds), picked_up=KEYS.keys(), **more)


def last_turn(settings: Settings, hand: str, melds: str = "A*3", **more: Any) -> tuple[Setup, str]:
    """A table with no stock left, and the move that ends the round: a pass, or a discard of the hand's last card."""
    phase, move = ("play", f"discard {hand.split()[-1]}") if settings.least_stock else ("draw", "pass")
    given: dict[str, Any] = {"canastas": first_book(settings), "picked_up": KEYS.keys()} | more
    return Setup(hand, melds, stock=0, phase=phase, **given), move


class Supply:
    """The cards not yet on the table."""

    def __init__(self, rules: MeldRules) -> None:
        self.settings = settings_of(rules)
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
        settings, size = self.settings, self.settings.canasta_size
        if kind == "wild":
            return self.take(f"W*{size}")
        ranks = [rank for rank, name in settings.pure_ranks.items() if name == kind]
        ranks = ranks or [rank for rank in NATURAL_RANKS if rank != THREE and rank not in settings.pure_ranks]
        # Only a closed book leaves its rank free for another meld.
        if not settings.canastas_close and not (ranks := [rank for rank in ranks if rank not in self.used]):
            raise TooFewCardsError(kind)
        rank = max(ranks, key=self._count)
        naturals = min(size - 1, self._count(rank)) if kind == "dirty" else size
        if not fits(settings, naturals, size - naturals):
            raise TooFewCardsError(kind)
        return self.take(f"{RANK_CODES[rank]}*{naturals} W*{size - naturals}")

    def dullest_first(self) -> list[Card]:
        """All that is left. It starts with cards that make no meld, and fit none of those named."""
        seen: Counter[int] = Counter()

        def interest(card: Card) -> tuple[bool, bool, bool, int]:
            seen[card.rank] += 1
            return card in RED_THREES, card in WILDS, card.rank in self.used, seen[card.rank] + (card.rank == THREE)

        return sorted(shuffled(self.left.elements(), 0, 0), key=interest)


def lay_out(rules: MeldRules, table: Setup) -> Written:
    """The position, in the form that `Game.from_position` reads."""
    settings, players, sides, supply = settings_of(rules), rules.players, rules.sides, Supply(rules)
    hands = {0: supply.take(table.hand)}
    if table.partner and sides < players:
        hands[players - sides if table.phase == "answer" else sides] = supply.take(table.partner)
    melds = [[supply.take(meld) for meld in side.split("/") if meld] for side in (table.melds, table.theirs)]
    threes, pile, top = map(supply.take, (table.threes * bool(settings.laid_threes), table.pile, table.top))
    melds[0][:0] = map(supply.canasta, table.canastas)
    melds += [[]] * (sides - len(melds))

    spare = iter([card for card in supply.dullest_first() if card not in RED_THREES])

    def some(number: int, least: int) -> Heap:
        cards = tuple(islice(spare, number))
        if len(cards) < least:
            raise TooFewCardsError("spare cards")
        return cards

    # The stock must last for this turn and the next, or the round would end by surprise.
    in_stock = (2 * settings.cards_drawn if table.stock is None else table.stock) - len(top)
    pile, stock = pile or some(1, 1), some(in_stock, in_stock)[::-1] + top
    reserves: dict[str, list[Heap]] = {name: [] for name in settings.reserves}
    for seat in range(players):
        hands[seat] = hands[seat] if seat in hands else some(OTHER_HANDS, OTHER_HANDS)
    for seat in range(players):
        earned = settings.knee_pickup == "first_book" and shapes.has_canasta(settings, tuple(melds[seat % sides]))
        ours = seat % sides == 0 and not (seat and table.partners_behind)
        for name, size in settings.reserves.items():
            gone = (earned and name == KNEE) or (ours and name in table.picked_up)
            reserves[name].append(() if gone else some(size, size * (seat == 0)))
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
    written |= as_written(reserves, by_seat(players, reserves))
    return written | dict(table.more)


def passed_left(written: Mapping[str, Any]) -> Written:
    """The same table with every player, and so every side, moved one seat to the left."""
    moved = {key: value[-1:] + value[:-1] for key, value in written.items() if isinstance(value, list)}
    return {**written, **moved, "turn": written["turn"] + 1}

"""The cards of the quick start's round, worked out for any house rules, and what the other seats do with them.

The learner opens with kings, takes the pile with 9s, melds jacks with a two, may take it again onto the 9s,
and finishes the kings. Whatever else comes their way is of a few spare ranks, so that it melds at the end.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from math import ceil

from kingswidget.engine.cards import RANK_CODES, Card, Heap
from kingswidget.engine.written import Written
from kingswidget.games.melds import shapes
from kingswidget.games.melds.ranks import RED_THREES, naturals_first
from kingswidget.games.melds.reserves import FOOT, KNEE, as_written, by_seat
from kingswidget.games.melds.settings import SMALLEST_MELD, MeldRules, settings_of
from kingswidget.games.melds.teaching.openings import first_opening
from kingswidget.games.melds.teaching.shorthand import samples, words_in
from kingswidget.games.melds.teaching.tables import Supply, fits
from kingswidget.teaching.plan import TooFewCardsError

SPARE_RANKS = ("8", "6", "10", "Q", "A")
LONGEST_SPARE = 5
RIVAL = 1
MOST_LAST_BOOKS = 4
"""For a learner with no partner to lay them."""
# The rival opens with other ranks of the same worth.
_RIVALS_RANKS = {"K": "10", "Q": "J", "6": "4"}
SMALL_HEAP = 3
"""The reserves of the other seats, and the cards that each keeps in hand, are as few as this."""


class QuickRound:
    """It raises `TooFewCardsError` if the decks cannot supply the round."""

    def __init__(self, rules: MeldRules) -> None:
        self.rules, self.settings = rules, settings_of(rules)
        self._supply = Supply(rules)
        self.partner = rules.sides if rules.sides < rules.players else None
        self.wilds = fits(self.settings, 2, 1)
        # A round with a foot is long enough without a second take.
        self.takes = 1 if self.settings.pair_needed == "always" or self.settings.reserves else 2
        self.opening = [words_in(group) for group in first_opening(self.settings).enough.split(",")]
        # The kings that bring their meld to one short. A partner adds them, if there is one.
        self._more_kings = self.settings.canasta_size - 1 - len(self.opening[0])
        if not self.opening[0] or self._more_kings < 0:
            raise TooFewCardsError("an opening")
        if self.partner is None:
            self.opening[0] += ["K"] * self._more_kings
        # The three that the learner discards, and how many cards a take leaves at the bottom of the first pile.
        self.three = "3" if self.settings.laid_threes else "R3"
        self._left_behind = max(rules.players + 1 - (self.settings.take_limit or rules.players + 1), 0)
        self.spares = self._spares()
        # By seat, the cards held at the start. And each seat's moves, for each time that the turn goes round.
        self._hands: list[Heap] = [()] * rules.players
        self._moves: list[list[list[str]]] = [
            [[] for _ in self._hands] for _ in range(self.takes + 1 + bool(self.settings.reserves))
        ]
        # The rank of the book that the partner leaves for the learner to finish, if any.
        self.last_book = ""
        # The books that a learner with no partner finds in the foot.
        self.own_books: list[Heap] = []
        self.position = self._lay_out()

    @property
    def three_returns(self) -> bool:
        """Does the learner's first discard come back with the pile? It lies on the bottom card."""
        return self._left_behind <= 1

    @property
    def kings(self) -> Heap:
        """Their meld, once it is finished."""
        return naturals_first(samples(" ".join([*self.opening[0], *["K"] * self.settings.canasta_size]))[: self.size])

    @property
    def size(self) -> int:
        return self.settings.canasta_size

    def others(self, time_round: int) -> str:
        return ";".join(chain(*self._moves[time_round]))

    @property
    def _spares_left_behind(self) -> int:
        return self._left_behind - (not self.three_returns)

    def _spares(self) -> dict[str, int]:
        """How many cards of each spare rank. With no reserve, they also make any further canastas that are needed."""
        unavoidable = 1 + self.takes * (self.rules.players - 2) + 2 * (self.settings.cards_drawn - 1)
        total = max(unavoidable - self._spares_left_behind, SMALLEST_MELD)
        canastas = 0 if self.settings.reserves else len(shapes.owed(self.settings, (self.kings,)))
        melds = max(ceil(total / LONGEST_SPARE), canastas)
        ranks = [rank for rank in SPARE_RANKS if rank not in chain(*self.opening)][:melds]
        if len(ranks) < melds:
            raise TooFewCardsError("spare ranks")
        shares = [len(range(place, total, melds)) for place in range(melds)]
        return {rank: self.size if place < canastas else shares[place] for place, rank in enumerate(ranks)}

    def _lay_out(self) -> Written:
        take, players, extra = self._supply.take, self.rules.players, self.settings.cards_drawn - 1
        spares = iter(take(" ".join(f"{rank}*{number}" for rank, number in self.spares.items())))
        in_the_pile = chain(take(f"5*{self._spares_left_behind}"), spares)
        pile = _some(in_the_pile, 1)
        discards = [_some(in_the_pile, players - 2) + take("9") for _ in range(self.takes)]
        # A red three is replaced after the rest of the draw.
        own_draws = [
            take("K") + _some(spares, extra),
            *[()] * self.takes,
            take("R3" * bool(self.settings.laid_threes)) + _some(spares, extra) + take("K"),
        ]
        held = [*self.opening[0][1:], *chain(*self.opening[1:]), "9*2", *[self.three] * (2 - self.three_returns)]
        held += ["J*2 2"] * self.wilds + ["4"] * (not self.settings.reserves)
        self._hands[0] = take(" ".join(held)) + tuple(spares)
        reserves = {name: list[Heap]([()] * players) for name in self.settings.reserves}
        if self.partner:
            self._lay(0, self.partner, take(f"K*{self._more_kings}"))
        if reserves:
            reserves[KNEE if KNEE in reserves else FOOT][0] = take(f"J*{self.size - SMALLEST_MELD}")
            fours, nines = take("4 4"), take(f"9*{extra}")
            own_draws.append((self._last_books() or take("9")) + nines)
            reserves[FOOT][0] += fours + tuple(chain(*self.own_books))
        self._rival_opens()
        to_keep = self._partners_draws()

        dull = iter([card for card in self._supply.dullest_first() if card not in RED_THREES])
        for seat in to_keep:
            reserves[FOOT][seat] = _some(dull, SMALL_HEAP)
        drawn = list(own_draws[0])
        for time_round, moves in enumerate(self._moves):
            for seat in range(1, players):
                # They discard a card that they drew, unless the learner is to get it with the pile or the foot has one.
                held_card = discards[time_round][seat - 1 : seat] if time_round < self.takes else ()
                self._hands[seat] += held_card
                from_foot = reserves[FOOT][seat][:1] if seat in to_keep and moves is self._moves[-1] else ()
                thrown = () if held_card or from_foot else _some(dull, 1)
                drawn += thrown + _some(to_keep.get(seat, dull), 1 + extra - len(thrown))
                moves[seat] = ["draw", *moves[seat], f"discard {(held_card + from_foot + thrown)[0]}"]
            drawn += own_draws[time_round + 1]
        for seat in range(1, players):
            if seat not in to_keep:
                self._hands[seat] += _some(dull, SMALL_HEAP)
                for heaps in reserves.values():
                    heaps[seat] = _some(dull, SMALL_HEAP)
        # Where the others would play on after the learner is out, an empty stock ends the round.
        stock = [*(() if self.settings.play_on else reversed([*dull])), *reversed(drawn)]
        written = {"hands": _texts(self._hands), "discard": " ".join(pile), "stock": " ".join(stock)}
        return written | as_written(reserves, by_seat(players, reserves))

    def _partners_draws(self) -> dict[int, Iterator[Card]]:
        """A partner who must reach the foot keeps only cards that are melded in the last turn. These are they."""
        if not self.settings.partners_in_foot:
            return {}
        kept, draws = len(self._moves) * self.settings.cards_drawn - 1, {}
        for seat in range(self.rules.sides, self.rules.players, self.rules.sides):
            while len(self._hands[seat]) - self._more_kings * (seat == self.partner) < kept:
                self._lay(-1, seat, self._supply.canasta("clean"))
            self._hands[seat], draws[seat] = self._hands[seat][:-kept], iter(self._hands[seat][-kept:])
        return draws

    def _lay(self, time_round: int, seat: int, *melds: Heap) -> None:
        if cards := tuple(chain(*melds)):
            self._hands[seat] += cards
            self._moves[time_round][seat].append("meld " + ", ".join(_texts(melds)))

    def _last_books(self) -> Heap:
        """The partner lays the books that are still owed. Returns the one card that is left for the learner to add."""
        owed = shapes.owed(self.settings, (self.kings, samples(f"J*{self.size - 1} 2")))
        if not self.partner:
            if len(owed) > MOST_LAST_BOOKS:
                raise TooFewCardsError("books")
            self.own_books = list(map(self._supply.canasta, owed))
            return ()
        last: Heap = ()
        for kind in owed:
            book = self._supply.canasta(kind)
            if not last and kind in self.settings.pure_ranks.values():
                book, last, self.last_book = book[:-1], book[-1:], RANK_CODES[book[0].rank]
            self._lay(-1, self.partner, book)
        return last

    def _rival_opens(self) -> None:
        groups = first_opening(self.settings).enough.split(",")
        with suppress(TooFewCardsError):
            melds = [self._supply.take(" ".join(_RIVALS_RANKS.get(it, it) for it in words_in(each))) for each in groups]
            self._lay(0, RIVAL, *melds)
            self._lay(1, RIVAL, self._supply.take(RANK_CODES[melds[0][0].rank]))


def _some(cards: Iterator[Card], number: int) -> Heap:
    found = tuple(islice(cards, number))
    if len(found) < number:
        raise TooFewCardsError("spare cards")
    return found


def _texts(heaps: Iterable[Heap]) -> list[str]:
    return [" ".join(heap) for heap in heaps]

"""What the expert gains by laying some cards of one rank: their worth on the table, less their worth in the hand."""

from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import facts
from kingswidget.games.melds.bots.outlook import outlook
from kingswidget.games.melds.bots.prices import Melding
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK, WILD, by_rank, shape_of

# Cards for a prize book always go down.
_PRIZE_STEP = 2000
MOST_WILDS = 3
"""The most wild cards that a meld of natural ones is expected to get."""
# A pile is valued up to this size.
_BIGGEST_PILE = 12


class Scales:
    """Weighs the steps from one position."""

    def __init__(self, position: MeldPosition, price: Melding) -> None:
        self.settings = settings = position.settings
        self.price, self.owed, ahead = price, facts.still_owed(position), outlook(position)
        self.table, self.stacks = shapes.open_melds(settings, position.own_melds), by_rank(position.hand)
        self.wild = price.wild + price.wild_early * len(position.stock) / (settings.decks * len(PACK))
        self.card = price.card
        shifts = (price.threat, ahead.threat), (price.danger, ahead.danger), (price.closing, ahead.closing)
        for (wild, card), applies in shifts:
            self.wild, self.card = self.wild + wild * applies, self.card + card * applies
        self.has_plenty = not ahead.wild_book and shape_of(position.hand)[1] > MOST_WILDS
        self.wild *= price.spare if self.has_plenty else 1 if ahead.wild_book else price.no_wild_book
        self.needed = price.owed[0] + price.owed[1] * ahead.closing
        self.first = 0 if shapes.has_canasta(settings, position.own_melds) else price.first
        alone = settings.team_size == 1
        key = price.key + price.key_alone * alone + price.key_per_card * min(len(position.discard), _BIGGEST_PILE)
        key /= 1 + ahead.threat
        self.key = key if checks.pair_demanded(position, position.side) else 0
        self.theirs = shapes.open_places(settings, position.melds[(position.turn - 1) % len(position.melds)])
        if facts.is_late(position, turns=1):
            self.in_wild_meld = price.wild_book
        elif ahead.wild_book:
            self.in_wild_meld = price.wild_book * (ahead.threat or not alone)
        else:
            self.in_wild_meld = self.card - self.wild

    def gain(self, rank: int, naturals: int, wilds: int) -> float:
        settings, lying = self.settings, shape_of(self.table.get(rank, ()))
        size, held = sum(lying) + naturals + wilds, len(self.stacks.get(rank, ()))
        finishes = shapes.is_complete(settings, size) and not shapes.is_complete(settings, sum(lying))
        if (rank in settings.pure_ranks and not lying[1] + wilds) or (rank == WILD and finishes):
            # Where books stay open, a wild card past the last one needed is better kept.
            return _PRIZE_STEP + size - wilds * 2
        if rank == WILD:
            return self.in_wild_meld * wilds
        table = self._on_table(rank, lying[0] + naturals, lying[1] + wilds) - self._on_table(rank, *lying)
        # Whatever the prices say, a natural card makes no meld worse.
        table = table if wilds or not any(lying) else max(table, 0)
        hand = self._in_hand(rank, held - naturals, not shapes.is_closed(settings, size))
        hand -= self._in_hand(rank, held, any(lying))
        cards = naturals * (self.card + self.price.point * settings.values[rank]) + wilds * (self.card - self.wild)
        needed = shapes.kind_of(settings, rank, lying[1] + wilds) in self.owed
        gain = table + hand + cards + (self.first + self.needed * needed) * finishes
        # A meld that is dirty already loses nothing by being finished with a wild card that can be spared.
        return max(gain, 1) if finishes and lying[1] and wilds == 1 and self.has_plenty else gain

    def _on_table(self, rank: int, naturals: int, wilds: int) -> float:
        settings, price, size = self.settings, self.price, naturals + wilds
        if shapes.is_complete(settings, size):
            return price.bonus * settings.canasta_points[shapes.kind_of(settings, rank, wilds)]
        return size and price.short[: settings.canasta_size - size][-1] + price.clean * size * (not wilds)

    def _in_hand(self, rank: int, held: int, has_meld: bool) -> float:
        waiting = self.price.lone + self.price.match * (held - 1) if held and not has_meld else 0
        # The player before will meld a card of their own ranks, and not discard it.
        return waiting + self.key * (held >= checks.PAIR and rank not in self.theirs)

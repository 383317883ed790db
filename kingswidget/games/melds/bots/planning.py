"""The expert's plan for its melds, in a game that ends when somebody goes out.

Each step lays cards of one rank, and gains what they are worth on the table less what they were worth in the hand.
The plan is the best step, again and again. It depends only on the position, so the plan after one of its steps is the
rest of the same plan.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import normal
from kingswidget.games.melds.bots.prices import earns_more_cards, prices, threatened
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK, WILD, WILDS, by_rank, shape_of, sift, without
from kingswidget.games.melds.reserves import KNEE

# Cards for a prize book always go down.
_PRIZE_STEP = 2000
MOST_WILDS = 3
"""The most wild cards that one step lays with natural ones."""
# A pile is valued up to this size.
_BIG_PILE = 12


class _Step(NamedTuple):
    gain: float
    move: MeldMove


class _Scales:
    """Weighs the steps from one position."""

    def __init__(self, position: MeldPosition) -> None:
        self.settings = settings = position.settings
        self.price = price = prices(position).melding
        self.table, self.stacks = shapes.open_melds(settings, position.own_melds), by_rank(position.hand)
        wild, card = price.threat if threatened(position) else (0, 0)
        self.wild = price.wild + wild + price.wild_early * len(position.stock) / (settings.decks * len(PACK))
        self.card = price.card + card
        self.first = 0 if shapes.has_canasta(settings, position.own_melds) else price.first
        pair_needed = checks.pair_demanded(position, position.side)
        self.key = price.key + price.key_per_card * min(len(position.discard), _BIG_PILE) if pair_needed else 0

    def gain(self, rank: int, naturals: int, wilds: int) -> float:
        settings, lying = self.settings, shape_of(self.table.get(rank, ()))
        size, held = sum(lying) + naturals + wilds, len(self.stacks.get(rank, ()))
        complete = shapes.is_complete(settings, size)
        if (rank in settings.pure_ranks and not lying[1] + wilds) or (rank == WILD and complete):
            return _PRIZE_STEP + size
        if rank == WILD:
            return self.price.wild_book * wilds
        table = self._on_table(rank, lying[0] + naturals, lying[1] + wilds) - self._on_table(rank, *lying)
        hand = self._in_hand(held - naturals, not shapes.is_closed(settings, size)) - self._in_hand(held, any(lying))
        cards = naturals * (self.card + self.price.point * settings.values[rank]) + wilds * (self.card - self.wild)
        return table + hand + cards + self.first * complete

    def _on_table(self, rank: int, naturals: int, wilds: int) -> float:
        settings, price, size = self.settings, self.price, naturals + wilds
        if shapes.is_complete(settings, size):
            return price.bonus * settings.canasta_points[shapes.kind_of(settings, rank, wilds)]
        return size and price.short[: settings.canasta_size - size][-1] + price.clean * size * (not wilds)

    def _in_hand(self, held: int, has_meld: bool) -> float:
        waiting = self.price.lone + self.price.match * (held - 1) if held and not has_meld else 0
        return waiting + self.key * (held >= checks.PAIR)


def next_meld(position: MeldPosition, keep: int) -> normal.Decision | None:
    """The first step of a plan that leaves at least `keep` cards. None if the hand is best as it is."""
    step = _best_step(position, keep)
    if step and (step.gain > 0 or (earns_more_cards(position) and _plays_out(position, step))):
        return step.move, _reason(position, step)
    return None


def opening(position: MeldPosition) -> normal.Decision | None:
    scales = _Scales(position)

    def gain(move: MeldMove) -> float:
        return sum(scales.gain(group.rank, *shape_of(group.cards)) for group in move.groups)

    found = normal.cheap_openings(position, taking=False)
    return (max(found, key=gain), "open") if found else None


def _options(position: MeldPosition) -> Iterator[tuple[float, int, Heap]]:
    scales, settings = _Scales(position), position.settings
    wilds, naturals = sift(position.hand, WILDS)
    # The dearest wild cards go first, since they cost most if they are left over.
    wilds, stacks = tuple(sorted(wilds, key=lambda card: -settings.values[card.rank])), by_rank(naturals)
    for rank in dict.fromkeys([*stacks, *scales.table, WILD]):
        cards, lying = stacks.get(rank, ()), shape_of(scales.table.get(rank, ()))
        books = shapes.books_of(settings, position.own_melds, rank)
        for used in range(min(len(wilds), settings.canasta_size if rank == WILD else MOST_WILDS) + 1):
            for laid in range(not used, len(cards) + 1):
                if not shapes.check_adding(settings, rank, lying, laid, used, books):
                    yield scales.gain(rank, laid, used), rank, cards[:laid] + wilds[:used]


def _best_step(position: MeldPosition, keep: int = 0) -> _Step | None:
    for gain, rank, cards in sorted(_options(position), key=lambda option: -option[0]):
        move = make_move("meld", [Group(cards, rank)])
        if len(position.hand) - len(cards) >= keep and not checks.check(position, move):
            return _Step(gain, move)
    return None


def _plays_out(position: MeldPosition, step: _Step | None) -> bool:
    """Do this step and the best ones after it leave only a discard, at a price worth paying?"""
    left: float = prices(position).melding.pick_up * (len(position.hand) >= checks.KEPT)
    while step and (left := left + step.gain) > 0:
        melds = shapes.lay(position.settings, position.own_melds, step.move.groups)[0]
        position = position._replace(
            hands=replaced(position.hands, position.turn, without(position.hand, step.move.cards)),
            melds=replaced(position.melds, position.side, melds),
        )
        if len(position.hand) < checks.KEPT:
            return True
        step = _best_step(position)
    return False


def _reason(position: MeldPosition, step: _Step) -> str:
    (group,) = step.move.groups
    room = normal.room_in(position, shapes.open_melds(position.settings, position.own_melds), group.rank)
    _, reason = next(normal.as_many_as_fit(position, group.cards, group.rank, room))
    if reason == "meld" and shape_of(group.cards) == (checks.PAIR, 1):
        return "foot" if step.gain <= 0 and position.next_reserve != KNEE else "pair"
    return "play-out" if step.gain <= 0 and reason == "add" else reason

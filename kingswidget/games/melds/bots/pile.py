"""The expert's dealings with the pile: whether to take it, and what to put on it."""

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import odds
from kingswidget.games.melds.bots.normal import (
    cost_of,
    is_useless,
    rival_melds,
    room_in,
    still_owed,
    taken,
    wilds_spent,
)
from kingswidget.games.melds.bots.planning import MOST_WILDS
from kingswidget.games.melds.bots.prices import PLAYING_ON, prices, threatened
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank, by_stack, shape_of, sift
from kingswidget.games.melds.settings import SMALLEST_MELD

# More than any ordinary card can cost to discard.
_DEAR = 100_000
# What a card of a prize rank costs to discard once the side has that book.
_SPARE_PRIZE = 30


def worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    settings, pile, spent = position.settings, taken(position), wilds_spent(position, take)
    table = shapes.open_melds(settings, position.own_melds)
    if settings.play_on:
        helps = pile[-1].rank in table and room_in(position, table, pile[-1].rank) > 0
        return not table or len(pile) + helps >= settings.cards_drawn + 2 * spent
    price, stacks = prices(position).taking, by_rank(position.hand + pile)

    def worth(card: Card) -> float:
        held = 1 if is_useless(position, card) else len(stacks[card.rank])
        if card in WILDS or card.rank in settings.pure_ranks:
            return price.prize
        if card.rank in table or held >= SMALLEST_MELD:
            return price.melds
        return price.pairs if held == checks.PAIR else price.other

    gain = sum(map(worth, pile)) + price.opens * (not position.own_melds) + price.starts * (pile[-1].rank not in table)
    gain += price.reaches * (_in_reach(position, position.hand + pile) - _in_reach(position, position.hand))
    cost = price.draw + price.spent * spent + price.threat * threatened(position)
    return gain > cost + price.small_hand * (len(position.hand) <= SMALLEST_MELD)


def _in_reach(position: MeldPosition, cards: Heap) -> int:
    """How many of the ranks among these cards could make a canasta, each with the wild cards now in the hand."""
    table, wilds = shapes.open_melds(position.settings, position.own_melds), shape_of(position.hand)[1]
    stacks = by_rank(sift(cards, WILDS)[1])

    def to_lay(rank: int) -> int:
        return len(stacks.get(rank, ())) + min(wilds, MOST_WILDS - shape_of(table.get(rank, ()))[1])

    return sum(0 < room_in(position, table, rank) <= to_lay(rank) for rank in stacks.keys() | table.keys())


def discard(position: MeldPosition) -> Card:
    settings, stacks, unseen = position.settings, by_stack(position.hand), odds.unseen(position)
    ours, theirs = shapes.open_melds(settings, position.own_melds), rival_melds(position)
    price, owed = PLAYING_ON if settings.play_on else prices(position).discarding, still_owed(position)
    pile, growing = (
        position.discard[-(settings.take_limit or 0) :],
        {rank for rank in theirs if room_in(position, theirs, rank) > 0},
    )
    fits = sum(card in WILDS or card.rank in growing for card in pile)
    gift = price.gift + price.per_card * len(pile) + price.per_fit * fits + price.threat * threatened(position)

    def loss(card: Card) -> float:
        rank = card.rank
        if is_useless(position, card):
            return -_DEAR - cost_of(position, (card,))
        if card in WILDS:
            return 2 * _DEAR + settings.values[rank]
        prize = _DEAR if settings.pure_ranks.get(rank) in owed else _SPARE_PRIZE * (rank in settings.pure_ranks)
        kept = price.match * (len(stacks[rank]) - 1) + price.ours * (rank in ours) + prize
        value = price.point * settings.values[rank] + price.unseen * unseen[rank] + price.theirs * (rank in theirs)
        near = rank in growing and room_in(position, theirs, rank) <= MOST_WILDS
        return kept + value + (gift + price.near * near) * odds.chance_of_take(position, card, unseen)

    return min((cards[0] for cards in stacks.values()), key=loss)

"""The expert's dealings with the pile: whether to take it, and what to put on it."""

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import odds
from kingswidget.games.melds.bots.facts import (
    BIG_PILE,
    cost_of,
    is_late,
    is_precious,
    is_useless,
    rival_melds,
    room_in,
    still_owed,
    taken,
    wilds_spent,
)
from kingswidget.games.melds.bots.outlook import outlook
from kingswidget.games.melds.bots.prices import PLAYING_ON, prices
from kingswidget.games.melds.bots.scales import MOST_WILDS
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank, by_stack, shape_of, sift, stacks_of
from kingswidget.games.melds.settings import SMALLEST_MELD

# A big pile is always worth taking if it can meld this much of it at once.
_MOST_OF_IT = 2 / 3
# A three that costs this much is as bad to pick up as two harmless ones.
_DEAR_THREE = 250


def worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    settings, pile, spent = position.settings, taken(position), wilds_spent(position, take)
    table = shapes.open_melds(settings, position.own_melds)
    if settings.play_on:
        helps = pile[-1].rank in table and room_in(position, table, pile[-1].rank) > 0 and not spent
        return not table or len(pile) + helps >= settings.cards_drawn + 2 * spent
    price, stacks, ahead = prices(position).taking, by_rank(position.hand + pile), outlook(position)

    def melds(card: Card) -> bool:
        fits = card in WILDS or card.rank in table or len(stacks[card.rank]) >= SMALLEST_MELD
        return fits and not is_useless(position, card)

    def worth(card: Card) -> float:
        if is_precious(position, card):
            return price.prize
        if melds(card):
            return price.melds
        burden = price.closing * (ahead.closing or is_late(position))
        if is_useless(position, card):
            return price.other - burden - price.three * (1 + cost_of(position, (card,)) / _DEAR_THREE)
        return (price.pairs if len(stacks[card.rank]) == checks.PAIR else price.other) - burden

    usable = sum(map(melds, pile)) >= _MOST_OF_IT * len(pile) and not any(is_useless(position, it) for it in pile)
    if usable and len(pile) >= BIG_PILE and not spent and still_owed(position):
        return True
    gain = sum(map(worth, pile)) + price.opens * (not position.own_melds) + price.starts * (pile[-1].rank not in table)
    gain += price.reaches * (_in_reach(position, position.hand + pile) - _in_reach(position, position.hand))
    cost = price.draw + price.spent * spent + price.threat * ahead.threat
    return gain > cost + price.small_hand * (len(position.hand) <= SMALLEST_MELD)


def _in_reach(position: MeldPosition, cards: Heap) -> int:
    """How many of the ranks among these cards could make a canasta, each with the wild cards now in the hand."""
    table, wilds = shapes.open_melds(position.settings, position.own_melds), shape_of(position.hand)[1]
    stacks = by_rank(sift(cards, WILDS)[1])

    def to_lay(rank: int) -> int:
        return len(stacks.get(rank, ())) + min(wilds, MOST_WILDS - shape_of(table.get(rank, ()))[1])

    return sum(0 < room_in(position, table, rank) <= to_lay(rank) for rank in stacks.keys() | table.keys())


def discard(position: MeldPosition) -> Card:
    cards = [cards[0] for cards in by_stack(position.hand).values()]
    if useless := [card for card in cards if is_useless(position, card)]:
        return max(useless, key=lambda card: cost_of(position, (card,)))
    if plain := [card for card in cards if not is_precious(position, card)]:
        return _plain_discard(position, plain)
    return min(cards, key=lambda card: _preciousness(position, card))


def _preciousness(position: MeldPosition, card: Card) -> tuple[bool, int, int]:
    settings = position.settings
    kind = "wild" if card in WILDS else settings.pure_ranks[card.rank]
    return kind in still_owed(position), card in WILDS, settings.values[card.rank]


def is_lone(position: MeldPosition, card: Card) -> bool:
    """Is it an ordinary card that matches nothing in the hand, and no meld of the side's?"""
    matched = card.rank in shapes.open_places(position.settings, position.own_melds)
    return not (matched or is_precious(position, card)) and len(stacks_of(position.hand)[card.rank]) == 1


def _plain_discard(position: MeldPosition, cards: list[Card]) -> Card:
    settings, stacks, unseen = position.settings, by_rank(position.hand), odds.unseen(position)
    ours, theirs = shapes.open_melds(settings, position.own_melds), rival_melds(position)
    price = PLAYING_ON if settings.play_on else prices(position).discarding
    pile = (*position.discard, cards[0])[-(settings.take_limit or 0) : -1]
    growing = {rank for rank in theirs if room_in(position, theirs, rank) > 0}
    fits = sum(card in WILDS or card.rank in growing for card in pile)
    gift = price.gift + price.per_card * len(pile) + price.per_fit * fits + price.threat * outlook(position).threat
    risk = {card: odds.chance_of_take(position, card, unseen) for card in cards}

    def loss(card: Card) -> float:
        rank = card.rank
        kept = price.match * (len(stacks[rank]) - 1) + price.ours * (rank in ours)
        points = -settings.values[rank] if is_late(position, turns=1) else price.point * settings.values[rank]
        near = rank in growing and room_in(position, theirs, rank) <= MOST_WILDS
        value = points + price.unseen * unseen[rank] + price.theirs * (rank in theirs)
        return kept + value + (gift + price.near * near) * risk[card]

    big, fed = len(pile) + 1 >= BIG_PILE, [card for card in cards if odds.is_sure_take(position, card)]
    if big and len(fed) < len(cards):
        cards = [card for card in cards if card not in fed]
    # A lone card goes before any other, unless another is less likely to give the pile away.
    if lone := [card for card in cards if is_lone(position, card)]:
        least = min(risk[card] for card in lone)
        guarded = big or set(lone) <= set(fed)
        cards = [card for card in cards if card in lone or (guarded and risk[card] < least)]
    return min(cards, key=loss)

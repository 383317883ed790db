"""What a player can work out by counting the cards in sight."""

from collections import Counter
from itertools import chain
from math import comb

from kingswidget.engine.cards import JOKER, UNSEEN, Card
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK, WILD
from kingswidget.games.melds.scoring import score

# About the mean value of a card in the pack.
_HIDDEN_CARD_POINTS = 13


def unseen(position: MeldPosition) -> Counter[int]:
    """How many cards of each rank are out of sight."""
    in_sight = chain(position.hand, position.discard, *position.red_threes, *chain(*position.melds))
    return Counter(card.rank for card in PACK * position.settings.decks) - Counter(card.rank for card in in_sight)


def chance_of_take(position: MeldPosition, card: Card, hidden: Counter[int]) -> float:
    """How likely it is that the next player could take the pile after this discard. A partner's take counts as 0."""
    seat = position.next_seat
    after = position._replace(discard=(*position.discard, card))
    if seat is None or (side := seat % len(position.melds)) == position.side or checks.check_top(after):
        return 0
    pair_needed = checks.pair_demanded(after, side)
    if not pair_needed and card.rank in shapes.open_melds(position.settings, position.melds[side]):
        return 1
    total, held = hidden.total(), len(position.hands[seat])

    def holds(exactly: int, among: int) -> float:
        return comb(among, exactly) * comb(total - among, held - exactly) / comb(total, held) if held >= exactly else 0

    none, one = holds(0, hidden[card.rank]), holds(1, hidden[card.rank])
    no_wild = 1 if pair_needed else holds(0, hidden[WILD] + hidden[JOKER])
    return 1 - none - one * no_wild


def lead(position: MeldPosition) -> int:
    """About how far the player's side would be ahead of the best other one in this round, if it were scored now."""
    sides, hands = len(position.melds), tuple(() if UNSEEN in hand else hand for hand in position.hands)
    points = list(score(position._replace(hands=hands, reserves=((),) * len(hands))).points)
    # A hand has been rid of its threes, but a reserve has its share. A pack has two of each colour.
    untouched = _HIDDEN_CARD_POINTS + 2 * sum(position.settings.three_penalties or ()) // len(PACK)
    for seat, (hand, reserves) in enumerate(zip(position.hands, position.reserves, strict=True)):
        points[seat % sides] -= _HIDDEN_CARD_POINTS * hand.count(UNSEEN)
        points[seat % sides] -= untouched * sum(len(cards) for _, cards in reserves)
    return points.pop(position.side) - max(points)

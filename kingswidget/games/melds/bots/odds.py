"""What a player can work out by counting the cards in sight."""

from collections import Counter
from functools import cache, lru_cache
from itertools import chain
from math import comb

from kingswidget.engine.cards import JOKER, UNSEEN, Card
from kingswidget.games.melds import checks
from kingswidget.games.melds.bots.facts import rival, rival_melds
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import PACK, WILD
from kingswidget.games.melds.scoring import ends_match, score

# About the mean value of a card in the pack.
_HIDDEN_CARD_POINTS = 13
# A player who left a card on the pile is as likely to match it as so many new cards are.
_LEFT_ON_TOP = 2


def unseen(position: MeldPosition) -> Counter[int]:
    """How many cards of each rank are out of sight."""
    in_sight = chain(position.hand, position.discard, *position.red_threes, *chain(*position.melds))
    return _in_play(position.settings.decks) - Counter(card.rank for card in in_sight)


@cache
def _in_play(decks: int) -> Counter[int]:
    return Counter(card.rank for card in PACK * decks)


def is_sure_take(position: MeldPosition, card: Card) -> bool:
    """After this discard, could a rival take the pile with no card from their hand?"""
    if card.rank not in rival_melds(position):
        return False
    after = position._replace(discard=(*position.discard, card))
    return not (checks.check_top(after) or checks.pair_demanded(after, rival(position)))


def chance_of_take(position: MeldPosition, card: Card, hidden: Counter[int]) -> float:
    """How likely it is that the next player could take the pile after this discard. A partner's take counts as 0."""
    seat = position.next_seat
    after = position._replace(discard=(*position.discard, card))
    if seat is None or (side := seat % len(position.melds)) == position.side or checks.check_top(after):
        return 0
    if is_sure_take(position, card):
        return 1
    pair_needed = checks.pair_demanded(after, side)
    total, held = hidden.total(), len(position.hands[seat])
    unknown = min(held, _might_match(position, card.rank))

    def holds(exactly: int, among: int, cards: int) -> float:
        ways = comb(among, exactly) * comb(total - among, cards - exactly) if cards >= exactly else 0
        return ways / comb(total, cards)

    none, one = holds(0, hidden[card.rank], unknown), holds(1, hidden[card.rank], unknown)
    no_wild = 1 if pair_needed else holds(0, hidden[WILD] + hidden[JOKER], held)
    # Rounded, so that two cards which are equally safe compare equal.
    return round(1 - none - one * no_wild, 9)


def _might_match(position: MeldPosition, rank: int) -> int:
    """At most how many of the next player's cards might be of this rank, to judge by the order of the pile.

    They threw one away because it was their only one, and they left one on top because they had no pair for it.
    """
    players, drawn = len(position.hands), position.settings.cards_drawn
    for depth, card in enumerate(reversed(position.discard), 1):
        turns, seat = divmod(depth + 1, players)
        if card.rank == rank and seat == 0:
            return turns * drawn
        if card.rank == rank and seat == 1:
            return turns * drawn + _LEFT_ON_TOP
    return len(PACK) * position.settings.decks


def wilds_to_come(position: MeldPosition, turns: float) -> float:
    """How many more wild cards the side can expect to lay hands on in so many turns, if the stock lasts."""
    settings, hidden = position.settings, unseen(position)
    drawn = min(len(position.stock) / len(position.melds), turns * settings.cards_drawn * settings.team_size)
    waiting = sum(len(cards) for seat in (position.turn, *position.partners) for _, cards in position.reserves[seat])
    return (drawn + waiting) * (hidden[WILD] + hidden[JOKER]) / max(hidden.total(), 1)


# One move asks several times.
@lru_cache(maxsize=4)
def round_points(position: MeldPosition) -> tuple[int, ...]:
    """About what each side would score in this round, if it were scored now."""
    sides, hands = len(position.melds), tuple(() if UNSEEN in hand else hand for hand in position.hands)
    points = list(score(position._replace(hands=hands, reserves=((),) * len(hands))).points)
    # A hand has been rid of its threes, but a reserve has its share. A pack has two of each colour.
    untouched = _HIDDEN_CARD_POINTS + 2 * sum(position.settings.three_penalties or ()) // len(PACK)
    for seat, (hand, reserves) in enumerate(zip(position.hands, position.reserves, strict=True)):
        points[seat % sides] -= _HIDDEN_CARD_POINTS * hand.count(UNSEEN)
        points[seat % sides] -= untouched * sum(len(cards) for _, cards in reserves)
    return tuple(points)


def totals(position: MeldPosition) -> tuple[int, ...]:
    return tuple(map(sum, zip(position.scores, round_points(position), strict=True)))


def decides_match(position: MeldPosition) -> bool:
    """Would the match end too, if the round ended now?"""
    return ends_match(position.settings, totals(position), position.round)


def lead(position: MeldPosition) -> int:
    """About how far the side would be ahead of the best other one: in the match if it would end, else in the round."""
    points = list(totals(position) if decides_match(position) else round_points(position))
    return points.pop(position.side) - max(points)

"""A player who builds toward the canastas that its side owes, goes out when it can, and says why.

It only chooses. Whether a move is allowed is always left to the checks.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.moves import Advice
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.laws import SMALLEST_MELD
from kingswidget.games.melds.moves import DISCARDS, DRAW, NO, PASS, YES, Group, MeldMove, make_move
from kingswidget.games.melds.openings import openings
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import THREE, WILD, WILDS, by_rank, shape_of, sift
from kingswidget.games.melds.reasons import advise

Choice = tuple[MeldMove, str]
"""A move, and the key of its reason."""

_OPENINGS_WEIGHED = 20
# A hand that is worth no more than this is not worth holding up a partner for.
_CHEAP_HAND = 150


def normal(position: MeldPosition, _: Random) -> Advice:
    choose = {"draw": _draw_or_take, "play": _play, "answer": _answer}[position.phase]
    return advise(position, *choose(position))


def _owed(position: MeldPosition) -> list[str]:
    return shapes.owed(position.laws, position.own_melds)


def _is_late(position: MeldPosition) -> bool:
    """Might the stock run out before this player has had two more turns?"""
    return len(position.stock) < 2 * position.laws.cards_drawn * len(position.hands)


def _is_useless(position: MeldPosition, card: Card) -> bool:
    return card.rank == THREE and position.laws.black_threes != "ordinary"


def _answer(position: MeldPosition) -> Choice:
    waiting = position.knees[position.turn] or position.feet[position.turn]
    costly = waiting or position.laws.points(position.hand) > _CHEAP_HAND
    return (NO, "no") if costly and not _is_late(position) else (YES, "yes")


def _draw_or_take(position: MeldPosition) -> Choice:
    takes = listing.takes(position) if position.own_melds else _cheap_openings(position, taking=True)
    take = min(takes, key=lambda move: shape_of(move.cards)[1], default=None)
    if not position.stock:
        return (take, "take-last") if take else (PASS, "pass")
    if not take:
        return DRAW, "draw"
    if not _worth_taking(position, take):
        return DRAW, "draw-instead"
    return take, "take-open" if not position.own_melds else "take" if len(position.discard) > 1 else "take-one"


def _worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    laws, pile, owed = position.laws, position.discard, _owed(position)
    if not position.own_melds:
        return True
    table = shapes.open_melds(laws, position.own_melds)
    stacks = by_rank(position.hand + pile)
    # A side that may go out wants a small hand, and then a card that it cannot meld is a burden.
    hurry = any(laws.goals.values()) and not owed
    worth = -3.0 * shape_of(take.cards)[1]
    for card in pile:
        if _is_useless(position, card):
            worth -= 3 if laws.three_penalties else 0
        elif card in WILDS or laws.pure_ranks.get(card.rank) in owed:
            worth += 3
        elif card.rank in table or len(stacks[card.rank]) >= SMALLEST_MELD:
            worth += 1
        else:
            worth += -1 if hurry or _is_late(position) else 0.5
    return worth >= (0 if hurry else laws.cards_drawn)


def _cheap_openings(position: MeldPosition, taking: bool) -> list[MeldMove]:
    """Some of the openings that use the fewest wild cards."""
    wilds, naturals = sift(position.hand, WILDS)
    for number in range(len(wilds) + 1):
        # Jokers sort last, and go furthest.
        proposed = openings(position, naturals + wilds[len(wilds) - number :], taking)
        if found := list(islice(listing.legal(position, proposed), _OPENINGS_WEIGHED)):
            return found
    return []


def _play(position: MeldPosition) -> Choice:
    if way := checks.way_out(position):
        return way, "last-card" if way.verb == "discard" else "out"
    if not position.own_melds:
        if found := _cheap_openings(position, taking=False):
            return min(found, key=lambda move: len(move.cards)), "open"
    else:
        for groups, reason in _wishes(position):
            move = make_move("meld", groups)
            if not checks.check(position, move):
                return move, reason
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    return _discard(position)


def _wishes(position: MeldPosition) -> Iterator[tuple[list[Group], str]]:
    """Melds that the player would like to make, best first."""
    laws, owed = position.laws, _owed(position)
    wilds, naturals = sift(position.hand, WILDS)
    stacks, table = by_rank(naturals), shapes.open_melds(laws, position.own_melds)

    def room(rank: int) -> int:
        return laws.canasta_size - len(table.get(rank, ()))

    def most_of(rank: int, cards: Heap) -> Iterator[tuple[list[Group], str]]:
        for number in range(min(len(cards), room(rank)) if laws.canastas_close else len(cards), 0, -1):
            yield [Group(cards[:number])], _why_meld(position, rank, number, room(rank))

    for rank in sorted(stacks, key=lambda rank: (rank not in laws.pure_ranks, room(rank) - len(stacks[rank]))):
        yield from most_of(rank, stacks[rank])

    nearest = sorted((rank for rank in table if rank != WILD), key=room)
    unfinished = [rank for rank in nearest if room(rank) > 0]
    saving = "wild" in owed
    if laws.wild_melds and (saving or (len(wilds) >= room(WILD) and "dirty" not in owed)):
        yield from most_of(WILD, wilds)
    # The first book is worth a wild card or two even so: it brings the knee.
    for_knee = position.knees[position.turn] and not shapes.has_canasta(laws, position.own_melds)
    for rank in unfinished:
        if room(rank) <= len(wilds) and (not saving or _is_late(position) or (for_knee and room(rank) <= 2)):
            yield [Group(wilds[: room(rank)], rank)], "complete"
    if not wilds:
        return

    pairs = [cards for rank, cards in stacks.items() if len(cards) == checks.PAIR and rank not in table]
    if position.feet[position.turn] and not position.knees[position.turn] and len(naturals) <= SMALLEST_MELD:
        yield from (([Group(cards + wilds[:1])], "foot") for cards in pairs)
    if saving and not _is_late(position):
        return
    if _is_late(position) or (laws.knee_size and set(owed) <= {"sevens", "fives"}) or (not owed and not laws.play_on):
        yield from (([Group(cards + wilds[:1])], "pair") for cards in pairs)
    if _is_late(position) or len(naturals) <= 1:
        # A finished canasta that is still clean is the one place where a wild card loses points.
        dirty = [rank for rank in nearest if shape_of(table[rank])[1]]
        yield from (([Group(wilds[:1], rank)], "shed") for rank in (*dirty, *unfinished))


def _why_meld(position: MeldPosition, rank: int, number: int, room: int) -> str:
    if number == room or number > room > 0:
        return "complete"
    if rank == WILD:
        return "wild-meld"
    if position.laws.pure_ranks.get(rank) in _owed(position):
        return "owed"
    return "meld" if room == position.laws.canasta_size else "add" if room > 0 else "add-more"


def _discard(position: MeldPosition) -> Choice:
    laws, stacks = position.laws, by_rank(position.hand)
    following = position.next_seat
    rival = position.side if following is None else following % len(position.melds)
    theirs = shapes.open_melds(laws, position.melds[rival]) if rival != position.side else {}
    seen = by_rank(position.discard)

    def feeds(card: Card) -> bool:
        """Could the next player take the pile with no help from their hand, or for a prize book?"""
        return card.rank in laws.pure_ranks or (card.rank in theirs and not checks.pair_demanded(position, rival))

    def loss(card: Card) -> tuple[float, ...]:
        if _is_useless(position, card):
            return (-100,)
        if card in WILDS:
            return 100, laws.values[card.rank]
        wanted = 10 * (laws.pure_ranks.get(card.rank) in _owed(position))
        risk = feeds(card) * min(2 + len(position.discard) / 2, 8)
        value = -laws.values[card.rank] if _is_late(position) else laws.values[card.rank]
        return 2 * len(stacks[card.rank]) + wanted + risk, -len(seen.get(card.rank, ())), value

    card = min((cards[0] for cards in stacks.values()), key=loss)
    if _is_useless(position, card):
        reason = "black-three"
    elif card not in WILDS and "wild" in _owed(position) and not WILDS.isdisjoint(position.hand):
        reason = "keep-wilds"
    else:
        reason = "safe" if theirs and card.rank not in theirs and card not in WILDS and not feeds(card) else "spare"
    return DISCARDS[card], reason

"""A player who builds toward the canastas that its side owes, goes out when it can, and says why."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from random import Random

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.moves import Advice
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import habits
from kingswidget.games.melds.bots.facts import (
    after_laying,
    cost_of,
    earns_more_cards,
    is_late,
    is_precious,
    is_useless,
    rival,
    rival_melds,
    room_in,
    still_owed,
    taken,
    wilds_spent,
)
from kingswidget.games.melds.moves import ASK, DISCARDS, DRAW, NO, PASS, YES, Group, MeldMove, make_move
from kingswidget.games.melds.openings import openings
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, by_stack, shape_of, sift
from kingswidget.games.melds.reasons import advise
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import SMALLEST_MELD

Decision = tuple[MeldMove, str] | tuple[MeldMove, str, str]
"""A move, the key of its reason, and perhaps the key of the reason for what it leaves undone."""
Wish = tuple[Group, str]

_OPENINGS_WEIGHED = 20
_GROUPS_NAMED = 2
# A hand that is worth no more than this is not worth holding up a partner for.
_CHEAP_HAND = 150
# A hint says "a lot" only of more than this.
_DEAR_THREE = 50


def advice(position: MeldPosition, _: Random) -> Advice:
    choose = {"draw": _draw_or_take, "play": _play, "answer": answer}[position.phase]
    return advise(position, *choose(position))


def _stays_in(position: MeldPosition) -> bool:
    """Where the others play on, going out only gives up draws. Still, nobody is kept waiting once one is out."""
    settings = position.settings
    free = (
        settings.play_on and not settings.going_out_bonus and not position.answer and len(position.hand) >= checks.KEPT
    )
    return free and position.went_out is None and not is_late(position, turns=4)


def answer(position: MeldPosition) -> Decision:
    costly = position.own_reserves or cost_of(position, position.hand) > _CHEAP_HAND
    if not costly:
        return YES, "yes"
    return (YES, "yes-late") if is_late(position) else (NO, "no")


def _draw_or_take(position: MeldPosition) -> Decision:
    return draw_or_take(position, _worth_taking)


def draw_or_take(position: MeldPosition, worth_taking: Callable[[MeldPosition, MeldMove], bool]) -> Decision:
    takes = listing.takes(position) if position.own_melds else cheap_openings(position, taking=True)
    take = min(takes, key=lambda move: shape_of(move.cards)[1], default=None)
    if not position.stock:
        return (take, "take-last") if take else (PASS, "pass")
    if not take:
        return DRAW, "draw"
    if not worth_taking(position, take):
        return DRAW, "draw-instead"
    return take, "take-open" if not position.own_melds else "take" if checks.buried(position) else "take-one"


def _worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    settings, pile, owed = position.settings, taken(position), still_owed(position)
    if not position.own_melds:
        return True
    if habits.uses_up_the_discard(position, take) and not checks.way_out(after_laying(position, take)):
        return False
    table = shapes.open_melds(settings, position.own_melds)
    stacks = by_rank(position.hand + pile)
    # A side that may go out wants a small hand, and then a card that it cannot meld is a burden.
    hurry = any(settings.goals.values()) and not owed
    worth = -3.0 * wilds_spent(position, take)
    for card in pile:
        if is_useless(position, card):
            worth -= 2 if settings.three_penalties else 0
        elif card in WILDS or settings.pure_ranks.get(card.rank) in owed:
            worth += 3
        else:
            meldable = card.rank in table or len(stacks[card.rank]) >= SMALLEST_MELD
            worth += 1 if meldable or not (hurry or is_late(position)) else -1
    return worth >= (0 if hurry else settings.cards_drawn)


def cheap_openings(position: MeldPosition, taking: bool) -> list[MeldMove]:
    """Some of the openings that use the fewest wild cards."""
    if taking and checks.check_top(position):
        return []
    wilds, naturals = sift(position.hand, WILDS)
    for number in range(len(wilds) + 1):
        # Jokers sort last, and go furthest.
        proposed = openings(position, naturals + wilds[len(wilds) - number :], taking)
        if found := list(islice(listing.well_shaped(position, proposed), _OPENINGS_WEIGHED)):
            return found
    return []


def _play(position: MeldPosition) -> Decision:
    way, stays = checks.way_out(position), _stays_in(position)
    if way and not stays:
        if position.reserves[position.partner] and not is_late(position, turns=4) and not checks.check_ask(position):
            return ASK, "ask"
        return go_out(way)
    if meld := _meld(position, checks.KEPT * stays) if position.own_melds else opening(position):
        return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    card = _discard(position)
    return discarding(card, why_discard(position, card), "stay" if way else why_keep_wilds(position))


def discarding(card: Card, why: str, why_not: str | None) -> Decision:
    return (DISCARDS[card], why, why_not) if why_not else (DISCARDS[card], why)


def _meld(position: MeldPosition, keep: int) -> Decision | None:
    wanted = wishes(position, is_late(position))
    return first_sound(position, wanted, keep) or _playing_out(position)


def _playing_out(position: MeldPosition) -> Decision | None:
    """The first of the melds that lay a hand of wild cards and at most one other kind, and so bring a reserve."""
    if not earns_more_cards(position) or len(by_rank(sift(position.hand, WILDS)[1])) > 1:
        return None
    steps = []
    while position.hand:
        wanted = chain(wishes(position, late=False), _anywhere(position))
        if not (step := first_legal(position, wanted, unless=habits.spoils_needed_meld)):
            return None
        steps.append(step)
        position = after_laying(position, step[0])
    return steps[0]


def _anywhere(position: MeldPosition) -> Iterator[Wish]:
    """Each place for a wild card: the melds that are not clean first, and the longest of those."""
    wilds, table = sift(position.hand, WILDS)[0], shapes.open_melds(position.settings, position.own_melds)
    for rank in sorted(table, key=lambda rank: (WILDS.isdisjoint(table[rank]), -len(table[rank]))) if wilds else ():
        yield Group(wilds[-1:], rank), "play-out"


def opening(position: MeldPosition) -> Decision | None:
    found = cheap_openings(position, taking=False)
    return (min(found, key=lambda move: len(move.cards)), "open") if found else None


def go_out(way: MeldMove) -> Decision:
    return way, "last-card" if way.verb == "discard" else "out" if len(way.groups) <= _GROUPS_NAMED else "out-long"


def first_legal(
    position: MeldPosition,
    wanted: Iterable[Wish],
    keep: int = 0,
    unless: Callable[[MeldPosition, MeldMove], bool] = lambda *_: False,
) -> Decision | None:
    """The first wish that the rules allow, and that leaves at least `keep` cards in the hand."""
    for group, reason in wanted:
        move = make_move("meld", [group])
        if len(position.hand) - len(move.cards) >= keep and not (
            checks.check(position, move) or unless(position, move)
        ):
            return move, reason
    return None


def first_sound(position: MeldPosition, wanted: Iterable[Wish], keep: int) -> Decision | None:
    """`first_legal`, passing over what goes against the habits."""
    return first_legal(position, wanted, keep, _is_unsound)


def _is_unsound(position: MeldPosition, move: MeldMove) -> bool:
    return habits.spoils_needed_meld(position, move) or habits.uses_up_the_discard(position, move)


def wishes(position: MeldPosition, late: bool) -> Iterator[Wish]:
    """Melds that the player would like to make, best first."""
    yield from _dirty_wishes(position)
    yield from natural_wishes(position)
    yield from wild_wishes(position, late)


def _dirty_wishes(position: MeldPosition) -> Iterator[Wish]:
    """A book that natural cards would finish gets one wild card, if one more clean book would not help."""
    (wilds, naturals), owed = sift(position.hand, WILDS), still_owed(position)
    # Where some ranks take no wilds, the others make dirty books often enough.
    if wilds and "dirty" in owed and "clean" not in owed and not position.settings.pure_ranks:
        stacks, table = by_rank(naturals), shapes.open_melds(position.settings, position.own_melds)
        for rank in sorted((stacks.keys() | table.keys()) - {WILD}):
            cards, room = stacks.get(rank, ()), room_in(position, table, rank)
            if 0 < room <= len(cards) + 1 and WILDS.isdisjoint(table.get(rank, ())):
                yield Group(cards[: room - 1] + wilds[:1], rank), "owed"


def natural_wishes(position: MeldPosition) -> Iterator[Wish]:
    settings = position.settings
    stacks, table = by_rank(sift(position.hand, WILDS)[1]), shapes.open_melds(settings, position.own_melds)

    def distance(rank: int) -> tuple[bool, int]:
        return rank not in settings.pure_ranks, room_in(position, table, rank) - len(stacks[rank])

    enough = [rank for rank in stacks if rank in table or len(stacks[rank]) >= SMALLEST_MELD]
    for rank in sorted(enough, key=distance):
        yield from as_many_as_fit(position, stacks[rank], rank, room_in(position, table, rank))


def pairs(position: MeldPosition) -> list[Group]:
    """Each natural pair in the hand with a wild card, if there is one."""
    wilds, naturals = sift(position.hand, WILDS)
    return [Group(cards + wilds[:1]) for cards in by_rank(naturals).values() if wilds and len(cards) == checks.PAIR]


def as_many_as_fit(position: MeldPosition, cards: Heap, rank: int, room: int) -> Iterator[Wish]:
    for number in range(len(cards), 0, -1):
        if number >= room > 0:
            reason = "complete"
        elif rank == WILD:
            reason = "wild-meld"
        elif position.settings.pure_ranks.get(rank) in still_owed(position):
            reason = "owed"
        else:
            reason = "meld" if room == position.settings.canasta_size else "add" if room > 0 else "add-more"
        yield Group(cards[:number]), reason


def wild_wishes(position: MeldPosition, late: bool) -> Iterator[Wish]:
    if not (wilds := sift(position.hand, WILDS)[0]):
        return
    settings, owed, table = (
        position.settings,
        still_owed(position),
        shapes.open_melds(position.settings, position.own_melds),
    )
    naturals = len(position.hand) - len(wilds)
    rooms = {rank: room_in(position, table, rank) for rank in (*table, WILD)}
    unfinished = sorted((rank for rank in table if rank != WILD and rooms[rank] > 0), key=rooms.__getitem__)

    saving = "wild" in owed
    if settings.wild_melds and (saving or (len(wilds) >= rooms[WILD] and "dirty" not in owed)):
        yield from as_many_as_fit(position, wilds, WILD, rooms[WILD])
    # Once no owed book can use a wild card, wild cards are what empties a hand that grows by a card each turn.
    if settings.canastas_close and set(owed) <= set(settings.pure_ranks.values()) and not late:
        yield from ((pair, "pair") for pair in pairs(position))
        if naturals > 1 or not position.own_reserves:
            return

    # The first book is worth a wild card or two even to a side that is saving them: it brings the knee.
    for_knee = position.next_reserve == KNEE and not shapes.has_canasta(settings, position.own_melds)
    for rank in unfinished:
        if rooms[rank] <= len(wilds) and (late or not saving or (for_knee and rooms[rank] <= 2)):
            yield Group(wilds[: rooms[rank]], rank), "complete"
    if position.next_reserve == FOOT and naturals <= SMALLEST_MELD:
        yield from ((pair, "foot") for pair in pairs(position))
    if late or not (owed or _stays_in(position)):
        yield from ((pair, "pair") for pair in pairs(position))
    if late or (naturals <= 1 and not saving):
        # A finished canasta that is still clean is the one place where a wild card would lose points.
        dirty = [rank for rank, meld in table.items() if shape_of(meld)[1]]
        yield from ((Group(wilds[:1], rank), "shed") for rank in (*dirty, *unfinished))


def _discard(position: MeldPosition) -> Card:
    settings, stacks, seen = position.settings, by_stack(position.hand), by_rank(position.discard)
    theirs = rival_melds(position)

    def feeds(card: Card) -> bool:
        """Could the next player take the pile with no help from their hand, or for a prize book?"""
        return card.rank in settings.pure_ranks or (
            card.rank in theirs and not checks.pair_demanded(position, rival(position))
        )

    def loss(card: Card) -> tuple[float, ...]:
        if is_useless(position, card):
            return -100, -cost_of(position, (card,))
        if card in WILDS:
            return 100, settings.values[card.rank]
        wanted = 10 * (settings.pure_ranks.get(card.rank) in still_owed(position))
        risk = feeds(card) * min(2 + len(position.discard) / 2, 8)
        value = -settings.values[card.rank] if is_late(position) else settings.values[card.rank]
        return 2 * len(stacks[card.rank]) + wanted + risk, -len(seen.get(card.rank, ())), value

    return min((cards[0] for cards in stacks.values()), key=loss)


def can_meld(position: MeldPosition, card: Card) -> bool:
    """Could it be added to one of the side's melds?"""
    ranks = shapes.open_melds(position.settings, position.own_melds)
    wanted = ((Group((card,), rank), "add") for rank in ranks if card in WILDS or rank == card.rank)
    return bool(first_legal(position, wanted))


def why_keep_wilds(position: MeldPosition) -> str | None:
    keeps = "wild" in still_owed(position) and not WILDS.isdisjoint(position.hand) and habits.has_a_discard(position)
    return "keep-wilds" if keeps else None


def why_discard(position: MeldPosition, card: Card) -> str:
    if len(position.hand) == checks.KEPT and can_meld(position, card) and checks.way_out(position):
        return "or-go-out"
    if is_useless(position, card):
        return "red-three" if card.red and cost_of(position, (card,)) > _DEAR_THREE else "black-three"
    if is_precious(position, card) and not habits.has_a_discard(position):
        return "only-wilds" if WILDS.issuperset(position.hand) else "only-precious"
    theirs = rival_melds(position)
    return "safe" if theirs and card.rank not in theirs and card.rank not in position.settings.pure_ranks else "spare"

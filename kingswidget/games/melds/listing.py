"""The moves that `legal_moves()` lists: those that cannot be split into smaller legal ones, whatever their suits.

For speed, this and the two searches skip moves that the checks are known to refuse, and skip the checks on moves that
are known to pass. tests/games/melds/test_pruning.py holds those shortcuts to the checks.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, combinations, islice

from kingswidget.engine.cards import DECK, JOKER, Heap
from kingswidget.games.melds import checks
from kingswidget.games.melds.going_out import groups_for, plans
from kingswidget.games.melds.moves import ASK, DISCARDS, DRAW, NO, PASS, TAKE, YES, Group, MeldMove, make_move
from kingswidget.games.melds.openings import move_for, openings
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import THREE, WILD, WILDS, by_stack, rank_of, shape_of, stacks_of, without
from kingswidget.games.melds.settings import SMALLEST_MELD, Settings
from kingswidget.games.melds.shapes import books_of, check_adding, check_shape, open_places, starts, threes_come_last

MOST_OPENINGS = 100
"""A big hand can open in millions of ways, even with no card to spare. The list stops at this many."""

_STRANDING = (checks.KEEP_FOR_GOALS, checks.KEEP_FOR_KNEE, checks.KEEP_FOR_PARTNER)
_ADDING = {card: make_move("meld", [Group((card,))]) for card in DECK}


def legal_moves(position: MeldPosition) -> tuple[MeldMove, ...]:
    phase = position.phase
    if phase == "draw":
        if position.stock:
            return DRAW, *takes(position)
        return tuple(takes(position)) if checks.check_pass(position) else (PASS, *takes(position))
    if phase == "answer":
        return YES, NO
    hand = position.hand
    stacks = stacks_of(hand)
    moves = melds(position, stacks)
    if not checks.check_discard(position):
        for cards in (stacks if position.settings.laid_threes else by_stack(hand)).values():
            moves.append(DISCARDS[cards[0]])
    if not checks.check_ask(position):
        moves.append(ASK)
    # With no move listed, add the way out that a "yes" demands, which `MOST_OPENINGS` may have cut off.
    return tuple(moves or filter(None, [checks.way_out(position)]))


# This is cached because a table asks several times for each tap, on the same position.
@lru_cache(maxsize=16)
def verbs(position: MeldPosition) -> frozenset[str]:
    """The kinds of move that can be made now."""
    return frozenset(move.verb for move in legal_moves(position))


def takes(position: MeldPosition) -> list[MeldMove]:
    if checks.check_top(position):
        return []
    settings, own, hand, top = position.settings, position.own_melds, position.hand, position.discard[-1]
    natural_pair = checks.pair_demanded(position, position.side)
    if not natural_pair and top.rank in open_places(settings, own):
        return list(well_shaped(position, [TAKE]))
    matching = checks.matching(position, hand)
    if len(matching) < (checks.PAIR if natural_pair else 1):
        return []
    if not own:
        return _first_melds(position, taking=True)
    moves = [_take(matching[: checks.PAIR])] if len(matching) >= checks.PAIR else []
    for wild in () if natural_pair else _one_of_each_wild(stacks_of(hand)):
        moves.append(_take((matching[0], wild)))
    if top in WILDS:
        return list(legal(position, moves))
    place, books = open_places(settings, own).get(top.rank), books_of(settings, own, top.rank)
    lying, fitting = (0, 0) if place is None else shape_of(own[place]), []
    for move in moves:
        naturals, wilds = shape_of(move.cards)
        if not check_adding(settings, top.rank, lying, 1 + naturals, wilds, books):
            fitting.append(move)
    return list(well_shaped(position, fitting))


def melds(position: MeldPosition, stacks: Mapping[int, Heap]) -> list[MeldMove]:
    if not position.own_melds:
        return _first_melds(position, taking=False)
    threes = THREE in stacks and threes_come_last(position.settings)
    if threes and len(position.hand) > SMALLEST_MELD + checks.KEPT:
        # Drop the black threes: they are melded only in going out, and this hand is too big for that.
        stacks, threes = {**stacks}, False
        del stacks[THREE]
    # Each move has a legal shape, so check it only near the end of a hand, for black threes or after a yes.
    moves, spare = _smallest_melds(position, stacks), _spare(position)
    if spare >= SMALLEST_MELD and not threes:
        return moves
    found, is_changed = [], False
    for move in moves:
        if len(move.cards) <= spare and not (threes and move.cards[0].rank == THREE):
            found.append(move)
        else:
            for each in legal(position, [move]):
                found.append(each)
                is_changed |= each is not move
    # Only a move that `legal` made longer can repeat another.
    return list(_distinct(found)) if is_changed else found


def _spare(position: MeldPosition) -> int:
    """How many cards can leave the hand with no question of going out."""
    return -1 if position.answer == "yes" else len(position.hand) - checks.KEPT


def well_shaped(position: MeldPosition, moves: Iterable[MeldMove]) -> Iterator[MeldMove]:
    """`legal`, for moves that have no black threes, and can be at fault only in the cards that they leave."""
    spare = _spare(position)
    for move in moves:
        if len(move.cards) <= spare:
            yield move
        else:
            yield from legal(position, [move])


def _one_of_each_wild(stacks: Mapping[int, Heap]) -> Heap:
    two = (stacks[WILD][0],) if WILD in stacks else ()
    return (*two, stacks[JOKER][0]) if JOKER in stacks else two


def smallest_groups(position: MeldPosition, stacks: Mapping[int, Heap]) -> Iterator[Group]:
    """One card for a meld on the table, or three for a new one."""
    return (move.groups[0] for move in _smallest_melds(position, stacks))


def _smallest_melds(position: MeldPosition, stacks: Mapping[int, Heap]) -> list[MeldMove]:
    settings, own, wilds = position.settings, position.own_melds, _one_of_each_wild(stacks)
    table = open_places(settings, own)
    moves: list[MeldMove] = []
    natural, mixed, all_wild = starts(settings)
    if settings.pure_until:
        mixed = mixed | _no_longer_pure(settings, own)
    for rank, place in table.items() if wilds else ():
        if _takes_a_wild(settings, own[place], books_of(settings, own, rank) if settings.pure_until else 0):
            moves += _each_on(wilds, rank)
    for rank, cards in stacks.items():
        if rank in table:
            if rank != WILD:
                moves.append(_ADDING[cards[0]])
        elif len(cards) >= checks.PAIR:
            if len(cards) >= SMALLEST_MELD and rank in natural:
                moves.append(_meld(cards[:SMALLEST_MELD]))
            for wild in wilds if rank in mixed else ():
                moves.append(_meld((cards[0], cards[1], wild)))
    if all_wild and wilds and WILD not in table:
        twos, jokers = stacks.get(WILD, ()), stacks.get(JOKER, ())
        mixes = (twos[:number] + jokers[: SMALLEST_MELD - number] for number in range(SMALLEST_MELD + 1))
        moves += [_meld(cards) for cards in mixes if len(cards) == SMALLEST_MELD]
    return moves


# This is cached because a move changes few of a side's melds.
@lru_cache(maxsize=256)
def _takes_a_wild(settings: Settings, meld: Heap, books: int) -> bool:
    return not check_adding(settings, rank_of(meld), shape_of(meld), 0, 1, books)


def _no_longer_pure(settings: Settings, melds: Melds) -> set[int]:
    books = {rank: books_of(settings, melds, rank) for rank in settings.pure_until}
    return {rank for rank in books if not check_shape(settings, rank, checks.PAIR, 1, books[rank])}


@lru_cache(maxsize=1024)
def _meld(cards: Heap) -> MeldMove:
    return make_move("meld", [Group(cards)])


@lru_cache(maxsize=512)
def _take(pair: Heap) -> MeldMove:
    return make_move("take", [Group(pair)])


@lru_cache(maxsize=256)
def _each_on(wilds: Heap, rank: int) -> tuple[MeldMove, ...]:
    return tuple(make_move("meld", [Group((wild,), rank)]) for wild in wilds)


def legal(position: MeldPosition, moves: Iterable[MeldMove]) -> Iterator[MeldMove]:
    """The legal ones. A move that leaves one card too many, or strands one, is tried again with one more card."""
    for move in moves:
        fault = checks.check(position, move)
        if not fault:
            yield move
        elif fault == checks.THREES_EARLY or (fault in _STRANDING and checks.cards_left(position, move) == 1):
            yield from _unsplit(position, _longer(position, move))


def _longer(position: MeldPosition, move: MeldMove) -> Iterator[MeldMove]:
    rest = without(position.hand, move.cards)
    if len(rest) > checks.KEPT:
        return
    laid = checks.groups_laid(position, move)
    ranks = dict.fromkeys([*(group.rank for group in laid), *open_places(position.settings, position.own_melds)])
    # With two cards left, add only a black three. Any other card could be melded first, as a move of its own.
    for card in rest if len(rest) == 1 else [card for card in rest if card.rank == THREE][:1]:
        # Add the card only to an existing meld or group, since one card cannot start a meld.
        for rank in ranks if card in WILDS else ranks.keys() & {card.rank}:
            groups = list(move.groups)
            if places := [place for place, group in enumerate(laid) if group.rank == rank]:
                groups[places[-1]] = groups[places[-1]]._replace(cards=(*groups[places[-1]].cards, card))
            else:
                groups.append(Group((card,), rank))
            yield make_move(move.verb, groups)


def _first_melds(position: MeldPosition, taking: bool) -> list[MeldMove]:
    found = list(islice(_distinct(well_shaped(position, openings(position, position.hand, taking))), MOST_OPENINGS))
    settings = position.settings
    if settings.concealed_bonus or threes_come_last(settings):
        top = position.discard[-1:] if taking else ()
        # Add openings that go out, unless the hand is rich enough to open normally and go out afterwards.
        if next(plans(settings, (), top + position.hand), None) is not None and not _rich(position, top):
            whole = islice(_unsplit(position, _whole_hands(position, top)), MOST_OPENINGS)
            return list(_distinct([*found, *whole]))
    return found


def _rich(position: MeldPosition, top: Heap) -> bool:
    """Would the hand reach the minimum even with its best card held back?"""
    settings = position.settings
    counted = tuple(card for card in top + position.hand if card.rank != THREE or not threes_come_last(settings))
    return settings.points(counted) - settings.values[JOKER] >= checks.still_to_open(position, position.side)


def _whole_hands(position: MeldPosition, top: Heap) -> Iterator[MeldMove]:
    """Openings that go out, which may do so with too few points, or with the help of black threes."""
    cards = top + position.hand
    stacks = stacks_of(cards)
    twos, jokers = stacks.get(WILD, ()), stacks.get(JOKER, ())
    for plan in plans(position.settings, (), cards):
        for places in combinations(range(len(twos + jokers)), len(jokers)):
            order = list(twos)
            for place, joker in zip(places, jokers, strict=True):
                order.insert(place, joker)
            groups = sorted(groups_for(plan, stacks, order), key=lambda group: group.cards[:1] != top)
            if groups and (not top or groups[0].cards[:1] == top):
                yield move_for(groups, top)


def _unsplit(position: MeldPosition, moves: Iterable[MeldMove]) -> Iterator[MeldMove]:
    """The legal moves that would not be legal with a part held back."""
    for move in moves:
        if not checks.check(position, move) and all(checks.check(position, part) for part in _parts(move)):
            yield move


def _parts(move: MeldMove) -> Iterator[MeldMove]:
    """The move less one card, less two, or less a whole group."""
    cards = [(place, card) for place, group in enumerate(move.groups) for card in group.cards]
    groups = [[(place, card) for card in group.cards] for place, group in enumerate(move.groups)]
    for held_back in chain(combinations(cards, 1), combinations(cards, 2), groups):
        rest = [
            group._replace(cards=without(group.cards, tuple(card for at, card in held_back if at == place)))
            for place, group in enumerate(move.groups)
        ]
        if held_back and (move.verb == "take" or len(held_back) < len(cards)):
            yield make_move(move.verb, rest)


def _distinct(moves: Iterable[MeldMove]) -> Iterator[MeldMove]:
    """The moves, without any that repeat another apart from suits and order."""
    seen = set()
    for move in moves:
        ranks = tuple(sorted([(group.on, *sorted([card.rank for card in group.cards])) for group in move.groups]))
        if ranks not in seen:
            seen.add(ranks)
            yield move

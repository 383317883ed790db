"""The expert's plan for its melds: in a game that ends when somebody goes out, and on the last turn of any.

Each step lays cards of one rank, and the plan is the step that gains most, again and again. It depends only on the
position, so the plan after one of its steps is the rest of the same plan.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import facts, habits, normal
from kingswidget.games.melds.bots.outlook import outlook
from kingswidget.games.melds.bots.prices import LAST_TURN, Melding, prices
from kingswidget.games.melds.bots.scales import Scales
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, shape_of, sift
from kingswidget.games.melds.reserves import KNEE
from kingswidget.games.melds.settings import FEWEST_NATURALS, SMALLEST_MELD

# The prices of opening are for this minimum. A higher one is less likely to be met by waiting.
_USUAL_MINIMUM = 50
# An opening that leaves so many wild cards in the hand is not worth putting off.
_ENOUGH_WILDS = 2
# A meld that lacks more cards than this is a long way from a canasta.
_NEARLY = 2
# A knee or a foot is worth so many wild cards even to a side that is saving them for a wild book.
_WILDS_FOR_A_RESERVE = 2


class _Step(NamedTuple):
    gain: float
    move: MeldMove


def next_meld(position: MeldPosition, keep: int) -> normal.Decision | None:
    """The first step of a plan that leaves at least `keep` cards. None if the hand is best as it is."""
    for price in LAST_TURN if facts.is_late(position, turns=1) else [prices(position).melding]:
        if step := _playing_out(position, price):
            return step.move, _reason(position, step, playing_out=True)
        for step in _steps(position, price, keep):
            if _is_wanted(position, step):
                return step.move, _reason(position, step, playing_out=False)
    return None


def opening(position: MeldPosition) -> normal.Decision | None:
    scales = Scales(position, prices(position).melding)

    def gain(move: MeldMove) -> float:
        return sum(scales.gain(group.rank, *shape_of(group.cards)) for group in move.groups)

    if not (best := max(normal.cheap_openings(position, taking=False), key=gain, default=None)):
        return None
    grown = max(len(position.hand) - position.settings.hand_size, 0)
    worth = scales.price.opens[0] + scales.price.opens[1] * grown
    worth *= max(checks.still_to_open(position, position.side) / _USUAL_MINIMUM, 1)
    spent = shape_of(best.cards)[1]
    # A side that must make a wild book has none to spare until it could start one.
    enough = position.settings.canasta_size - _NEARLY if "wild" in facts.still_owed(position) else _ENOUGH_WILDS
    has_few = shape_of(position.hand)[1] - spent < enough
    waits = spent and has_few and gain(best) + worth < 0 and not _may_end_soon(position)
    return None if waits else (best, "open")


def wild_book_wishes(position: MeldPosition) -> Iterator[normal.Wish]:
    """Wild cards that are saved for a wild book go down once it is begun, or once they would nearly make one."""
    wilds, table = sift(position.hand, WILDS)[0], shapes.open_melds(position.settings, position.own_melds)
    room = facts.room_in(position, table, WILD)
    if outlook(position).wild_book and (WILD in table or len(wilds) >= room - _NEARLY):
        # Jokers sort last, and cost most if they are left over.
        yield from normal.as_many_as_fit(position, wilds[::-1][:room], WILD, room)


def _options(position: MeldPosition, price: Melding) -> Iterator[tuple[float, int, Heap]]:
    scales, settings = Scales(position, price), position.settings
    wilds, naturals = sift(position.hand, WILDS)
    # The dearest wild cards go first, since they cost most if they are left over.
    wilds, stacks = tuple(sorted(wilds, key=lambda card: -settings.values[card.rank])), by_rank(naturals)
    for rank in dict.fromkeys([*stacks, *scales.table, WILD]):
        cards, lying = stacks.get(rank, ()), shape_of(scales.table.get(rank, ()))
        if rank != WILD and len(cards) + lying[0] < FEWEST_NATURALS:
            continue
        books = shapes.books_of(settings, position.own_melds, rank)
        for used in range(min(len(wilds), settings.canasta_size) + 1):
            for laid in range(not used, len(cards) + 1):
                if not shapes.check_adding(settings, rank, lying, laid, used, books):
                    yield scales.gain(rank, laid, used), rank, cards[:laid] + wilds[:used]


def _steps(position: MeldPosition, price: Melding, keep: int = 0, at_a_loss: bool = False) -> Iterator[_Step]:
    """The legal steps that spoil nothing, best first."""
    table = shapes.open_melds(position.settings, position.own_melds)
    for gain, rank, cards in sorted(_options(position, price), key=lambda option: -option[0]):
        # Whatever the prices say, natural cards that finish a canasta go down.
        finishes = 0 < facts.room_in(position, table, rank) <= len(cards) and WILDS.isdisjoint(cards)
        if (gain > 0 or at_a_loss or finishes) and len(position.hand) - len(cards) >= keep:
            move = make_move("meld", [Group(cards, rank)])
            if not (checks.check(position, move) or habits.spoils_needed_meld(position, move)):
                yield _Step(gain, move)


def _is_wanted(position: MeldPosition, step: _Step) -> bool:
    if habits.uses_up_the_discard(position, step.move):
        return False
    return _may_end_soon(position) or not (_wastes_a_wild(position, step.move) or _gives_up_a_key(position, step.move))


def _may_end_soon(position: MeldPosition) -> bool:
    """Is the stock nearly gone, or has some side all the canastas that it needs?"""
    return facts.is_late(position) or bool(facts.threats(position)) or not facts.still_owed(position)


def _room_after(position: MeldPosition, group: Group) -> int:
    return _room_before(position, group) - len(group.cards)


def _room_before(position: MeldPosition, group: Group) -> int:
    return facts.room_in(position, shapes.open_melds(position.settings, position.own_melds), group.rank)


def _wastes_a_wild(position: MeldPosition, move: MeldMove) -> bool:
    (group,) = move.groups
    return group.rank != WILD and not WILDS.isdisjoint(group.cards) and _room_after(position, group) > _NEARLY


def _gives_up_a_key(position: MeldPosition, move: MeldMove) -> bool:
    """Does it meld a pair that could take a big frozen pile, for a meld that is still a long way from a canasta?"""
    (group,) = move.groups
    frozen = checks.pair_demanded(position, position.side) == checks.FROZEN
    held = len(by_rank(position.hand).get(group.rank, ()))
    given_up = held >= checks.PAIR > held - len(group.cards) and _room_after(position, group) >= _NEARLY
    return frozen and given_up and len(position.discard) >= facts.BIG_PILE


def _playing_out(position: MeldPosition, price: Melding) -> _Step | None:
    """The first step of a plan that plays out the hand for a reserve, if there is one at a price worth paying."""
    if not facts.earns_more_cards(position) or len(_lone_ranks(position)) > 1:
        return None
    steps, after = [], position
    while after.hand and (step := max(_steps(after, price, at_a_loss=True), key=_urgency(after), default=None)):
        steps.append(step)
        after = facts.after_laying(after, step.move)
    if not steps or len(after.hand) >= checks.KEPT or not habits.has_a_discard(after):
        return None
    spent = sum(shape_of(step.move.cards)[1] for step in steps if step.move.groups[0].rank != WILD)
    is_dear = spent > _WILDS_FOR_A_RESERVE and outlook(position).wild_book and habits.has_a_discard(position)
    return None if is_dear and price.pick_up + sum(step.gain for step in steps) <= 0 else steps[0]


def _lone_ranks(position: MeldPosition) -> list[int]:
    table, stacks = shapes.open_melds(position.settings, position.own_melds), by_rank(sift(position.hand, WILDS)[1])
    return [rank for rank, cards in stacks.items() if rank not in table and len(cards) < FEWEST_NATURALS]


def _urgency(position: MeldPosition) -> Callable[[_Step], tuple[int, float]]:
    """In playing out a hand the natural cards go first, and then the pairs, which must have a wild card each."""
    stacks, table = by_rank(position.hand), shapes.open_melds(position.settings, position.own_melds)

    def urgency(step: _Step) -> tuple[int, float]:
        rank, (naturals, wilds) = step.move.groups[0].rank, shape_of(step.move.cards)
        if not wilds:
            return 2 + naturals, step.gain
        if naturals + wilds == SMALLEST_MELD and naturals == len(stacks.get(rank, ())) > 0 and rank not in table:
            return 1, step.gain
        return 0, step.gain / wilds

    return urgency


def _reason(position: MeldPosition, step: _Step, playing_out: bool) -> str:
    (group,) = step.move.groups
    _, reason = next(normal.as_many_as_fit(position, group.cards, group.rank, _room_before(position, group)))
    if WILDS.isdisjoint(group.cards) or reason == "complete":
        return reason
    if group.rank == WILD and outlook(position).wild_book and not facts.is_late(position, turns=1):
        return reason
    starts = _room_before(position, group) == position.settings.canasta_size
    if playing_out:
        return ("knee" if position.next_reserve == KNEE else "foot") if starts else "play-out"
    if group.rank == WILD or _wastes_a_wild(position, step.move):
        return "pair-late" if starts else "shed"
    return reason

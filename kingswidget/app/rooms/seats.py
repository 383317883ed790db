"""Who sits where in a room, before a match and during one. Each changes a room's state."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kingswidget.app.rooms.state import RoomState, RoomTable, Seat
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.errors import InputError
from kingswidget.engine.record import LARGEST_SEED
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named
from kingswidget.words import msg

CLASS_GAME, CLASS_TABLE = "kings", 4
NOBODY_SEATED = msg("Nobody has a seat yet. Tap a name, and then a seat.")
NO_PUPILS = msg("No pupil has the class open just now, so there is nobody to seat.")


def _new_seed() -> int:
    """A random seed, from a range too large for a player to search for the one that dealt their hand."""
    return secrets.randbelow(LARGEST_SEED + 1)


def _table(state: RoomState, rules: RuleSet, members: Sequence[int | None], seed: int) -> RoomTable:
    seats = [Seat(each, seen_by=[] if each is None else [each]) for each in members]
    state.was_taken_over = False
    return RoomTable(state.new_id(), replace(rules, players=len(seats)), seed, seats)


def find_a_place(state: RoomState, member: int) -> None:
    """Give a member a seat in the plan, adding seats if the game allows. With no seat left, they watch."""
    if None not in state.plan and (larger := [it for it in rules_by_size(state.rules) if it > len(state.plan)]):
        resize(state, min(larger))
    if None in state.plan and member not in state.plan:
        state.plan[state.plan.index(None)] = member


def resize(state: RoomState, size: int) -> None:
    """Change the number of seats in the plan. Displaced members fill any gaps first, and then unseated guests."""
    plan = [*state.plan, *[None] * size][:size]
    waiting = [each for each in state.plan[size:] if each is not None]
    if size > len(state.plan):
        waiting += [each.id for each in state.guests if not each.is_screen and each.id not in state.plan]
    state.plan = [waiting.pop(0) if each is None and waiting else each for each in plan]


def put(state: RoomState, member: int | None, seat: int) -> None:
    """Put a member in a seat of the plan. If they already had a seat, they swap with its occupant."""
    if member is not None and member in state.plan:
        state.plan[state.plan.index(member)] = state.plan[seat]
    state.plan[seat] = member


def start(state: RoomState) -> None:
    if all(each is None for each in state.plan):
        raise InputError(NOBODY_SEATED)
    # A stored plan may list somebody twice, so keep only their first seat.
    plan = [None if each in state.plan[:seat] else each for seat, each in enumerate(state.plan)]
    state.tables = [_table(state, state.rules, plan, _new_seed())]


def play_again(state: RoomState, id: int) -> None:
    old = state.table(id)
    new = _table(state, old.rules, [each.member for each in old.seats], _new_seed())
    for was, now in zip(old.seats, new.seats, strict=True):
        now.covered = was.covered
    state.tables[state.tables.index(old)] = replace(new, pace=old.pace)


def break_up(state: RoomState, newcomers: Sequence[int] = ()) -> None:
    """End the matches. A class goes back to its lessons, and a family to the lobby with its seats as they were."""
    if state.plan and state.tables:
        state.plan = [each.member for each in state.tables[0].seats]
    state.tables = []
    for member in newcomers:
        if member not in state.plan:
            find_a_place(state, member)


def rules_as_planned(state: RoomState) -> RuleSet:
    return replace(state.rules, players=len(state.plan))


def change_rules(state: RoomState, rules: RuleSet, players: int | None = None) -> None:
    """Change a family's rules, which ends any match. The table keeps its size, or the nearest one allowed."""
    break_up(state)
    state.rules, wanted = rules, players or len(state.plan)
    resize(state, min(rules_by_size(rules) or [rules.players], key=lambda size: (abs(size - wanted), -size)))


def class_rules(state: RoomState) -> RuleSet:
    """The rules for a class's tables of Kings: the class's own if its lessons are in Kings, or else the usual ones."""
    return state.rules if state.rules.preset == CLASS_GAME else preset_named(CLASS_GAME).rules()


def seat_the_class(state: RoomState, pupils: Sequence[int]) -> None:
    """Seat the pupils at tables of equal size, so that all can have the same deal. The computer fills the gaps."""
    if not pupils:
        raise InputError(NO_PUPILS)
    rules = class_rules(state)
    sizes = [size for size in rules_by_size(rules) if size <= CLASS_TABLE]
    number = ceil(len(pupils) / max(sizes))
    size, seed = min(size for size in sizes if size * number >= len(pupils)), _new_seed()
    state.tables = [
        _table(state, rules, [*pupils[first::number], *[None] * size][:size], seed if state.same_deal else _new_seed())
        for first in range(number)
    ]


def cover(state: RoomState, member: int, *, covered: bool) -> None:
    for table in state.tables:
        for seat in table.seats:
            if seat.member == member:
                seat.covered = covered


def vacate(state: RoomState, member: int) -> None:
    state.plan = [None if each == member else each for each in state.plan]
    for table in state.tables:
        table.seats = [Seat(None, seen_by=each.seen_by) if each.member == member else each for each in table.seats]


def open_to(state: RoomState, member: int) -> list[tuple[RoomTable, int]]:
    """The seats that the computer is playing and a member could take. Nobody gets to see two hands of one match."""
    if state.table_of(member):
        return []
    seats = [(table, number, seat) for table in state.tables for number, seat in enumerate(table.seats)]
    seen = [each for each in seats if member in each[2].seen_by]
    return [
        (table, number)
        for table, number, seat in seen or seats
        if (seat.member if state.was_taken_over else seat.player) is None
    ]


def remember(state: RoomState, member: int, *, was: int) -> None:
    """Record that `member` has seen every hand that member `was` has seen, because they used the same browser."""
    for table in state.tables:
        for seat in table.seats:
            seat.seen_by += [member] if was in seat.seen_by else []


def take_seat(state: RoomState, member: int, table: int, number: int) -> None:
    seats = state.table(table).seats
    seats[number] = Seat(member, seen_by=[*seats[number].seen_by, member])

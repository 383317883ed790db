"""Which screen a visitor to a room gets. It follows from who they are, so no path leads to what is not theirs."""

from collections.abc import Hashable

from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.classroom import ClassScreen
from kingswidget.app.rooms.screens.door import AtLessons
from kingswidget.app.rooms.screens.joining import JoinScreen
from kingswidget.app.rooms.screens.lobby import LobbyScreen
from kingswidget.app.rooms.screens.people import PeopleScreen
from kingswidget.app.rooms.screens.table import RoomTable, whose_turn
from kingswidget.app.rooms.state import Table
from kingswidget.app.screens.games import beside
from kingswidget.app.screens.screen import Screen
from kingswidget.engine.presets import preset_of

TAB = "{now} · {game}"


def is_on_show(presence: Presence) -> bool:
    """Is this tab one that the whole room may be looking at?"""
    return presence.context.path in ("table", "projector")


def _own_table(presence: Presence) -> Table | None:
    state = presence.state
    return state.table_of(presence.me.id) if state.lessons else next(iter(state.tables), None)


def _seats(presence: Presence, table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.player == presence.me.id]


def situation(presence: Presence) -> Hashable:
    """A screen is made again when this changes. All else that it shows, it reads afresh."""
    state, me = presence.state, presence.state.holder_of(presence.key)
    if me is None or presence.room.is_erased:
        return presence.room.is_erased
    tables = state.tables if presence.is_host else filter(None, [_own_table(presence)])
    sitting = [(table.id, [(seat.member, seat.covered) for seat in table.seats]) for table in tables]
    return me.id, repr(sitting)


def route(presence: Presence) -> Screen:
    context, state = presence.context, presence.state
    name, *detail = context.path.split("/")
    if not state.holder_of(presence.key):
        context.path = USUAL_PATH
        return JoinScreen(presence)
    if name == "people" and (presence.is_host or not state.lessons):
        return PeopleScreen(presence)
    if state.lessons and presence.is_host:
        if name == "watch" and (watched := [each for each in state.tables if [str(each.id)] == detail]):
            return RoomTable(presence, watched[0], [])
        context.path = name if name == "projector" else USUAL_PATH
        return ClassScreen(presence, projected=name == "projector")
    table = _own_table(presence)
    if table is None and state.lessons:
        return AtLessons()
    if table is None:
        context.path = name if name == "table" else USUAL_PATH
        return LobbyScreen(presence, on_show=name == "table" or presence.me.is_screen)
    if name == "table" and not state.lessons:
        return RoomTable(presence, table, [])
    seats = _seats(presence, table)
    context.rules = table.rules
    return beside(context, presence.room.match(table), detail, seats) or RoomTable(presence, table, seats)


def tab_title(presence: Presence) -> str:
    state = presence.state
    if presence.room.is_erased:
        return ""
    if state.holder_of(presence.key) and (table := _own_table(presence)):
        seats = [] if is_on_show(presence) else _seats(presence, table)
        return TAB.format(now=whose_turn(presence.room.match(table), seats), game=preset_of(table.rules).title)
    return state.lessons.title if state.lessons else preset_of(state.rules).title

"""Which screen a visitor to a room gets. It depends on who they are, so no path shows what they may not see."""

from collections.abc import Hashable

from kingswidget.app.play import beside
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.classroom import ClassScreen
from kingswidget.app.rooms.screens.door import AtLessons
from kingswidget.app.rooms.screens.joining import JoinScreen
from kingswidget.app.rooms.screens.keeping import IN_USE_PATH, InUseScreen
from kingswidget.app.rooms.screens.lobby import LobbyScreen
from kingswidget.app.rooms.screens.people import PeopleScreen
from kingswidget.app.rooms.screens.rules import RoomRulesScreen
from kingswidget.app.rooms.screens.table import RoomPlayScreen, whose_turn
from kingswidget.app.rooms.state import RoomTable
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.presets import preset_of
from kingswidget.words import Words, msg

TAB = msg("{now} · {game}")


def _seats(presence: Presence, table: RoomTable) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.player == presence.me.id]


def situation(presence: Presence) -> Hashable:
    """A value whose change makes the visitor's screen be rebuilt. The screen reads everything else afresh."""
    state, me = presence.state, presence.state.holder_of(presence.key)
    if me is None or presence.room.is_erased:
        return presence.room.is_erased
    tables = state.tables if presence.is_host else filter(None, [presence.own_table])
    sitting = [(table.id, [(seat.member, seat.covered) for seat in table.seats]) for table in tables]
    return me.id, presence.is_host, state.lessons and me.name, repr(sitting)


def route(presence: Presence) -> Screen:
    nav, platform, setup, state = presence.nav, presence.platform, presence.setup, presence.state
    name, *detail = nav.path.split("/")
    if not state.holder_of(presence.key):
        nav.path = USUAL_PATH
        return JoinScreen(presence)
    if name == IN_USE_PATH and state.lessons and not presence.is_host:
        return InUseScreen(presence)
    if name == "people" and (presence.is_host or not state.lessons):
        return PeopleScreen(presence)
    if state.lessons and presence.is_host:
        watched = next((each for each in state.tables if name == "watch" and [str(each.id)] == detail), None)
        if watched and (match := presence.room.match(watched)):
            return RoomPlayScreen(presence, watched.id, match, [])
        nav.path = name if name == "projector" else USUAL_PATH
        return ClassScreen(presence, projected=name == "projector")
    if not (table := presence.own_table) or not (match := presence.room.match(table)):
        if state.lessons:
            return AtLessons(presence.me.name)
        setup.rules = state.rules
        if name == "house" and presence.is_host:
            return RoomRulesScreen(presence)
        nav.path = name if name == "table" else USUAL_PATH
        return LobbyScreen(presence, on_show=name == "table" or presence.me.is_screen)
    if name == "table" and not state.lessons:
        return RoomPlayScreen(presence, table.id, match, [])
    seats = _seats(presence, table)
    setup.rules = table.rules
    return beside(nav, platform, setup, match, detail, seats) or RoomPlayScreen(presence, table.id, match, seats)


def tab_title(presence: Presence) -> Words:
    state = presence.state
    if presence.room.is_erased:
        return ""
    if state.holder_of(presence.key) and (table := presence.own_table) and (match := presence.room.match(table)):
        seats = [] if presence.is_on_show else _seats(presence, table)
        return TAB(now=whose_turn(match, seats), game=preset_of(table.rules).title)
    return state.title

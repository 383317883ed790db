"""Who hosts a room once its host's device is gone: another player at a family's table, and at a class its teacher."""

import secrets

from kingswidget.app.rooms import members
from kingswidget.app.rooms.directory import HOST
from kingswidget.app.rooms.state import Member, RoomState

AWAY_SECONDS = 120
PRIVATE_PATH = "teacher/"
"""Then comes the class's secret. It is after the address's "#", so no proxy sees it."""


def heirs(state: RoomState, *, in_play: bool) -> list[Member]:
    """Who could take over. During a match, no onlooker can."""
    named = [] if state.lessons else [each for each in state.guests if not each.is_screen]
    return [each for each in named if state.table_of(each.id) or not in_play]


def take_over(state: RoomState, id: int) -> None:
    """The old host stays in the room with their seat, unless they never gave a name to be known by."""
    old, state.was_taken_over = state.host, bool(state.tables)
    state.members.sort(key=lambda each: each.id != id)
    if old.name == HOST and not state.table_of(old.id):
        members.leave(state, old.id)


def renew_secret(state: RoomState, key: str) -> None:
    """The old private link stops working, and every browser but this one is out."""
    state.secret, state.host.key, state.host.other_keys = secrets.token_hex(16), key, []


def is_private_path(state: RoomState, path: str) -> bool:
    return bool(state.secret) and secrets.compare_digest(path.encode(), (PRIVATE_PATH + state.secret).encode())


def sign_out(state: RoomState, key: str) -> None:
    state.host.other_keys = [each for each in state.host.other_keys if each != key]


def admit_teacher(state: RoomState, key: str) -> None:
    members.withdraw(state, key)
    state.host.other_keys = [*state.host.other_keys, key][-members.MOST_DEVICES :]

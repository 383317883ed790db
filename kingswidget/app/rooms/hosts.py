"""Who hosts a room once its host's device is gone: another player at a family's table, and at a class its teacher."""

import secrets

from kingswidget.app.rooms import members
from kingswidget.app.rooms.state import Member, RoomState

AWAY_SECONDS = 120
PRIVATE_PATH = "teacher/"
"""Then comes the class's secret. It is after the address's "#", so no proxy sees it."""


def could_take_over(state: RoomState, member: Member) -> bool:
    """Not an onlooker at a match, who could then give themselves a player's seat."""
    is_a_player = not member.is_screen and bool(state.table_of(member.id) or not state.tables)
    return is_a_player and not state.lessons and member is not state.host


def take_over(state: RoomState, id: int) -> None:
    """The old host stays in the room, with their seat."""
    state.host.was_host = True
    state.members.sort(key=lambda each: each.id != id)


def renew_secret(state: RoomState, key: str) -> None:
    """The old private link stops working, and every browser but this one is out."""
    state.secret, state.host.key, state.host.other_keys = secrets.token_hex(16), key, []


def is_private_path(state: RoomState, path: str) -> bool:
    return bool(state.secret) and secrets.compare_digest(path.encode(), (PRIVATE_PATH + state.secret).encode())


def admit_teacher(state: RoomState, key: str) -> None:
    """A pupil who was using this browser keeps their work in the class."""
    if pupil := state.holder_of(key):
        pupil.key = ""
    members.withdraw(state, key)
    state.host.other_keys = [*state.host.other_keys, key][-members.MOST_DEVICES :]

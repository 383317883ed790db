"""Who hosts a room once its host's device is gone: another player at a family's table, and at a class its teacher."""

import secrets

from kingswidget.app.rooms import members
from kingswidget.app.rooms.state import Member, RoomState

AWAY_SECONDS = 120
PRIVATE_PATH = "teacher/"
"""A teacher's private link has this after its "#", and then the class's secret. No proxy sees that part."""


def heirs(state: RoomState, *, in_play: bool) -> list[Member]:
    """The guests who could take over as a family's host. During a match, only those with a seat can."""
    named = [] if state.lessons else [each for each in state.guests if not each.is_screen]
    return [each for each in named if state.table_of(each.id) or not in_play]


def take_over(state: RoomState, id: int) -> None:
    """Make a member the host. The old host stays as a guest, unless they have neither a name nor a seat."""
    old, state.was_taken_over = state.host, bool(state.tables)
    state.members.sort(key=lambda each: each.id != id)
    if not old.name and not state.table_of(old.id):
        members.leave(state, old.id)


def renew_secret(state: RoomState, key: str) -> None:
    """Make a new private link. The old one stops working, and the teacher's other browsers are signed out."""
    state.secret, state.host.key, state.host.other_keys = secrets.token_hex(16), key, []


def is_private_path(state: RoomState, path: str) -> bool:
    return bool(state.secret) and secrets.compare_digest(path.encode(), (PRIVATE_PATH + state.secret).encode())


def sign_out(state: RoomState, key: str) -> None:
    state.host.other_keys = [each for each in state.host.other_keys if each != key]


def admit_teacher(state: RoomState, key: str) -> None:
    members.withdraw(state, key)
    state.host.other_keys = [*state.host.other_keys, key][-members.MOST_DEVICES :]

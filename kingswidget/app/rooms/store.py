"""What rooms need of a database. The server host has the real one."""

from collections.abc import Mapping
from typing import Protocol

from kingswidget.engine.errors import InputError

STATE, COURSE, MATCH, WORK = "room", "course", "match/{id}", "work/{id}"
"""The names of a room's items."""


class StoreError(InputError):
    """The database failed. Nothing was changed, and the message says why."""


class RoomStore(Protocol):
    """Each room is some named texts, and the time when it was last used."""

    def read(self, code: str) -> dict[str, str]:
        """A room's items by name, or {} if there is no such room."""

    def write(self, code: str, items: Mapping[str, str | None]) -> None:
        """Write the items in one transaction, and count that as a use of the room. None erases an item."""

    def erase(self, code: str) -> None: ...

    def count(self) -> int: ...

    def mentioning(self, key: str) -> list[tuple[str, float]]:
        """The code and last-used time of each room whose state contains `key`, the latest first."""

    def age(self, longest_step: float) -> None:
        """Add the time since the last call, up to `longest_step` seconds, to the age of each room not used since."""

    def unused_for(self, seconds: float) -> list[str]:
        """The codes of the rooms that have been unused this long, both by their counted age and by the date."""

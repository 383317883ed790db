"""What rooms need of a database. The server host has the real one."""

from collections.abc import Mapping
from typing import Protocol

from kingswidget.engine.errors import InputError

STATE, COURSE, MATCH, WORK = "room", "course", "match/{id}", "work/{id}"
"""The names of a room's items."""


class StoreError(InputError):
    """Nothing was changed, and the message says why."""


class RoomStore(Protocol):
    """Each room is some named texts, and the time when it was last used."""

    def read(self, code: str) -> dict[str, str]:
        """Empty if there is no such room."""

    def write(self, code: str, items: Mapping[str, str | None]) -> None:
        """All of them or none. None erases an item. It counts as a use of the room."""

    def erase(self, code: str) -> None: ...

    def count(self) -> int: ...

    def mentioning(self, key: str) -> list[tuple[str, float]]:
        """The code and the time of each room whose state has this text in it, the latest first."""

    def age(self, longest_step: float) -> None:
        """Count the time since the last call against each room not used since, but no more than so many seconds."""

    def unused_for(self, seconds: float) -> list[str]:
        """The rooms that are so old both by that count and by the date."""

"""What the server keeps of a room. These are stored formats: add fields with defaults, and rename none."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kingswidget.app.store.documents import CONVERTER
from kingswidget.engine.files import check_format, read_json
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.pupils import Pupil
from kingswidget.ui.table.story import Pace

FORMAT = 1
T = TypeVar("T")


@dataclass
class Member:
    id: int
    name: str
    # The digest of the secret that their browser keeps. It is empty once they have let go of their device.
    key: str
    # A television or a projector, which has no name and takes no seat.
    is_screen: bool = False
    # That of the device which they last moved from, and those of any before it.
    former_key: str = ""
    earlier_keys: list[str] = field(default_factory=list)
    # A teacher's other devices, which came by the private link.
    other_keys: list[str] = field(default_factory=list)
    # As in `HandIn`.
    code: str = field(default_factory=lambda: secrets.token_hex(6))

    @property
    def keys(self) -> list[str]:
        return [self.key, *self.other_keys]


@dataclass
class Claim:
    """Another browser asks to carry on as a member."""

    id: int
    member: int
    key: str


@dataclass
class Seat:
    # None is the computer's own seat. It also plays one that is `covered`, until that member is back.
    member: int | None
    covered: bool = False
    # Those who have seen its cards in this match, and so may take no other seat.
    seen_by: list[int] = field(default_factory=list)

    @property
    def player(self) -> int | None:
        return None if self.covered else self.member


@dataclass
class RoomTable:
    # A new one for each match.
    id: int
    rules: RuleSet
    seed: int
    seats: list[Seat]
    pace: Pace = "normal"
    # The members who want to go on from the score of round `ready_after`.
    ready: list[int] = field(default_factory=list)
    ready_after: int = 0

    def ready_at(self, rounds: int) -> list[int]:
        """Those who want to go on, now that so many rounds are finished."""
        return self.ready if self.ready_after == rounds else []

    def seat_of(self, member: int) -> int | None:
        """Covered or not."""
        return next((number for number, seat in enumerate(self.seats) if seat.member == member), None)


@dataclass
class Lessons:
    """What a class is set. A teacher's own course is an item of its own, as it may be large."""

    title: str
    number: int
    only: list[str] = field(default_factory=list)
    # For the puzzles and the check. It deals no table.
    seed: int | None = None


@dataclass
class RoomState:
    rules: RuleSet
    # The host is the first.
    members: list[Member]
    # None for a family's table.
    lessons: Lessons | None = None
    # Who is to sit where at a family's table. The computer fills the gaps.
    plan: list[int | None] = field(default_factory=list)
    level: str = "normal"
    same_deal: bool = False
    tables: list[RoomTable] = field(default_factory=list)
    locked: bool = False
    # The keys of those who were removed.
    removed: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    last_id: int = 0
    # By key, the id of each who left. If they join again, they have still seen what they saw.
    left: dict[str, int] = field(default_factory=dict)
    # Of a teacher's private link, once she has asked for it.
    secret: str = ""
    # A player took over as host during this match, and so may move nobody's cards to a device of their own.
    was_taken_over: bool = False

    @property
    def host(self) -> Member:
        return self.members[0]

    @property
    def guests(self) -> list[Member]:
        return self.members[1:]

    def new_id(self) -> int:
        """No id is used twice, so a tap on its way cannot come to mean somebody else."""
        self.last_id += 1
        return self.last_id

    def member(self, id: int) -> Member:
        return next(each for each in self.members if each.id == id)

    def has_guest(self, id: int) -> bool:
        return any(each.id == id for each in self.guests)

    def holder_of(self, key: str) -> Member | None:
        return next((each for each in self.members if key in each.keys), None)

    def table(self, id: int) -> RoomTable:
        return next(each for each in self.tables if each.id == id)

    def table_of(self, member: int) -> RoomTable | None:
        return next((each for each in self.tables if each.seat_of(member) is not None), None)


@dataclass
class Place:
    """Where a pupil is."""

    # The lesson's title, or what else they are doing.
    words: str = ""
    # Whether it is a lesson that they have yet to finish, and their mistakes and hints in it.
    unfinished: bool = False
    helps: int = 0


@dataclass
class Work:
    """One pupil's, in this class."""

    # Their progress, results and check, as a browser would keep them.
    items: dict[str, str] = field(default_factory=dict)
    summary: Pupil | None = None
    place: Place = field(default_factory=Place)
    # By rule id, their refused moves at the class's tables.
    refused: dict[str, int] = field(default_factory=dict)


def to_text(value: RoomState | Work) -> str:
    return json.dumps({"format": FORMAT, "value": CONVERTER.unstructure(value)})


def from_text(text: str, kind: type[T]) -> T:
    stored: Any = read_json(text)
    check_format(stored["format"], FORMAT)
    return CONVERTER.structure(stored["value"], kind)

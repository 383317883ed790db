"""What the server keeps of a room. These are stored formats: add fields with defaults, and rename none."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from kingswidget.app.rooms.former import drop_our_words
from kingswidget.app.store.documents import to_json
from kingswidget.app.store.reading import structure
from kingswidget.engine.files import check_format, read_json
from kingswidget.engine.former_rules import as_stored
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.pupils import Pupil
from kingswidget.ui.table.story import Pace
from kingswidget.words import Words, msg

FORMAT = 3
HOST, TEACHER, A_SCREEN = msg("Host"), msg("Teacher"), msg("A shared screen")
OUR_COURSE, SOME_OF_OURS, UNTITLED = msg("Learn {game}"), msg("Chosen lessons in {game}"), msg("Your course in {game}")
T = TypeVar("T")


@dataclass
class Member:
    id: int
    # As it was typed. It is empty for a screen, a teacher, and a host who has yet to type one.
    name: str
    # The digest of the secret that their browser keeps. It is empty once they have let go of their device.
    key: str
    # A television or a projector, which has no name and takes no seat.
    is_screen: bool = False
    # The key of the device that the member last moved from, and the keys of any before that.
    former_key: str = ""
    earlier_keys: list[str] = field(default_factory=list)
    # The keys of a teacher's other devices, which came by the private link.
    other_keys: list[str] = field(default_factory=list)
    # A random code that tells apart pupils who have the same name.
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
    # None means the computer's own seat. The computer also plays a `covered` seat, until its member is back.
    member: int | None
    covered: bool = False
    # Those who have seen its cards in this match, and so may take no other seat.
    seen_by: list[int] = field(default_factory=list)

    @property
    def player(self) -> int | None:
        return None if self.covered else self.member


@dataclass
class RoomTable:
    # Each match gets a new id.
    id: int
    rules: RuleSet
    seed: int
    seats: list[Seat]
    pace: Pace = "normal"
    # The members who want to go on from the score of round `ready_after`.
    ready: list[int] = field(default_factory=list)
    ready_after: int = 0

    def ready_at(self, rounds: int) -> list[int]:
        """The members who are ready to go on, now that `rounds` rounds are finished."""
        return self.ready if self.ready_after == rounds else []

    def seat_of(self, member: int) -> int | None:
        """The member's seat at this table, even while the computer is playing it for them."""
        return next((number for number, seat in enumerate(self.seats) if seat.member == member), None)


@dataclass
class Lessons:
    """The lessons that a class is set. A teacher's own course is stored separately, because it may be large."""

    # The title that a teacher gave her course, if any.
    title: str
    number: int
    only: list[str] = field(default_factory=list)
    # The seed of the puzzles and the check. The class's tables are never dealt from it.
    seed: int | None = None
    by_a_teacher: bool = False

    def called(self, rules: RuleSet) -> Words:
        ours = UNTITLED if self.by_a_teacher else SOME_OF_OURS if self.only else OUR_COURSE
        return self.title or ours(game=preset_of(rules).title)


@dataclass
class RoomState:
    rules: RuleSet
    # The host is the first.
    members: list[Member]
    # A class has lessons, and a family's table has None.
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
    # The old member id of each browser that left, by key. If it joins again, we know which hands it has seen.
    left: dict[str, int] = field(default_factory=dict)
    # The secret in the teacher's private link. It is empty until she asks for the link.
    secret: str = ""
    # Whether a player took over as host during this match. Such a host may not reassign other players' seats.
    was_taken_over: bool = False

    @property
    def host(self) -> Member:
        return self.members[0]

    @property
    def guests(self) -> list[Member]:
        return self.members[1:]

    @property
    def title(self) -> Words:
        return self.lessons.called(self.rules) if self.lessons else preset_of(self.rules).title

    def name_of(self, member: Member) -> Words:
        return member.name or (A_SCREEN if member.is_screen else TEACHER if self.lessons else HOST)

    def new_id(self) -> int:
        """A new id. None is used twice, so a delayed tap cannot land on a different member or table."""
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

    # A key of `places.PLACES`.
    kind: str = ""
    # At a lesson, its id, and its title if a teacher wrote it.
    lesson: str = ""
    title: str = ""
    # Whether it is a lesson that they have yet to finish, and their mistakes and hints in it.
    unfinished: bool = False
    helps: int = 0

    @property
    def where(self) -> tuple[str, str, str]:
        return self.kind, self.lesson, self.title


@dataclass
class Work:
    """One pupil's work in this class."""

    # Their progress, results and check, as a browser would keep them.
    items: dict[str, str] = field(default_factory=dict)
    summary: Pupil | None = None
    place: Place = field(default_factory=Place)
    # How many of their moves were refused at the class's tables, by rule id.
    refused: dict[str, int] = field(default_factory=dict)


def to_text(value: RoomState | Work) -> str:
    return to_json({"format": FORMAT, "value": value})


def from_text(text: str, kind: type[T]) -> T:
    stored: Any = read_json(text)
    if (number := check_format(stored["format"], FORMAT)) < 3:
        drop_our_words(stored["value"])
    value = structure(stored["value"], kind)
    # A family's seats say how many play, so the text of its rules could not tell which former defaults to keep.
    if number == 1 and isinstance(value, RoomState) and value.plan:
        value.rules = as_stored(replace(value.rules, players=len(value.plan)))
    return value

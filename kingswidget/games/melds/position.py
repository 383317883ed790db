"""Where the cards are, and what a seat sees of them."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Final

from kingswidget.engine.cards import UNSEEN, Cards, Heap, as_cards, face_down
from kingswidget.engine.position import FINISHED, Phase
from kingswidget.engine.seats import hands_seen_by
from kingswidget.engine.view import View
from kingswidget.games.melds.reserves import FOOT, KNEE, Reserve, Reserves, heaps_of
from kingswidget.games.melds.settings import MeldRules, Settings

Melds = tuple[Heap, ...]
"""One side's melds. A meld keeps its index, and its natural cards come first."""


# It is not frozen, since that would make each one three times as slow to build. `Final` has mypy forbid changes.
@dataclass(slots=True, unsafe_hash=True)
class MeldPosition:
    rules: Final[MeldRules]
    hands: Final[tuple[Heap, ...]]
    # Melds and red threes are by side; reserves by seat.
    melds: Final[tuple[Melds, ...]]
    red_threes: Final[tuple[Heap, ...]]
    discard: Final[Heap]
    stock: Final[Heap]
    reserves: Final[tuple[Reserves, ...]]
    # The seat to move. In phase "answer", that is the partner who was asked.
    turn: Final[int]
    phase: Final[Phase]
    round: Final[int]
    scores: Final[tuple[int, ...]]
    # Whether each seat has melded in this round.
    melded: Final[tuple[bool, ...]]
    # Whether this turn has had a `meld` move, and the partner's "yes" or "no".
    laid: Final[bool] = False
    answer: Final[str] = ""
    # How many of the side's last melds this turn has made, while the hand could still go out concealed.
    concealed_melds: Final[int] = 0
    # The first seat to go out, and whether it did so concealed.
    went_out: Final[int | None] = None
    concealed: Final[bool] = False

    # These follow from the rest. They are read so often that they are worked out once, and are not properties.
    settings: Settings = field(init=False, repr=False, compare=False)
    side: int = field(init=False, repr=False, compare=False)
    hand: Heap = field(init=False, repr=False, compare=False)
    own_melds: Melds = field(init=False, repr=False, compare=False)
    own_reserves: Reserves = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.settings = self.rules.__settings__
        self.side = self.turn % len(self.melds)
        self.hand = self.hands[self.turn]
        self.own_melds = self.melds[self.side]
        self.own_reserves = self.reserves[self.turn]

    @property
    def next_reserve(self) -> str:
        """The name of the reserve that the seat on turn picks up next, or ""."""
        return self.own_reserves[0].name if self.own_reserves else ""

    @property
    def partners(self) -> list[int]:
        """The side's other seats, in the order of their turns."""
        players, sides = len(self.hands), len(self.melds)
        return [seat % players for seat in range(self.turn + sides, self.turn + players, sides)]

    @property
    def partner(self) -> int:
        """The partner whose turn comes first, and who answers a question. A player with none is their own."""
        return (self.turn + len(self.melds)) % len(self.hands)

    @property
    def asker(self) -> int:
        """The seat whose question this one answers."""
        return (self.turn - len(self.melds)) % len(self.hands)

    @property
    def next_seat(self) -> int | None:
        """The next seat that is not out. It is this one if all the others are, and None if everybody is."""
        seat = self.turn
        for _ in self.hands:
            seat = (seat + 1) % len(self.hands)
            if not self.is_out(seat):
                return seat
        return None

    def is_out(self, seat: int) -> bool:
        return not (self.hands[seat] or self.reserves[seat])

    def but(
        self,
        hands: tuple[Heap, ...] | None = None,
        melds: tuple[Melds, ...] | None = None,
        red_threes: tuple[Heap, ...] | None = None,
        discard: Heap | None = None,
        stock: Heap | None = None,
        reserves: tuple[Reserves, ...] | None = None,
        turn: int | None = None,
        phase: Phase | None = None,
        melded: tuple[bool, ...] | None = None,
        laid: bool | None = None,
        answer: str | None = None,
        concealed_melds: int | None = None,
    ) -> "MeldPosition":
        """A `_replace` that takes a fraction of the time, for the changes that every turn makes."""
        return MeldPosition(
            self.rules,
            self.hands if hands is None else hands,
            self.melds if melds is None else melds,
            self.red_threes if red_threes is None else red_threes,
            self.discard if discard is None else discard,
            self.stock if stock is None else stock,
            self.reserves if reserves is None else reserves,
            self.turn if turn is None else turn,
            self.phase if phase is None else phase,
            self.round,
            self.scores,
            self.melded if melded is None else melded,
            self.laid if laid is None else laid,
            self.answer if answer is None else answer,
            self.concealed_melds if concealed_melds is None else concealed_melds,
            self.went_out,
            self.concealed,
        )

    def _replace(self, **changes: Any) -> "MeldPosition":
        return replace(self, **changes)


def _face_down(reserves: Reserves) -> Reserves:
    return reserves and tuple([_hidden(name, len(cards)) for name, cards in reserves])


@lru_cache(maxsize=16)
def _hidden(name: str, size: int) -> Reserve:
    return Reserve(name, (UNSEEN,) * size)


def mask(position: MeldPosition, seat: int | None) -> MeldPosition:
    if position.phase in FINISHED:
        return position.but(stock=face_down(position.stock))
    reserves = tuple(map(_face_down, position.reserves)) if any(position.reserves) else None
    return position.but(hands=hands_seen_by(position, seat), stock=face_down(position.stock), reserves=reserves)


class MeldView(View):
    __seen__: MeldPosition

    @property
    def melds(self) -> tuple[tuple[Cards, ...], ...]:
        """Each side's melds, oldest first."""
        return tuple(tuple(map(as_cards, melds)) for melds in self.__seen__.melds)

    @property
    def red_threes(self) -> tuple[Cards, ...]:
        """Each side's red threes."""
        return tuple(map(as_cards, self.__seen__.red_threes))

    @property
    def discard(self) -> Cards:
        """The whole discard pile. Its last card is the top one."""
        return as_cards(self.__seen__.discard)

    @property
    def knee_sizes(self) -> tuple[int, ...]:
        """The cards in each seat's knee: 0 once it is picked up, and in a game with none."""
        return tuple(map(len, heaps_of(self.__seen__.reserves, KNEE)))

    @property
    def foot_sizes(self) -> tuple[int, ...]:
        """The cards in each seat's foot: 0 once it is picked up, and in a game with none."""
        return tuple(map(len, heaps_of(self.__seen__.reserves, FOOT)))

"""Where the cards are, and what a seat sees of them."""

from typing import NamedTuple

from kingswidget.engine.cards import Heap, face_down
from kingswidget.engine.position import FINISHED, Phase
from kingswidget.engine.seats import hands_seen_by
from kingswidget.engine.view import View
from kingswidget.games.melds.settings import MeldRules, Settings

Melds = tuple[Heap, ...]
"""One side's melds. A meld keeps its index, and its natural cards come first."""


class MeldPosition(NamedTuple):
    rules: MeldRules
    hands: tuple[Heap, ...]
    # Melds and red threes are by side; knees and feet by seat.
    melds: tuple[Melds, ...]
    red_threes: tuple[Heap, ...]
    discard: Heap
    stock: Heap
    knees: tuple[Heap, ...]
    feet: tuple[Heap, ...]
    # In phase "answer", the partner who was asked.
    turn: int
    phase: Phase
    round: int
    scores: tuple[int, ...]
    # Whether each seat has melded in this round.
    melded: tuple[bool, ...]
    # Whether this turn has had a `meld` move, and the partner's "yes" or "no".
    laid: bool = False
    answer: str = ""
    # How many of the side's last melds this turn has made, while the hand could still go out concealed.
    concealed_melds: int = 0
    # The first seat to go out, and whether it did so concealed.
    went_out: int | None = None
    concealed: bool = False

    @property
    def settings(self) -> Settings:
        return self.rules.__settings__

    @property
    def hand(self) -> Heap:
        return self.hands[self.turn]

    @property
    def side(self) -> int:
        return self.turn % len(self.melds)

    @property
    def own_melds(self) -> Melds:
        return self.melds[self.turn % len(self.melds)]

    @property
    def partner(self) -> int:
        """The seat opposite. A player with no partner is their own."""
        return (self.turn + len(self.melds)) % len(self.hands)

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
        return not (self.hands[seat] or self.knees[seat] or self.feet[seat])

    def but(self, **changes: object) -> "MeldPosition":
        """`_replace` in half the time, for the changes that every turn makes."""
        fields: list[object] = [*self]
        for name in changes:
            fields[_PLACES[name]] = changes[name]
        return tuple.__new__(MeldPosition, fields)


_PLACES = {name: place for place, name in enumerate(MeldPosition._fields)}


def mask(position: MeldPosition, seat: int | None) -> MeldPosition:
    if position.phase in FINISHED:
        return position._replace(stock=face_down(position.stock))
    return position._replace(
        hands=hands_seen_by(position, seat),
        stock=face_down(position.stock),
        knees=tuple(map(face_down, position.knees)),
        feet=tuple(map(face_down, position.feet)),
    )


class MeldView(View):
    __seen__: MeldPosition

    @property
    def melds(self) -> tuple[Melds, ...]:
        """Each side's melds, oldest first."""
        return self.__seen__.melds

    @property
    def red_threes(self) -> tuple[Heap, ...]:
        """Each side's red threes."""
        return self.__seen__.red_threes

    @property
    def discard(self) -> Heap:
        """The whole discard pile. Its last card is the top one."""
        return self.__seen__.discard

    @property
    def knee_sizes(self) -> tuple[int, ...]:
        """The cards in each seat's knee: 0 once it is picked up, and in Canasta."""
        return tuple(map(len, self.__seen__.knees))

    @property
    def foot_sizes(self) -> tuple[int, ...]:
        """The cards in each seat's foot: 0 once it is picked up, and in Canasta."""
        return tuple(map(len, self.__seen__.feet))

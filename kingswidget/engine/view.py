"""What one seat can see."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from kingswidget.engine.cards import Cards, as_cards
from kingswidget.engine.hidden import unseen_in
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.position import Phase, Position
from kingswidget.engine.rules import Explanation, RuleSet


class Engine(NamedTuple):
    """What a view asks of the modules that import it. Each function is given only the masked position."""

    legal_moves: Callable[[Position], tuple[Move, ...]]
    why_not: Callable[[Position, int, object], Explanation | None]
    # It returns a `Game`.
    sample: Callable[[Position, Cards, Random], Any]


class View:
    """A seat's hand and all that is public. It holds no hidden card, not even in private."""

    def __init__(self, seen: Position, seat: int, engine: Engine) -> None:
        self.seat = seat
        self.__seen__ = seen
        self._engine = engine
        self.__moves__: tuple[Move, ...] | None = None

    @property
    def rules(self) -> RuleSet:
        return self.__seen__.rules

    @property
    def hand(self) -> Cards:
        return as_cards(self.__seen__.hands[self.seat])

    @cached_property
    def unseen(self) -> Cards:
        """The deck, less all that this seat sees now, in the deck's order."""
        return unseen_in(self.__seen__)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves. There are none when it is another seat's turn."""
        # Python 3.11's `cached_property` takes a lock, and bots read this once on nearly every view.
        if self.__moves__ is None:
            self.__moves__ = self._engine.legal_moves(self.__seen__) if self.__seen__.turn == self.seat else ()
        return self.__moves__

    def why_not(self, move: str | Advice) -> Explanation | None:
        """None if this seat may make the move now, or else why it may not."""
        return self._engine.why_not(self.__seen__, self.seat, move)

    def sample(self, rng: Random) -> Any:
        """A new `Game` that this seat cannot tell from the real one, with the unseen cards dealt by `rng`.

        It starts here, with no history. Its later shuffles and deals come from `rng` too.
        """
        return self._engine.sample(self.__seen__, self.unseen, rng)

    @property
    def turn(self) -> int | None:
        return None if self.phase == "over" else self.__seen__.turn

    @property
    def phase(self) -> Phase:
        return self.__seen__.phase

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self.__seen__.round

    @property
    def scores(self) -> tuple[int, ...]:
        return self.__seen__.scores

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.__seen__.hands))

    @property
    def stock_size(self) -> int:
        return len(self.__seen__.stock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return (self.seat, self.__seen__) == (other.seat, other.__seen__)

    def __hash__(self) -> int:
        return hash((self.seat, self.hand))

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {' '.join(self.hand)}>"


def listed_by(view: View) -> tuple[Move, ...]:
    """The legal moves, if the view has been asked for them."""
    return view.__moves__ or ()


def seen_in(view: View) -> Position:
    """The masked position behind a view, which the games' own bots read."""
    return view.__seen__

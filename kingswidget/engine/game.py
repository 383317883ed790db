"""A game: its rules, its deals and its moves."""

import secrets
from collections.abc import Callable, Mapping
from copy import copy
from os import PathLike
from random import Random
from typing import Any, Self

from kingswidget.engine import judge, saves, words
from kingswidget.engine.bots import BuiltInBot
from kingswidget.engine.cards import Heap, shuffled
from kingswidget.engine.definition import FINISHED, Position, definition_of
from kingswidget.engine.errors import InputError, shown, whole_number
from kingswidget.engine.moves import Advice, Events, Move
from kingswidget.engine.rules import Explanation, IllegalMoveError, RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.step import Step
from kingswidget.engine.view import View

LARGEST_SEED = 2**64 - 1
_CANNOT_OPEN = "Cannot open {name!r} as a saved game. {reason}"


class Game:
    """A match in play: a mutable handle on immutable positions. The same seed deals the same cards."""

    def __init__(self, rules: RuleSet, seed: int | None = None) -> None:
        self._begin(rules, seed, {}, None)

    @classmethod
    def from_position(cls, rules: RuleSet, position: Mapping[str, Any], seed: int | None = 0) -> Self:
        """A game that starts at a written position. `seed` shuffles a stock that is left out, and later deals."""
        if position is None:
            raise InputError("A position must be a set of keys and values, not None.")
        game = cls.__new__(cls)
        game._begin(rules, seed, {}, position)
        return game

    def _begin(self, rules: RuleSet, seed: int | None, deals: dict[int, Heap], start: object) -> None:
        self._definition = definition_of(rules)
        self._rules = rules
        self._seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
        self._deals = deals
        self._dealt_first = start is None
        events: Events = ()
        if start is None:
            position, events = self._deal(1, (0,) * rules._sides)
        else:
            position = self._definition.read(rules, start, self._seed)
        self._position: Position = position
        # The first step is the opening deal or the written position. Nobody played it, so it is not history.
        self._steps = [Step(rules.players - 1, self._definition.parse("deal"), events, position)]
        self._rounds = [self._definition.score(position)] if position.phase in FINISHED else []
        self._watchers: list[Callable[[], None]] = []
        # The last position whose moves were listed, and those moves.
        self._listed_at: Position | None = None
        self._listed: tuple[Move, ...] = ()

    def _deal(self, number: int, scores: tuple[int, ...]) -> tuple[Position, Events]:
        if number not in self._deals:
            self._deals[number] = shuffled(self._definition.deck(self._rules), self._seed, number)
        return self._definition.deal(self._rules, self._deals[number], number, scores)

    @property
    def rules(self) -> RuleSet:
        return self._rules

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over. Between rounds it is the next dealer."""
        return None if self._position.phase == "over" else self._position.turn

    @property
    def phase(self) -> str:
        """One of "draw", "play", "answer", "scored" and "over"."""
        return self._position.phase

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total."""
        return self._position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning sides. Empty until the match is over."""
        return judge.winners(self._definition, self._position)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds."""
        return tuple(self._rounds)

    @property
    def history(self) -> tuple[Step, ...]:
        """A step for each move played."""
        return tuple(self._steps[1:])

    def legal_moves(self) -> tuple[Move, ...]:
        """Moves that can be made now. Never empty before the match is over. `why_not` is the test of legality."""
        self._listed = judge.legal_moves(self._definition, self._position)
        self._listed_at = self._position
        return self._listed

    def why_not(self, move: str | Advice) -> Explanation | None:
        """None if the move is legal, or else why it is not."""
        return judge.why_not(self._definition, self._position, self._read(move))

    def play(self, move: str | Advice) -> Step:
        """Make a move, or raise `IllegalMoveError` and change nothing."""
        move, before = self._read(move), self._position
        # A move that this very position has listed has passed the checks already.
        listed = self._listed_at is before and move in self._listed
        if not listed and (refusal := judge.why_not(self._definition, before, move)):
            raise IllegalMoveError(refusal)
        if before.phase == "scored":
            after, events = self._deal(before.round + 1, before.scores)
        else:
            after, events = self._definition.apply(before, move)
        if after.phase in FINISHED:
            self._rounds.append(self._definition.score(after))
        step = Step(before.turn, move, events, after)
        self._steps.append(step)
        self._changed()
        return step

    def undo(self) -> Step:
        """Take back the last move, and return its step."""
        if len(self._steps) == 1:
            raise InputError("There is no move to undo.")
        if self.phase in FINISHED:
            self._rounds.pop()
        step = self._steps.pop()
        self._changed()
        return step

    def copy(self) -> Self:
        """A separate game with the same past and the same deals to come."""
        return copy(self)

    def view(self, seat: int) -> View:
        """What one seat can see."""
        whole_number("seat", seat, 0, self._rules.players - 1)
        return self._definition.view(self._definition, self._position, seat)

    def hint(self) -> Advice:
        """A good move for the seat whose turn it is, and the reason. It uses no hidden card."""
        if self.turn is None:
            raise InputError(words.REFUSALS[judge.MATCH_OVER.case])
        return BuiltInBot("expert")(self.view(self.turn), Random(0))

    def position(self) -> dict[str, Any]:
        """Every card, hidden ones too, in the form that `from_position` reads."""
        return self._definition.write(self._position)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file that `load` opens. A failed save leaves an older file as it was."""
        saves.write_file(path, to_bytes(self))

    def _read(self, move: object) -> Move:
        if isinstance(move, Advice):
            move = move.move
        if not isinstance(move, str):
            raise InputError(f"A move is written as text, such as 'draw', not {shown(move)}.")
        parsed: Move = self._definition.parse(move)
        return parsed

    def _changed(self) -> None:
        self._position = self._steps[-1]._after
        for watcher in self._watchers:
            watcher()

    def __getstate__(self) -> dict[str, Any]:
        # A copy shares no list with its original, and no table follows it.
        own = {"_steps": self._steps.copy(), "_rounds": self._rounds.copy(), "_deals": self._deals.copy()}
        return self.__dict__ | own | {"_watchers": []}

    def __repr__(self) -> str:
        state = "over" if self.turn is None else f"seat {self.turn}, phase {self.phase!r}"
        return f"<Game of {self._definition.title}: round {self._position.round}, {state}, scores {self.scores}>"

    def _repr_svg_(self) -> str:
        return self._definition.picture(self._definition.mask(self._position, self.turn))


def to_bytes(game: Game, indent: int | None = 1) -> bytes:
    """What `Game.save` writes. With no indent, as for the browser's copy, it is several times as quick."""
    first = game._steps[0]._after
    dealt = range(first.round + (not game._dealt_first), game._position.round + 1)
    record = saves.Record(
        rules=game._rules,
        seed=game._seed,
        start=None if game._dealt_first else game._definition.write(first),
        deals={number: game._deals[number] for number in dealt},
        moves=[step.move for step in game.history],
    )
    return saves.encode(record, indent)


def from_bytes(data: bytes, name: str) -> Game:
    """The game in a saved file's contents. `name` is what a refusal calls the file."""
    try:
        record = saves.decode(data)
        game = Game.__new__(Game)
        game._begin(record.rules, record.seed, dict(record.deals), record.start)
        for number, move in enumerate(record.moves, start=1):
            try:
                game.play(move)
            except InputError as error:
                raise InputError(f"Move {number}, {shown(move)}, cannot be played. {error}") from None
        if missing := game._deals.keys() - record.deals.keys():
            raise InputError(f"The deal of round {min(missing)} is missing.")
    except InputError as error:
        raise InputError(_CANNOT_OPEN.format(name=name, reason=error)) from None
    return game


def load(path: str | PathLike[str]) -> Game:
    """Open a saved game. Every move is replayed and checked."""
    try:
        data = saves.read_file(path, saves.LARGEST_FILE, saves.TOO_LARGE)
    except InputError as error:
        raise InputError(_CANNOT_OPEN.format(name=str(path), reason=error)) from None
    return from_bytes(data, str(path))

"""A game in play: who sits where, the bots, and what may be undone. Any number of visitors can watch one."""

from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from dataclasses import field
from enum import Enum, auto
from random import Random

from kingswidget.app.matches.seating import Seating
from kingswidget.engine import saves
from kingswidget.engine.bots import bot
from kingswidget.engine.errors import GameCodeError, InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.moves import Advice, Event
from kingswidget.engine.position import FINISHED
from kingswidget.engine.record import Record
from kingswidget.engine.rules import Explanation, IllegalMoveError
from kingswidget.engine.words import NOT_YOUR_TURN
from kingswidget.ui.sight import Sight
from kingswidget.words import Words, msg

RECENT = 12
GAME_AT_FAULT = msg("The game's code has a mistake.")


@light_dataclass
class Played:
    moves: list[str] = field(default_factory=list)


class Undo(Enum):
    DONE = auto()
    NO_MOVE = auto()
    WOULD_PEEK = auto()


class Match:
    def __init__(self, game: Game, seating: Seating, *, open_hands: bool = False) -> None:
        self.game, self.seating = game, seating
        # The people at one screen have agreed to play with no cover between their turns.
        self.open_hands = open_hands
        self._earlier_games = 0
        self._watchers: list[Callable[[], None]] = []
        # The revision at which a bot last failed to move, and the error's text.
        self._failure: tuple[Hashable, Words] = (None, "")

    @property
    def revision(self) -> tuple[int, int]:
        """Changes with every move, undo and new game, whoever made it. The first part changes only with a new game."""
        return self._earlier_games, record_of(self.game).revision

    @property
    def turn(self) -> int | None:
        """The seat to move. There is none between rounds, when anybody may deal."""
        return None if self.game.phase in FINISHED else self.game.turn

    @property
    def occasion(self) -> str:
        """A key for the match's current state, under which the browser stores a coaching lesson or replay."""
        return f"{record_of(self.game).seed}/{len(self.game.history)}"

    def in_hindsight(self) -> Game:
        """The game that the coach uses to review the round that has just ended."""
        return self.game

    def sight(self, viewer: int | None, open_seats: Collection[int] = (), steps: int | None = None) -> Sight:
        record = record_of(self.game)
        recent = [entry.seen_by(viewer) for entry in record.entries[-(steps or RECENT) :]]
        seen = recent[-1].after
        hands = [(record.position if seat in open_seats else seen).hands[seat] for seat in range(len(seen.hands))]
        return Sight(viewer, seen, hands, recent, len(record.history), self.game.rounds, self.game.winners)

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after every change, including those that a program makes directly to the game."""
        if not self._watchers:
            record_of(self.game).watchers.append(self._changed)
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._watchers.remove(watcher)
        if not self._watchers:
            record_of(self.game).watchers.remove(self._changed)

    def _changed(self) -> None:
        for watcher in self._watchers[:]:
            watcher()

    def play(self, seat: int, move: str) -> Explanation | None:
        """Make a seat's move, or else return why the rules refuse it."""
        if self.turn not in (seat, None):
            raise InputError(NOT_YOUR_TURN)
        try:
            self._make(lambda game: game.play(move))
        except IllegalMoveError as error:
            return error.explanation
        return None

    def _make(self, change: Callable[[Game], object]) -> None:
        change(self.game)

    def advise(self, seat: int) -> Advice:
        return bot("expert")(self.game.view(seat), Random(0))

    def _bots_move(self) -> Advice | str:
        record = record_of(self.game)
        seat, rng = record.position.turn, Random(f"{record.seed}/bot/{len(record.entries)}")
        return self.seating.bots[seat](self.game.view(seat), rng)

    def move_bot(self) -> None:
        """Have the bot whose turn it is make one move."""
        before = self.revision
        try:
            self.game.play(self._bots_move())
        except Exception as error:  # A bot may be a pupil's own, and the page must outlive it.
            if self.revision != before:
                raise
            in_the_game = isinstance(error, GameCodeError)
            self._failure = before, GAME_AT_FAULT if in_the_game else f"{type(error).__name__}: {error}"
            self._changed()
            if in_the_game:
                raise

    def stand_in(self) -> None:
        """Make one move for a bot that has failed to."""
        self.game.play(self.advise(record_of(self.game).position.turn))

    @property
    def bot_failure(self) -> Words:
        """Why the bot whose turn it is could not move, if it has tried."""
        when, why = self._failure
        return why if when == self.revision else ""

    @property
    def revealed(self) -> Event | None:
        """The first event of the last move that revealed something hidden, if there was one."""
        return next((event for event in record_of(self.game).entries[-1].events if event.reveals), None)

    def undo(self, seat: int | None) -> Undo:
        """Take back the last move, if a person in this seat made it and nobody learnt a hidden card from it."""
        record = record_of(self.game)
        last = record.entries[-1]
        if last.move == "deal" or last.seat != seat or seat not in self.seating.people:
            return Undo.NO_MOVE
        if self.revealed:
            return Undo.WOULD_PEEK
        self._make(Game.undo)
        return Undo.DONE

    def play_again(self) -> None:
        """A new game for the same seats."""
        self.replace(Game(self.game.rules), self.seating)

    def replace(self, game: Game, seating: Seating) -> None:
        """Put another game on the table. The old `Game` object is not changed."""
        old, self.game, self.seating = self.game, game, seating
        self._earlier_games += 1
        if self._watchers:
            record_of(old).watchers.remove(self._changed)
            record_of(game).watchers.append(self._changed)
        self._changed()

    def start_again(self) -> None:
        """Take every move back at once."""
        start = self.game.copy()
        for _ in self.game.history:
            start.undo()
        self.go_on_from(record_of(start))

    def go_on_from(self, record: Record) -> None:
        """Load `record` into the same `Game` object, so that a program which holds the game still has the live one."""
        self._earlier_games += 1
        record_of(self.game).become(record)

    def to_bytes(self) -> bytes:
        return saves.to_bytes(record_of(self.game), self.seating.players)


def resumed(game: Game, seating: Seating, played: Played) -> Match:
    """A match with the stored moves replayed on `game`. It keeps `played` up to date from then on."""
    with suppress(InputError):
        for move in played.moves:
            game.play(move)

    def note_moves() -> None:
        played.moves = [step.move for step in game.history]

    match = Match(game, seating)
    match.watch(note_moves)
    return match

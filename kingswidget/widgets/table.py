"""The table, as a widget."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.options import PACES, Options
from kingswidget.app.matches.seating import Seating
from kingswidget.app.sessions.table import TableSession
from kingswidget.engine.bots import Bot, BuiltInBot
from kingswidget.engine.errors import InputError, list_of, one_of, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Advice
from kingswidget.engine.record import Record
from kingswidget.engine.rules import Explanation
from kingswidget.engine.step import Step
from kingswidget.engine.view import View
from kingswidget.widgets.host import Host
from kingswidget.widgets.kernel import LOCK
from kingswidget.widgets.live import Live

NOT_A_CALLBACK = "A callback is a function that takes one argument, such as print, not {given}."
_OPTIONS: dict[str, Sequence[Any]] = {"pace": list(PACES), "show_places": (True, False), "open_hands": (True, False)}


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"This needs a game, such as Game(KingsInTheCorner()), not {shown(game)}.")
    return game


def _option(name: str, help: str) -> Live[Any]:
    return Live(
        lambda self: getattr(self._owner_of(name), name), lambda self, value: self._choose(name, value), help=help
    )


class Table(Host):
    """A game to play by hand, with every step explained. It follows moves made with `game.play()` too.

    `players` has a name or a bot for each seat. Left out, they are those that a loaded game was saved with, or
    else you have seat 0 and bots have the rest.
    `pace` is how fast bots move: "slow", "normal", "fast", or "step" to wait for a tap.
    `show_places` lights the places where a picked card fits. `open_hands` drops the cover between people's turns.

    Those three and `game` are traits that can be set. `moves`, `turn`, `phase` and `scores` can be read and observed.
    """

    game: Live[Game] = Live(
        lambda self: self._match.game,
        lambda self, game: self._put(checked_game(game)),
        help='The game on the table. "Play again" puts a new one here, and leaves the old one as it was.',
    )
    pace = _option("pace", 'How fast bots move: "slow", "normal", "fast", or "step" to wait for a tap.')
    show_places = _option("show_places", "Whether the places where a picked card fits are lit.")
    open_hands = _option("open_hands", "Whether people play with no cover between their turns.")
    moves = Live(lambda self: tuple([step.move for step in self.game.history]), help="Every move so far.")
    turn = Live(lambda self: self.game.turn, help="The seat to move, or None once the match is over.")
    phase = Live(lambda self: self.game.phase, help='One of "draw", "play", "answer", "scored" and "over".')
    scores = Live(lambda self: self.game.scores, help="Each side's total.")

    # The record that is being listened to.
    _record: Record | None = None

    def __init__(
        self,
        game: Game,
        players: Sequence[str | Bot] | None = None,
        *,
        pace: str = "normal",
        show_places: bool = False,
        open_hands: bool = False,
        **kwargs: Any,
    ) -> None:
        self._players = None if players is None else list(list_of("players", players))
        self._match = Match(game, self._seating_for(checked_game(game)), open_hands=bool(open_hands))
        options = Options(one_of("pace", pace, list(PACES)), bool(show_places))
        self._table = TableSession(self._match, options)
        self._on_move: list[Callable[[Step], object]] = []
        self._on_refusal: list[Callable[[Explanation], object]] = []
        # The number of the current game, and how many of its moves the callbacks have been told of.
        self._heard = self._match.revision[0], len(game.history)
        with LOCK:
            super().__init__(self._table, kwargs)
            self._match.watch(self._moved)
            self._listen_to(record_of(game))

    def on_move(self, callback: Callable[[Step], object], remove: bool = False) -> None:
        """Call `callback` with the `Step` of each move, whoever makes it. An undo changes `moves`, but is no move."""
        _register(self._on_move, callback, remove)

    def on_refusal(self, callback: Callable[[Explanation], object], remove: bool = False) -> None:
        """Call `callback` with the `Explanation` of each move that the rules refuse, whoever tries it."""
        _register(self._on_refusal, callback, remove)

    def _seating_for(self, game: Game) -> Seating:
        if self._players is None:
            return Seating.last_seen(record_of(game))
        return Seating.given(list(map(self._logged, self._players)), game.rules.players)

    def _logged(self, player: str | Bot) -> str | Bot:
        if not callable(player) or isinstance(player, BuiltInBot):
            return player

        def move(view: View, rng: Random) -> Advice | str:
            if isinstance(chosen := self._log.run(partial(player, view, rng)), Exception):
                raise chosen
            return chosen

        return move

    def _put(self, game: Game) -> None:
        if game is not self._match.game:
            self._change(partial(self._table.put, game, self._seating_for(game)))

    def _owner_of(self, option: str) -> object:
        return self._match if option == "open_hands" else self._table.options

    def _choose(self, name: str, value: object) -> None:
        self._change(partial(setattr, self._owner_of(name), name, one_of(name, value, _OPTIONS[name])))

    def _listen_to(self, record: Record | None) -> None:
        if self._record:
            self._record.refusal_watchers.remove(self._refused)
        self._record = record
        if record:
            record.lock = LOCK
            record.refusal_watchers.append(self._refused)

    def _moved(self) -> None:
        record, (which, _) = record_of(self._match.game), self._match.revision
        if record is not self._record:
            self._listen_to(record)
        (was, heard), self._heard = self._heard, (which, len(record.history))
        steps = record.history[heard:] if which == was else []
        self._events += [partial(callback, step) for step in steps for callback in self._on_move]
        self._tell()

    def _refused(self, refusal: Explanation) -> None:
        self._events += [partial(callback, refusal) for callback in self._on_refusal]
        self._tell()

    def close(self) -> None:
        with LOCK:
            if self._record:
                self._match.unwatch(self._moved)
                self._listen_to(None)
        super().close()


def _register(callbacks: list[Any], callback: object, remove: bool) -> None:
    if not callable(callback):
        raise InputError(NOT_A_CALLBACK.format(given=shown(callback)))
    if remove and callback in callbacks:
        callbacks.remove(callback)
    elif not remove and callback not in callbacks:
        callbacks.append(callback)

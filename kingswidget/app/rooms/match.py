"""A match whose cards only the server holds, and whose every move is stored before anybody sees it."""

import json
from collections.abc import Callable
from typing import Any

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.rooms.state import RoomState, RoomTable
from kingswidget.engine import saves
from kingswidget.engine.bots import bot
from kingswidget.engine.cards import in_order, shuffled
from kingswidget.engine.entry import Entry
from kingswidget.engine.files import read_json
from kingswidget.engine.game import Game, game_of, record_of


def seating_at(state: RoomState, table: RoomTable) -> Seating:
    names = {
        number: state.name_of(state.member(it.member)) for number, it in enumerate(table.seats) if it.member is not None
    }
    seats = [bot(state.level) if it.player is None else names[number] for number, it in enumerate(table.seats)]
    return Seating(seats, stands_in_for=names)


class RoomMatch(Match):
    """`saved` is the stored match, or None before its first move. `keep` stores it, and raises if that fails."""

    def __init__(self, table: RoomTable, seating: Seating, saved: str | None, keep: Callable[[str], None]) -> None:
        super().__init__(
            Game(table.rules, table.seed) if saved is None else game_of(saves.read(read_json(saved))), seating
        )
        self._id, self._keep = table.id, keep
        # The seat that took a move back, if that was the last change.
        self.undone_by: int | None = None

    def _make(self, change: Callable[[Game], object]) -> None:
        change(trial := self.game.copy())
        self._keep(json.dumps(saves.write(record_of(trial), None)))
        is_undo = len(trial.history) < len(self.game.history)
        self.undone_by = self.game.history[-1].seat if is_undo else None
        change(self.game)

    def move_bot(self) -> None:
        """Make a bot's move, and let any error through: a room's bots are built in, so only storage can fail."""
        move = self._bots_move()
        self._make(lambda game: game.play(move))

    @property
    def occasion(self) -> str:
        return f"table-{self._id}/{len(self.game.history)}"

    def in_hindsight(self) -> Game:
        """The last round alone, with its stock reshuffled and no seed, so that a review reveals no unseen card."""
        record = record_of(game := self.game.copy())
        left = shuffled(in_order(record.position.stock), 0, 0)

        def with_those(entry: Entry) -> Entry:
            after: Any = entry.after
            return Entry(entry.seat, entry.move, entry.events, after._replace(stock=left + after.stock[len(left) :]))

        record.restart_with([with_those(each) for each in record.entries if each.after.round == record.position.round])
        record.seed, record.deals = 0, {}
        return game

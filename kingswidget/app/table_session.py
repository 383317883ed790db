"""A table that stands alone, as in a notebook, which remembers the game that was last played at it."""

import json
from collections.abc import Mapping, Sequence

from kingswidget.app import labels
from kingswidget.app.context import Context, Given
from kingswidget.app.match import Match
from kingswidget.app.routes import or_the_maker
from kingswidget.app.scenes.blocks import Box, Button
from kingswidget.app.scenes.build import offer
from kingswidget.app.scenes.scene import Control, Scene, TableScene
from kingswidget.app.screens.games import at_the_table
from kingswidget.app.screens.play import Venue
from kingswidget.app.screens.screen import Screen
from kingswidget.app.seating import Seating
from kingswidget.app.session import Session
from kingswidget.app.state.drafts import Options
from kingswidget.app.state.storage import BrowserStorage, HostStorage
from kingswidget.engine import saves
from kingswidget.engine.files import read_json
from kingswidget.engine.game import Game, game_of, record_of
from kingswidget.engine.words import count
from kingswidget.teaching.notebooks import GAME_KEY

EARLIER_KEY = "tab/earlier-table"
EARLIER = "You had a game at this table, with {moves}."
NO_THANKS = "No, play this one"


class TableSession(Session):
    """A visitor to a match, who plays `seats`: all its people's, if none are given."""

    def __init__(self, match: Match, options: Options, seats: Sequence[int] | None = None) -> None:
        self.match, self.options, self._seats = match, options, seats
        # The game that is on offer: its file, and how many moves it has.
        self._earlier: tuple[str, int] | None = None
        # The last game that had a move, even one that was then taken back, and whether the stored one is such a game.
        self._begun: int | None = None
        self._stored_is_begun = False
        super().__init__(self._new_context, or_the_maker(self._screen_for), keeps=False)

    def _new_context(self, storage: BrowserStorage, where: str | None) -> Context:
        return Context(storage, self.match.game.rules, "play", Given(options=self.options))

    def _screen_for(self, context: Context) -> Screen:
        match = self.match
        venue = Venue(match.play_again) if record_of(match.game).dealt_first else Venue(match.start_again, again=True)
        return at_the_table(context, match, venue, context.path.split("/")[1:], self._seats)

    def put(self, game: Game, seating: Seating) -> None:
        """Another game takes this one's place, and its rules with it."""
        self.context.rules = game.rules
        self.context.go("play")
        self.match.replace(game, seating)

    def _file(self) -> str:
        return json.dumps(saves.write(record_of(self.match.game), self.match.seating.players))

    def open_in(self, storage: HostStorage) -> None:
        stored, earlier = (storage.items.get(key, "") for key in (GAME_KEY, EARLIER_KEY))
        self.keeps, self._stored_is_begun = True, bool(saves.moves_in(stored))
        self._earlier = next(((text, moves) for text in (earlier, stored) if (moves := saves.moves_in(text))), None)
        super().open_in(storage)

    def note_down(self) -> None:
        storage, (which, _) = self.context.storage, self.match.revision
        self._begun = which if self.match.game.history else self._begun
        if self._begun == which or not self._stored_is_begun:
            storage.put(GAME_KEY, self._file())
            self._stored_is_begun = self._begun == which
        if (earlier := self._on_offer()) and earlier[0] != storage.items.get(GAME_KEY):
            storage.put(EARLIER_KEY, earlier[0])
        else:
            storage.erase(EARLIER_KEY)

    def _on_offer(self) -> tuple[str, int] | None:
        # Running the cells again may have given the table the very game that it had.
        if self._earlier and self._earlier[1] == len(self.match.game.history) and self._earlier[0] == self._file():
            self._earlier = None
        return self._earlier

    def _offer(self) -> Box | None:
        if not (earlier := self._on_offer()):
            return super()._offer()
        return offer(
            EARLIER.format(moves=count(earlier[1], "move")),
            Button("offer/yes", labels.CARRY_ON_THE_GAME, lambda: self._carry_on(earlier[0]), "primary"),
            Button("offer/no", NO_THANKS, lambda: setattr(self, "_earlier", None)),
        )

    def _scene(self, screen: Screen) -> Scene:
        scene = super()._scene(screen)
        # A bot that moved by itself would end the offer before anybody had read it.
        if isinstance(scene, TableScene) and self._on_offer():
            scene.wait = None
        return scene

    def _use(self, control: Control, detail: Mapping[object, object], data: bytes | None) -> None:
        before = self.match.revision
        super()._use(control, detail, data)
        # Moves that cells make leave the offer standing, since Run All makes them before anybody can answer.
        if self.match.revision != before:
            self._earlier = None

    def _carry_on(self, text: str) -> None:
        record, match = saves.read(read_json(text)), self.match
        if record.rules == match.game.rules:
            self.context.go("play")
            match.go_on_from(record)
        else:
            fits = record.rules.players == match.game.rules.players
            self.put(game_of(record), match.seating if fits else Seating.last_seen(record))

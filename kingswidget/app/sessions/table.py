"""A table that stands alone, as in a notebook, which remembers the game that was last played at it."""

import json
from collections.abc import Mapping, Sequence

from kingswidget.app import maker
from kingswidget.app.features import FEATURES
from kingswidget.app.matches.match import Match
from kingswidget.app.matches.options import Options
from kingswidget.app.matches.seating import Seating
from kingswidget.app.play import Venue, at_the_table
from kingswidget.app.shell.feature import Feature, Parts, Route
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import Given
from kingswidget.app.store.storage import HostStorage
from kingswidget.engine import saves
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json
from kingswidget.engine.game import Game, game_of, record_of
from kingswidget.teaching.notebooks import GAME_KEY
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import offer
from kingswidget.ui.scenes.scene import Control, Scene, TableScene
from kingswidget.words import Words, msg

EARLIER_KEY = "tab/earlier-table"
EARLIER = msg("You had a game at this table, with {moves, plural, one {# move} other {# moves}}.")
NO_THANKS = msg("No, start afresh")


class TableSession(Session):
    """A visitor to a match, who plays `seats`. With no `seats`, they play every seat that is not a bot's."""

    def __init__(self, match: Match, options: Options, seats: Sequence[int] | None = None) -> None:
        self.match, self.options, self._seats = match, options, seats
        # The file and the moves of the earlier game, while we are offering to carry it on.
        self._earlier: tuple[str, list[object]] | None = None
        # Whether anybody has moved by tapping. A cell's moves do not count, as Run All makes them unattended.
        self._played = False
        # The number, from `Match.revision`, of the last game that had a move, even if that move was undone.
        self._begun: int | None = None
        features = FEATURES.only(Feature(routes=[Route("play", self._table)]), maker.FEATURE)
        super().__init__(features, match.game.rules, "play", Given(options=options), keeps=False)

    def _arrive(self, where: str | None) -> None:
        self.setup.rules = self.match.game.rules

    def _table(self, _: Parts, detail: list[str]) -> Screen:
        match = self.match
        venue = Venue(match.play_again) if record_of(match.game).dealt_first else Venue(match.start_again, again=True)
        return at_the_table(*self.parts, match, venue, detail, self._seats)

    def put(self, game: Game, seating: Seating) -> None:
        """Replace the game at this table, and switch to the new game's rules."""
        self.setup.rules = game.rules
        self.nav.go("play")
        self.match.replace(game, seating)

    def _file(self) -> str:
        """It is empty for a sample of a game that has no written positions, since that cannot be saved."""
        try:
            return json.dumps(saves.write(record_of(self.match.game), self.match.seating.players))
        except InputError:
            return ""

    def open_in(self, storage: HostStorage) -> None:
        texts = (storage.items.get(key, "") for key in (EARLIER_KEY, GAME_KEY))
        self._earlier = next(((text, moves) for text in texts if (moves := saves.moves_in(text))), None)
        self.keeps, self._played = True, False
        super().open_in(storage)

    def note_down(self) -> None:
        storage, (which, _), moves = self.store.storage, self.match.revision, self._moves
        earlier = None if self._played else self._on_offer()
        # The game is new once it has moves, unless those only repeat the start of the earlier game.
        if moves and not (earlier and earlier[1][: len(moves)] == moves):
            self._begun = which
        if (self._begun == which or not saves.moves_in(storage.items.get(GAME_KEY, ""))) and (file := self._file()):
            storage.put(GAME_KEY, file)
        if earlier and earlier[0] != storage.items.get(GAME_KEY):
            storage.put(EARLIER_KEY, earlier[0])
        else:
            storage.erase(EARLIER_KEY)

    @property
    def _moves(self) -> list[str]:
        return [step.move for step in self.match.game.history]

    def _on_offer(self) -> tuple[str, list[object]] | None:
        """The earlier game, on offer until the new one has as many moves, since a child may tap without reading."""
        if self._earlier and len(self._earlier[1]) <= len(self.match.game.history):
            # Keep offering a game that only cells have overtaken, unless they have recreated that same game.
            self._earlier = None if self._played or self._earlier[0] == self._file() else self._earlier
        return self._earlier

    @property
    def kept_aside(self) -> Words:
        earlier = self._on_offer()
        return EARLIER(moves=len(earlier[1])) if earlier else ""

    def _offer(self) -> Box | None:
        if not (earlier := self._on_offer()):
            return super()._offer()
        return offer(
            self.kept_aside,
            Button("offer/yes", labels.CARRY_ON_THE_GAME, lambda: self._carry_on(earlier[0]), "primary"),
            Button("offer/no", NO_THANKS, lambda: setattr(self, "_earlier", None)),
        )

    def _scene(self, screen: Screen) -> Scene:
        scene = super()._scene(screen)
        # A bot that moved by itself would replace the earlier game before anybody had read the offer.
        if isinstance(scene, TableScene) and self._on_offer() and not self._played:
            scene.wait = None
        return scene

    def _use(self, control: Control, detail: Mapping[object, object], data: bytes | None) -> None:
        before = self.match.revision
        super()._use(control, detail, data)
        self._played |= self.match.revision != before

    def _carry_on(self, text: str) -> None:
        record, match, self._earlier = saves.read(read_json(text)), self.match, None
        if record.rules == match.game.rules:
            self.nav.go("play")
            match.go_on_from(record)
        else:
            fits = record.rules.players == match.game.rules.players
            self.put(game_of(record), match.seating if fits else Seating.last_seen(record))

"""The App's table: dealt at once, kept in the browser, and carried on after a reload."""

from typing import Any

from kingswidget.app import sheets
from kingswidget.app.keeper import Keeper, Kept
from kingswidget.app.scene import Block, upload
from kingswidget.app.screens.coached import CoachedScreen
from kingswidget.app.seating import Seating
from kingswidget.app.visit import Visit
from kingswidget.engine import saves
from kingswidget.engine.bots import BuiltInBot, bot
from kingswidget.engine.errors import InputError, list_of
from kingswidget.engine.game import Game, game_of, record_of

NEW_INSTEAD = "Your last game could not be carried on, so this is a new one. {reason}"
OTHER_RULES = "The rules have changed, so this is a new game. Your last one is in the menu, under Carry on."
OPEN_A_GAME = upload("game", "Open a saved game", saves.LARGEST_FILE)


def play(visit: Visit, kept_id: str = "") -> "MatchScreen":
    """A kept game by its id; or else this tab's own game, if it has these rules; or else a new one."""
    kept = Keeper(visit.shelf, "game", visit.rules.preset).find(kept_id)
    try:
        if kept:
            game = game_of(saves.from_bytes(kept.file.encode(), "the browser's copy"))
            if kept_id or (game.rules == visit.rules and visit.seed in (None, record_of(game).seed)):
                return MatchScreen(visit, game, _seating(kept.extra, game.rules.players), kept)
            if game.history and not game.winners and game.rules != visit.rules:
                visit.problem = OTHER_RULES
    except InputError as error:
        visit.problem = NEW_INSTEAD.format(reason=error)
    return MatchScreen(visit, Game(visit.rules, visit.seed), Seating(None, visit.rules.players))


def _seating(written: object, seats: int) -> Seating:
    players = list_of("players", written)
    return Seating([bot(each.get("bot", "")) if isinstance(each, dict) else each for each in players], seats)


def _written(seating: Seating) -> list[Any]:
    levels = {seat: {"bot": each.level} for seat, each in seating.bots.items() if isinstance(each, BuiltInBot)}
    return [levels.get(seat, name) for seat, name in enumerate(seating.names)]


def opened(visit: Visit, name: str, data: bytes, seating: Seating) -> "MatchScreen":
    """An uploaded game. A save holds no names, so it is played by `seating` if that has the right number of seats."""
    game = game_of(saves.from_bytes(data, name))
    seats = game.rules.players
    return MatchScreen(visit, game, seating if len(seating.names) == seats else Seating(None, seats))


class MatchScreen(CoachedScreen):
    def __init__(self, visit: Visit, game: Game, seating: Seating, kept: Kept | None = None) -> None:
        super().__init__(visit, game, seating, self._choose_players)
        visit.rules, visit.path, visit.seating = game.rules, "play", seating
        visit.seed = visit.seed if visit.seed == record_of(game).seed else None
        self._keeper = Keeper(visit.shelf, "game", game.rules.preset)
        if kept:
            self._keeper.carry_on(kept)

    def _choose_players(self) -> None:
        # The link's seed deals the first match only, or every match would have the same cards.
        self.visit.seed = None
        self.visit.go("players")

    def open(self) -> None:
        super().open()
        self._keep()

    def _follow(self) -> None:
        self._keep()
        super()._follow()

    def _keep(self) -> None:
        game = self.game
        totals = sheets.standing(sheets.sides_of(self.names, len(game.scores)), game.scores)
        summary = f"Finished. {totals}" if game.winners else f"Round {record_of(game).position.round}. {totals}"
        self._keeper.keep(
            saves.to_bytes(record_of(game), None),
            summary,
            _written(self.seating),
            lasting=len(record_of(game).entries) > 1,
        )

    def files(self) -> list[Block]:
        return [*super().files(), OPEN_A_GAME]

    def receive(self, key: str, name: str, data: bytes) -> None:
        self.visit.show(opened(self.visit, name, data, self.seating))

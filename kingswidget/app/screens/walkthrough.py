"""A game that was already played, stepped forward and back."""

from random import Random

from kingswidget.app.scene import Block, button, enlarge
from kingswidget.app.screens.felt import FeltScreen
from kingswidget.app.seating import BOT_NAMES
from kingswidget.app.visit import Visit
from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED
from kingswidget.engine.words import seat_names

START = "The start"
STEP = "Step {number} of {total}"
GO_ON = "What could {name} do now? Tap Next to see."
ROUND_OVER = "The round is over. Tap Score to see how it adds up."
THE_END = "That was the last move."


def watch_a_round(visit: Visit) -> "WalkthroughScreen":
    game, rng = Game(visit.rules, visit.seed), Random(0)
    while game.phase not in FINISHED:
        game.play(bot("normal")(game.view(record_of(game).position.turn), rng))
    return WalkthroughScreen(visit, game, list(BOT_NAMES[: game.rules.players]), open_hands=True)


class WalkthroughScreen(FeltScreen):
    def __init__(self, visit: Visit, game: Game, names: list[str] | None, open_hands: bool) -> None:
        self._moves = [step.move for step in game.history]
        self._open, self._playing = open_hands, False
        game = game.copy()
        for _ in self._moves:
            game.undo()
        super().__init__(visit, game, names or seat_names(game.rules.players))
        self._reset()

    def _reset(self) -> None:
        super()._reset()
        # The narration is of the last step, so the hand that made it lies nearest.
        last = record_of(self.game).entries[-1]
        self.seat = record_of(self.game).position.turn if last.move == "deal" else last.seat
        self._number = len(record_of(self.game).entries) - 1
        self.sheet = None

    @property
    def viewer(self) -> int | None:
        return self.seat if self._open else None

    @property
    def may_move(self) -> bool:
        return False

    def open_seats(self) -> list[int]:
        return list(range(len(self.names))) if self._open else []

    def on_forward(self, how_far: str) -> None:
        while self._number < len(self._moves):
            self.game.play(self._moves[self._number])
            if not how_far or self.game.phase in FINISHED:
                break
        self._playing &= self._number < len(self._moves) and self.game.phase not in FINISHED

    def on_back(self, how_far: str) -> None:
        self._playing = False
        while self._number:
            self.game.undo()
            if not how_far or record_of(self.game).entries[-1].move == "deal":
                break

    def on_auto(self, _: str) -> None:
        self._playing = not self._playing and self._number < len(self._moves)

    def on_hands(self, _: str) -> None:
        self._open = not self._open

    def now(self) -> tuple[str, str]:
        title = STEP.format(number=self._number, total=len(self._moves)) if self._number else START
        if self.game.phase in FINISHED:
            return title, ROUND_OVER
        name = self.names[record_of(self.game).position.turn]
        return title, THE_END if self._number == len(self._moves) else GO_ON.format(name=name)

    def actions(self) -> list[Block]:
        scored = self.game.phase in FINISHED
        return [
            button("back", "Back", "half"),
            button("forward", "Next", "primary half"),
            button("back/round", "Start"),
            button("auto", "Pause" if self._playing else "Play"),
            button("open/score", "Score") if scored else button("forward/round", "End"),
        ]

    def tools(self) -> list[Block]:
        hands = button("hands", "Hide hands" if self._open else "Show hands")
        return [hands, *super().tools(), *(self.visit.menu() or [enlarge("Full screen")])]

    def scene(self) -> Block:
        scene = super().scene() | {"style": "projected"}
        if self._playing and not self.sheet:
            scene["wait"] = {"key": "forward", "ms": self.reading_time("normal")}
        return scene

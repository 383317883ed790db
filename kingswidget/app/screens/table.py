"""A match at the table: people and bots in turn, with undo, hints and the score sheet."""

from collections.abc import Callable
from random import Random

from kingswidget.app import sheets, words
from kingswidget.app.scene import Block, button, choice, group, sheet, text
from kingswidget.app.screens.felt import DELAYS, MOVE, PLACE, FeltScreen, Note
from kingswidget.app.seating import Seating
from kingswidget.app.visit import Visit
from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED
from kingswidget.engine.saves import to_bytes

PACES = {"step": "Wait for me", "slow": "Slow", "normal": "Normal", "fast": "Fast"}
_SWITCHES = {
    "show_places": "Show where a card fits",
    "remind": "Tell me if I miss a play",
    "open_hands": "Open hands: no hiding between turns",
}


class TableScreen(FeltScreen):
    def __init__(self, visit: Visit, game: Game, seating: Seating, new_game: Callable[[], None]) -> None:
        self.seating = seating
        self.options = visit.options
        self._new_game = new_game
        # The person who has said that only they are looking.
        self._uncovered: int | None = None
        super().__init__(visit, game, seating.names)
        self.told_as = seating.told_as
        self.seat = game.turn if game.turn in seating.people else min(seating.people, default=0)

    def _reset(self) -> None:
        super()._reset()
        self._nudged = ""
        self._bot_failed = False
        finished = self.game.phase in FINISHED
        self.sheet = self.sheet_score if finished else None
        if finished or self.game.turn != self._uncovered:
            self._uncovered = None
        if not finished and self.game.turn in self.seating.people:
            self.seat = self.game.turn

    @property
    def viewer(self) -> int | None:
        return self._uncovered if self.seating.shared and not self.options.open_hands else self.seat

    @property
    def may_move(self) -> bool:
        return super().may_move and self.seat in self.seating.people

    def open_seats(self) -> list[int]:
        if not self.seating.people:
            return list(self.seating.bots)
        return self.seating.people if self.options.open_hands else []

    @property
    def _bot_to_move(self) -> bool:
        return self.game.phase not in FINISHED and self.game.turn in self.seating.bots

    @property
    def _name_on_turn(self) -> str:
        return self.names[record_of(self.game).position.turn]

    # Taps.

    def attempt(self, move: str) -> None:
        # A hint may say to keep a card back, and is not then to be contradicted.
        advised = self._hinted == MOVE and self._advice and self._advice.move == move
        overlooks = not advised and not self.game.why_not(move) and self.layout.overlooks(self.seen, move)
        if self.options.remind and overlooks:
            self.layout.clear()
            self._nudged = move
            self.note = Note("nudge", words.NUDGE)
            # The button under the finger is about to change.
            self.moment += 1
        else:
            super().attempt(move)

    def on_show(self, _: str) -> None:
        # The normal bot makes every play that it can, so its move is one that was about to be missed.
        self._advice = bot("normal")(self.game.view(self.seat), Random(0))
        self._hinted = PLACE
        self.on_hint("")

    def on_anyway(self, _: str) -> None:
        self.game.play(self._nudged)

    def on_step(self, _: str) -> None:
        seat = record_of(self.game).position.turn
        rng = Random(f"{record_of(self.game).seed}/bot/{len(record_of(self.game).entries)}")
        try:
            self.game.play(self.seating.bots[seat](self.game.view(seat), rng))
        except Exception as error:  # A bot may be a pupil's own, and the page must outlive it.
            reason = f"{type(error).__name__}: {error}"
            self.note = Note("refusal", words.BOT_FAILED.format(name=self.names[seat], reason=reason))
            self._bot_failed = True

    def on_undo(self, _: str) -> None:
        last = record_of(self.game).entries[-1]
        revealed = any(event.reveals for event in last.events)
        if (
            len(record_of(self.game).entries) == 1
            or last.move == "deal"
            or last.seat != self.viewer
            or not self.seating.people
        ):
            self.note = Note("remark", words.NOTHING_TO_UNDO)
        elif revealed:
            self.note = Note("remark", words.NO_PEEKING)
        else:
            self.game.undo()
            self.note = Note("remark", words.UNDONE)

    def on_deal(self, _: str) -> None:
        self.game.play("deal")

    def on_new(self, _: str) -> None:
        self._new_game()

    def on_download(self, _: str) -> None:
        self.visit.download(f"{self.game.rules.preset}-game.json", to_bytes(record_of(self.game), None))

    def on_uncover(self, _: str) -> None:
        self._uncovered = self.game.turn
        self._flying = ()
        self.moment += 1

    def on_pace(self, pace: str) -> None:
        self.options.pace = pace

    def on_switch(self, name: str) -> None:
        setattr(self.options, name, not getattr(self.options, name))

    # The scene.

    def scene(self) -> Block:
        scene = super().scene()
        if self.sheet:
            return scene
        if self._bot_to_move and not self._bot_failed and self.options.pace in DELAYS:
            scene["wait"] = {"key": "step", "ms": self.reading_time(self.options.pace)}
        elif self.viewer is None and self.game.turn in self.seating.people and self.game.phase not in FINISHED:
            name = self._name_on_turn
            show = button("uncover", words.SHOW_CARDS.format(name=name), "primary")
            scene["sheet"] = sheet(words.PASS_TO.format(name=name), [text(words.LOOK_AWAY)], [show], "small")
        return scene

    def now(self) -> tuple[str, str]:
        if self.game.phase in FINISHED:
            return words.MATCH_OVER if self.game.winners else words.ROUND_OVER, words.SEE_SCORE
        title = words.TURN_OF.format(name=self._name_on_turn)
        if self._bot_to_move:
            prompt = words.TAP_FOR_STEP if self.options.pace == "step" else words.IS_PLAYING
            return title, prompt.format(name=self._name_on_turn)
        if not self.may_move:
            return title, words.LOOK_AWAY
        return title if self.seating.shared else words.YOUR_TURN, self.layout.prompt(self.seen)

    def why_wait(self) -> str:
        return words.WAIT.format(name=self._name_on_turn) if self._bot_to_move else super().why_wait()

    def actions(self) -> list[Block]:
        if self.game.phase in FINISHED:
            return [self.go_on(), button("open/score", "Score")]
        if self.note and self.note.style == "nudge":
            return [button("show", "Show me", "primary"), button("anyway", "End turn anyway")]
        main = self.layout.actions(self.seen) if self.may_move else []
        if self._bot_to_move:
            main = [button("step", "Next step", "primary" if self.options.pace == "step" else "wide")]
        return [*main, button("hint", "Hint"), button("undo", "Undo")]

    def go_on(self) -> Block:
        if self.game.winners:
            return button("new", "Play again", "primary")
        return button("deal", "Deal the next round", "primary")

    def tools(self) -> list[Block]:
        return [
            *super().tools(),
            button("open/steps", "History"),
            button("open/options", "Options"),
            *self.visit.menu(),
        ]

    def after_the_round(self) -> list[Block]:
        """More buttons for the score sheet."""
        return []

    def sheet_score(self) -> Block:
        actions = [self.go_on(), *self.after_the_round(), button("close", "See the table")]
        return sheets.score(self.game, self.names, self.told_as, actions)

    def sheet_options(self) -> Block:
        offered = {"show_places": True, "remind": self.layout.coached, "open_hands": self.seating.shared}
        switches = [
            button(f"switch/{name}", label, "switch", on=getattr(self.options, name))
            for name, label in _SWITCHES.items()
            if offered[name]
        ]
        pace = choice("How fast the computer plays", "pace", PACES, self.options.pace)
        actions = [
            button("close", "Done", "primary"),
            button("new" if self.visit.whole_app else "open/leave", "New game"),
        ]
        return sheet(
            "Options", [pace, group("stack", switches), group("actions small", self.files())], actions, "small"
        )

    def files(self) -> list[Block]:
        return [button("download", "Download this game")]

    def sheet_leave(self) -> Block:
        actions = [button("close", "Keep playing", "primary"), button("new", "Start a new game")]
        return sheet("Leave this game?", [text(words.LEAVING)], actions, "small")

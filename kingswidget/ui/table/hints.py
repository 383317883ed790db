"""Hints in steps: the rule, then the place, then the move."""

from collections.abc import Callable
from enum import IntEnum

from kingswidget.engine import judge
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import words_of
from kingswidget.ui import labels
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import words
from kingswidget.ui.table.per_move import PerMove
from kingswidget.ui.table.story import Note, note_of
from kingswidget.ui.table.view import TableView


class Level(IntEnum):
    """How much a hint gives away."""

    NONE = 0
    RULE = 1
    PLACE = 2
    MOVE = 3


@light_dataclass
class _Shown:
    advice: Advice | None
    level: Level


class Hints:
    """The hints at one table. `unasked` gives advice to show in full before any hint is asked for."""

    def __init__(
        self, view: TableView, advise: Callable[[], Advice | None], unasked: Callable[[], Advice | None] = lambda: None
    ) -> None:
        self._view, self._advise, self._unasked = view, advise, unasked
        self._shown = PerMove(view.revision, self._at_first)

    def _at_first(self) -> _Shown:
        if advice := self._unasked():
            self._view.layout.favour(advice.move)
        return _Shown(advice, Level.MOVE if advice else Level.NONE)

    @property
    def move(self) -> str | None:
        """The move that has been given away, if one has."""
        shown = self._shown()
        return shown.advice.move if shown.advice and shown.level == Level.MOVE else None

    def more(self, sight: Sight) -> bool:
        """Give away a little more. False if there is no advice to give."""
        if advice := self._shown().advice or self._advise():
            no_choice = len(judge.legal_moves_in(sight.position)) == 1
            self.show(sight, advice, Level.MOVE if no_choice else Level(min(self._shown().level + 1, Level.MOVE)))
        return advice is not None

    def show(self, sight: Sight, advice: Advice, level: Level) -> None:
        shown, reason = self._shown(), advice.explanation
        shown.advice, shown.level = advice, level
        self._view.layout.favour(advice.move)
        if level >= Level.PLACE:
            self._view.layout.make_way(sight.position, advice.move)
        said = (
            words.HINT_RULE(rule=words_of(reason.rule)) if level == Level.RULE else words.HINT_PLACE(hint=labels.HINT)
        )
        self._view.say(note_of("hint", reason) if level == Level.MOVE else Note("hint", said, reason.rule))

    def route(self, sight: Sight) -> list[str]:
        """The taps that the advice on show asks for."""
        shown = self._shown()
        if not shown.advice or shown.level < Level.PLACE:
            return []
        return ["deal"] if shown.advice.move == "deal" else self._view.layout.route(sight.position, shown.advice.move)

"""Help with real cards, as widgets: the score pad, the referee and the rule book."""

from collections.abc import Sequence
from typing import Any

from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.teaching.night.pad import Pad
from kingswidget.widgets.screens.pad import PadScreen, keep_score
from kingswidget.widgets.stage import Stage


class ScorePad(Stage):
    """Keeps the score of a match with real cards. `names` go clockwise, from the player who goes first."""

    def __init__(self, rules: RuleSet, names: Sequence[str] = (), **kwargs: Any) -> None:
        pad = Pad(rules, names)
        super().__init__(rules, **kwargs)
        self._named = bool(names)
        self._visit.show(PadScreen(self._visit, pad))

    def _opened(self, _: str) -> None:
        self._visit.show(keep_score(self._visit, fresh=self._pad if self._named else None))

    @property
    def _pad(self) -> Pad:
        assert isinstance(self._visit.screen, PadScreen)
        return self._visit.screen.pad

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total."""
        return self._pad.totals

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds written down so far."""
        return self._pad.rounds


class _Reference(Stage):
    _keeps = False
    _path: str

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        definition_of(rules)
        super().__init__(rules, **kwargs)
        self._visit.go(self._path)


class Referee(_Reference):
    """Answers a question about a few real cards, by the house rules in force."""

    _path = "ask"


class RuleBook(_Reference):
    """Each rule, with a picture of an allowed and of a refused example."""

    _path = "rules"

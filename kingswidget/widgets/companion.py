"""Help with real cards, as widgets: the score pad, the referee and the rule book."""

from collections.abc import Sequence
from typing import Any

from kingswidget.app.screens.pad import PadScreen, keep_score
from kingswidget.app.session import Session
from kingswidget.companion.pad import Pad
from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.widgets.host import Host


class ScorePad(Host):
    """Keeps the score of a match with real cards. `names` go clockwise, from the player who goes first."""

    def __init__(self, rules: RuleSet, names: Sequence[str] = (), **kwargs: Any) -> None:
        pad = Pad(rules, names)
        session = Session(rules)
        self._visit, session.opened = session.visit, self._opened
        self._named = bool(names)
        self._visit.show(PadScreen(self._visit, pad))
        super().__init__(session, kwargs)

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


class _Reference(Host):
    _path: str

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        definition_of(rules)
        session = Session(rules, keeps=False)
        session.visit.go(self._path)
        super().__init__(session, kwargs)


class Referee(_Reference):
    """Answers a question about a few real cards, by the house rules in force."""

    _path = "ask"


class RuleBook(_Reference):
    """Each rule, with a picture of an allowed and of a refused example."""

    _path = "rules"

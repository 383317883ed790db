"""Help with real cards, as widgets: the score pad, the referee and the rule book."""

from collections.abc import Sequence
from typing import Any

from kingswidget.app import sessions
from kingswidget.app.context import Given
from kingswidget.app.screens.pads import pad_on_show
from kingswidget.companion.pad import Pad
from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.widgets.host import Host


class ScorePad(Host):
    """Keeps the score of a match with real cards. `names` go clockwise, from the player who goes first."""

    def __init__(self, rules: RuleSet, names: Sequence[str] = (), **kwargs: Any) -> None:
        checked = Pad(rules, names).names
        self._scoring = sessions.part(rules, "score/resume", Given(names=checked if names else ()))
        super().__init__(self._scoring, kwargs)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total."""
        return pad_on_show(self._scoring.context).totals

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds written down so far."""
        return pad_on_show(self._scoring.context).rounds


class Referee(Host):
    """Answers a question about a few real cards, by the house rules in force."""

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        definition_of(rules)
        super().__init__(sessions.part(rules, "ask", keeps=False), kwargs)


class RuleBook(Host):
    """Each rule, with a picture of an allowed and of a refused example."""

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        definition_of(rules)
        super().__init__(sessions.part(rules, "rules", keeps=False), kwargs)

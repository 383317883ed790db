"""Help with real cards, as widgets: the score pad, the referee and the rule book."""

from collections.abc import Mapping, Sequence
from typing import Any

from kingswidget.app.pad import pad_on_show
from kingswidget.app.sessions.pad import PadSession
from kingswidget.app.sessions.reference import referee_session, rulebook_session
from kingswidget.app.shell.setup import Given
from kingswidget.companion.companion import companion_of
from kingswidget.companion.pad import Pad
from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.widgets.host import Host
from kingswidget.widgets.kernel import LOCK
from kingswidget.widgets.live import Live


class ScorePad(Host):
    """Keeps the score of a match with real cards. `names` go clockwise, from the player who goes first.

    `scores` and `rounds` are traits that can be read and observed.
    """

    scores = Live(lambda self: pad_on_show(self._scoring.setup).totals, help="Each side's total.")
    rounds = Live(lambda self: pad_on_show(self._scoring.setup).rounds, help="The rounds written down so far.")

    def __init__(self, rules: RuleSet, names: Sequence[str] = (), **kwargs: Any) -> None:
        checked = Pad(rules, names).names
        self._scoring = PadSession(rules, Given(names=checked if len(names) else ()))
        super().__init__(self._scoring, kwargs)

    def write_round(self, number: int, entries: Sequence[Mapping[str, int | str]]) -> Round:
        """Write down the next round, or replace an earlier one, so a cell can be run twice.

        `entries` has a dict for each side, such as `{"left_points": 12, "adjustment": -5, "reason": "cut the deal"}`.
        """
        with LOCK:
            return self._scoring.write_round(number, entries)


class Referee(Host):
    """Answers a question about a few real cards, by the house rules in force."""

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        companion_of(rules)
        super().__init__(referee_session(rules), kwargs)


class RuleBook(Host):
    """Each rule, with a picture of an allowed and of a refused example."""

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        definition_of(rules)
        super().__init__(rulebook_session(rules), kwargs)

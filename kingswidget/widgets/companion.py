"""Help with real cards, as widgets: the score pad, the referee and the rule book."""

from collections.abc import Callable, Mapping, Sequence
from time import monotonic
from typing import Any, ClassVar

from kingswidget.app.pad import pad_on_show
from kingswidget.app.sessions.pad import PadSession
from kingswidget.app.sessions.reference import referee_session, rulebook_session
from kingswidget.app.shell.setup import Given
from kingswidget.companion.companion import companion_of
from kingswidget.companion.pad import Pad
from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.ui.scenes.scene import Scene
from kingswidget.widgets import audience
from kingswidget.widgets.host import Host
from kingswidget.widgets.kernel import LOCK, kernel
from kingswidget.widgets.live import Live

BETWEEN_DRAWS = 0.1
"""While a cell writes round after round, the pad is drawn and stored only once in this many seconds."""


class ScorePad(Host):
    """Keeps the score of a match with real cards. `names` go clockwise, from the player who goes first.

    `scores` and `rounds` are traits that can be read and observed.
    """

    scores = Live(lambda self: pad_on_show(self._scoring.setup).totals, help="Each side's total.")
    rounds = Live(lambda self: pad_on_show(self._scoring.setup).rounds, help="The rounds written down so far.")

    # Draws and stores the one pad, if any, whose latest rounds have not been yet.
    _put_off: ClassVar[Callable[[], None] | None] = None
    _next_draw = 0.0

    def __init__(self, rules: RuleSet, names: Sequence[str] = (), **kwargs: Any) -> None:
        self._catch_up()
        checked = Pad(rules, names).names
        self._scoring = PadSession(rules, Given(names=checked if len(names) else ()))
        super().__init__(self._scoring, kwargs)

    def write_round(self, number: int, entries: Sequence[Mapping[str, int | str]]) -> Round:
        """Write down the next round, or replace an earlier one, so a cell can be run twice.

        `entries` has a dict for each side, such as `{"left_points": 12, "adjustment": -5, "reason": "cut the deal"}`.
        """
        with LOCK:
            if ScorePad._put_off != self._draw:
                # The pads of one notebook share their storage, so this one must see what another has written.
                self._catch_up()
            played = self._scoring.write_round(number, entries)
            ScorePad._put_off = self._draw
            # A plain program with no page has nobody to draw for, until it asks for the widget's state or picture.
            if kernel().output and monotonic() < self._next_draw:
                kernel().after_the_cell(self._catch_up)
            elif self._scoring.has_page or not audience.in_a_plain_program():
                self._catch_up()
            self._tell()
            return played

    @staticmethod
    def _catch_up() -> None:
        with LOCK:
            draw, ScorePad._put_off = ScorePad._put_off, None
            if draw:
                draw()

    def _draw(self) -> None:
        self._scoring.redraw()
        self._next_draw = monotonic() + BETWEEN_DRAWS

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """The state, as ipywidgets gives it for any widget."""
        self._catch_up()
        return super().get_state(key, drop_defaults)

    def _still(self) -> Scene | None:
        self._catch_up()
        return super()._still()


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

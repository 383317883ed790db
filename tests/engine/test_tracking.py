"""A slow loop says how far it has got."""

import io
import sys
from itertools import count

import pytest

from kingswidget.engine import tracking
from kingswidget.engine.tracking import reporting_to, tracked


@pytest.fixture
def slow(monkeypatch):
    """Each look at the clock takes 0.4 s."""
    monkeypatch.setattr(tracking, "monotonic", count(0, 0.4).__next__)


def test_a_loop_is_reported_once_it_has_taken_a_second_and_its_end_even_if_it_fails(slow):
    with reporting_to((heard := []).append):
        assert (list(tracked("ab", "Quick")), heard) == (["a", "b"], [])
        with pytest.raises(ZeroDivisionError):
            [1 / number for number in tracked([3, 2, 1, 0, 9], "Slow")]
    assert heard == [("Slow", 2, 5), ("Slow", 3, 5), None]


@pytest.mark.parametrize("terminal", [True, False])
def test_with_no_page_a_terminal_gets_a_bar_and_a_log_file_does_not(slow, monkeypatch, terminal):
    class Stream(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setattr(sys, "stderr", Stream())
    assert "".join(tracked("abcde", "Slow")) == "abcde"
    assert ("Slow" in (said := sys.stderr.getvalue()), "2/5" in said, bool(said)) == (terminal,) * 3

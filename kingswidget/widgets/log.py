"""What users' callbacks and bots print or raise. Left to itself, JupyterLab would hide it in the log console."""

import traceback
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

import ipywidgets
from IPython.core.getipython import get_ipython
from ipywidgets.widgets.interaction import show_inline_matplotlib_plots

from kingswidget.widgets import audience

T = TypeVar("T")
_PLUMBING = ("kingswidget.", "ipywidgets.", "traitlets.")


def _print(error: Exception) -> None:
    frames = error.__traceback__
    # Skip our own frames at the start of the traceback, which would tell the user nothing.
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_PLUMBING):
        frames = frames.tb_next
    if shell := get_ipython():
        shell.showtraceback((type(error), error, frames), tb_offset=0)
    else:
        traceback.print_exception(type(error), error, frames)


class Log:
    """`show` is given the id of an `Output` for the page to put under the table, once one is needed."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._output: ipywidgets.Output | None = None

    def _capturing(self) -> "ipywidgets.Output | None":
        """The `Output` to capture into during a widget's message. None during a cell, which shows its own output."""
        if audience.request().get("header", {}).get("msg_type") != "comm_msg":
            return None
        if not self._output:
            self._output = ipywidgets.Output()
            self._show(self._output.model_id)
        return self._output

    def run(self, users_code: Callable[[], T]) -> T | Exception:
        """Run a user's code and return its result. If it raises, show the traceback and return the exception."""
        with (output := self._capturing()) or nullcontext():
            try:
                return users_code()
            except Exception as error:
                _print(error)
                return error
            finally:
                if output:
                    show_inline_matplotlib_plots()

    def show(self, error: Exception) -> None:
        """Show the traceback of an error in a user's code that somebody else has caught."""
        with self._capturing() or nullcontext():
            _print(error)

    def close(self) -> None:
        if self._output:
            self._output.close()

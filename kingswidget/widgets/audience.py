"""Who a widget is being displayed for."""

import os
import sys
from typing import Any

from IPython.core.getipython import get_ipython


def in_voila() -> bool:
    """Voila keeps no output, so a still would only slow its page."""
    return "VOILA_PREHEAT" in os.environ


def in_marimo() -> bool:
    """Its notebook is a Python file, which holds no outputs."""
    return "marimo" in sys.modules and sys.modules["marimo"].running_in_notebook()


def request() -> dict[str, Any]:
    """The message that the kernel is answering on this thread: to run a cell, or from a widget."""
    return getattr(get_ipython(), "parent_header", None) or {}


def unattended() -> bool:
    """Is a program such as nbconvert or Jupyter Book running this cell, with nobody there?

    Its page will have no kernel, yet it would choose the live widget over the still. It allows no `input()`,
    and names no cell. Voila is like that too, but it stays.
    """
    no_input = request().get("content", {}).get("allow_stdin") is False
    return no_input and "cellId" not in request().get("metadata", {}) and not in_voila()

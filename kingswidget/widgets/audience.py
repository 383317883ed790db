"""Who a widget is being displayed for."""

import os
import sys
from typing import Any

from IPython.core.getipython import get_ipython


def in_voila() -> bool:
    """Whether Voila is running us. It saves no output, so a static picture would only slow its page."""
    return "VOILA_PREHEAT" in os.environ


def in_marimo() -> bool:
    """Whether marimo is running us. Its notebooks are Python files, which hold no outputs."""
    return "marimo" in sys.modules and sys.modules["marimo"].running_in_notebook()


def in_a_plain_program() -> bool:
    return get_ipython() is None and not in_marimo()


def request() -> dict[str, Any]:
    """The message that the kernel is answering on this thread: to run a cell, or from a widget."""
    return getattr(get_ipython(), "parent_header", None) or {}


def unattended() -> bool:
    """Is a program such as nbconvert or Jupyter Book running this cell, with nobody there?

    Its page will have no kernel, yet would prefer the live widget to the static picture. We recognise such a run
    because it allows no `input()` and names no cell. Voila does the same, but keeps its kernel.
    """
    no_input = request().get("content", {}).get("allow_stdin") is False
    return no_input and "cellId" not in request().get("metadata", {}) and not in_voila()

"""The kernel that the widgets live in: which cell is running, and whose turn it is to use them."""

from collections.abc import Callable
from functools import cache
from threading import RLock, current_thread, get_ident, main_thread
from typing import Any

from IPython.core.getipython import get_ipython

from kingswidget.engine.light import light_dataclass
from kingswidget.widgets import audience
from kingswidget.widgets.notebook.notebook import Notebook
from kingswidget.widgets.notebook.outputs import CellOutput

LOCK = RLock()
"""Held by whatever uses a session, or a game that is on a table. One lock for all, as one game may be on two tables."""


@light_dataclass
class _Running:
    output: CellOutput
    # A magic such as %%capture runs a cell within a cell.
    depth: int = 1


class Kernel:
    """`shell` is None where there are no cells to follow: in a plain program, marimo, Voila and nbconvert."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self.notebook = Notebook(shell) if shell else None
        # The cell that each thread is running, by thread id.
        self._running: dict[int, _Running] = {}
        self._waiting: list[Callable[[], None]] = []
        if shell:
            shell.events.register("pre_run_cell", self._begin_cell)
            shell.events.register("post_run_cell", self._end_cell)
            # Every widget's message ends with this event, so it also catches a slider that is linked to our widget.
            shell.events.register("post_execute", self._write)
            # The cell that makes the first widget is already running, so we missed its "pre_run_cell".
            if (running := shell.displayhook.exec_result) and current_thread() is main_thread():
                self._begin_cell(running.info)

    @property
    def output(self) -> CellOutput | None:
        """The output of the cell that this thread is running, if any."""
        running = self._running.get(get_ident())
        return running.output if running else None

    def _begin_cell(self, info: Any) -> None:
        with LOCK:
            if running := self._running.get(get_ident()):
                running.depth += 1
            elif self.notebook:
                cell = audience.request().get("metadata", {}).get("cellId")
                self._running[get_ident()] = _Running(self.notebook.begin_cell(cell, info.raw_cell))

    def _end_cell(self, _: object) -> None:
        with LOCK:
            if not (self.notebook and (running := self._running.get(get_ident()))):
                return
            running.depth -= 1
            if not running.depth:
                self.notebook.end_cell(self._running.pop(get_ident()).output)
                waiting, self._waiting = self._waiting, []
                for action in waiting:
                    self.between_cells(action)

    def _write(self) -> None:
        with LOCK:
            if self.notebook and not self._running:
                self.notebook.write()

    def after_the_cell(self, action: Callable[[], None]) -> None:
        """Do it once, when the cell that this thread is running has ended."""
        if action not in self._waiting:
            self._waiting.append(action)

    def between_cells(self, action: Callable[[], None]) -> None:
        """Do it now or, if a cell is running, once that has ended.

        Some JupyterLab releases have a widget's messages answered on a second thread. A bot could then move between a
        cell's `game.hint()` and its `game.play()`. Blocking that thread would hold up every other widget too.
        """
        with LOCK:
            if self._running.keys() - {get_ident()}:
                self._waiting.append(action)
                return
            action()
            if self.notebook:
                self.notebook.write()


@cache
def kernel() -> Kernel:
    shell = get_ipython()
    return Kernel(shell if hasattr(shell, "kernel") and not (audience.in_voila() or audience.unattended()) else None)

"""The output after a cell's widgets. It holds their static pictures and saved work, and is updated during play."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from html import escape
from typing import Any

from kingswidget.app.shell.session import Session
from kingswidget.app.store.storage import HostStorage
from kingswidget.teaching.notebooks import OURS, Items, Kept
from kingswidget.ui import stills
from kingswidget.widgets.notebook.earlier import SHARED
from kingswidget.words import msg, sentences

AS_LEFT = msg("This is how it was left. Run the cells to play.")

SHARERS = ("Tutorial", "ScorePad", "App")
"""The widgets that show the notebook's shared items, so their cells' outputs store those items."""


@dataclass(eq=False)
class Member:
    """One widget, as its notebook knows it."""

    kind: str
    session: Session
    storage: HostStorage
    send: Callable[[Mapping[str, object]], None]
    # The output of the cell that made it, and its place there, such as "Table/1". One made in a callback has none.
    home: "CellOutput | None" = None
    place: str = ""
    closed: bool = False
    # Whether its last view has been taken off the page.
    gone: bool = False

    @property
    def shared(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if key.startswith(SHARED)}

    @property
    def own(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if not key.startswith(SHARED)}

    def still(self) -> str:
        """The widget's static picture, as HTML. A live view hides the picture by its CSS class."""
        if self.closed or self.gone or not self.session.screen:
            return ""
        language = self.session.platform.language
        still = stills.html(self.session.screen.still(), language)
        said = escape(language.say(sentences(AS_LEFT, self.session.kept_aside)))
        return f'<div class="kw-still-of-{self.session.id}"><p><b>{said}</b></p>{still}</div>'


class CellOutput:
    """Our extra output for one run of a cell."""

    def __init__(self, cell: str) -> None:
        self.cell = cell
        self.made: list[Member] = []
        self.shown: list[Member] = []
        self.id = secrets.token_hex(8)
        # How often it has been sent, and what it last held.
        self.version = 0
        self._sent: object = None

    def _record(self, work: Kept) -> Kept:
        widgets = {each.place: each.own for each in self.made if each.session.keeps}
        shared = dict(work.shared or {}) if any(each.kind in SHARERS for each in self.made) else None
        return Kept(work.id, 0, shared, widgets, work.answered[:])

    def send_again(self) -> None:
        self._sent = None

    def send(self, shell: Any, work: Kept, *, by_page: bool) -> None:
        """Send the output if it has changed. `by_page` says that our front end can replace it, as in JupyterLab."""
        pictures, record = "".join(each.still() for each in self.shown), self._record(work)
        if (pictures, record) == self._sent or not (self.shown or record.widgets):
            return
        is_out, self._sent, self.version = self.version > 0, (pictures, record), self.version + 1
        data = {"text/plain": ""} | ({"text/html": pictures} if pictures else {})
        packed = replace(record, serial=work.serial).packed() if record.widgets else {}
        metadata = {OURS: {"id": self.id, "version": self.version} | packed}
        messenger = next((each for each in self.made + self.shown if not each.closed), None)
        # Prefer our front end, as JupyterLab forgets display ids when its page is reloaded or the cell is moved.
        if is_out and by_page and messenger:
            messenger.send({"output": {"output_type": "display_data", "data": data, "metadata": metadata}})
        else:
            shell.display_pub.publish(data, metadata, transient={"display_id": self.id}, update=is_out)

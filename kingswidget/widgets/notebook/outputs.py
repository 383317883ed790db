"""The output that follows a cell's widgets. It holds their stills and their record, and changes as they are played."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from kingswidget.app import stills
from kingswidget.app.session import Session
from kingswidget.app.state.storage import HostStorage
from kingswidget.teaching.notebooks import OURS, Items, Kept

AS_LEFT = "This is how it was left. Run the cells to play."

SHARED = ("progress/", "results/", "check/", "pupil/", "pad/", "game/")
"""The keys that all of a notebook's widgets share, as a browser's tabs do."""


SHARERS = ("Tutorial", "ScorePad", "App")
"""The widgets that show those items. Their cells' records hold them."""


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
    # Its last view has been taken off the page.
    gone: bool = False

    @property
    def shared(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if key.startswith(SHARED)}

    @property
    def own(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if not key.startswith(SHARED)}

    def still(self) -> str:
        """The live view hides it, by its class."""
        if self.closed or self.gone or not self.session.screen:
            return ""
        still = stills.html(self.session.screen.still())
        return f'<div class="kw-still-of-{self.session.id}"><p><b>{AS_LEFT}</b></p>{still}</div>'


class Page(NamedTuple):
    """The page that was last heard from."""

    # Its connection. A reloaded page has another, and has only the outputs that were saved.
    client: str = ""
    # Whether our front end can replace an output there, as it can in JupyterLab.
    edits_outputs: bool = False


class CellOutput:
    """For one run of a cell."""

    def __init__(self, cell: str) -> None:
        self.cell = cell
        self.made: list[Member] = []
        self.shown: list[Member] = []
        self._id = secrets.token_hex(8)
        # What was last sent. It is None until the cell has ended.
        self._sent: object = None

    def _record(self, work: Kept) -> Kept:
        widgets = {each.place: each.own for each in self.made if each.session.keeps}
        shared = dict(work.shared or {}) if any(each.kind in SHARERS for each in self.made) else None
        return Kept(work.id, 0, shared, widgets, work.answered[:])

    def send(self, shell: Any, work: Kept, page: Page) -> None:
        """If anything has changed."""
        pictures, record = "".join(each.still() for each in self.shown), self._record(work)
        is_out, now = self._sent is not None, (pictures, record, page.client)
        if now == self._sent or not (self.shown or record.widgets):
            return
        self._sent = now
        data = {"text/plain": ""} | ({"text/html": pictures} if pictures else {})
        metadata = {OURS: {"id": self._id} | (replace(record, serial=work.serial).packed() if record.widgets else {})}
        messenger = next((each for each in self.made + self.shown if not each.closed), None)
        # JupyterLab forgets which output has a display id when its page is reloaded, or the cell is moved.
        if is_out and page.edits_outputs and messenger:
            messenger.send({"output": {"output_type": "display_data", "data": data, "metadata": metadata}})
        else:
            shell.display_pub.publish(data, metadata, transient={"display_id": self._id}, update=is_out)

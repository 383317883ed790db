"""The output that follows a cell's widgets. It holds their stills and their record, and changes as they are played."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kingswidget.app import stills
from kingswidget.app.session import Session
from kingswidget.app.state.storage import HostStorage
from kingswidget.teaching.notebooks import OURS, Items, Kept

SHARED = ("progress/", "results/", "check/", "pupil/", "pad/", "game/")
"""The keys that all of a notebook's widgets share, as a browser's tabs do."""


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

    @property
    def shared(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if key.startswith(SHARED)}

    @property
    def own(self) -> Items:
        return {key: text for key, text in self.storage.held.items() if not key.startswith(SHARED)}

    def still(self) -> str:
        """The live view hides it, by its class."""
        if self.closed or not self.session.screen:
            return ""
        return f'<div class="kw-still-of-{self.session.id}">{stills.html(self.session.screen.still())}</div>'


class CellOutput:
    """For one run of a cell. `client` is the connection that ran it, which a reloaded page no longer has."""

    def __init__(self, cell: str, client: str) -> None:
        self.cell, self.client = cell, client
        self.made: list[Member] = []
        self.shown: list[Member] = []
        self._id = secrets.token_hex(8)
        # What was last sent. It is None until the cell has ended.
        self._sent: object = None

    @property
    def is_out(self) -> bool:
        return self._sent is not None

    def _record(self, work: Kept, sharers: frozenset[str]) -> Kept:
        widgets = {each.place: each.own for each in self.made if each.session.keeps}
        shared = dict(work.shared or {}) if any(each.kind in sharers for each in self.made) else None
        return Kept(work.id, 0, shared, widgets, work.answered[:])

    def send(self, shell: Any, work: Kept, sharers: frozenset[str], client: str) -> None:
        """If anything has changed. `sharers` are the kinds of widget whose records hold the shared items too."""
        pictures, record = "".join(each.still() for each in self.shown), self._record(work, sharers)
        update, now = self.is_out, (pictures, record, client)
        if now == self._sent or not (update or self.shown or record.widgets):
            return
        self._sent = now
        data = {"text/plain": ""} | ({"text/html": pictures} if pictures else {})
        packed = replace(record, serial=work.serial).packed() if record.widgets else {}
        metadata = {OURS: {"id": self._id} | packed}
        shell.display_pub.publish(data, metadata, transient={"display_id": self._id}, update=update)
        # Jupyter forgets which output has which display id when its page is reloaded, so our own code finds it there.
        if client != self.client and (open := [each for each in self.made + self.shown if not each.closed]):
            open[0].send({"output": {"output_type": "display_data", "data": data, "metadata": metadata}})

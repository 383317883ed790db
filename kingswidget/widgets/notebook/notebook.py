"""One notebook's work. To a widget, its notebook is as a browser is to a tab."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from kingswidget.app.scenes.blocks import Box, Button
from kingswidget.app.scenes.build import offer
from kingswidget.app.session import Keeping, Session
from kingswidget.app.state.backup import BOARD_KEY, JOURNALS
from kingswidget.app.state.storage import HostStorage
from kingswidget.teaching.notebooks import Items, Kept
from kingswidget.widgets.notebook import earlier
from kingswidget.widgets.notebook.finding import notebook_file
from kingswidget.widgets.notebook.journal import Journal, by_source, entry_in
from kingswidget.widgets.notebook.outputs import SHARED, SHARERS, CellOutput, Member, Page


def _holds(key: str) -> bool:
    """Not a board, which has other people's names, nor a teacher's drafts, which have the answers."""
    return key.startswith((*SHARED, JOURNALS, "tab/")) and key != BOARD_KEY


class Notebook:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._journal = Journal(notebook_file(shell))
        _, self._work, self._doubtful = self._journal.opening()
        self._doubtful = self._doubtful if earlier.is_worth_asking(self._doubtful) else None
        self._first_serial = self._work.serial
        self._keeping: Keeping = "file"
        self._members: list[Member] = []
        # For the latest run of each cell, by the cell's name.
        self._outputs: dict[str, CellOutput] = {}
        # The widgets that have changed since the journal and the outputs were written, and whether the work has.
        self._stirred: set[Member] = set()
        self._unwritten = False
        # The page that was last heard from, and the widget that it was heard through.
        self._page = Page()
        self._heard: Member | None = None
        # Where the browser keeps the journal if no file can. It is known once a page has opened.
        self._browsers_key = ""
        self._in_browser: dict[Member, dict[earlier.InBrowser, Items]] = {}

    @property
    def _shared(self) -> Items:
        return self._work.shared or {}

    def begin_cell(self, id: str | None, source: str, client: str) -> CellOutput:
        """The widgets of the cell's last run go on working, but only those of this one are kept."""
        name = id if id and self._journal.cells_have_ids else by_source(source)
        if last := self._outputs.pop(name, None):
            for member in last.made:
                member.home = None
        self._members = [each for each in self._members if each.home or not each.closed]
        self._hear_from(client)
        return CellOutput(name)

    def _hear_from(self, client: str) -> None:
        if client != self._page.client:
            self._page = self._page._replace(client=client)
            self._stirred.update(self._members)

    def end_cell(self, output: CellOutput) -> None:
        if output.made or output.shown:
            self._outputs[output.cell] = output
            self._stirred.update(output.made + output.shown)
            self._unwritten |= any(each.session.keeps for each in output.made)
        self.write()

    def join(self, kind: str, session: Session, send: Callable[..., None], home: CellOutput | None) -> Member:
        member = Member(kind, session, HostStorage(_holds), send, home)
        if home:
            member.place = f"{kind}/{1 + sum(each.kind == kind for each in home.made)}"
            home.made.append(member)
        self._members.append(member)
        session.keeping, session.offer = self._keeping, partial(self._offer, member)
        self._open(member)
        return member

    def _open(self, member: Member) -> None:
        own = self._work.widgets.get(f"{member.home.cell}/{member.place}", {}) if member.home else {}
        member.storage.hold(self._shared | own)
        member.session.open_in(member.storage)

    def stirred(self, member: Member) -> None:
        """A widget has answered, and may have stored something. The others hear of that at once."""
        self._stirred.add(member)
        if member in self._members and (shared := member.shared) != self._shared:
            self._share(shared, member)

    def _share(self, shared: Items, source: Member) -> None:
        self._work.shared, self._unwritten = shared, True
        others = [each for each in self._members if each is not source]
        for member in others:
            member.storage.hold(shared | member.own)
        for member in others:
            member.session.context.refresh()
            if member.kind in SHARERS:
                member.session.redraw()

    def hear(self, member: Member, message: object, client: str) -> None:
        """Of a page's message, before the widget's own session does."""
        self._hear_from(client)
        self._heard = member
        member.gone |= message == {"gone": True}
        if not (isinstance(message, dict) and "opened" in message):
            return
        member.gone, self._page = False, Page(client, message.get("outputs") is True)
        if member.home and not any(member in output.shown for output in (member.home, *self._outputs.values())):
            # It is inside a box, which is all that its cell displayed.
            member.home.shown.append(member)
        stored = message.get("stored")
        self._read_browser(member, stored if isinstance(stored, dict) else {}, str(message.get("notebook")))

    def _read_browser(self, member: Member, stored: Mapping[object, object], named: str) -> None:
        kinds = earlier.BY_WIDGET.get(member.kind, ())
        self._in_browser[member] = {kind: earlier.found(kind, stored, member.session.context) for kind in kinds}
        if self._browsers_key:
            return
        self._browsers_key = JOURNALS + (self._journal.name or named)
        entry = entry_in(stored.get(self._browsers_key))
        if entry and self._journal.is_ours(entry) and entry.work.serial > self._first_serial:
            entry.work.serial = max(entry.work.serial, self._work.serial)
            self._go_on_from(entry.work)
        self._unwritten |= self._keeping != "file"

    def _go_on_from(self, work: Kept) -> None:
        self._work, self._unwritten = work, True
        for member in self._members:
            self._open(member)
        self._redraw()

    def _redraw(self) -> None:
        for member in self._members:
            member.session.keeping = self._keeping
            member.session.redraw()

    def _offer(self, member: Member) -> Box | None:
        def asking(question: str, answer: Callable[[bool], None]) -> Box:
            yes, no = partial(answer, True), partial(answer, False)
            return offer(question, Button("offer/yes", earlier.YES, yes), Button("offer/no", earlier.NO, no))

        if self._doubtful and member.session.keeps:
            return asking(earlier.UNDER_THIS_NAME, partial(self._settle_doubt, member))
        for kind, items in self._in_browser.get(member, {}).items():
            if items and kind.name not in self._work.answered:
                return asking(kind.question, partial(self._settle_browsers, member, kind))
        return None

    def _settle_doubt(self, asked: Member, ours: bool) -> None:
        theirs, work, self._doubtful, self._unwritten = self._doubtful, self._work, None, True
        if not (ours and theirs):
            return self._redraw()
        work.shared = earlier.joined(self._shared, theirs.shared or {}, asked.session.context.rules)
        work.widgets |= theirs.widgets
        return self._go_on_from(work)

    def _settle_browsers(self, asked: Member, kind: earlier.InBrowser, ours: bool) -> None:
        self._work.answered.append(kind.name)
        self._unwritten = True
        if ours:
            shared = earlier.joined(self._shared, self._in_browser[asked][kind], asked.session.context.rules)
            self._work.shared = shared
            for member in self._members:
                member.storage.hold(shared | member.own)
                member.session.context.refresh()
                if kind in earlier.BY_WIDGET.get(member.kind, ()):
                    member.session.took_in()
        self._redraw()

    def write(self) -> None:
        """Bring the journal and the outputs up to date. Doing so after every move of a cell's loop would be slow."""
        stirred, self._stirred = self._stirred, set()
        for member in stirred:
            if member.home and member.session.keeps:
                member.session.note_down()
                place, own = f"{member.home.cell}/{member.place}", member.own
                self._unwritten |= own != self._work.widgets.get(place)
                self._work.widgets[place] = own
        if self._unwritten:
            self._unwritten = False
            self._work.serial += 1
            self._write_journal()
        for output in self._outputs.values():
            if not stirred.isdisjoint(output.made + output.shown):
                output.send(self._shell, self._work, self._page)

    def _write_journal(self) -> None:
        text = self._journal.text_of(self._work, self._doubtful)
        keeping: Keeping = "file" if self._journal.write(text) else "browser instead"
        if keeping != "file" and self._heard and self._browsers_key:
            self._heard.send({"store": [{"key": self._browsers_key, "text": text}]})
        if keeping != self._keeping:
            self._keeping = keeping
            self._redraw()

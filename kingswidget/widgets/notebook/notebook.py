"""One notebook's work. A notebook stores it for its widgets, just as a browser does for its tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from kingswidget.app.shell.session import Keeping, Session
from kingswidget.app.store.backup import BOARD_KEY, JOURNALS
from kingswidget.app.store.storage import HostStorage
from kingswidget.teaching.notebooks import Items, Kept
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import offer
from kingswidget.widgets.notebook import earlier
from kingswidget.widgets.notebook.earlier import SHARED
from kingswidget.widgets.notebook.finding import notebook_file
from kingswidget.widgets.notebook.journal import Journal, by_source, entry_in
from kingswidget.widgets.notebook.outputs import SHARERS, CellOutput, Member
from kingswidget.words import Message


def _holds(key: str) -> bool:
    """Whether the notebook stores this key. It stores neither a board (pupils' names) nor a draft course (answers)."""
    return key.startswith((*SHARED, JOURNALS, "tab/")) and key != BOARD_KEY


class Notebook:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._take_up_journal()
        self._keeping: Keeping = "file"
        self._members: list[Member] = []
        # The output of the run that the page shows for each cell, by cell name. Only those runs' widgets are stored.
        self._outputs: dict[str, CellOutput] = {}
        # The widgets that have changed since the journal and the outputs were written, and whether the work has.
        self._stirred: set[Member] = set()
        self._unwritten = False
        # The widget that last had a message from a page, and whether that page lets us replace its outputs.
        self._heard: Member | None = None
        self._by_page = False
        # The key under which the browser keeps the journal if no file can. It is known once a page has opened.
        self._browsers_key = ""
        self._in_browser: dict[Member, dict[earlier.InBrowser, Items]] = {}

    def _take_up_journal(self) -> None:
        self._journal = Journal(notebook_file(self._shell))
        entry = self._journal.opening()
        self._work, self._first_serial = entry.work, entry.work.serial
        self._doubtful = entry.doubtful

    @property
    def _shared(self) -> Items:
        return self._work.shared or {}

    def _slot(self, member: Member) -> str | None:
        """The key of this widget's own items in the work. None if it has no cell, or its cell has been run again."""
        home = member.home
        return f"{home.cell}/{member.place}" if home and self._outputs.get(home.cell) is home else None

    def begin_cell(self, id: str | None, source: str) -> CellOutput:
        output = CellOutput(id if id and self._journal.cells_have_ids else by_source(source))
        self._outputs[output.cell] = output
        self._members = [each for each in self._members if self._slot(each) or not each.closed]
        return output

    def end_cell(self, output: CellOutput) -> None:
        self._stirred.update(output.made + output.shown)
        self._unwritten |= any(each.session.keeps for each in output.made)
        self.write()

    def join(self, kind: str, session: Session, send: Callable[..., None], home: CellOutput | None) -> Member:
        if self._journal.left_behind and self._keeping == "file":
            self._take_up_journal()
            self._go_on_from(self._work)
        member = Member(kind, session, HostStorage(_holds), send, home)
        if home:
            member.place = f"{kind}/{1 + sum(each.kind == kind for each in home.made)}"
            home.made.append(member)
        self._members.append(member)
        session.keeping, session.offer = self._keeping, partial(self._offer, member)
        self._open(member)
        return member

    def _open(self, member: Member) -> None:
        own = self._work.widgets.get(self._slot(member) or "", {})
        member.storage.hold(self._shared | own)
        member.session.open_in(member.storage)

    def stirred(self, member: Member) -> None:
        """Note that a widget may have stored something, and pass any shared items to the other widgets at once."""
        self._stirred.add(member)
        if member in self._members and (shared := member.shared) != self._shared:
            self._share(shared, member)

    def _share(self, shared: Items, source: Member) -> None:
        self._work.shared, self._unwritten = shared, True
        others = [each for each in self._members if each is not source]
        for member in others:
            member.storage.hold(shared | member.own)
        for member in others:
            member.session.refresh()
            if member.kind in SHARERS:
                member.session.redraw()

    def hear(self, member: Member, message: object) -> None:
        """Look at a page's message before the widget's own session gets it."""
        self._heard = member
        member.gone |= message == {"gone": True}
        if message == {"saved": True}:
            self._unwritten |= self._journal.note_save(self._work, partial(notebook_file, self._shell))
        if not (isinstance(message, dict) and "opened" in message):
            return
        versions = message.get("outputs")
        member.gone, self._by_page = False, isinstance(versions, dict)
        if isinstance(versions, dict):
            self._follow_the_page(versions)
        if member.home and not any(member in output.shown for output in (member.home, *self._outputs.values())):
            # The widget is on the page but was never displayed itself, so it must be inside a box.
            member.home.shown.append(member)
        stored = message.get("stored")
        self._read_browser(member, stored if isinstance(stored, dict) else {}, str(message.get("notebook")))

    def _follow_the_page(self, versions: Mapping[object, object]) -> None:
        """Catch up a reloaded page, whose outputs are the saved ones and may be stale or from an earlier run."""
        for output in {each.home for each in self._members if each.home and each.home.id in versions}:
            if self._outputs[output.cell].id not in versions:
                self._outputs[output.cell] = output
                for member in output.made:
                    self._open(member)
                    member.session.redraw()
        for output in self._outputs.values():
            if versions.get(output.id, output.version) != output.version:
                output.send_again()
                self._stirred.update(output.made + output.shown)

    def _read_browser(self, member: Member, stored: Mapping[object, object], named: str) -> None:
        kinds = earlier.BY_WIDGET.get(member.kind, ())
        self._in_browser[member] = {kind: earlier.found(kind, stored, member.session.setup.presets) for kind in kinds}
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
        def asking(question: Message, answer: Callable[[bool], None]) -> Box:
            yes, no = partial(answer, True), partial(answer, False)
            return offer(question, Button("offer/yes", earlier.YES, yes), Button("offer/no", earlier.NO, no))

        if self._doubtful and member.session.keeps:
            return asking(earlier.UNDER_THIS_NAME, self._settle_doubt)
        for kind, items in self._in_browser.get(member, {}).items():
            if items and kind.name not in self._work.answered:
                return asking(kind.question, partial(self._settle_browsers, member, kind))
        return None

    def _settle_doubt(self, ours: bool) -> None:
        theirs, work, self._doubtful, self._unwritten = self._doubtful, self._work, None, True
        if not (ours and theirs):
            return self._redraw()
        work.shared = earlier.joined(self._shared, theirs.shared or {})
        work.widgets |= theirs.widgets
        return self._go_on_from(work)

    def _settle_browsers(self, asked: Member, kind: earlier.InBrowser, ours: bool) -> None:
        self._work.answered.append(kind.name)
        self._unwritten = True
        if ours:
            shared = earlier.joined(self._shared, self._in_browser[asked][kind])
            self._work.shared = shared
            for member in self._members:
                member.storage.hold(shared | member.own)
                member.session.refresh()
                if kind in earlier.BY_WIDGET.get(member.kind, ()):
                    member.session.took_in()
        self._redraw()

    def write(self) -> None:
        """Bring the journal and the outputs up to date. This is too slow to do after every move of a cell's loop."""
        stirred, self._stirred = self._stirred, set()
        for member in stirred:
            if (place := self._slot(member)) and member.session.keeps:
                member.session.note_down()
                own = member.own
                self._unwritten |= own != self._work.widgets.get(place)
                self._work.widgets[place] = own
        if self._unwritten:
            self._unwritten = False
            self._work.serial += 1
            self._write_journal()
        for output in self._outputs.values():
            if not stirred.isdisjoint(output.made + output.shown):
                output.send(self._shell, self._work, by_page=self._by_page)

    def _write_journal(self) -> None:
        text = self._journal.text_of(self._work, self._doubtful)
        keeping: Keeping = "file" if self._journal.write(text) else "browser instead"
        if keeping != "file" and self._heard and self._browsers_key:
            self._heard.send({"store": [{"key": self._browsers_key, "text": text}]})
        if keeping != self._keeping:
            self._keeping = keeping
            self._redraw()

"""What a screen can ask of the page and of its host: a download, a printout, a public address, or slow work."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import field
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from kingswidget.app.shell.language import LanguageChoice
from kingswidget.app.shell.messages import Command, progress
from kingswidget.app.shell.public_address import Hosting, Location, PublicAddress, public_addresses
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.tracking import BETWEEN_REPORTS, Status
from kingswidget.words import ENGLISH, Language, Words

T = TypeVar("T")


class Job(NamedTuple):
    """Slow work, which can be pickled, and what to do with its result."""

    work: Callable[[], Any]
    then: Callable[[Any], object]


@light_dataclass
class Platform:
    hosting: Hosting = field(default_factory=Hosting)
    location: Location = field(default_factory=Location)
    language_choice: LanguageChoice = field(default_factory=LanguageChoice)
    # The reader's language, for text that leaves the page, as in a printout or a file. A scene needs none.
    language: Language = ENGLISH
    # The browser's own decimal mark, whatever language is being read. It is "" until a page has opened.
    decimal: str = ""
    # Whether the page follows its address. A page with just one widget does not, so Share cannot link to it.
    follows_links: bool = False
    # The id of the course that the page is served with.
    served_id: str | None = None
    # Which public address was picked, on a computer that has several.
    network: str = ""
    # What has yet to be sent to the page.
    commands: list[Command] = field(default_factory=list)
    # A host that serves many visitors sets a list here, and runs its jobs in another process. None runs them at once.
    jobs: list[Job] | None = None
    # The rest of the work that `between_taps` began, and the number by which the page asks for its next share.
    _shares: Iterator[Status] = field(default_factory=lambda: iter(()))
    _share: int = 0

    @property
    def public_addresses(self) -> list[PublicAddress]:
        return public_addresses(self.hosting, self.location._replace(own=self.location.own and self.follows_links))

    @property
    def public_address(self) -> PublicAddress:
        return max(self.public_addresses, key=lambda each: each.start == self.network)

    def download(self, name: str, data: bytes) -> None:
        self.commands.append(Command({"download": name}, data))

    def download_csv(self, name: str, write: Callable[[Language, str], bytes]) -> None:
        self.download(name, write(self.language, self.decimal))

    def print(self, html: str) -> None:
        self.commands.append(Command({"print": html}))

    def later(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        if self.jobs is None:
            then(work())
        else:
            self.jobs.append(Job(work, then))

    def between_taps(
        self, label: Words, items: Sequence[T], each: Callable[[T], object], then: Callable[[], object]
    ) -> None:
        """Call `each` with every item and then `then`, a share at a time. It replaces any such work that is unfinished.

        The page asks for each share, so taps are answered meanwhile, with no thread.
        """

        def shares() -> Iterator[Status]:
            due = monotonic() + BETWEEN_REPORTS
            for done, item in enumerate(items):
                if monotonic() >= due:
                    yield Status(label, done, len(items))
                    due = monotonic() + BETWEEN_REPORTS
                each(item)
            then()

        self._shares = shares()
        self.resume(self._share)

    def resume(self, share: int) -> None:
        """Do the next share of the work. Every view of a widget asks for it, and only the first is heeded."""
        if share != self._share:
            return
        self._share, status = share + 1, None
        try:
            status = next(self._shares, None)
        finally:
            self.commands += [progress(status, self.language)]
            self.commands += [Command({"resume": self._share})] if status else []

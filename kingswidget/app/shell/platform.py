"""What a screen can ask of the page and of its host: a download, a printout, a public address, or slow work."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kingswidget.app.shell.messages import Command
from kingswidget.app.shell.public_address import Hosting, Location, PublicAddress, public_addresses
from kingswidget.words import ENGLISH, Language

T = TypeVar("T")


class Job(NamedTuple):
    """Slow work, which can be pickled, and what to do with its result."""

    work: Callable[[], Any]
    then: Callable[[Any], object]


@dataclass
class Platform:
    hosting: Hosting = field(default_factory=Hosting)
    location: Location = field(default_factory=Location)
    # The reader's language, for text that leaves the page, as in a printout or a file. A scene needs none.
    language: Language = ENGLISH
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

    @property
    def public_addresses(self) -> list[PublicAddress]:
        return public_addresses(self.hosting, self.location._replace(own=self.location.own and self.follows_links))

    @property
    def public_address(self) -> PublicAddress:
        return max(self.public_addresses, key=lambda each: each.start == self.network)

    def download(self, name: str, data: bytes) -> None:
        self.commands.append(Command({"download": name}, data))

    def print(self, html: str) -> None:
        self.commands.append(Command({"print": html}))

    def later(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        if self.jobs is None:
            then(work())
        else:
            self.jobs.append(Job(work, then))

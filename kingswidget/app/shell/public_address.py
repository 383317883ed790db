"""The address at which somebody else can open the page. It follows from what the page and its host say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import quote, urlsplit

BINDER_PAGE = "voila/render/notebooks/page.ipynb"
HUB_PAGE = "voila/render/kingswidget-notebooks/page.ipynb"
"""The page's path on a JupyterHub, which is where `kingswidget copy` puts it."""
EVERYWHERE_VARIABLE = "KINGSWIDGET_LISTENING"
"""The environment variable in which a server that listens on all addresses says so, as "0.0.0.0:8866"."""
ROOMS_VARIABLE = "KINGSWIDGET_ROOMS"
"""The environment variable in which a server that offers rooms tells its kernels their path."""
LONGEST_PART = 500


class Reach(Enum):
    """Who can follow a link."""

    ANYBODY = auto()
    BINDER = auto()
    HUB = auto()
    # Whoever can get into a Jupyter server that is not ours.
    JUPYTER = auto()
    NETWORK = auto()
    THIS_COMPUTER = auto()
    # A static site that is being tried on the computer that built it.
    UNPUBLISHED = auto()
    # The server would take visitors, but its computer is on no network.
    OFFLINE = auto()
    # There is no page to link to.
    NOTEBOOK = auto()


@dataclass(frozen=True)
class Hosting:
    """What a host knows about its deployment and its page cannot. The defaults suit a page at its public address."""

    # The link that launched this Binder.
    binder: str = ""
    # Where JupyterHub sends each user to their own server: a path, or a whole address.
    hub: str = ""
    # If the server listens on all addresses, this lists them, likeliest first, such as "192.168.1.5:8866".
    network: Callable[[], Sequence[str]] | None = None
    # That computer's name for itself, which other devices seldom know.
    name: str = ""
    # Whether this is a static site, whose card table is at the root of its folder whichever page this is.
    is_site: bool = False
    # Where the server host is, with its last slash, if there is one to open rooms on. It may be relative to the page.
    rooms: str = ""
    # Whether the server host serves this page. A Binder or hub link cannot lead to such a page.
    is_server: bool = False
    # Whose server this is, on a JupyterHub.
    user: str = ""
    # The code of the language for a visitor who has chosen none, if it is not to be their browser's.
    language: str = ""


class Location(NamedTuple):
    """Where a page is. It leaves out the query string, which may hold a token."""

    origin: str = ""
    path: str = ""
    # The part of the path that is a Jupyter server's own, such as "/user/ada/".
    base: str = "/"
    # Whether this is our own page, and not a notebook.
    own: bool = False


class PublicAddress(NamedTuple):
    reach: Reach
    # The address up to the query string.
    start: str = ""

    @property
    def is_for_others(self) -> bool:
        return self.reach not in (Reach.THIS_COMPUTER, Reach.UNPUBLISHED, Reach.OFFLINE, Reach.NOTEBOOK)

    @property
    def is_this_server(self) -> bool:
        return self.reach not in (Reach.BINDER, Reach.HUB, Reach.NOTEBOOK)

    def link(self, query: str) -> str:
        # On Binder the query is nested inside another query string, so it is quoted.
        return self.start + (quote(query, safe="") if self.reach is Reach.BINDER else query)


def scope_of(hosting: Hosting, location: Location) -> str:
    """The storage scope: a site's folder or a hub's user. Binder has none, since its user is new at every launch."""
    if hosting.is_site:
        return location.path.rpartition("/")[0]
    return "" if hosting.binder else hosting.user


def location_in(told: object) -> Location:
    """The location that a page reports in its first message, or a blank one if that is malformed."""
    match told:
        case {"origin": str(origin), "path": str(path), "base": str(base), "own": bool(own)}:
            # A browser percent-encodes its address, so a real one is all ASCII.
            if all(part.isascii() and len(part) <= LONGEST_PART for part in (origin, path, base)):
                return Location(origin, path, base, own)
    return Location()


def public_addresses(hosting: Hosting, page: Location) -> list[PublicAddress]:
    """The addresses to share. There is always one, and more only on a computer that is on several networks."""
    within, is_voila = page.path.removeprefix(page.base), page.own and not hosting.is_server
    if hosting.binder:
        path = quote(within if is_voila else BINDER_PAGE, safe="")
        return [PublicAddress(Reach.BINDER, f"{hosting.binder}?urlpath={path}")]
    if hosting.hub:
        hub = page.origin + hosting.hub if hosting.hub.startswith("/") else hosting.hub
        return [PublicAddress(Reach.HUB, hub + (within if is_voila else HUB_PAGE))]
    if hosting.is_site:
        host = _host_of(page.origin)
        reach = Reach.UNPUBLISHED if _is_this_computer(host) else Reach.NETWORK if _is_private(host) else Reach.ANYBODY
        return [PublicAddress(reach, f"{page.origin}{page.path.rpartition('/')[0]}/")]
    if not page.own or not (host := _host_of(page.origin)):
        return [PublicAddress(Reach.NOTEBOOK)]
    here = page.origin + page.path
    if hosting.network and (_is_this_computer(host) or host == hosting.name.lower()):
        found = [PublicAddress(Reach.NETWORK, f"http://{each}{page.path}") for each in hosting.network()]
        return found or [PublicAddress(Reach.OFFLINE, here)]
    if _is_this_computer(host):
        return [PublicAddress(Reach.THIS_COMPUTER, here)]
    if within.startswith("voila/render/"):
        return [PublicAddress(Reach.JUPYTER, here)]
    return [PublicAddress(Reach.NETWORK if _is_private(host) else Reach.ANYBODY, here)]


def _host_of(origin: str) -> str:
    try:
        return urlsplit(origin).hostname or ""
    except ValueError:
        return ""


def _is_this_computer(host: str) -> bool:
    try:
        return (number := ip_address(host)).is_loopback or number.is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _is_private(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(".local")

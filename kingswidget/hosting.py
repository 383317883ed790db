"""What a process can tell, from its environment, of the server that it runs under."""

import os
import socket
from functools import cache, partial
from ipaddress import ip_address

from kingswidget.app.shell.language import LANGUAGE_VARIABLE, first_known
from kingswidget.app.shell.link import COURSE_VARIABLE, QUERY_VARIABLE
from kingswidget.app.shell.packed import Packed, pack
from kingswidget.app.shell.public_address import EVERYWHERE_VARIABLE, ROOMS_VARIABLE, Hosting
from kingswidget.app.shell.session import Session
from kingswidget.engine.on_demand import on_first_use

with on_first_use(globals()):
    from kingswidget.app.sessions.whole import AppSession
    from kingswidget.teaching.course_files import load_course

# How the adapters of containers, virtual machines and tunnels are named. A class is not on those.
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "vir", "vm", "wg", "zt")


def served_app() -> Session:
    """The whole app, opening on what the command's flags asked for."""
    path = os.environ.get(COURSE_VARIABLE)
    return AppSession(os.environ.get(QUERY_VARIABLE, ""), _course_at(path) if path else None)


# The command wrote the file, and does not change it.
@cache
def _course_at(path: str) -> Packed:
    return pack(load_course(path))


def hosting() -> Hosting:
    listening = os.environ.get(EVERYWHERE_VARIABLE)
    network = partial(_network, listening) if listening else None
    rooms, user = os.environ.get(ROOMS_VARIABLE, ""), os.environ.get("JUPYTERHUB_USER", "")
    language = first_known([os.environ.get(LANGUAGE_VARIABLE)])
    return Hosting(_binder(), _hub(), network, socket.gethostname(), rooms=rooms, user=user, language=language)


def _binder() -> str:
    """Its parts are "https://mybinder.org/" and "v2/gh/…/HEAD"."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST", ""), os.environ.get("BINDER_REQUEST", "")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if request and host.startswith(("https://", "http://")) else ""


def _hub() -> str:
    """A hub names its host only if each user has a domain of their own."""
    if "JUPYTERHUB_SERVICE_PREFIX" not in os.environ:
        return ""
    host, base = os.environ.get("JUPYTERHUB_HOST", ""), os.environ.get("JUPYTERHUB_BASE_URL", "/")
    return f"{host.rstrip('/')}{base.rstrip('/')}/hub/user-redirect/"


def _network(listening: str) -> list[str]:
    """Read from the computer's own adapters, and afresh each time, as a laptop moves between networks."""
    # It stays off the page's start-up path.
    import psutil

    host, _, port = listening.rpartition(":")
    family, form = (socket.AF_INET6, "[{}]:{}") if ":" in host else (socket.AF_INET, "{}:{}")
    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        return []
    found = [
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, addresses in adapters.items()
        for each in addresses
        if each.family == family and (name not in states or states[name].isup)
        if not ((number := ip_address(each.address)).is_loopback or number.is_link_local)
    ]
    return list(dict.fromkeys(form.format(address, port) for *_, address in sorted(found)))

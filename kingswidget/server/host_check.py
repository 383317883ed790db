"""A server on a loopback address answers only to this computer's own names, and to a reverse proxy.

Any web site can point a name of its own at 127.0.0.1, and its pages could then use the server as if they were ours.
"""

import socket
from ipaddress import ip_address
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

PROXY_HEADERS = ("X-Forwarded-For", "X-Real-IP")
"""A hostile page can add these headers to a fetch, but not to a WebSocket, and all play goes over WebSockets."""
WRONG_HOST = (
    "This server answers only at localhost or 127.0.0.1. To reach it by another name, start it with --host 0.0.0.0, "
    "or put it behind a proxy that sets X-Forwarded-For.\n"
)


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False


class _ForeignHost(Matcher):
    def __init__(self, own_name: str) -> None:
        self._names = {"localhost", own_name.lower()}

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        name = request.host_name.strip("[]")
        is_proxied = any(header in request.headers for header in PROXY_HEADERS)
        return None if name in self._names or _is_loopback(name) or is_proxied else {}


class _Refusal(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(WRONG_HOST)


def host_check(listening_on: str) -> list[Rule]:
    """The rules to put before all other routes. A server that the network can reach has none."""
    addresses = [str(address[0]) for *_, address in socket.getaddrinfo(listening_on, None)]
    return [Rule(_ForeignHost(listening_on), _Refusal)] if all(map(_is_loopback, addresses)) else []

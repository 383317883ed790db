"""The server host's routes: the page, its files and its sockets."""

import gzip
import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from tornado.web import RequestHandler

from kingswidget import web
from kingswidget.engine.cards import CARDS
from kingswidget.hosting import hosting
from kingswidget.server.crowd import Crowd
from kingswidget.server.sockets import Connect, SessionSocket

FOR_GOOD = "public, max-age=31536000, immutable"
_CODE = "[^/]{1,80}"

Route = tuple[str, type[RequestHandler], dict[str, Any]]


@cache
def _zipped(text: str) -> bytes:
    return gzip.compress(text.encode())


class _File(RequestHandler):
    def initialize(self, text: str, kind: str, caching: str) -> None:
        self._text = text
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", caching)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Vary", "Accept-Encoding")

    def get(self) -> None:
        if zips := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.write(_zipped(self._text) if zips else self._text)

    head = get


class _Slash(RequestHandler):
    """Redirects to add or remove a trailing slash, which the page's relative links depend on.

    The redirect is relative too, so that it works behind a proxy.
    """

    def get(self) -> None:
        path, query = self.request.path, self.request.query
        name = path.rstrip("/").rpartition("/")[2]
        self.redirect(f"../{name}" if path.endswith("/") else f"./{name}/{query and '?'}{query}")


def routes(base: str, crowd: Crowd, alone: Connect, in_a_room: Connect | None = None) -> list[Route]:
    """The page is at the path `base`, and with `in_a_room`, rooms are at room/CODE below that."""
    base = re.escape(f"/{base.strip('/')}".rstrip("/"))
    modules = web.modules("page.js")
    # The digest is in the address, so a browser need never ask for the same file twice.
    static = f"static/{web.digest(modules):08x}"

    def file(path: str, text: str, kind: str, caching: str) -> Route:
        return f"{base}/{path}", _File, {"text": text, "kind": kind, "caching": caching}

    def page(path: str, up: str) -> Route:
        text = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8")).substitute(
            static=up + static,
            floor=web.FLOOR,
            language=hosting().language,
            preloads="".join(f'<link rel="modulepreload" href="{up}{static}/{name}">' for name in modules),
            cards=escape(" ".join(CARDS)),
            room=" data-room" if up else "",
            robots="noindex" if up else "all",
        )
        return file(path, text, "text/html", "no-cache")

    found = [file(re.escape(f"{static}/{name}"), code, "text/javascript", FOR_GOOD) for name, code in modules.items()]
    found += [file(rf"{static}/style\.css", web.style(), "text/css", FOR_GOOD), page("", ""), (base, _Slash, {})]
    found.append((f"{base}/socket", SessionSocket, {"connect": alone, "crowd": crowd}))
    if in_a_room:
        # Every code gets the same page, so that only the socket, which limits guesses, reveals whether a room exists.
        socket = {"connect": in_a_room, "crowd": crowd}
        found += [
            (f"{base}/room/socket", SessionSocket, socket),
            (f"{base}/room/({_CODE})/socket", SessionSocket, socket),
        ]
        found += [page(f"room/(?:{_CODE})?", "../"), (f"{base}/room(?:/{_CODE}/)?", _Slash, {})]
    return found

"""Rooms on a Jupyter server, for guests who have no token. It is off unless Jupyter's settings name it."""

import os
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import RequestHandler

from kingswidget.app.shell.public_address import ROOMS_VARIABLE
from kingswidget.server.service import BESIDE_JUPYTER, Service
from kingswidget.server.sockets import SessionSocket

ACTIVITY = "kingswidget_last_activity"
"""Jupyter reads every setting whose name ends in "_last_activity" when it decides whether the server is idle."""
OPEN_TO_ALL = "kingswidget: anybody who can reach this server can play at %s, with no token."


class _Socket(SessionSocket, JupyterHandler):  # type: ignore[misc]
    """A socket on which anybody may play, but only a visitor who is logged in to Jupyter may host a room."""

    @property
    def may_host(self) -> bool:
        return self.current_user is not None


def _open_to_all(handler: type[RequestHandler]) -> type[RequestHandler]:
    parent = _Socket if handler is SessionSocket else handler
    methods = [name for name in ("get", "head") if getattr(parent, name) is not getattr(RequestHandler, name)]
    return type(parent.__name__, (parent,), {name: allow_unauthenticated(getattr(parent, name)) for name in methods})


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    settings, base = server.web_app.settings, server.base_url + BESIDE_JUPYTER
    service = Service(on_use=lambda: settings.update({ACTIVITY: datetime.now(UTC)}))
    routes = [(path, _open_to_all(handler), given) for path, handler, given in service.routes(base)]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
    service.start()
    # Kernels inherit this, so that their pages can lead to the rooms.
    os.environ[ROOMS_VARIABLE] = base
    server.log.info(OPEN_TO_ALL, base)

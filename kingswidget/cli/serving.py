"""Starting a server for a newcomer, whose terminal should show an address and any real trouble."""

import asyncio
import gc
import logging
import mimetypes
import os
import re
import socket
import threading
import warnings
import webbrowser
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from kingswidget.app.shell.public_address import EVERYWHERE_VARIABLE, ROOMS_VARIABLE
from kingswidget.engine.errors import InputError

PAGE_IS_AT = "The card table is at {url} (press Ctrl+C to stop)."
ROOMS_ARE_IN = "Rooms are kept in {path}."
NO_ROOMS = "cannot keep rooms in {path}. {cause}"
OTHER_FOLDER = "The system says: {error}. Choose another folder with --data."
LAB_IS_AT = "JupyterLab is at {url} (press Ctrl+C twice to stop)."
# A page shuts down its kernel as it closes. This timeout is for those that could not, such as a sleeping tablet.
ABANDONED_SECONDS = 600
SWEEP_SECONDS = 5
COLLECT_SECONDS = 60
OPEN_FILES = 4096
LOOPBACK = ("127.0.0.1", "::1", "localhost")

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Jupyter logs these warnings when nothing is wrong.
_ROUTINE = re.compile(
    "|".join(
        [
            # Trust is about a notebook's saved outputs, and ours have none.
            "is not trusted",
            # Browsers ask for icons unprompted, and a page left open asks for files of the server's previous run.
            r"^40[34] ",
            # A visitor was told that the page is full, and their browser will ask again and again.
            r"^503 ",
            "Kernel does not exist",
            "wrote error: 'Forbidden'",
            # A device left the network, or came back to it.
            "WebSocket ping timeout",
            "Culling .* kernel",
            "Replacing stale connection",
            # We print the address ourselves, and somebody who pressed Ctrl+C needs no notice of it.
            "To access the server",
            "received signal",
            "Shutdown confirmed",
        ]
    )
)


def _is_news(record: logging.LogRecord) -> bool:
    from tornado.websocket import WebSocketClosedError

    # Jupyter may be passing on a kernel's message just as its visitor leaves the page.
    has_left = record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError)
    return not has_left and not _ROUTINE.search(record.getMessage())


def _leave_out_the_routine(log: logging.Logger) -> None:
    for each in (log, *map(logging.getLogger, ("tornado.access", "tornado.general", "asyncio"))):
        each.addFilter(_is_news)


def _mend_file_types() -> None:
    """Set the MIME types, which Python takes from the Windows registry.

    If that says text/plain, browsers refuse them.
    """
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)


def _leave_pinging_to_jupyter() -> None:
    """Turn off Tornado's pings.

    Jupyter sends its own, and Tornado misreads Jupyter's interval in milliseconds as seconds.
    """
    from jupyter_server.base.websocket import WebSocketMixin
    from tornado.websocket import WebSocketHandler

    def get_websocket_protocol(handler: WebSocketHandler) -> object:
        protocol: Any = WebSocketHandler.get_websocket_protocol(handler)
        if protocol:
            protocol.params.ping_interval = protocol.params.ping_timeout = None
        return protocol

    WebSocketMixin.get_websocket_protocol = get_websocket_protocol  # type: ignore[attr-defined]


def _reachable(url: str) -> str:
    """Replace 0.0.0.0 or [::], which a browser cannot visit, with this computer's name."""
    return re.sub(r"(?<=//)(0\.0\.0\.0|\[::\])(?=:)", socket.gethostname(), url)


def _welcome(host: str, port: int, browse: bool, query: str) -> None:
    """Finish starting up, print the address and open a browser. Call this once the server is listening."""
    from kingswidget.server.timers import Timer

    url = _reachable(f"http://[{host}]:{port}/{query}" if ":" in host else f"http://{host}:{port}/{query}")
    if host in ("0.0.0.0", "::"):
        # Kernels inherit this, so that Share can give the network's address to a browser on this computer.
        os.environ[EVERYWHERE_VARIABLE] = f"{host}:{port}"
    _allow_many_sockets()
    # On Windows, Ctrl+C does not wake a server that has nothing to do.
    Timer(lambda: None, 1).start()
    print(PAGE_IS_AT.format(url=url), flush=True)
    if browse:
        # Use a thread, because a text-mode browser blocks until it quits, and the server must answer it meanwhile.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _allow_many_sockets() -> None:
    """A process may start with a limit of 256 open files, and each visitor takes one. Windows has no such setting."""
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))


def _limit_connections() -> None:
    """Make every Tornado server that is created from now on, including Voila's, limit its connections."""
    from tornado.httpserver import HTTPServer

    from kingswidget.server.connections import LimitedServer

    HTTPServer.configure(LimitedServer)


def _collect_seldom() -> None:
    """Run the garbage collector only once a minute.

    A collection stops every table, for up to 0.7 s with 500 visitors, and Python would make many a minute. Taps leave
    no reference cycles, so the only garbage is from visitors who have left.
    """
    from kingswidget.server.timers import Timer

    def collect() -> None:
        gc.collect()

    gc.freeze()
    gc.disable()
    Timer(collect, COLLECT_SECONDS).start()


def serve_rooms(host: str, port: int, browse: bool, query: str, data: Path | None) -> None:
    """Serve the page and its rooms from this process, with no Jupyter or kernels."""
    from tornado.web import Application

    from kingswidget.server.host_check import host_check
    from kingswidget.server.service import Service
    from kingswidget.server.store import FAILURES, cause_of

    async def serve() -> None:
        try:
            service.store.connect()
        except FAILURES as error:
            cause = cause_of(error) or OTHER_FOLDER.format(error=error)
            raise InputError(NO_ROOMS.format(path=service.store.path.parent, cause=cause)) from None
        _leave_out_the_routine(logging.getLogger("tornado.application"))
        # On a loopback address only a local proxy can connect, so its X-Forwarded-For header can be trusted.
        Application([*host_check(host), *service.routes("/")]).listen(port, host, xheaders=host in LOOPBACK)
        service.start()
        _welcome(host, port, browse, query)
        print(ROOMS_ARE_IN.format(path=service.store.path.resolve()), flush=True)
        await service.warm_up()
        _collect_seldom()
        await asyncio.Event().wait()

    _limit_connections()
    service = Service(data)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())
    finally:
        service.close()


def serve_page(notebook: Path, host: str, port: int, browse: bool, query: str, data: Path | None = None) -> None:
    from tornado.ioloop import IOLoop
    from traitlets.config import Config
    from voila.app import Voila

    from kingswidget.cli.kernels import PageHandler
    from kingswidget.hosting import hosting
    from kingswidget.server.host_check import host_check
    from kingswidget.server.service import BESIDE_JUPYTER, Service

    _mend_file_types()
    _leave_pinging_to_jupyter()
    _limit_connections()
    service = Service(data)
    os.environ[ROOMS_VARIABLE] = f"/{BESIDE_JUPYTER}"

    class Page(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[object]:
            """Put our routes first, because Voila's last route matches every path."""
            *others, (every_path, _, options) = super().init_handlers()
            return [*host_check(host), *service.routes(BESIDE_JUPYTER), *others, (every_path, PageHandler, options)]

        def launch_browser(self) -> None:
            """Voila calls this once it is listening.

            Its own version opens a redirect page that loads files from a CDN.
            """
            _leave_out_the_routine(self.log)
            service.start()
            _welcome(host, port, browse, query)
            # This comes last, since the kernel inherits what the welcome puts in the environment.
            IOLoop.current().add_callback(self.kernel_manager.keep_a_spare)

    Page.launch_instance(
        [
            # Serve one notebook and not its folder, or a visitor could run any notebook in the folder.
            str(notebook),
            f"--Voila.ip={host}",
            f"--port={port}",
            "--Voila.port_retries=0",
            "--Voila.open_browser=True",
            "--Voila.log_level=WARN",
            "--KernelManager.transport_encryption=auto",
            "--template=kingswidget",
            "--VoilaConfiguration.allow_template_override=NO",
            "--VoilaConfiguration.allow_theme_override=NO",
            "--VoilaConfiguration.multi_kernel_manager_class=kingswidget.cli.kernels.PageKernels",
            f"--MappingKernelManager.cull_idle_timeout={ABANDONED_SECONDS}",
            f"--MappingKernelManager.cull_interval={SWEEP_SECONDS}",
        ],
        config=Config(VoilaConfiguration={"resources": {"language": hosting().language}}),
    )


def serve_lab(notebook: Path, host: str, port: int, browse: bool) -> None:
    from jupyterlab.labapp import LabApp

    _mend_file_types()
    _leave_pinging_to_jupyter()
    # JupyterLab refuses to run as root, which is the only user that many containers have.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # Importing Voila turns on deprecation warnings about Jupyter's own code. Import it first, then silence them.
    import_module("voila")
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={notebook.parent.resolve()}",
            f"--LabApp.default_url=/lab/tree/{notebook.name}",
            f"--ip={host}",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.allow_root={as_root}",
            *([] if browse else ["--no-browser"]),
            "--Application.log_level=WARN",
            "--KernelManager.transport_encryption=auto",
            # Without these JupyterLab asks other servers for news and updates.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
    _leave_out_the_routine(server.log)
    print(LAB_IS_AT.format(url=_reachable(server.public_url)), flush=True)
    server.start()

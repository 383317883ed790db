"""What the commands print, on a computer whose registry gives wrong file types, to a visitor who drops away."""

import re
import socket
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest

from tests.browser.servers import TOKEN, kernel_id, serve, wait_until

# Windows reads its registry into this table. Jupyter's and our waits are cut to seconds.
ON_WINDOWS = """
import mimetypes
from jupyter_server.base import websocket
from kingswidget.cli import command, serving

for suffix in ".js", ".mjs", ".css", ".svg":
    mimetypes.add_type("text/plain", suffix)
websocket.WS_PING_INTERVAL, serving.ABANDONED_SECONDS, serving.SWEEP_SECONDS = 300, 5, 1
command.main()
"""
COMMAND = [sys.executable, "-c", ON_WINDOWS]
UNWATCHED_FAILURES = """
import asyncio, logging
from tornado.websocket import WebSocketClosedError
from kingswidget.cli import serving

serving._leave_out_the_routine(logging.getLogger("server"))
for error in WebSocketClosedError(), KeyError("real trouble"):
    asyncio.new_event_loop().create_future().set_exception(error)
"""
HANDSHAKE = (
    "GET /api/kernels/{kernel}/channels?session_id=1&token={token} HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def fetch(url, data=None):
    with urlopen(Request(url, data, {"Authorization": f"token {TOKEN}"}), timeout=60) as answer:
        return answer.headers.get_content_type(), answer.read().decode()


def fall_silent(server, kernel):
    """Connect as a page does, and answer no ping. Returns when the server has hung up."""
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), timeout=60) as line:
        line.sendall(HANDSHAKE.format(kernel=kernel, token=TOKEN, host=address.netloc).encode())
        assert line.recv(12) == b"HTTP/1.1 101"
        while line.recv(65536):
            pass


def test_a_write_to_a_visitor_who_has_left_is_not_printed_and_other_failures_are():
    said = subprocess.run([sys.executable, "-c", UNWATCHED_FAILURES], capture_output=True, text=True, check=True).stderr
    assert ("WebSocketClosedError" in said, "real trouble" in said) == (False, True)


@pytest.mark.in_ci
def test_the_pages_files_have_their_true_types(tmp_path):
    with serve(COMMAND, tmp_path) as server:
        files = ("voila/static/voila.js", "voila/templates/kingswidget/static/index.css")
        assert [fetch(server.url + path)[0] for path in files] == ["text/javascript", "text/css"]
        assert server.said() == [f"The card table is at {server.url} (press Ctrl+C to stop)."]


@pytest.mark.in_ci
def test_a_dropped_visitors_kernel_ends_and_nothing_is_printed(tmp_path):
    with serve(COMMAND, tmp_path) as server:
        kernel = kernel_id(fetch(server.url)[1])
        assert server.kernel(kernel)
        fall_silent(server, kernel)
        wait_until(lambda: not server.kernel(kernel), "the kernel to end")
        assert len(server.said()) == 1, server.said()


@pytest.mark.in_ci
def test_lab_prints_where_the_notebooks_are_and_its_address(tmp_path):
    with serve([*COMMAND, "lab", tmp_path], tmp_path) as server:
        fetch(server.url + "api/contents/start-here.ipynb")
        fall_silent(server, re.search(r'"id": "([\w-]+)"', fetch(server.url + "api/kernels", b"{}")[1])[1])
        assert server.said() == [
            f"The notebooks are in {tmp_path}. Begin with start-here.ipynb.",
            f"JupyterLab is at {server.url}lab/tree/start-here.ipynb?token=... (press Ctrl+C twice to stop).",
        ]

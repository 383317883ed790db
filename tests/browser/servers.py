"""Real servers on 127.0.0.1, and a real Chromium to visit them."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from kingswidget.cli.command import NOTEBOOKS, PAGE

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
NO_BROWSER = (
    "No Chromium or Chrome was found. Install one (on Debian or Ubuntu: apt install chromium), "
    "or set KINGSWIDGET_BROWSER to its path."
)
UNWANTED = [
    # Each new window would start two more processes, which cost as much as the page itself.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Our list takes the place of Playwright's. These of its own keep the browser prompt and off the network.
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding"),
    *("PreconnectToSearch", "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"),
]
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]
KINGSWIDGET = [sys.executable, "-m", "kingswidget"]
VOILA_FOLDER = [sys.executable, "-m", "voila", "--Voila.ip=127.0.0.1", "--template=kingswidget"]
TOKEN = "for-the-tests"
PHONE, TABLET, TABLET_WIDE, PROJECTOR = (390, 844), (820, 1180), (1180, 820), (1366, 650)
SIDEWAYS = PHONE[::-1]
# The six seconds for which the page waits on a silent kernel pass at once.
IMPATIENT = """() => {
    const later = setTimeout;
    window.setTimeout = (call, ms, ...rest) => later(call, ms === 6000 ? 0 : ms, ...rest);
}"""


def find_browser():
    names = [os.environ["KINGSWIDGET_BROWSER"]] if os.environ.get("KINGSWIDGET_BROWSER") else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        yield browser
        browser.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)


class Server(NamedTuple):
    url: str
    process: subprocess.Popen
    log: Path

    @property
    def port(self):
        return urlsplit(self.url).port

    def said(self):
        """The lines in its terminal."""
        return self.log.read_text().splitlines()

    def kernels(self):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
            except psutil.Error:
                continue
        return found

    def kernel(self, id):
        """The process of the kernel with this id, or None."""
        for each in self.kernels():
            with suppress(psutil.Error):
                if any(id in argument for argument in each.cmdline()):
                    return each
        return None


def kernel_id(html):
    return re.search(r'"kernelId": "([\w-]+)"', html)[1]


def keep_no_spare(folder):
    """For a test that counts the kernels of a server that it starts in this folder."""
    (folder / "voila.json").write_text('{"PageKernels": {"keeps_spare": false}}')


def write_notebook(path, cells):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel), path)


def write_page(folder, name, code):
    """A page like ours that shows the widget which `code` ends with."""
    notebook = nbformat.read(NOTEBOOKS / PAGE, as_version=4)
    notebook.cells[0].source = code
    nbformat.write(notebook, folder / f"{name}.ipynb")
    return f"voila/render/{name}.ipynb"


@contextmanager
def serve(command, cwd, prefix="/", port=None, quiet="--no-browser"):
    """Run a server command on a free port, with Jupyter settings of its own. The flag `quiet` keeps a browser shut."""
    port = port or free_port()
    url = f"http://127.0.0.1:{port}{prefix}"
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w") as log:
        settings = {"JUPYTER_CONFIG_DIR": home, "JUPYTER_DATA_DIR": home, "IPYTHONDIR": home, "JUPYTER_TOKEN": TOKEN}
        settings["XDG_DATA_HOME"] = home
        process = subprocess.Popen(
            [*map(str, command), quiet, f"--port={port}"],
            cwd=cwd,
            env=os.environ | settings,
            stdout=log,
            stderr=log,
        )

        def answers():
            assert process.poll() is None, Path(log.name).read_text()
            try:
                urllib.request.urlopen(url + "api/kernels/0-0-0-0-0", timeout=5).close()
            except urllib.error.HTTPError:
                return True
            except OSError:
                return False
            return True

        try:
            wait_until(answers, url)
            yield Server(url, process, Path(log.name))
        finally:
            process.terminate()
            process.wait(60)

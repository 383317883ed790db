"""Real WebKit and real Firefox. Playwright drives only builds of its own, so these are driven through WebDriver."""

import json
import os
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.browser.servers import free_port, wait_until
from tests.browser.visitor import FINGER, MOST_MISSES, PATIENCE_MS, page_function

TIMEOUTS = {"script": 2 * PATIENCE_MS}
PRESS, RELEASE = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def started(command, home, port):
    """Run a program that will listen on `port`, with a home of its own. It and its children end afterwards."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {"HOME": str(home)}
    with (home / "log").open("w") as log:
        process = psutil.Popen(list(map(str, command)), cwd=home, env=settings, stdout=log, stderr=subprocess.STDOUT)
    try:
        wait_until(lambda: process.poll() is not None or listening(port), command[0])
        assert process.poll() is None, (home / "log").read_text()
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
        process.wait(60)


class WebKit:
    """The few calls of Marionette's client that we use, made over WebDriver's HTTP."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._call("", {"capabilities": {"alwaysMatch": {"timeouts": TIMEOUTS}}})["sessionId"]

    def _call(self, path, body=None):
        try:
            with urllib.request.urlopen(self._url + path, None if body is None else json.dumps(body).encode()) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def navigate(self, url):
        self._call("/url", {"url": url})

    def refresh(self):
        self._call("/refresh", {})

    def go_back(self):
        self._call("/back", {})

    def execute_script(self, script, sandbox):
        return self._call("/execute/sync", {"script": script, "args": []})

    def perform(self, actions):
        self._call("/actions", {"actions": actions})


@contextmanager
def webkit(home):
    port = free_port()
    driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with started(["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1300x24", *driver], home, port):
        client = WebKit(port)
        yield Driven(client, client.perform)


@contextmanager
def firefox(home, preferences=()):
    # It takes a while to import, and most runs skip these tests.
    from marionette_driver.marionette import Marionette

    port = free_port()
    settings = {"marionette.port": port, "browser.download.folderList": 2, "browser.download.dir": str(home)}
    settings |= dict(preferences)
    (home / "user.js").write_text("".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in settings.items()))
    with started(["firefox-esr", "--headless", "--marionette", "--profile", home], home, port):
        client = Marionette(port=port)
        client.start_session({"timeouts": TIMEOUTS})
        yield Driven(client, client.actions.perform)
        client.delete_session()


def move(point):
    return {"type": "pointerMove", "x": round(point["x"]), "y": round(point["y"])}


class Driven:
    """Somebody at one of these browsers, with the same finger as a `Visitor`."""

    def __init__(self, client, perform):
        self.client, self._perform = client, perform

    def evaluate(self, expression):
        return self.client.execute_script(f"if (!window.finger) {FINGER}; return {expression};", sandbox=None)

    def _mouse(self, *actions):
        self._perform([{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}])

    def _aim(self, key):
        return self.evaluate(f"finger.aim({key!r})")

    def tap(self, *keys, outcome="finger.answered()"):
        for key in keys:
            for _ in range(MOST_MISSES):
                self._mouse(move(self._aim(key)), PRESS, RELEASE)
                if self.evaluate(outcome):
                    break
            else:
                raise AssertionError(f"{key} will not keep still.")

    def drag(self, key, onto):
        self.evaluate("finger.still()")
        start, end = self._aim(key), self._aim(onto)
        # This forgets the aim, which would let nothing but a tap on `onto` through.
        self.evaluate("finger.look()")
        self._mouse(
            move(start), PRESS, move({axis: (start[axis] + end[axis]) / 2 for axis in "xy"}), move(end), RELEASE
        )

    def reads(self, words):
        text = "finger.look().then(() => document.querySelector('.kw-note').textContent)"
        wait_until(lambda: words in self.evaluate(text), repr(words))

    def misfits(self):
        check = page_function(Path(__file__).with_name("misfits.js"))
        return self.evaluate(f"Promise.resolve(finger.still()).then(() => ({check})(document.querySelector('.kw')))")

"""A second Python process, for code that may never return.

Nothing within a process can stop a loop that catches every exception, or one inside compiled code. So the child sets
faulthandler's alarm, which needs neither signals nor the interpreter's lock, and ends it even if its parent is gone.
"""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from io import StringIO
from itertools import takewhile
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, Any

from kingswidget.engine.errors import InputError, native, shown

SHORTEST_LIMIT, LONGEST_LIMIT = 0.01, 3600
NOT_A_LIMIT = "time_limit must be a number of seconds from {low} to {high:,}, such as 2, not {given}."
CANNOT_START = "The process that keeps the time limit could not start. {cause}"
_SERVE = "from kingswidget.lab.child import serve; serve()"
# faulthandler's report of a timeout begins with this.
_ALARM = "Timeout ("
# Setting the alarm starts a thread, which takes longer than most moves. So the alarm is set this fraction later than
# asked, and is set again only when that much time has passed.
_GRACE = 0.1


def checked_limit(seconds: object) -> float:
    seconds = native(seconds)
    if (
        isinstance(seconds, bool)
        or not isinstance(seconds, int | float)
        or not SHORTEST_LIMIT <= seconds <= LONGEST_LIMIT
    ):
        raise InputError(NOT_A_LIMIT.format(low=SHORTEST_LIMIT, high=LONGEST_LIMIT, given=shown(seconds)))
    return seconds


class Watch:
    """A job's timeout in the child process, and a journal of notes that the parent can read if the job is killed."""

    def __init__(self, journal: IO[bytes]) -> None:
        self._journal = journal
        self._set_at: float | None = None

    def allow(self, seconds: float) -> None:
        """End the process unless this, or `rest`, is called again within this many seconds."""
        now = monotonic()
        if self._set_at is None or now - self._set_at > seconds * _GRACE:
            faulthandler.dump_traceback_later(seconds * (1 + _GRACE), file=self._journal, exit=True)
            self._set_at = now

    def rest(self) -> None:
        if self._set_at is not None:
            faulthandler.cancel_dump_traceback_later()
            self._set_at = None

    def note(self, line: str) -> None:
        self._journal.write(f"{line}\n".encode())


class ChildEndedError(Exception):
    """The alarm went off, or the job ended the process. `frames` are where it had got to, as in a traceback."""

    def __init__(self, journal: str) -> None:
        notes, alarm, report = journal.partition(_ALARM)
        self.notes, self.timed_out = notes.splitlines(), bool(alarm)
        frames = (line for line in report.splitlines() if line.startswith(" "))
        # faulthandler escapes all but ASCII in a file's name.
        ours = str(Path(__file__).parent).encode("ascii", "backslashreplace").decode()
        self.frames = list(takewhile(lambda line: ours not in line, frames))[::-1]


class Child:
    """Runs `job(watch, *arguments)` in a child process, given the job pickled.

    If it ends, the next call starts another.
    """

    def __init__(self, job: bytes) -> None:
        self._job, self._held = job, ExitStack()
        self._ask: Callable[[object], Any] | None = None

    def run(self, *arguments: object) -> Any:
        self._ask = self._ask or self._held.enter_context(_started(self._job))
        try:
            return self._ask(arguments)
        except ChildEndedError:
            self.close()
            raise

    def close(self) -> None:
        self._ask = None
        # Closing a pipe flushes it, which fails if the child has already ended.
        with suppress(OSError):
            self._held.close()


@contextmanager
def _started(job: bytes) -> Iterator[Callable[[object], Any]]:
    # multiprocessing will not do: it would run the user's script again, and a Dask worker may not use it.
    command = [sys.executable, "-P", "-c", _SERVE]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "MPLBACKEND": "agg"}
    with (
        TemporaryFile(buffering=0) as journal,
        Popen(command, stdin=PIPE, stdout=PIPE, stderr=journal, env=env) as process,
    ):
        try:
            try:
                _ask(process, journal, job)
            except ChildEndedError as ended:
                raise InputError(CANNOT_START.format(cause="".join(ended.notes[-1:]))) from None
            yield partial(_ask, process, journal)
        finally:
            process.kill()


def _ask(process: Popen[bytes], journal: IO[bytes], request: object) -> Any:
    assert process.stdin
    assert process.stdout
    try:
        pickle.dump(request, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (EOFError, OSError, pickle.UnpicklingError):
        process.kill()
        process.wait()
        journal.seek(0)
        raise ChildEndedError(journal.read().decode(errors="replace")) from None


def serve() -> None:
    """Run jobs in the child.

    Their input is empty and their output is discarded, so that they cannot disturb our pipes.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    journal, nowhere = os.fdopen(os.dup(2), "wb", buffering=0), os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    # Load the job before stderr is discarded, so that a failure to load leaves its traceback in the journal.
    job: Callable[..., object] = pickle.loads(pickle.load(requests))
    os.dup2(nowhere, 2)
    watch, reply = Watch(journal), None
    try:
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            arguments = pickle.load(requests)
            journal.seek(0)
            journal.truncate()
            # A job that calls exit() closes stdin, so each job gets a new one.
            sys.stdin = StringIO()
            reply = job(watch, *arguments)
            watch.rest()
    finally:
        # Exit at once, since a thread that the job started would keep the process alive.
        os._exit(0)

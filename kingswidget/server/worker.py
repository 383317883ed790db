"""A second process for anything that may be slow, so that moves in the server's own process never wait.

A thread would not do, since it would compete with the tables for the global interpreter lock.
"""

import asyncio
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from subprocess import PIPE, Popen
from threading import Lock, Thread
from typing import IO, Any, TypeVar

from kingswidget.engine.errors import InputError
from kingswidget.engine.tracking import REPORT, Report, Status, reporting_to

T = TypeVar("T")
THREADS = 8
"""With several threads, one visitor's large course slows the others' lessons but does not stop them."""
_SERVE = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); import kingswidget.server.worker as w; w.serve()"
)


class WorkerLostError(Exception):
    """The worker process ended, and the sessions in it were lost."""


def _received(stream: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except InputError as error:
        return pickle.dumps((None, InputError(error.words)))
    except WorkerLostError as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(traceback.format_exc())))


def serve() -> None:
    """Run jobs until the server's end of the pipe closes, which happens however the server ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout, writing = sys.stdout.buffer, sys.stderr, Lock()

    def tell(number: int, news: bytes | Status | None) -> None:
        with writing:
            pickle.dump((number, news), answers)
            answers.flush()

    def answer(number: int, job: bytes) -> None:
        with reporting_to(partial(tell, number)):
            tell(number, _outcome(job))

    threads = ThreadPoolExecutor(THREADS)
    for number, job in _received(sys.stdin.buffer):
        threads.submit(answer, number, job)
    os._exit(0)


class _Process:
    def __init__(self) -> None:
        self.child = Popen([sys.executable, "-P", "-c", _SERVE], stdin=PIPE, stdout=PIPE)
        self.has_ended = False
        self._loop, self._numbers = asyncio.get_running_loop(), count()
        self._waiting: dict[int, tuple[asyncio.Future[bytes], Report | None]] = {}
        # A pipe holds little, so a large message would stop the loop until it was read.
        self._sender = ThreadPoolExecutor(1)
        self._sender.submit(self._send, sys.path)
        Thread(target=self._listen, daemon=True).start()

    def ask(self, job: bytes) -> asyncio.Future[bytes]:
        answer: asyncio.Future[bytes] = self._loop.create_future()
        self._waiting[number := next(self._numbers)] = answer, REPORT.get()
        self._sender.submit(self._send, (number, job))
        return answer

    def _send(self, message: object) -> None:
        assert self.child.stdin
        pickle.dump(message, self.child.stdin)
        self.child.stdin.flush()

    def _listen(self) -> None:
        assert self.child.stdout
        # The event loop may close before this thread ends, and calls to it then raise RuntimeError.
        with suppress(RuntimeError, BrokenPipeError), self.child:
            for number, news in _received(self.child.stdout):
                self._loop.call_soon_threadsafe(self._answer if isinstance(news, bytes) else self._report, number, news)
            self._loop.call_soon_threadsafe(self._end)

    def _report(self, number: int, status: Status | None) -> None:
        if report := self._waiting[number][1]:
            report(status)

    def _answer(self, number: int, outcome: bytes) -> None:
        if not (answer := self._waiting.pop(number)[0]).cancelled():
            answer.set_result(outcome)

    def _end(self) -> None:
        self.has_ended = True
        self._sender.shutdown(wait=False)
        for number in list(self._waiting):
            self._answer(number, pickle.dumps((None, WorkerLostError())))


class Worker:
    """The process starts with the first job, and again with the next if it has ended."""

    def __init__(self) -> None:
        self._process: _Process | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and not self._process.has_ended

    async def run(self, job: Callable[[], T]) -> T:
        if self._process is None or self._process.has_ended:
            self._process = _Process()
        result: T
        result, error = pickle.loads(await self._process.ask(pickle.dumps(job)))
        if error:
            raise error
        return result

    def close(self) -> None:
        if self._process:
            self._process.child.kill()

"""Any executor gives the result of a serial run."""

import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

import nbformat
import pytest
from nbclient import NotebookClient

import kingswidget as kw
from kingswidget.engine.errors import InputError
from kingswidget.lab import workers
from tests.lab.bots import EASY, KINGS, NORMAL, cheat, endless, hasty, unlucky

CELL_BOT = """
import kingswidget as kw

def plays(view):
    return [move for move in view.legal_moves if move != "end"]

def mine(view, rng):
    return rng.choice(plays(view) or view.legal_moves)

def rows(executor=None, **options):
    bots = [mine, kw.bot("easy")]
    return kw.simulate(kw.KingsInTheCorner(), bots, rounds=40, seed=1, executor=executor, **options).rows()
"""
CELL_RUN = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from distributed import Client, LocalCluster

with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
    pooled = rows(pool)
with LocalCluster(**{cluster}) as cluster, Client(cluster) as client:
    clustered = rows(client.get_executor())
len(pooled), rows() == pooled == clustered == rows(time_limit=600)
"""
# Dask serves health checks even with no dashboard, so that address is the loopback too.
CLUSTER = {
    "n_workers": 1,
    "threads_per_worker": 1,
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
}


@contextmanager
def dask():
    from distributed import Client, LocalCluster

    with LocalCluster(**CLUSTER) as cluster, Client(cluster) as client:
        servers = cluster.scheduler.http_server._sockets.values()
        assert {server.getsockname()[0] for server in servers} == {"127.0.0.1"}
        yield client.get_executor()


def spawned():
    return ProcessPoolExecutor(2, mp_context=get_context("spawn"))


def summary(result):
    errors = [(str(error), error.__notes__, error.game.history) for error in result.errors.values()]
    return result.rows(), result.standings, errors


@pytest.mark.parametrize("start", [ThreadPoolExecutor, spawned, dask])
def test_results_and_errors_are_those_of_a_serial_run(start, monkeypatch):
    monkeypatch.setattr(workers, "_TASKS_AHEAD", 3)
    bots = [hasty, unlucky, EASY]
    serial = kw.simulate(KINGS, bots, rounds=18, seed=1)
    assert serial.errors
    with start() as executor:
        assert summary(kw.simulate(KINGS, bots, rounds=18, seed=1, executor=executor)) == summary(serial)
        with pytest.raises(kw.BotError, match="'cheat' failed in deal 1"):
            kw.simulate(KINGS, [cheat, EASY], rounds=2, seed=1, executor=executor)
        timed = kw.simulate(KINGS, [endless, EASY, NORMAL], rounds=4, seed=1, executor=executor, time_limit=0.05)
        assert {name: it.forfeits for name, it in timed.standings.items()} == {"endless": 8, "easy": 0, "normal": 0}


@pytest.mark.in_ci
def test_a_bot_from_a_notebook_cell_reaches_a_spawned_pool_and_dask(tmp_path):
    cells = [nbformat.v4.new_code_cell(code) for code in (CELL_BOT, CELL_RUN.format(cluster=CLUSTER))]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    assert notebook.cells[-1].outputs[-1].data["text/plain"] == "(80, True)"


def test_interrupting_cancels_the_tasks_that_wait():
    futures = []

    class Interrupted(Executor):
        def submit(self, task, *arguments):
            futures.append(future := Future())
            if len(futures) == 1:
                future.set_result(task(*arguments))
            elif len(futures) == 2:
                future.set_exception(KeyboardInterrupt())
            return future

    result = kw.simulate(KINGS, [hasty, EASY], rounds=1_000_000, seed=1, executor=Interrupted())
    assert result.interrupted
    assert result.rows() == kw.simulate(KINGS, [hasty, EASY], rounds=16, seed=1).rows()
    assert 2 < len(futures) < 1000
    assert all(future.cancelled() for future in futures[2:])


def test_a_bot_that_cannot_be_sent_is_named():
    lock = threading.Lock()
    with ThreadPoolExecutor() as pool, pytest.raises(InputError, match="'locked' cannot be sent to a worker"):
        kw.simulate(KINGS, {"locked": lambda *_: lock, "easy": EASY}, executor=pool)

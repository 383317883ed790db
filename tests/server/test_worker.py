"""The worker process."""

import asyncio
import time

from kingswidget.engine.tracking import PATIENCE, reporting_to, tracked
from kingswidget.server.worker import Worker


def slow_job():
    return [time.sleep(seconds) for seconds in tracked([PATIENCE * 1.1, 0], "Waiting")]


def test_a_jobs_progress_goes_to_whoever_asked_for_it():
    async def run(worker, job):
        with reporting_to((heard := []).append):
            return await worker.run(job), heard

    async def both():
        worker = Worker()
        try:
            return await asyncio.gather(run(worker, slow_job), run(worker, list))
        finally:
            worker.close()

    assert asyncio.run(both()) == [([None, None], [("Waiting", 1, 2), None]), ([], [])]

import threading
import time
from contextlib import closing
from functools import partial
from itertools import count

import pytest

from gem_columns.background import Job, Worker, in_one_slice


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def counting(to):
    yield from range(to)
    return "finished"


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def stands_still(job):
    time.sleep(0.02)  # a slice that had begun may end
    before = job.progress
    time.sleep(0.02)
    return job.progress == before


def test_a_job_goes_a_slice_at_a_time_and_can_be_finished_at_once():
    job = Job(counting(5))
    assert (job.step(), job.step(), job.progress, job.done) == (True, True, 1, False)
    assert (job.result(), job.result(), job.step()) == ("finished", "finished", False)


def test_the_worker_runs_a_job_on_its_own_thread(worker):
    job = worker.start(in_one_slice(threading.current_thread))
    wait_for(lambda: job.done)
    assert job.result() is not threading.current_thread()


def test_two_threads_can_share_a_job(worker):
    job = worker.start(Job(counting(200_000)))
    wait_for(lambda: job.progress)
    assert (job.result(), job.progress) == ("finished", 199_999)


def test_a_long_job_does_not_hold_up_a_short_one(worker):
    worker.start(Job(n for n in count()))
    short = worker.start(Job(counting(3)))
    wait_for(lambda: short.done)


def test_a_job_that_is_hurried_has_the_next_turn(worker):
    order = []
    with worker.paused():
        jobs = [worker.start(in_one_slice(partial(order.append, n))) for n in range(3)]
        worker.hurry(jobs[2])
    wait_for(lambda: len(order) == 3)
    assert order == [2, 0, 1]


def test_a_fault_reaches_whoever_asks_for_the_result_and_the_worker_lives_on(worker):
    faulty, sound = worker.start(in_one_slice(lambda: 1 / 0)), worker.start(Job(counting(3)))
    wait_for(lambda: sound.done)
    with pytest.raises(ZeroDivisionError):
        faulty.result()


def test_nothing_is_done_while_paused_or_once_stopped(worker):
    job = worker.start(Job(n for n in count(1)))
    wait_for(lambda: job.progress)
    with worker.paused():
        assert stands_still(job)
    wait_for(lambda: not stands_still(job))
    worker.stop(job)
    assert stands_still(job)

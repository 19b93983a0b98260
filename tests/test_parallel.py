"""Workers, and the map over them."""

import os
import time

import pytest

from fontgen.core import machine, parallel
from fontgen.core.parallel import parallel_map
from fontgen.core.worker import Task, Worker, WorkerEnded


@pytest.fixture(autouse=True)
def three_workers(monkeypatch):
    monkeypatch.setattr(parallel, "affordable_workers", lambda: 3)


def slowly(item):
    time.sleep(0.005)
    if item < 0:
        raise ValueError(item)
    return item, os.getpid()


@pytest.mark.parametrize("warm_up", [None, 0, 7, 39])
def test_results_are_in_order_whoever_works_them_out(warm_up):
    items, processes = zip(*parallel_map(slowly, range(40), 3, "", 2, warm_up), strict=True)
    assert items == tuple(range(40))
    assert os.getpid() in processes and 1 < len(set(processes)) <= 3
    assert parallel_map(slowly, [], 3, "", 2, warm_up) == []


def test_the_error_is_that_of_a_plain_loop():
    with pytest.raises(ValueError, match="-1"):
        parallel_map(slowly, [*range(20), -1, -2, -3, *range(20)], 4, "", 1)


def test_a_worker_that_dies_is_an_error_and_no_hang():
    parent = os.getpid()
    with pytest.raises(WorkerEnded):
        parallel_map(
            lambda k: slowly(k) if os.getpid() == parent else os._exit(1), range(99), 2, "", 1
        )


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_a_worker_answers_under_each_start_method(method):
    worker = Worker(Task(divmod), method)
    assert worker.call(7, 2) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        worker.call(1, 0)
    worker.kill()
    with pytest.raises(WorkerEnded):
        worker.call(7, 2)


def test_workers_keep_to_the_affinity_and_the_free_memory(monkeypatch):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        assert machine.affordable_workers() == 0
    finally:
        os.sched_setaffinity(0, allowed)
    monkeypatch.setattr(machine, "usable_cores", lambda: 16)
    monkeypatch.setattr(machine, "free_megabytes", lambda: 10**6)
    assert machine.affordable_workers() == 15
    monkeypatch.setattr(machine, "free_megabytes", lambda: 10)
    assert machine.affordable_workers() == 0

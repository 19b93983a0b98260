"""One function mapped over many items on several cores, with the results of a plain loop."""

import gc
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from typing import Any

from threadpoolctl import ThreadpoolController

from fontgen.core.machine import affordable_workers
from fontgen.core.progress import Progress
from fontgen.core.worker import Task, Worker, WorkerEnded

CHUNK = 48  # the fewest items sent to a worker at once
GROWTH = 8  # times that, at the most: progress is shown after each chunk
TURN = 0.0002  # seconds that a worker's answer waits for Python's lock, in place of 0.005

Chunks = deque[tuple[Sequence[Any], Future[list[Any]]]]
"""The items that nobody has taken yet, each group with the place for its results."""


def parallel_map[Item, Result](
    work: Callable[[Item], Result],
    items: Sequence[Item],
    cores: int,
    label: str,
    chunk: int = CHUNK,
    warm_up: int | None = 0,
) -> list[Result]:
    """Returns `work(item)` for each item, in order. `work` may hold much data.

    This process takes chunks too, so a short job never waits for a spawned worker to start.
    The item at index `warm_up` is done before any worker starts, so that its kernels are compiled
    once. Give None where one item takes too long for that.
    """
    return parallel_batches(partial(_each, work), items, cores, label, chunk, warm_up)


def parallel_batches[Item, Result](
    work: Callable[[Sequence[Item]], list[Result]],
    items: Sequence[Item],
    cores: int,
    label: str,
    chunk: int = CHUNK,
    warm_up: int | None = 0,
) -> list[Result]:
    """As `parallel_map`, for `work` that takes a whole chunk and returns a result for each item."""
    rest, each = list(items), partial(_on_one_thread, work)
    _thread_pools.cache_clear()
    with Progress(label, len(items)) as bar:
        first = each([rest.pop(warm_up)]) if rest and warm_up is not None else []
        bar.advance(len(first))
        waiting: Chunks = deque((part, Future()) for part in _shrinking(rest, chunk, cores))
        futures = [future for _, future in waiting]
        with _workers(each, min(cores - 1, len(waiting) - 1, affordable_workers())) as workers:
            for worker in workers:
                threading.Thread(target=_feed, args=(worker, waiting, bar), daemon=True).start()
            _take_chunks(each, waiting, bar)
            results = [result for future in futures for result in future.result()]
    results[warm_up or 0 : warm_up or 0] = first
    return results


def _shrinking[Item](items: list[Item], least: int, cores: int) -> Iterator[list[Item]]:
    """Long chunks at first, which waste less, and then short ones, so that workers end together."""
    start = 0
    while start < len(items):
        count = min(max((len(items) - start) // (3 * cores), least), GROWTH * least)
        yield items[start : start + count]
        start += count


def _each[Item, Result](work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return list(map(work, items))


def _on_one_thread[Item, Result](
    work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]
) -> list[Result]:
    with _thread_pools().limit(limits=1):  # a threaded BLAS sums in an order that depends on them
        return work(items)


@cache
def _thread_pools() -> ThreadpoolController:
    """Those of the libraries that are loaded, which take milliseconds to look for."""
    return ThreadpoolController()


@contextmanager
def _workers(each: Callable[..., Any], count: int) -> Iterator[list[Worker]]:
    with ExitStack() as stack:
        task, workers = Task(each), []
        if count > 0:
            gc.freeze()  # or a forked worker's collector would visit, and so copy, all it inherits
            stack.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(TURN)
        for _ in range(count):
            workers.append(Worker(task))
            stack.callback(workers[-1].kill)
        yield workers


def _feed(worker: Worker, waiting: Chunks, bar: Progress) -> None:
    with suppress(WorkerEnded):  # as one does that is still starting when all is done
        worker.wait_until_ready()
        _take_chunks(worker.call, waiting, bar)


def _take_chunks(do: Callable[[Sequence[Any]], list[Any]], waiting: Chunks, bar: Progress) -> None:
    """Until none is left. Chunks are taken in order, so the first error is that of a plain loop."""
    with suppress(IndexError):
        while True:
            items, future = waiting.popleft()
            try:
                results = do(items)
                bar.advance(len(items))
            except Exception as error:
                waiting.clear()
                future.set_exception(error)
            else:
                future.set_result(results)

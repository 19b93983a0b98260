"""Work spread over processes, with progress, and with results that do not depend on how many."""

import gc
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import chain
from multiprocessing import parent_process
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits
from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

CHUNK = 48  # items sent to a worker at once: amortizes the pipe, and still ends the workers evenly

_work: Callable[[Any], Any]


def _adopt(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    threadpool_limits(1)  # a threaded BLAS sums in an order that depends on the core count


def _call(item: Any) -> Any:
    return _work(item)


def parallel_map(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    cores: int,
    label: str,
    chunk: int = CHUNK,
) -> list[Result]:
    """`work` of each item, in order. `work` goes to each process once, so it may hold much data."""
    with ExitStack() as stack:
        results: Iterable[Result]
        if cores > 1 and len(items) > chunk:
            first = int(chunk > 1)  # a light item loads the kernels here, once for all workers
            with threadpool_limits(1):
                done = list(map(work, items[:first]))
            gc.freeze()  # or each worker's collector would visit, and so copy, all that it inherits
            pool = stack.enter_context(ProcessPoolExecutor(cores, None, _adopt, (work,)))
            results = chain(done, pool.map(_call, items[first:], chunksize=chunk))
        else:
            stack.enter_context(threadpool_limits(1))
            results = map(work, items)
        return list(progress(results, len(items), label))


def progress(items: Iterable[Item], total: int, label: str) -> Iterable[Item]:
    """`items`, with a bar on standard error."""
    layout = "{desc:<28}{percentage:3.0f}% {bar:24} {n}/{total} {elapsed}"
    hidden = not total or parent_process() is not None  # workers would draw over each other
    return tqdm(items, label, total, mininterval=1, bar_format=layout, disable=hidden)

"""Sharing tasks among threads, with the results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def cores() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    work: Callable[[_Task], _Result],
    tasks: Iterable[_Task],
    jobs: int,
    cancel: Callable[[], object] = lambda: None,
) -> Generator[tuple[_Task, _Result], None, None]:
    """Yield each task with its result. Only a few run ahead, so memory does not grow.

    If the caller stops early, `cancel` is called to hurry the tasks that are under way.
    """
    if jobs == 1:
        yield from ((task, work(task)) for task in tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(jobs)
    try:
        submitted = ((task, pool.submit(work, task)) for task in tasks)
        running = deque(islice(submitted, 2 * jobs))
        while running:
            task, future = running.popleft()
            running.extend(islice(submitted, 1))
            yield task, future.result()
    finally:
        cancel()
        pool.shutdown(cancel_futures=True)

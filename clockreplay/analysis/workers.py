"""Sharing tasks among threads, with the results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# Most searches are over by then, and never pay for starting threads.
_TASKS_DONE_ALONE = 4


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    work: Callable[[_Task], _Result], tasks: Iterator[_Task], jobs: int
) -> Iterator[tuple[_Task, _Result]]:
    """Each task with its result. Only a few run ahead, so memory does not grow."""
    for task in islice(tasks, None if jobs == 1 else _TASKS_DONE_ALONE):
        yield task, work(task)
    if (following := next(tasks, None)) is None:
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(jobs)
    try:
        submitted = ((task, pool.submit(work, task)) for task in chain([following], tasks))
        running = deque(islice(submitted, 2 * jobs))
        while running:
            task, future = running.popleft()
            running.extend(islice(submitted, 1))
            yield task, future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)

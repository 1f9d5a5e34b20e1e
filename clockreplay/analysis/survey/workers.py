"""Sharing tasks among processes, with the results in order.

Processes, not threads: the arrays are small enough that threads would queue for Python's lock.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# Most searches are over by then, and never pay for starting processes.
_TASKS_DONE_ALONE = 6


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    work: Callable[[_Task], _Result], tasks: Iterator[_Task], jobs: int | None
) -> Iterator[tuple[_Task, _Result]]:
    """Each task with its result. Only a few run ahead, so memory does not grow."""
    jobs = min(jobs or cores(), cores())
    for task in islice(tasks, None if jobs == 1 else _TASKS_DONE_ALONE):
        yield task, work(task)
    if following := list(islice(tasks, 1)):
        yield from _pooled(work, chain(following, tasks), jobs)


def _pooled(
    work: Callable[[_Task], _Result], tasks: Iterator[_Task], jobs: int
) -> Iterator[tuple[_Task, _Result]]:
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        submitted = ((task, pool.submit(work, task)) for task in tasks)
        with _ctrl_c_held():  # the workers start here, and cannot ignore it yet
            running = deque(islice(submitted, 2 * jobs))
        while running:
            task, future = running.popleft()
            running.extend(islice(submitted, 1))
            yield task, future.result()
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """New processes inherit the hold, which a handler would not give them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and no worker outlives it, however it ends."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()

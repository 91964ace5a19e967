"""Work on many documents in several processes, with the results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from threading import Thread
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 8  # tasks per process that may wait for a long one before them; this bounds memory
_work: Callable[[Any], Any]  # of a worker


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, afresh: bool = False
) -> Generator[tuple[Task, Callable[[], Result]], None, None]:
    """Each task with a call that gives its result or raises its error. A process gets `work` once.

    Closing the iterator ends the processes. Start them `afresh` for work on several threads, which hangs after a fork.
    """
    if jobs == 1:
        yield from ((task, partial(work, task)) for task in tasks)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn" if afresh else None), _start, (work,))
    waiting: deque[tuple[Task, Future[Result]]] = deque()
    try:
        for task in tasks:
            waiting.append((task, pool.submit(_run, task)))
            while waiting and (len(waiting) > _AHEAD * jobs or waiting[0][1].done()):
                task, future = waiting.popleft()
                yield task, future.result
        while waiting:
            task, future = waiting.popleft()
            yield task, future.result
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    """An interruption is the parent's to handle, and a worker does not outlive it."""
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _work(task)

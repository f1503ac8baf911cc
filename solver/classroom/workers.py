"""One job for each student, on all cores."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from threading import Thread
from typing import TypeVar

from solver.errors import InputError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")
Progress = Callable[[int, int], None]  # how many are done, and of how many

_TASKS_TO_A_FULL_COLLECTION = 25
_TASKS_FOR_A_WORKER = 100  # it then retires, and with it whatever its libraries have kept


def in_order(
    job: Callable[[Task], Outcome], tasks: Sequence[Task], workers: int | None, progress: Progress | None
) -> "closing[Generator[Outcome, None, None]]":
    """The outcomes, for a `with` block whose end stops the work. One worker starts no process."""
    if workers is not None and workers < 1:
        raise InputError("--workers is at least 1.", "workers")
    count = min(workers or _cores(), len(tasks))
    return closing(_outcomes(job, tasks, count, progress or (lambda done, total: None)))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outcomes(
    job: Callable[[Task], Outcome], tasks: Sequence[Task], count: int, progress: Progress
) -> Generator[Outcome, None, None]:
    def counted(outcomes: Iterable[Outcome], before: int) -> Generator[Outcome, None, None]:
        for done, outcome in enumerate(outcomes, before + 1):
            yield outcome
            progress(done, len(tasks))

    progress(0, len(tasks))
    run, numbered = partial(_tidily, job), list(enumerate(tasks, 1))
    if count <= 1:
        yield from counted(map(run, numbered), 0)
        return
    # A forked worker starts with everything imported. Only on Linux is that safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    shift = count * _TASKS_FOR_A_WORKER
    for start in range(0, len(tasks), shift):
        pool = ProcessPoolExecutor(count, context, start_worker)
        try:
            yield from counted(pool.map(run, numbered[start : start + shift]), start)
        finally:
            pool.shutdown(cancel_futures=True)


def _tidily(job: Callable[[Task], Outcome], numbered: tuple[int, Task]) -> Outcome:
    """A command pauses the garbage collector. Just after a task is the quickest time to run it."""
    number, task = numbered
    outcome = job(task)
    gc.collect(0 if number % _TASKS_TO_A_FULL_COLLECTION else 2)
    return outcome


def start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.freeze()  # what it has inherited is no garbage, and looking through it is slow
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()

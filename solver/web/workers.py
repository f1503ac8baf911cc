"""Slow jobs run in other processes, so that the pages stay quick while they do."""

import multiprocessing
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore, Lock
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

from solver.classroom.workers import start_worker

T = TypeVar("T")


class Lane:
    """A few processes, started when first needed, and a queue of limited length."""

    def __init__(self, processes: int, places: int) -> None:
        self.places = places
        self._processes, self._queue, self._lock = processes, BoundedSemaphore(places), Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._scratch: TemporaryDirectory[str] | None = None  # a worker that is stopped cannot tidy up

    def run(self, job: Callable[[], T]) -> T:
        if not self._queue.acquire(blocking=False):
            raise ServiceUnavailable("The tutor is busy making other files. Try again in a minute.")
        try:
            return self._started().submit(job).result()
        except BrokenProcessPool:
            self._pool = None
            raise ServiceUnavailable("The file could not be made, perhaps for lack of memory.") from None
        finally:
            self._queue.release()

    def close(self) -> None:
        """Jobs that are under way are given up."""
        if self._pool:
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
        if self._scratch:
            self._scratch.cleanup()
        self._pool = self._scratch = None

    def _started(self) -> ProcessPoolExecutor:
        with self._lock:
            spawn = multiprocessing.get_context("spawn")  # forking a process with threads can deadlock
            self._scratch = self._scratch or TemporaryDirectory(prefix="solver-")
            self._pool = self._pool or ProcessPoolExecutor(
                self._processes, spawn, _start, (self._scratch.name,)
            )
            return self._pool


def _start(scratch: str) -> None:
    tempfile.tempdir = scratch
    start_worker()


DOCUMENTS = Lane(processes=2, places=40)
CLASSES = Lane(processes=1, places=4)  # a class set can take minutes, so it has a lane of its own

"""Keeping the server's memory level while a whole class uses it."""

import ctypes
import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

_AT_ONCE = 2
_LONGEST_WAIT = 1  # seconds in a queue that is not moving
_MOST_GARBAGE = 50_000  # blocks, or about 4 MB
_M_ARENA_MAX = -8  # from malloc.h


def prepare() -> None:
    """Before the server's threads start."""
    if platform.libc_ver()[0] == "glibc":  # it gives threads their own heaps, and each stays at its peak
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    gc.freeze()  # the program itself is no garbage, and looking through it is slow
    gc.enable()


class Turns:
    """For work that takes megabytes, and leaves them in cycles that Python is slow to collect."""

    def __init__(self) -> None:
        self._free = BoundedSemaphore(_AT_ONCE)  # more threads would finish no sooner
        self._level = self._ended = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        has_turn = self._wait()
        try:
            self._sweep()
            yield
        finally:
            if has_turn:
                self._ended += 1
                self._free.release()

    def _wait(self) -> bool:
        """It gives up if no turn is ending, so that slow requests cannot shut the others out."""
        ended = None
        while ended != self._ended:
            ended = self._ended
            if self._free.acquire(timeout=_LONGEST_WAIT):
                return True
        return False

    def _sweep(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > self._level + _MOST_GARBAGE:
            gc.collect()
            self._level = sys.getallocatedblocks()
        else:
            self._level = min(self._level, blocks)


turn = Turns().one

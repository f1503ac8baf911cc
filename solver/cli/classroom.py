"""The commands for a whole class."""

from __future__ import annotations

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import solver
from solver.output import refuse_overwriting
from solver.wording import counted, listed

_REPORTS_TO_A_LOG = 5


def assign(arguments: Namespace, stated: solver.Problem | solver.Assignment) -> int:
    with _long_job():
        made = solver.assign(
            stated,
            arguments.output,
            roster=arguments.roster,
            count=arguments.count,
            seed=arguments.seed,
            format=arguments.format,
            level=arguments.level,
            paper=arguments.paper,
            workers=arguments.workers,
            progress=_counter("Set"),
        )
    contents = listed(sorted(path.name + "/" * path.is_dir() for path in made.path.iterdir()))
    print(f"{made.path} is ready for {counted(len(made.students), 'student')}, with seed {arguments.seed}.")
    print(f"It holds {contents}.", *made.notes, sep="\n")
    return 0


def grade(arguments: Namespace) -> int:
    output = None if arguments.output == "-" else arguments.output
    refuse_overwriting(output, arguments.answers)
    with _long_job():
        marks = solver.grade(
            arguments.folder, arguments.answers, workers=arguments.workers, progress=_counter("Marked")
        )
        if not output:
            sys.stdout.buffer.write(marks.as_csv())
            sys.stderr.writelines(f"{note}\n" for note in marks.notes)
            return 0
        feedback = None if arguments.feedback == "none" else arguments.feedback
        progress = _counter("Wrote feedback for") if feedback == "pdf" else None
        written = marks.save(output, feedback, arguments.paper, workers=arguments.workers, progress=progress)
    sys.stdout.buffer.write(marks.summary.render() + os.fsencode(f"\nWrote {listed(written)}.\n"))
    return 0


@contextmanager
def _long_job() -> Iterator[None]:
    """A class tidies up if it is told to stop."""
    on_termination = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, on_termination)


def _counter(verb: str) -> Callable[[int, int], None]:
    """One line that counts up on a terminal, and a few lines in a log."""

    def show(done: int, total: int) -> None:
        line = f"{verb} {done:,} of {total:,}"
        if sys.stderr.isatty():
            print(line, end="\n" if done == total else "\r", file=sys.stderr, flush=True)
        elif done and done * _REPORTS_TO_A_LOG // total > (done - 1) * _REPORTS_TO_A_LOG // total:
            print(line, file=sys.stderr, flush=True)

    return show

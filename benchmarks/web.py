"""The web tutor's jobs, and whether it stands up to a class: python -m benchmarks.web"""

import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle, islice
from time import perf_counter
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from benchmarks import inputs
from benchmarks.timing import Run
from solver.web.links import token_for
from solver.web.statement import Statement

STUDENTS = 30
REQUESTS = 5000
_ROUNDS = 10
_direct = build_opener(ProxyHandler({}))


@contextmanager
def serving() -> Iterator[tuple[str, int]]:
    """The real command: its address, and its process."""
    command = [sys.executable, "-m", "solver", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1], server.pid
        finally:
            server.terminate()


def _get(address: str) -> str:
    """Any status that is an error raises."""
    with _direct.open(address) as response:
        return response.read().decode(errors="replace")


def _problem(site: str, **changes: object) -> str:
    return f"{site}p/{token_for(Statement('airline', **changes))}/"


def _attempts(problem: str) -> Iterator[str]:
    """For each step, the address that checks a wrong answer. The step is then skipped."""
    page, progress = _get(f"{problem}tutor"), ""
    while field := re.search(r'name="(a:[^"]+)"', page):
        yield f"{problem}tutor?{urlencode({'progress': progress, 'move': 'check', field[1]: '0.37'})}"
        page = _get(f"{problem}tutor?move=fill&progress={progress}")
        progress = re.search(r'progress=([\w-]+)"', page)[1]


def jobs(server: tuple[str, int]) -> dict:
    """A function that prepares each. The problem is the airline's, and verdicts are on wrong answers."""
    site, process = server
    problem = _problem(site)

    def timed(request) -> Run:
        start = perf_counter()
        request()
        return Run(perf_counter() - start, _megabytes(process))

    def verdicts():
        attempts = cycle(list(_attempts(problem))[::5])
        return partial(timed, lambda: _get(next(attempts)))

    def pasting():
        table, pastes = "\n".join(f"{x},{y}" for x, y in inputs.rows(100_000)), count()

        def paste_and_solve():
            form = urlencode({"table": f"{table}\n{next(pastes)},50"})  # new each time, so nothing is kept
            with _direct.open(f"{site}start/paste", form.encode()) as response:
                _get(f"{response.url}solution")

        return partial(timed, paste_and_solve)

    return {
        "verdict": verdicts,
        "solution page": lambda: partial(timed, partial(_get, f"{problem}solution")),
        "PDF": lambda: partial(timed, partial(_get, f"{problem}solution?download=yes")),
        "paste 100,000 rows, and open their solution": pasting,
    }


def _visits(problem: str) -> Iterator[None]:
    """A student who errs at every step, and then looks at the other pages. Each yield is two requests."""
    while True:
        for address in _attempts(problem):
            _get(address)
            yield
        for pages in (("check?others=b1=2", "least-squares?left=9"), ("solution", "teacher")):
            for page in pages:
                _get(problem + page)
            yield


def _megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def serve_a_class() -> None:
    with serving() as (site, process), ThreadPoolExecutor(STUDENTS) as students:
        problems = [_problem(site, seed=str(student)) for student in range(STUDENTS)]
        visits = [_visits(problem) for problem in problems]
        turns = -(-REQUESTS // (2 * STUDENTS * _ROUNDS))
        for round in range(1, _ROUNDS + 1):
            list(students.map(lambda visit: list(islice(visit, turns)), visits))
            print(f"{2 * STUDENTS * turns * round:>6,} requests: {_megabytes(process):.0f} MB", flush=True)
        files = students.map(
            _get, (f"{problem}worksheet?download=yes&level=questions" for problem in problems)
        )
        print(f"{sum(file.startswith('%PDF') for file in files)} PDFs at once, and no errors.")


if __name__ == "__main__":
    serve_a_class()

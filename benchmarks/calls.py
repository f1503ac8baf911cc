"""One job through the Python API, warm: python -m benchmarks.calls NAME prints its seconds."""

import sys
from random import Random
from time import perf_counter

import solver
from benchmarks import inputs


def solving(count, then):
    table = list(inputs.rows(count))
    return lambda: then(solver.solve(table))


def checking(count):
    table = list(inputs.rows(count))
    answers = inputs.sheet_of_answers(solver.solve(table), Random(2), 0.2)
    return lambda: solver.check(table, answers).as_dict()


CALLS = {
    "a slope from 15 rows": lambda: solving(15, lambda solution: solution["b1"]),
    "a slope from 100,000 rows": lambda: solving(100_000, lambda solution: solution["b1"]),
    "15 rows, HTML": lambda: solving(15, lambda solution: solution.render("html")),
    "100,000 rows, HTML": lambda: solving(100_000, lambda solution: solution.render("html")),
    "15 rows, PDF": lambda: solving(15, lambda solution: solution.render("pdf")),
    "check 15 rows": lambda: checking(15),
    "check 1,000 rows": lambda: checking(1000),
}

if __name__ == "__main__":
    call = CALLS[sys.argv[1]]()
    call()
    start = perf_counter()
    call()
    print(perf_counter() - start)

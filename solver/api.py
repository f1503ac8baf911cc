"""The public functions. The command line and the web tutor are thin shells over these."""

from __future__ import annotations

from typing import get_args

from solver.documents import Document, Solution
from solver.errors import InputError, listed, quoted
from solver.problem import sources
from solver.problem.options import as_options
from solver.problem.problem import Assignment, Problem
from solver.problem.sources import Source
from solver.sheets.compose import compose
from solver.sheets.draft import Help
from solver.topics.exercises import solve_exercise


def load(source: Source = None, **options: object) -> Problem | Assignment:
    """A problem from a path, an example's name, a dict of lists, a list of rows or a DataFrame.

    The options are those of the command line, with _ for -. They win over a problem file's.
    """
    return sources.load(source, as_options(options))


def solve(source: Source = None, **options: object) -> Solution:
    """The worked solution."""
    return Solution(solve_exercise(load(source, **options)))


def worksheet(source: Source = None, *, level: Help = "guided", **options: object) -> Document:
    """The same sheet to fill in. `level` is how much help it gives: guided, tables or questions."""
    if level not in get_args(Help):
        raise InputError(f"The level is {listed(get_args(Help), 'or')}, not {quoted(level)}.", "level")
    return Document(compose(solve_exercise(load(source, **options)), level).sheet)

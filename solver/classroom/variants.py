"""A student's own version of a problem. It depends on the seed and their ID, and on nobody else."""

import unicodedata
from dataclasses import replace
from random import Random

from solver.classroom.fairness import is_fair, keeps_short_slope
from solver.classroom.new_data import NewData
from solver.engine.numbers import Real
from solver.errors import InputError
from solver.problem.problem import Assignment, Problem
from solver.topics.exercises import SolvedProblem, solve_exercise

_ATTEMPTS = 600
_BOLD_ATTEMPTS = 200  # over these, the candidates come ever closer to the original


def variant(stated: Problem | Assignment, seed: int | str, student: str) -> Problem | Assignment:
    """The same questions on new data. A problem that cannot or must not vary comes back as it is."""
    return Variants(stated).of(seed, student)


class Variants:
    """Draws any number of variants, solving the original only once."""

    def __init__(self, stated: Problem | Assignment) -> None:
        self.original = solve_exercise(stated)

    @property
    def notes(self) -> list[str]:
        """A sentence for each problem that should vary, but is the same for everyone."""
        return [
            f"{_called(problem).capitalize()} is the same for every student, because {reason}."
            for problem in self.original.problems
            if problem.problem.vary and (reason := _why_fixed(problem))
        ]

    def of(self, seed: int | str, student: str) -> Problem | Assignment:
        student = unicodedata.normalize("NFC", student)
        problems = tuple(
            _drawn(problem, Random(f"{seed}\n{student}\n{problem.number}"))
            if problem.problem.vary and not _why_fixed(problem)
            else problem.problem
            for problem in self.original.problems
        )
        stated = self.original.stated
        return replace(stated, problems=problems) if isinstance(stated, Assignment) else problems[0]


def _called(problem: SolvedProblem) -> str:
    return f"problem {problem.number}" if problem.number else "the problem"


def _why_fixed(problem: SolvedProblem) -> str:
    if not problem.problem.table:
        return "it has summary figures and no data"
    se = problem.regression.solution.exact["se"]
    return "" if isinstance(se, Real) and se else "its data fits perfectly, which new data would not"


def _drawn(original: SolvedProblem, random: Random) -> Problem:
    source, fair = NewData(original), None
    for attempt in range(_ATTEMPTS):
        candidate = source.draw(random, boldness=max(1 - attempt / _BOLD_ATTEMPTS, 0))
        solved = _solved(candidate) if candidate else None
        if solved and _is_new(solved, original) and is_fair(solved, original):
            if keeps_short_slope(solved.regression, original.regression):
                return solved.problem
            fair = fair or solved.problem
        if fair and attempt >= _BOLD_ATTEMPTS:
            break
    if not fair:
        raise InputError(
            f"No new data was found that keeps the ranges, signs and decisions of {_called(original)}. "
            "Give it more rows or more decimal places, or set vary = false for it in an assignment file."
        )
    return fair


def _solved(candidate: Problem) -> SolvedProblem | None:
    try:
        return solve_exercise(candidate).problems[0]
    except InputError:  # by chance its columns are collinear, or its figures impossible
        return None


def _is_new(variant: SolvedProblem, original: SolvedProblem) -> bool:
    new, old = variant.regression.solution.exact, original.regression.solution.exact
    return any(new[id] != old[id] for id in ("b1", "sse"))

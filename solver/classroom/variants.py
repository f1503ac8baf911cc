"""A student's own version of a problem. It depends on the seed and their ID, and on nobody else."""

import unicodedata
from dataclasses import replace
from random import Random

from solver.classroom.fairness import is_fair, keeps_short_slope
from solver.classroom.new_data import NewData
from solver.classroom.new_figures import NewFigures
from solver.engine.numbers import Real
from solver.errors import InputError
from solver.problem.problem import Assignment, Problem
from solver.topics.exercises import SolvedProblem, solve_exercise

_ATTEMPTS = 600
_BOLD_ATTEMPTS = 200  # over these, the candidates come ever closer to the original
Source = NewData | NewFigures


def variant(stated: Problem | Assignment, seed: int | str, student: str) -> Problem | Assignment:
    """The same questions on new data. A problem that cannot or must not vary comes back as it is."""
    return Variants(stated).of(seed, student)


class Variants:
    """Draws any number of variants, solving the original only once."""

    def __init__(self, stated: Problem | Assignment) -> None:
        self.original = solve_exercise(stated)
        self.notes: list[str] = []  # on each problem that should vary, but is the same for everyone
        self._sources: dict[SolvedProblem, Source] = {}
        for problem in (problem for problem in self.original.problems if problem.problem.vary):
            if isinstance(source := _source_or_obstacle(problem), str):
                self.notes.append(f"{_called(problem).capitalize()} is the same for everyone: {source}.")
            else:
                self._sources[problem] = source

    def varies(self, problem: SolvedProblem) -> bool:
        return problem in self._sources

    def of(self, seed: int | str, student: str) -> Problem | Assignment:
        key = f"{seed}\n{unicodedata.normalize('NFC', student)}"
        problems = tuple(self._variant(problem, key) for problem in self.original.problems)
        stated = self.original.stated
        return replace(stated, problems=problems) if isinstance(stated, Assignment) else problems[0]

    def _variant(self, original: SolvedProblem, key: str) -> Problem:
        if not self.varies(original):
            return original.problem
        if found := _drawn(original, self._sources[original], Random(f"{key}\n{original.number}")):
            credit = found.credit and f"{found.credit.rstrip('.')} (numbers changed)."
            return replace(found, credit=credit)
        raise InputError(
            f"No new data was found that keeps the ranges, signs and decisions of {_called(original)}. "
            "Give it more rows or more decimal places, or set vary = false for it in an assignment file."
        )


def _called(problem: SolvedProblem) -> str:
    return f"problem {problem.number}" if problem.number else "the problem"


def _source_or_obstacle(problem: SolvedProblem) -> Source | str:
    if problem.problem.table:
        se = problem.regression.solution.exact["se"]
        return NewData(problem) if isinstance(se, Real) and se else "its data fits perfectly"
    figures = NewFigures(problem)
    if figures.is_quoted:
        return "its wording quotes its summary figures"
    return figures if _drawn(problem, figures, Random(0)) else "its summary figures leave no room to vary"


def _drawn(original: SolvedProblem, source: Source, random: Random) -> Problem | None:
    fair = None
    for attempt in range(_ATTEMPTS):
        candidate = source.draw(random, boldness=max(1 - attempt / _BOLD_ATTEMPTS, 0))
        solved = _solved(candidate) if candidate else None
        if solved and _numbers(solved) != _numbers(original) and is_fair(solved, original):
            if keeps_short_slope(solved.regression, original.regression):
                return solved.problem
            fair = fair or solved.problem
        if fair and attempt >= _BOLD_ATTEMPTS:
            break
    return fair


def _solved(candidate: Problem) -> SolvedProblem | None:
    try:
        return solve_exercise(candidate).problems[0]
    except InputError:  # by chance its columns are collinear, or its figures impossible
        return None


def _numbers(problem: SolvedProblem) -> object:
    ys = problem.regression.model.response.numbers
    return ys.typed if ys else [typed.value for typed in problem.regression.given.values()]

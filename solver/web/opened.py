"""The problem behind a token, solved once and kept while it is in use."""

from functools import cached_property, lru_cache

import solver
from solver.problem.problem import Assignment
from solver.sheets.compose import title_of
from solver.topics.exercises import Exercise
from solver.tutoring.least_squares import LeastSquares
from solver.tutoring.lesson import Lesson, lesson_for
from solver.web.links import is_shelved, statement_in

_SMALL_KEPT = 48  # a class, each with their own variant
_LARGE_KEPT = 2


class Opened:
    def __init__(self, token: str) -> None:
        self.statement = statement_in(token)
        self.solution = solver.solve(self.statement.stated())
        self._lesson: Lesson | None = None
        self._least_squares: LeastSquares | None = None

    @property
    def exercise(self) -> Exercise:
        return self.solution.exercise

    @cached_property
    def title(self) -> str:
        stated = self.exercise.stated
        if isinstance(stated, Assignment):
            return stated.title or "Assignment"
        return title_of(self.exercise.problems[0])

    # Not cached_property: before Python 3.12 its one lock would make every problem wait for a large one.
    @property
    def lesson(self) -> Lesson:
        self._lesson = self._lesson or lesson_for(self.exercise)
        return self._lesson

    @property
    def least_squares(self) -> LeastSquares:
        self._least_squares = self._least_squares or LeastSquares(self.exercise.problems[0].regression)
        return self._least_squares


_small, _large = lru_cache(_SMALL_KEPT)(Opened), lru_cache(_LARGE_KEPT)(Opened)


def opened(token: str) -> Opened:
    return _large(token) if is_shelved(token) else _small(token)

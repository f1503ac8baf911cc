"""The problem behind a token, solved once and kept while it is in use."""

from functools import lru_cache
from threading import Lock

import solver
from solver.sheets.compose import compose
from solver.sheets.model import Sheet
from solver.sheets.titles import title_of_all
from solver.topics.exercises import Exercise
from solver.tutoring.least_squares import LeastSquares
from solver.tutoring.lesson import Lesson, lesson_for
from solver.web.links import is_shelved, statement_in

_SMALL_KEPT = 48  # a class, each with their own variant
_LARGE_KEPT = 2
_SHEETS_KEPT = 2  # a sheet is several times the size of its problem


@lru_cache(_SHEETS_KEPT)
def _sheet_of(exercise: Exercise) -> Sheet:
    return compose(exercise).sheet


class Opened:
    """It avoids cached_property, whose one lock in Python 3.11 would make all wait for a large problem."""

    def __init__(self, token: str) -> None:
        self.statement = statement_in(token)
        self.exercise = solver.solve(self.statement.stated()).exercise
        self._lesson: Lesson | None = None
        self._least_squares: LeastSquares | None = None

    @property
    def title(self) -> str:
        return title_of_all(self.exercise)

    @property
    def sheet(self) -> Sheet:
        return _sheet_of(self.exercise)

    @property
    def lesson(self) -> Lesson:
        self._lesson = self._lesson or lesson_for(self.exercise)
        return self._lesson

    @property
    def least_squares(self) -> LeastSquares:
        self._least_squares = self._least_squares or LeastSquares(self.exercise.problems[0].regression)
        return self._least_squares


_small, _large = lru_cache(_SMALL_KEPT)(Opened), lru_cache(_LARGE_KEPT)(Opened)
_reading_a_large_one = Lock()


def opened(token: str) -> Opened:
    if not is_shelved(token):
        return _small(token)
    with _reading_a_large_one:  # many at once could exhaust memory
        return _large(token)

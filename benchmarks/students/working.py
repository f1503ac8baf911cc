"""One pass through the formulas, exactly or with a student's rounding."""

from fractions import Fraction

import numpy

from .digits import write
from .habits import Carries, Habit
from .textbook import Formulas

DATA = {"x", "x2", "y", "at", "at2", "at_year"}
COUNTS_AND_SUMS = {"n", "k", "df_err", "sum_x", "sum_y", "sum_x2", "sum_y2", "sum_xy"}
TABLE_PLACES = {"t_crit": 3, "t_interval": 3, "f_crit": 2}
P_VALUES = {"p_test", "p_f"}
# The books work an interval in one line, so these are never written down.
INSIDE_A_LINE = {"leverage", "ci_margin", "pi_margin"}
NOT_ROUNDED = {*DATA, *COUNTS_AND_SUMS, *TABLE_PLACES, *INSIDE_A_LINE}


def split_cell(question: str) -> tuple[str, int | None]:
    """`residual[3]` is the residual column at index 2."""
    name, _, row = question.rstrip("]").partition("[")
    return name, int(row) - 1 if row else None


class Working:
    """Works a quantity when it is first needed. One with no value raises ArithmeticError."""

    def __init__(self, formulas: Formulas) -> None:
        self._formulas = formulas
        self._results: dict = {}

    def needs(self, name: str) -> tuple[str, ...]:
        code = self._formulas[name].__code__
        return code.co_varnames[: code.co_argcount]

    def result(self, question: str):
        """What the calculator shows, before this step is itself rounded."""
        name, index = split_cell(question)
        if name not in self._results:
            self._results[name] = self._formulas[name](*map(self.carried, self.needs(name)))
        return self._results[name] if index is None else self._results[name][index]

    def carried(self, name: str):
        return self.result(name)


class HandWorking(Working):
    def __init__(self, formulas: Formulas, habit: Habit, handed_in: list[str]) -> None:
        super().__init__(formulas)
        self._habit = habit
        self._handed_in = handed_in

    def carried(self, name: str):
        result = self.result(name)
        if not self._carries_rounded(name):
            return result
        if isinstance(result, numpy.ndarray):
            return numpy.array([self._habit.precision.round(cell) for cell in result])
        return self._habit.precision.round(result, self._habit.cuts_off and name in self._handed_in)

    def typed(self, question: str) -> str:
        result = self.result(question)
        if question in TABLE_PLACES:
            return write(result, TABLE_PLACES[question])
        precision = self._habit.precision
        if question in P_VALUES and result < Fraction(1, 1000) and precision.figures is not None:
            return "<.001"
        text = write(precision.round(result, self._habit.cuts_off), precision.places(result))
        if "." in text and Fraction(text) == result and question not in P_VALUES:
            text = text.rstrip("0").rstrip(".")
        if self._habit.drops_leading_zero and text.lstrip("-").startswith("0."):
            text = text.replace("0.", ".", 1)
        return text

    def _carries_rounded(self, name: str) -> bool:
        if name in NOT_ROUNDED:
            return False
        if name == "residual" or self._habit.carries is Carries.EVERY_STEP:
            return True
        return self._habit.carries is Carries.WRITTEN and name in self._handed_in

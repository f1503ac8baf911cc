"""What an answer is held to: the exact value, the key, enough digits, and no ruin."""

from dataclasses import replace
from fractions import Fraction

from solver.checking.answers import Answer
from solver.engine.column import Column
from solver.engine.numbers import Real, magnitude
from solver.engine.quantity import Trait, original
from solver.engine.rounding import Printed, places_for_figures
from solver.engine.rules import Value
from solver.engine.solution import damage
from solver.topics.exercises import Question

_LEAST_FIGURES = 2
_WIDEST_BOUND = Fraction(1, 10)


def is_key(question: Question, answer: Answer) -> bool:
    """The key is always right, to its own digits or to fewer."""
    solution = question.regression.solution
    key = solution.shown(question.id, question.place)
    if not isinstance(key, Printed):
        return key == answer.value
    is_shortened = solution.by_hand and answer.figures >= _LEAST_FIGURES and answer.agrees(key.value)
    return is_shortened or (key.value == answer.value and not answer.bound)


def is_coarse(question: Question, answer: Answer) -> bool:
    regression, exact = question.regression, question.exact
    if answer.bound:
        return isinstance(answer.value, Fraction) and answer.bound == "<" and answer.value > _WIDEST_BOUND
    if answer.places is None or answer.figures >= _LEAST_FIGURES or exact in (answer.value, 0):
        return False
    if Trait.PROBABILITY in regression.defined[question.id].traits:
        return answer.places < 2 and not replace(answer, places=3).agrees(exact)
    if isinstance(column := regression.solution.exact[question.id], Column):  # a cell goes by its column
        return answer.places < places_for_figures(column, _LEAST_FIGURES)
    precision = regression.solution.precision
    asked = precision.named.get(original(regression.quantities, question.id), precision.everywhere)
    return asked is None or answer.places < asked


def is_ruined(question: Question, value: Value) -> bool:
    """Whether rounding has taken a value too far. A decision goes with the values that it came from."""
    regression, exact = question.regression, question.exact
    column = regression.solution.exact[question.id]
    if isinstance(column, Column) and isinstance(exact, Real) and isinstance(value, Real):
        return magnitude(exact - value) * 10 > column.largest  # a cell near 0 is judged by its column
    return damage(regression.quantities[question.id], value, exact) not in (None, "other decision")

"""The fitted equation, with its numbers."""

from collections.abc import Mapping
from fractions import Fraction

from solver.engine.nodes import MINUS, PLUS, TIMES, Node, Number, row
from solver.engine.numbers import Real, to_fraction
from solver.engine.rounding import Printed, rounded
from solver.engine.step import PrintedOperand
from solver.sheets.model import Equation, Side
from solver.topics.regression import Regression

_HARMLESS = Fraction(1, 2000)  # of the largest fitted value


def is_equation_asked(regression: Regression) -> bool:
    return all(f"b{j}" in regression.asked for j in regression.model.coefficients)


def has_equation(regression: Regression) -> bool:
    ids = [f"b{j}" for j in regression.model.coefficients]
    return all(
        id in regression.quantities and isinstance(regression.solution.working[id], Real) for id in ids
    )


def longer_coefficients(regression: Regression) -> Mapping[str, PrintedOperand]:
    """Where the usual digits would give wrong fitted values, as for calendar years, those that do not."""
    model, solution = regression.model, regression.solution
    if not model.rows or solution.by_hand:
        return {}
    exact, most_missed = solution.exact, Fraction(0)
    for j in model.coefficients:
        value = to_fraction(exact.number(f"b{j}"))
        size = to_fraction(exact.column(model.terms[j - 1].id).largest) if j else 1
        most_missed += abs(value - Fraction(rounded(value, solution.places(f"b{j}")))) * size
    is_off = most_missed > _HARMLESS * to_fraction(exact.column("fitted").largest)
    return solution.step("fitted", len(model.rows) - 1).operands if is_off else {}


def fitted_equation(regression: Regression) -> Equation:
    """ŷ = 1.57 + 0.0407x, with a minus sign for a negative coefficient."""
    model, name, longer = regression.model, regression.symbol, longer_coefficients(regression)
    items: list[Node] = []
    for j in model.coefficients:
        operand = longer.get(f"b{j}")
        shown = operand if isinstance(operand, Printed) else regression.solution.shown(f"b{j}")
        assert isinstance(shown, Printed)
        if items:
            items += [MINUS if shown.decimal < 0 else PLUS, Number(shown.decimal.copy_abs())]
        else:
            items.append(Number(shown.decimal))
        items += [TIMES, name(model.terms[j - 1].id)] if j else []
    return Equation((Side("", name("fitted")), Side("=", row(*items))), "all")

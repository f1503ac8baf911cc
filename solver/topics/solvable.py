"""Refusing data that has no least-squares line at all, in words that name the columns."""

from fractions import Fraction

from solver.engine.evaluation import Evaluation
from solver.engine.numbers import Undefined
from solver.engine.rounding import Printed
from solver.engine.rules import LinearSolve
from solver.errors import InputError
from solver.problem.model import Model
from solver.wording import listed, quoted


def check_solvable(model: Model, exact: Evaluation) -> None:
    for variable in model.predictors:
        if variable.numbers is None:
            continue
        low, high = variable.numbers.extremes
        if low == high and (model.intercept or not low):
            raise InputError(
                f"{quoted(variable.heading)} is {Printed.in_full(low)} in every row, "
                "so no slope can be found. A line needs at least two different x values.",
                "x",
            )
        if model.is_polynomial and (count := len(set(variable.numbers.numerators))) < len(model.coefficients):
            raise InputError(
                f"{quoted(variable.heading)} has only {count} different values, which is too few for a "
                f"polynomial of degree {model.k}. Use a lower --degree.",
                "degree",
            )
    if model.k > 1 and isinstance(exact["normal_equations"], Undefined):
        raise InputError(_collinear(model, exact), "x")


def _collinear(model: Model, exact: Evaluation) -> str:
    rule = exact.rule("normal_equations")
    assert isinstance(rule, LinearSolve)
    weights = rule.matrix(exact.__getitem__).dependence() or []
    by_number = dict(zip(model.coefficients, weights, strict=False))
    constant = -by_number.pop(0, Fraction(0))
    tied = {model.terms[j - 1].name: weight for j, weight in by_number.items() if weight}
    left = " ".join(f"{'−' if weight < 0 else '+'} {_times(weight)}{name}" for name, weight in tied.items())
    return (
        f"{listed(map(quoted, tied))} are collinear: in every row, {left.removeprefix('+ ')} = "
        f"{Printed.in_full(constant)}. Their effects cannot be told apart, so leave one out."
    )


def _times(weight: Fraction) -> str:
    return "" if abs(weight) == 1 else f"{Printed.in_full(abs(weight))} × "

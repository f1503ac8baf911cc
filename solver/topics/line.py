"""The least-squares line, and predictions from it."""

from collections.abc import Iterator

from solver.engine.quantity import Quantity
from solver.engine.rules import Elimination, Entry, LinearSolve
from solver.problem.model import Model
from solver.problem.points import Point
from solver.topics.definitions import ANSWER, INTERNAL, UNROUNDED, Context, column, formula, member, stated
from solver.topics.sums import derived_term, product_sum, term_symbol


def coefficients(context: Context) -> Iterator[Quantity]:
    model = context.model
    if model.is_simple:
        slopes = {
            "sums": "ss_xy/ss_xx",
            "means": "(sum_xy - n*mean_x*mean_y)/(sum_x2 - n*mean_x**2)",
            "deviations": "sum_dxdy/sum_dx2",
        }
        intercepts = {"sums": "sum_y/n - b1*(sum_x/n)", "means": "mean_y - b1*mean_x"}
        yield formula("b1", "b_1", slopes, ANSWER, **member("slope", 1))
        yield formula("b0", "b_0", intercepts, ANSWER, **member("intercept", 0))
    elif model.k == 1:
        yield formula("b1", "b_1", "sum_xy/sum_x2", ANSWER, **member("slope", 1))
    else:
        yield from _normal_equations(model)
    yield column("fitted", "ŷ", fitted_formula(model))


def _normal_equations(model: Model) -> Iterator[Quantity]:
    numbers = model.coefficients
    left = tuple(tuple(product_sum(i, j) for j in numbers) for i in numbers)
    right = tuple(product_sum(i, "y") for i in numbers)
    yield formula("normal_equations", "b", LinearSolve(left, right), INTERNAL)
    yield formula("elimination", "U", Elimination(left, right), INTERNAL)
    yield formula("inverse", "C", LinearSolve(left), INTERNAL)
    for place, j in enumerate(numbers):
        unit, family = (f"y/x_{j}", "slope") if j else ("y", "intercept")
        yield formula(
            f"b{j}", f"b_{j}", Entry("normal_equations", place), ANSWER, unit=unit, **member(family, j)
        )


def fitted_formula(model: Model, at: str = "") -> str:
    """b0 + b1·x and so on, for the data or for a point."""
    return " + ".join(["b0"] * model.intercept + [f"b{term.number}*{term.id}{at}" for term in model.terms])


def predictions(context: Context) -> Iterator[Quantity]:
    for point in context.points:
        yield from _place(context.model, point)
        how = fitted_formula(context.model, point.named("_at"))
        yield formula(point.named("y_hat"), "ŷ", how, ANSWER, **member("y_hat", point.number))


def _place(model: Model, point: Point) -> Iterator[Quantity]:
    at = point.named("_at")
    if model.coding:
        yield stated(f"time{at}", "T", unit="time")
    for term in model.terms:
        symbol = term_symbol(model, term.number, below="0")
        if how := derived_term(model, term.number, at):
            family = member("power_at" if term.power > 1 else "coded_at", point.number)
            yield formula(term.id + at, symbol, how, UNROUNDED | INTERNAL, unit=term.id, **family)
        else:
            yield stated(term.id + at, symbol, unit=term.id)

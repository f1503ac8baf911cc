"""Confidence intervals for the coefficients and for a mean, and prediction intervals for one value."""

from collections.abc import Iterator

from solver.engine.quantity import NOT_NEGATIVE, Quantity, Trait
from solver.engine.rules import QuadraticForm, Rule
from solver.problem.model import Model
from solver.problem.points import Point
from solver.topics.definitions import ANSWER, INTERNAL, NONE, Context, formula, lookup, member, stated
from solver.topics.fit import NO_FREEDOM


def intervals(context: Context) -> Iterator[Quantity]:
    yield stated("confidence", "C")
    yield formula("tail_area", '"area"', "(1 - confidence)/2", Trait.UNROUNDED | INTERNAL)
    yield lookup("t_interval", "t", "t_critical(tail_area, df_err)", ANSWER, undefined=NO_FREEDOM)
    for j in context.model.coefficients:
        traits = ANSWER if j else NONE
        for end, sign, word in (("low", "-", "lower"), ("high", "+", "upper")):
            how = f"b{j} {sign} t_interval*se_b{j}"
            yield formula(f"b{j}_{end}", f'"{word} limit"', how, traits, **member(f"b_{end}", j))
    for point in context.points:
        yield from _at(context.model, point)


def leverage_formula(model: Model, at: str = "") -> str | Rule:
    """How far a row, or a point, lies from the middle of the x values."""
    if model.k > 1:
        return QuadraticForm(
            "inverse", ("one",) * model.intercept + tuple(term.id + at for term in model.terms)
        )
    return f"1/n + (x{at} - mean_x)**2/ss_xx" if model.intercept else f"x{at}**2/sum_x2"


def _at(model: Model, point: Point) -> Iterator[Quantity]:
    named, distance = point.named, leverage_formula(model, point.named("_at"))
    if not isinstance(distance, str):
        yield formula(
            named("h_at"), "h_0", distance, bounds=NOT_NEGATIVE, unit="1", **member("h_at", point.number)
        )
        distance = named("h_at")
    for kind, under_root in (("ci", distance), ("pi", f"1 + {distance}")):
        margin, how = named(f"{kind}_margin"), f"t_interval*se*sqrt({under_root})"
        yield formula(margin, '"margin"', how, bounds=NOT_NEGATIVE, **member(f"{kind}_margin", point.number))
        for end, sign, word in (("low", "-", "lower"), ("high", "+", "upper")):
            id, how = f"{kind}_{end}", f"{named('y_hat')} {sign} {margin}"
            yield formula(named(id), f'"{word} limit"', how, ANSWER, **member(id, point.number))

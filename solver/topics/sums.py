"""The data, its sums and means, and the sums of squares about the means."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from solver.engine.quantity import NOT_NEGATIVE, Quantity
from solver.engine.rules import Same
from solver.problem.model import Model
from solver.topics.definitions import (
    DATA,
    INTERNAL,
    UNROUNDED,
    WHOLE,
    Context,
    column,
    formula,
    member,
    stated,
    total,
)

ONE_ROW = "one row has no spread"
MOST_TERMS_TABULATED = 2  # with more, a row's products would not fit across a page


def data(context: Context) -> Iterator[Quantity]:
    model = context.model
    yield stated("n", "n", WHOLE, bounds=(1, None))
    yield stated("k", "k", WHOLE, bounds=(1, None))
    yield stated("one", "1")
    yield stated("y", "y", DATA)
    if model.coding:
        yield stated("time", "T", DATA)
        yield stated("first_time", "T_1")
        yield stated("time_step", "d")
    for term in model.terms:
        symbol = term_symbol(model, term.number)
        if how := derived_term(model, term.number):
            yield column(term.id, symbol, how, UNROUNDED, family="power" if term.power > 1 else "coded")
        else:
            yield stated(term.id, symbol, DATA)


def term_symbol(model: Model, number: int, below: str = "") -> str:
    if len(model.predictors) == 1 and (model.k == 1 or model.is_polynomial):
        return "x" + f"_{below}" * bool(below) + f"^{number}" * (number > 1)
    return f"x_{number}"


def derived_term(model: Model, number: int, at: str = "") -> str | None:
    """The formula for a term that is not data: a power of x, or coded time. `at` names a point's."""
    term = model.terms[number - 1]
    if term.power > 1:
        return f"{model.terms[0].id}{at}**{term.power}"
    if model.coding and term.variable.is_time:
        return (
            f"time{at} - first_time + 1"
            if model.coding.step == 1
            else f"(time{at} - first_time)/time_step + 1"
        )
    return None


def sums(context: Context) -> Iterator[Quantity]:
    yield from _about_the_mean(context, "y")
    if context.model.k == 1:
        yield from _about_the_mean(context, "x")
        yield column("xy", None, "x*y", UNROUNDED)
        yield total("sum_xy", None, "xy", UNROUNDED)
        yield column("dxdy", None, "(x - mean_x)*(y - mean_y)")
        yield total("sum_dxdy", None, "dxdy", INTERNAL)
        yield _corrected(context, "xy")
    else:
        yield from _products(context.model)


def _about_the_mean(context: Context, v: str) -> Iterator[Quantity]:
    yield total(f"sum_{v}", None, v, UNROUNDED)
    yield column(f"{v}2", None, f"{v}**2", UNROUNDED)
    yield total(f"sum_{v}2", None, f"{v}2", UNROUNDED, bounds=NOT_NEGATIVE)
    yield formula(f"mean_{v}", f"{v}\u0304", f"sum_{v}/n", family="mean")
    yield column(f"d{v}2", None, f"({v} - mean_{v})**2")
    yield total(f"sum_d{v}2", None, f"d{v}2", INTERNAL, bounds=NOT_NEGATIVE)
    yield _corrected(context, v + v)
    yield formula(
        f"s_{v}",
        f"s_{v}",
        f"sqrt(ss_{v}{v}/(n - 1))",
        bounds=NOT_NEGATIVE,
        undefined=ONE_ROW,
        family="spread",
    )


def _corrected(context: Context, pair: str) -> Quantity:
    """SSxx, SSyy or SSxy. A book that works from the means has no symbol for them."""
    id, first = f"ss_{pair}", pair[0]
    if pair != "xy":
        from_sums = f"sum_{first}2 - sum_{first}**2/n"
        from_means, deviations = f"sum_{first}2 - n*mean_{first}**2", f"sum_d{first}2"
    else:
        from_sums, from_means, deviations = "sum_xy - sum_x*sum_y/n", "sum_xy - n*mean_x*mean_y", "sum_dxdy"
    unnamed = id in context.book.routes and context.model.rows and id not in context.settings.routes
    return formula(
        id,
        None if unnamed else f"SS_{pair}",
        {"sums": from_sums, "means": from_means, "deviations": Same(deviations)},
        bounds=(None, None) if pair == "xy" else NOT_NEGATIVE,
        family="ss",
    )


def product_sum(first: int, second: int | str) -> str:
    """The name of Σ of two terms' product, or of a term's with y. Term 0 is the intercept's 1."""
    if isinstance(second, str):
        return f"sum_x_{first}_y" if first else "sum_y"
    low, high = sorted((first, second))
    return f"sum_x_{low}_{high}" if low else f"sum_x_{high}" if high else "n"


def _products(model: Model) -> Iterator[Quantity]:
    numbers = range(1, model.k + 1)
    for j in numbers:
        yield total(product_sum(0, j), None, f"x_{j}", UNROUNDED, **member("sum", j))
    pairs: list[tuple[int, int | str]] = [
        *combinations_with_replacement(numbers, 2),
        *((j, "y") for j in numbers),
    ]
    for i, other in pairs:
        id = product_sum(i, other)
        how = f"x_{i}*y" if other == "y" else f"x_{i}**2" if i == other else f"x_{i}*x_{other}"
        symbol = f"x^{i + other}" if model.is_polynomial and isinstance(other, int) else None
        if model.k <= MOST_TERMS_TABULATED:
            yield column(id.removeprefix("sum_"), symbol, how, UNROUNDED)
            how = id.removeprefix("sum_")
        yield total(id, symbol and f"Σ{symbol}", how, UNROUNDED, family="sum")

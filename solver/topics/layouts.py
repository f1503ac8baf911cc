"""The books' tables: which columns stand side by side, and what is written under them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.engine.quantity import Quantities, with_needs
from solver.engine.rules import ColumnFormula, Total
from solver.topics.definitions import Context
from solver.topics.regression import Regression
from solver.topics.sums import MOST_TERMS_TABULATED


class Layout(NamedTuple):
    id: str
    data: tuple[str, ...]  # always shown
    worked: tuple[str, ...]  # shown where the sheet needs them
    feet: Mapping[str, tuple[str, ...]]  # under each column
    shows_working: bool = False  # a cell reads (3 − 4)(6 − 7) = 1


@dataclass(frozen=True)
class Tabulation:
    """What one table holds."""

    id: str
    regression: Regression
    columns: tuple[str, ...]
    feet: dict[str, tuple[str, ...]]
    shows_working: bool = False
    is_one_more: bool = False  # a column for a table that an earlier part has filled in


def table_for(regression: Regression, id: str, is_done: Callable[[str], bool]) -> Tabulation | None:
    """The first of the book's tables that gives this column or total, if any does."""
    quantities = regression.quantities
    if not isinstance(quantities[id].rule, ColumnFormula | Total) or quantities[id].topic == "data":
        return None
    if id in ("sum_x", "sum_y") and regression.book.by_deviations and regression.model.k == 1:
        return None  # such a book adds its data up first, for the means
    for layout in _layouts(regression, regression.defined):
        held = _as_needed(layout, regression)
        new = [column for column in held.columns if column in layout.worked and not is_done(column)]
        is_foot = any(id in totals for totals in held.feet.values())
        if id in new or (is_foot and new and id not in with_needs(quantities, new)):
            is_one_more = layout.id == "sums" and len(new) == 1 < len(held.columns) - len(layout.data)
            return _with_only(new[0], layout, held) if is_one_more else held
    return None


def _with_only(id: str, layout: Layout, held: Tabulation) -> Tabulation:
    return replace(held, columns=(*layout.data, id), feet={id: held.feet[id]}, is_one_more=True)


def _as_needed(layout: Layout, regression: Regression) -> Tabulation:
    def is_under(id: str, column: str) -> bool:
        return id in regression.needed and (
            regression.quantities[id].rule == Total(column) or id == f"mean_{column}"
        )

    shown = (*layout.data, *(id for id in layout.worked if id in regression.needed))
    feet = {
        column: tuple(id for id in layout.feet.get(column, ()) if is_under(id, column)) for column in shown
    }
    return Tabulation(layout.id, regression, shown, feet, layout.shows_working)


def _layouts(context: Context, quantities: Quantities) -> list[Layout]:
    """In order of preference, where several hold a column."""
    model, by_deviations = context.model, context.book.by_deviations
    terms = tuple(term.id for term in model.terms)
    xs = terms[:1] if model.is_polynomial else terms if model.k <= MOST_TERMS_TABULATED else ()
    data = ("y", *xs) if by_deviations else (*xs, "y")
    products = tuple(
        id
        for id, quantity in quantities.items()
        if id.startswith("x_") and quantity.topic == "sums" and isinstance(quantity.rule, ColumnFormula)
        if not (model.is_polynomial and id == "x_1_1")  # which is x² again
    )
    products = ("x2", "y2", "xy") if model.k == 1 else (*products, "y2")
    summed = ("y", *terms) if by_deviations else (*terms, "y")
    means = {v: (f"sum_{v}", f"mean_{v}") for v in "xy"}
    errors = {"residual": ("sum_residual",), "residual_sq": ("sse", "sse_check")}
    residuals = Layout("residuals", data, ("fitted", "residual"), errors)
    if not model.is_simple:  # no book's layout to mirror, so one table does for both
        residuals = residuals._replace(worked=("fitted", "residual", "residual_sq"))
    squares = Layout(
        "sums_of_squares",
        data,
        ("dy2", "fitted", "residual_sq", "explained_sq"),
        errors | {"y": ("mean_y",), "dy2": ("sum_dy2",), "explained_sq": ("ssr",)},
        shows_working=by_deviations and model.k == 1,
    )
    error_tables = [residuals, Layout("sse", data, ("residual", "residual_sq"), errors)]
    return [
        *[Layout("sums", summed, products, _sums((*summed, *products)))] * (model.k <= MOST_TERMS_TABULATED),
        Layout(
            "deviations",
            data,
            ("dx2", "dxdy") if by_deviations else ("dx2", "dy2", "dxdy"),
            means | _sums(("dx2", "dy2", "dxdy")),
            shows_working=by_deviations,
        ),
        *([squares, *error_tables] if by_deviations and model.is_simple else [*error_tables, squares]),
        Layout("diagnostics", data, ("residual", "leverage", "std_residual"), {}),
        Layout("durbin_watson", xs[:1], ("residual", "residual_change", "change_sq"), _sums(("change_sq",))),
        Layout(
            "further_errors",
            ("y",),
            ("residual", "abs_residual", "percent_error", "deleted_sq", "excel_residual"),
            _sums(("abs_residual", "percent_error")) | {"deleted_sq": ("press",)},
        ),
    ]


def _sums(columns: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    return {id: (f"sum_{id}",) for id in columns}

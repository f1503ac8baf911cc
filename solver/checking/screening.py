"""Trying thousands of changes to the data at once.

A change to one row only moves the sums. With each sum as a column, a cell to a change, the book's own
formulas give every change's answers in one pass.
"""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from solver.checking.results import Result
from solver.engine.column import Column
from solver.engine.evaluation import Evaluation
from solver.engine.numbers import Real
from solver.engine.quantity import Quantities, Trait
from solver.engine.rules import ColumnFormula, Formula, LinearSolve, Rule, Same, Total
from solver.topics.regression import Regression

_FROM_SUMS = ("sums", "shortcut", "difference")
_WIDEST_MISS = 0.03  # of all the answers together, as rounding may leave them
_MOST_SCREENED = 5


class Change(NamedTuple):
    place: int
    column: str | None  # None leaves the row out
    used: Decimal | None


def misfits(
    regression: Regression, changes: Sequence[Change], results: Sequence[Result]
) -> list[float | None]:
    """How far each change leaves the student's answers, or None where that is too far."""
    quantities = regression.quantities
    rules = {id: q.routes[name] for id, q in quantities.items() for name in _FROM_SUMS if name in q.routes}
    values: dict[str, Any] = {**regression.solution.inputs, **_sums(regression, changes)}
    if isinstance(system := getattr(quantities.get("normal_equations"), "rule", None), LinearSolve):
        values |= zip(
            (f"b{j}" for j in regression.model.coefficients), _eliminated(system, values), strict=True
        )
    changed = Evaluation(quantities, values, rules)
    usable = [
        result
        for result in results
        if isinstance(result.value, Fraction) and result.question.regression.points in ((), regression.points)
        if _is_from_sums(result.question.id, quantities, rules, values)
    ]
    usable.sort(key=lambda result: result.is_right)
    scores: list[float | None] = [0.0 if usable else None] * len(changes)
    for result in usable[:_MOST_SCREENED]:
        column, typed = changed[result.question.id], float(result.value or 0)
        digit = (
            10.0 ** -(result.answer.places or 0) if result.answer and result.answer.places is not None else 0
        )
        if isinstance(column, Column):
            misses = (
                max(0, abs(value - typed) - digit / 2) / (abs(typed) + digit or 1)
                for value in column.floats()
            )
            scores = [
                None if s is None or s + miss > _WIDEST_MISS else s + miss
                for s, miss in zip(scores, misses, strict=True)
            ]
    return scores


def _sums(regression: Regression, changes: Sequence[Change]) -> dict[str, Column]:
    """Each plain sum, and n, after each change."""
    quantities, exact, data = regression.quantities, regression.solution.exact, regression.model.columns
    before = {
        id: Column([c.numerators[change.place] for change in changes], c.denominator)
        for id, c in data.items()
    }
    after = {
        id: column.with_cells(
            {at: Fraction(c.used) for at, c in enumerate(changes) if c.column == id and c.used is not None}
        )
        for id, column in before.items()
    }
    kept = Column([int(change.column is not None) for change in changes])
    old, new = (Evaluation(quantities, {**regression.solution.inputs, **rows}) for rows in (before, after))
    sums = {"n": kept + (len(regression.model.rows) - 1)}
    for id, quantity in quantities.items():
        if (
            isinstance(quantity.rule, Total)
            and Trait.UNROUNDED in quantity.traits
            and isinstance(total := exact[id], Real)
        ):
            share = ColumnFormula(quantity.rule.expr)
            sums[id] = share.compute(new.__getitem__) * kept - share.compute(old.__getitem__) + total
    return sums


def _eliminated(system: LinearSolve, values: dict[str, Any]) -> list[Column]:
    """A matrix cannot hold columns, so the equations are solved here a row at a time, without fractions."""
    rows = [
        [values[id] for id in (*left, right)] for left, right in zip(system.left, system.right, strict=True)
    ]
    for place in range(len(rows)):
        pivot = rows[place]
        rows = [
            row
            if row is pivot
            else [cell * pivot[place] - row[place] * above for cell, above in zip(row, pivot, strict=True)]
            for row in rows
        ]
    return [row[-1] / row[place] for place, row in enumerate(rows)]


def _is_from_sums(id: str, quantities: Quantities, rules: dict[str, Rule], values: dict[str, Any]) -> bool:
    if id not in quantities or quantities[id].is_column:
        return False
    rule = rules.get(id, quantities[id].rule)
    if id in values:
        return True
    return isinstance(rule, Formula | Same) and all(
        _is_from_sums(need, quantities, rules, values) for need in rule.needs
    )

"""The places that each quantity is shown or carried to."""

from dataclasses import replace

from solver.engine.column import Column
from solver.engine.evaluation import Evaluation
from solver.engine.numbers import Real
from solver.engine.quantity import Quantities, original
from solver.engine.rounding import Precision, places_for_figures, round_value
from solver.engine.solution import Solution
from solver.topics.definitions import Context
from solver.topics.names import is_at_a_point, lookup_name, resolve

_SPARE_DIGITS = range(-3, 9)


def precision_for(context: Context, defined: Quantities, solution: Solution) -> Precision:
    named: dict[str, int] = {}
    for name, places in context.settings.places.items():
        # One file may serve parts with a prediction and parts without.
        if name and (lookup_name(name, defined) or not is_at_a_point(name)):
            id = resolve(name, defined, "places")
            if id in solution.quantities and solution.quantities[id].rule:
                named[original(solution.quantities, id)] = places
    for id, quantity in solution.quantities.items():  # y_hat=2 holds for later points too
        if quantity.number > 1 and quantity.family in named and is_at_a_point(id):
            named.setdefault(id, named[quantity.family])
    if "sse" in named:
        named.setdefault("sse_check", named["sse"])
    precision = Precision(context.settings.places.get(""), named)
    if solution.by_hand and context.model.k > 1 and context.model.rows:
        return _keeping_the_fit(context, replace(solution, precision=precision))
    return precision


def _keeping_the_fit(context: Context, solution: Solution) -> Precision:
    """With several terms, coefficients keep enough digits to leave the fitted values as they are shown."""
    exact, precision = replace(solution, by_hand=False), solution.precision
    places, fitted = exact.places("fitted"), _rounded_fit(exact, exact.places("fitted"))
    sizes = {"b0": 0} if context.model.intercept else {}
    for term in context.model.terms:
        sizes[f"b{term.number}"] = -places_for_figures(exact.exact.column(term.id), 1)
    for spare in _SPARE_DIGITS:
        longer = {id: max(exact.places(id), places + size + spare) for id, size in sizes.items()}
        trial = replace(solution, precision=replace(precision, named={**longer, **precision.named}))
        if _rounded_fit(trial, places) == fitted:
            return trial.precision
        if sizes.keys() & precision.named.keys() and spare >= 1:
            break  # places that were typed are obeyed, whatever they do to the fit
    return trial.precision


def _rounded_fit(solution: Solution, places: int) -> list[int]:
    """From the exact sums, which a hand calculation shares, so that only the coefficients differ."""
    known = {"normal_equations": solution.exact["normal_equations"], **solution.inputs}
    carry = solution.precision.carry if solution.by_hand else None
    fitted = Evaluation(solution.quantities, known, carry=carry).result("fitted")
    assert isinstance(fitted, Column | Real)
    column = round_value(fitted, places)
    assert isinstance(column, Column)
    return list(column.numerators)

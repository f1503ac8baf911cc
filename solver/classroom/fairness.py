"""Whether a variant is the same exercise as its original, and as hard. The solver is the judge."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from solver.engine.numbers import Real, Undefined
from solver.engine.rounding import exact_places
from solver.topics.exercises import SolvedProblem
from solver.topics.regression import Regression

R_TOLERANCE = Fraction(8, 100)
CLEARANCE = Fraction(8, 100)  # of the critical value, so that no honest rounding changes a decision
_SHORT_SLOPE = 2  # places


def is_fair(variant: SolvedProblem, original: SolvedProblem) -> bool:
    new, old = variant.regression, original.regression
    parts = [(a.regression, b.regression) for a, b in zip(variant.parts, original.parts, strict=True)]
    return (
        _has_like_shape(new, old)
        and _has_like_fit(new, old)
        and _keeps_short_means(new, old)
        and all(_keeps_signs(*pair) and _keeps_points(*pair) for pair in parts)
        and all(_decides_alike(*pair) and _can_be_worked(*pair) for pair in parts)
    )


def keeps_short_slope(variant: Regression, original: Regression) -> bool:
    """A slope such as 1.25 keeps later steps short. Not all data can have one, so it is only preferred."""
    if original.model.k > 1 or not original.model.rows:
        return True
    new, old = (_places(regression.solution.exact["b1"]) for regression in (variant, original))
    return old > _SHORT_SLOPE or new <= _SHORT_SLOPE


def _places(value: object) -> float:
    places = exact_places(value) if isinstance(value, Fraction) else None
    return float("inf") if places is None else places


def _both(new: Regression, old: Regression, *ids: str) -> Iterator[tuple[Any, Any]]:
    """The two values of each of these quantities that the original has a number for."""
    for id in ids:
        if id in old.quantities and isinstance(old.solution.exact[id], Real):
            yield new.solution.exact[id], old.solution.exact[id]


def _has_like_shape(new: Regression, old: Regression) -> bool:
    """Summary figures can imply another size of problem, or settle a value only by their rounding."""
    return new.solution.inputs.keys() == old.solution.inputs.keys() and all(
        count == was for count, was in _both(new, old, "n", "k", "df_err")
    )


def _has_like_fit(new: Regression, old: Regression) -> bool:
    return all(
        isinstance(r2, Real) and r2 < 1 and abs(float(r2) ** 0.5 - float(was) ** 0.5) <= R_TOLERANCE
        for r2, was in _both(new, old, "r2")
    )


def _keeps_short_means(new: Regression, old: Regression) -> bool:
    means = _both(new, old, "mean_x", "mean_y") if old.model.rows else ()
    return all(_places(mean) == 0 for mean, was in means if _places(was) == 0)


def _keeps_signs(new: Regression, old: Regression) -> bool:
    ids = [*(f"b{j}" for j in old.model.coefficients), *(point.named("y_hat") for point in old.points), "r"]
    return all(
        isinstance(value, Real) and (not was or (value > 0 if was > 0 else value < 0))
        for value, was in _both(new, old, *ids)
    )


def _keeps_points(new: Regression, old: Regression) -> bool:
    """An interpolation stays one, and so does an extrapolation."""
    return all(len(a.outside) == len(b.outside) for a, b in zip(new.points, old.points, strict=True))


def _decides_alike(new: Regression, old: Regression) -> bool:
    tests = [("decision_t", "t_test", "t_crit"), ("decision_f", "f", "f_crit")]
    tests += [(f"decision_b{term.number}", f"t_b{term.number}", "t_crit_two") for term in old.model.terms]
    values: Any = new.solution.exact
    return all(
        values[decision] == old.solution.exact[decision]
        and abs(abs(values[statistic]) - abs(values[critical])) >= CLEARANCE * abs(values[critical])
        for decision, statistic, critical in tests
        if decision in old.quantities and isinstance(old.solution.exact[decision], str)
    )


def _can_be_worked(new: Regression, old: Regression) -> bool:
    """No answer has lost its value, and rounding by hand ruins nothing that it did not ruin before."""
    if any(isinstance(value, Undefined) for value, _ in _both(new, old, *old.asked)):
        return False
    return not new.solution.by_hand or (
        new.solution.damaged(old.asked).keys() <= old.solution.damaged(old.asked).keys()
    )

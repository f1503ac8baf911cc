"""Where to predict."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from solver.errors import InputError
from solver.problem.model import Model, Variable
from solver.problem.options import Options, pairs
from solver.problem.roles import folded, matching
from solver.problem.typed import read_typed
from solver.problem.units import converted
from solver.problem.variables import level_named
from solver.wording import listed, quoted

_MOST_POINTS = 100
_EARLIEST_YEAR = 500  # anything less was meant as a period's number


@dataclass(frozen=True)
class Point:
    number: int
    values: Mapping[Variable, Fraction | str]  # a number in the column's unit, or a category
    typed: Mapping[Variable, str]

    def named(self, id: str) -> str:
        """y_hat for the first point, y_hat_2 for the second."""
        return id if self.number == 1 else f"{id}_{self.number}"

    @property
    def outside(self) -> list[Variable]:
        """The variables for which this point is an extrapolation."""
        return [
            variable
            for variable, value in self.values.items()
            if variable.numbers is not None and isinstance(value, Fraction)
            if not variable.numbers.extremes[0] <= value <= variable.numbers.extremes[1]
        ]


def points_of(options: Options, model: Model) -> tuple[Point, ...]:
    """A column that comes again starts the next point."""
    groups: list[dict[Variable, str]] = []
    for name, text in pairs(options, "at"):
        variable = _predictor(name, model)
        if not groups or variable in groups[-1]:
            groups.append({})
        groups[-1][variable] = text
    if len(groups) > _MOST_POINTS:
        raise InputError(f"--at is past the limit of {_MOST_POINTS} points.", "at")
    for group in groups:
        if missing := [quoted(variable.name) for variable in model.predictors if variable not in group]:
            raise InputError(f"A prediction needs every x. Add --at for {listed(missing)}.", "at")
    return tuple(
        Point(number, {variable: _value(group[variable], variable) for variable in model.predictors}, group)
        for number, group in enumerate(groups, 1)
    )


def _predictor(name: str, model: Model) -> Variable:
    predictors = model.predictors
    if found := matching(name, predictors):
        return predictors[found[0]]
    for number, variable in enumerate(predictors, 1):
        if name == str(variable.position) or folded(name).replace(" ", "") == f"x{number}":
            return variable
    if len(predictors) == 1 and folded(name) in ("", "x"):
        return predictors[0]
    names = listed((quoted(variable.name) for variable in predictors), "or")
    fault = f"{quoted(name)} is not an x column" if name else "There are several x columns"
    raise InputError(f"{fault}. Write --at COL=VALUE, where COL is {names}.", "at")


def _value(text: str, variable: Variable) -> Fraction | str:
    if variable.levels:
        return level_named(text, variable.name, variable.levels, "at")
    if variable.timeline:
        return Fraction(variable.timeline.locate(text))
    if re.search(r"\d,(?!\d{3}\b)", text):
        raise InputError(
            f"{quoted(text)} is unclear. Use a point for decimals, and one --at for each value.", "at"
        )
    typed = read_typed(text, "at")
    try:
        value = converted(typed, variable.unit).value
    except InputError as fault:
        raise InputError(f"In --at, {fault}", "at") from None
    if variable.is_time and variable.is_calendar and value < _EARLIEST_YEAR:
        raise InputError(f"{quoted(variable.name)} holds calendar years, so give --at as a year.", "at")
    return value

"""Any line over the data, with its squared errors, to compare with the least-squares line."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from solver import plots
from solver.engine.numbers import Real
from solver.engine.rounding import Precision, Printed, rounded, usual_places
from solver.engine.rules import Total, Value
from solver.plots.model import Point
from solver.sheets import columns
from solver.sheets.equations import figure
from solver.sheets.fitted import fitted_equation
from solver.sheets.model import Equation, Math, Table, TableColumn, Text
from solver.topics.regression import Regression

STEPS = 200  # the heights that each end of the line can take
_MARGIN = 0.1  # room to miss the best line on either side
_MOST_SQUARES = 150
_MOST_ROWS = 20


class Square(NamedTuple):
    left: float
    top: float
    side: float


class Trial(NamedTuple):
    """A line. Its geometry is in the picture's coordinates."""

    ends: tuple[Point, ...]
    squares: list[Square]
    equation: Equation
    table: Table
    sse: Real
    shown_sse: Text


def can_be_drawn(regression: Regression) -> bool:
    return regression.model.is_simple and bool(regression.model.rows)


class LeastSquares:
    def __init__(self, regression: Regression) -> None:
        self._regression, model = regression, regression.model
        self._x = regression.solution.exact.column("x")
        self._reach = [float(end) for end in self._x.extremes]
        xs, ys = self._x.floats(), regression.solution.exact.column("y").floats()
        # The paper has room for the best line, even where that leaves the range of y.
        heights = [*ys, *map(float, regression.solution.exact.column("fitted").extremes)]
        margin = (max(heights) - min(heights)) * _MARGIN
        heights = [min(heights) - margin, max(heights) + margin]
        titles = columns.heading(regression, "x")[0], model.response.heading
        axes = (self._reach, heights, str(titles[0]), titles[1])
        self.frame = plots.hand_frame(*axes, is_time=model.is_trend)
        self.paper = plots.empty_axes(*axes, is_time=model.is_trend)
        self._places = _spread(len(xs))
        self.points = self.frame.points((xs[place], ys[place]) for place in self._places)
        self.is_thinned = len(self.points) < len(xs)

    @cached_property
    def best(self) -> Trial:
        return self._trial({})

    def height(self, step: int) -> Fraction:
        value = Fraction(self.frame.y_scale.value(step / STEPS))
        span = Fraction(self.frame.y_scale.high - self.frame.y_scale.low)
        return Fraction(rounded(value, usual_places(span)))

    def through(self, left: int, right: int) -> Trial:
        """The line with its ends so many steps up. It is judged by the very coefficients that are shown."""
        low, high = self._x.extremes
        slope = _short((self.height(right) - self.height(left)) / (high - low))
        return self._trial({"b1": slope, "b0": _short(self.height(left) - slope * low)})

    def excess(self, trial: Trial) -> Text:
        """The difference of the two sums as they are printed, or nothing if they look the same."""
        excess = _short(trial.sse) - _short(self.best.sse)
        return self._amount(Printed.in_full(excess)) if excess > 0 else ()

    def _trial(self, coefficients: dict[str, Value]) -> Trial:
        exact = self._regression.solution.unrounded
        solution = exact.overriding(coefficients, {"sse": Total("residual_sq")})
        line = replace(self._regression, solution=replace(solution, precision=Precision()))
        fitted, sse = line.solution.exact.column("fitted").floats(), solution.exact.number("sse")
        ends = [self._x.numerators.index(end(self._x.numerators)) for end in (min, max)]
        middle = (self.frame.left + self.frame.right) / 2
        squares = [
            _square(point, self.frame.y(fitted[place]), middle)
            for point, place in zip(self.points, self._places, strict=True)
        ]
        return Trial(
            self.frame.points(zip(self._reach, (fitted[end] for end in ends), strict=True)),
            squares,
            replace(fitted_equation(line), boxed=""),
            _errors(line),
            sse,
            self._amount(Printed.of(sse, usual_places(sse))),
        )

    def _amount(self, value: Printed) -> Text:
        return (Math(figure(self._regression, "sse", value)),)


def _spread(count: int) -> range:
    return range(0, count, -(-count // _MOST_SQUARES))


def _short(value: Real) -> Fraction:
    return Fraction(rounded(value, usual_places(value)))


def _square(point: Point, fitted: float, middle: float) -> Square:
    """It stands on the error, on the side that has more room."""
    x, y = point
    side = abs(y - fitted)
    return Square(x if x < middle else x - side, min(y, fitted), side)


def _errors(line: Regression) -> Table:
    places, gap = columns.places_shown(line.model, _MOST_ROWS)
    body = (
        TableColumn((), columns.cells(line, id, places), line.symbol(id))
        for id in ("x", "y", "fitted", "residual", "residual_sq")
    )
    return Table(("Your line’s errors, row by row",), tuple(body), gap)

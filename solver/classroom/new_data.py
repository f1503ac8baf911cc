"""Drawing a table like the original: x moved a little, and y from the original's line with new errors."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import exp, sqrt
from random import Random
from statistics import pstdev
from typing import Any

from solver.classroom.scales import Scale
from solver.engine.column import Column
from solver.engine.evaluation import Evaluation
from solver.engine.rules import Value
from solver.problem.model import Variable
from solver.problem.problem import Problem
from solver.reading import Field
from solver.reading.numerals import Exact, parse_numeral
from solver.topics.exercises import SolvedProblem

_X_MOVES = 0.45  # in standard deviations of x
_STRENGTH_VARIES = 0.3  # the line's strength against its errors, as a natural logarithm
_LINE_WOBBLES = 0.5  # in standard errors of its coefficients


class NewData:
    """Proposes candidates. Whether one is fair is for `fairness` to say."""

    def __init__(self, original: SolvedProblem) -> None:
        self._problem, self._model = original.problem, original.regression.model
        self._solution = original.regression.solution
        regressions = [part.regression for part in original.parts]
        self._points = [point for regression in regressions for point in regression.points]
        self._scales = {
            variable: Scale.of(variable.numbers)
            for variable in (self._model.response, *filter(_is_measured, self._model.predictors))
            if variable.numbers is not None
        }
        # A question on the residuals' pattern needs the original's curve or outlier to survive.
        self._pattern_kept = 0.95 if any("diagnostics" in r.topics for r in regressions) else 0.4

    def draw(self, random: Random, boldness: float) -> Problem | None:
        """`boldness`, from 1 down to 0, is how far x may move."""
        response = self._model.response
        counts = {x: self._draw_x(x, random, boldness) for x in self._scales if x is not response}
        columns = {
            self._model.source(term): self._scales[term.variable].column(counts[term.variable])
            for term in self._model.terms
            if term.variable in counts
        }
        ys = self._draw_y(columns, random)
        return self._with_counts({**counts, response: ys}) if ys else None

    def _draw_x(self, x: Variable, random: Random, boldness: float) -> Sequence[int]:
        scale = self._scales[x]
        if not boldness:
            return scale.counts
        distance = boldness * _X_MOVES * pstdev(scale.counts)
        moved = [count + random.gauss(0, distance) for count in scale.counts]
        covering = [
            value
            for point in self._points
            if x not in point.outside
            if isinstance(value := point.values[x], Fraction)
        ]
        counts = scale.snapped(scale.stretched(moved, random, covering), random)
        for descending in (False, True):
            if scale.counts == sorted(scale.counts, reverse=descending):
                counts.sort(reverse=descending)
        return counts

    def _draw_y(self, xs: Mapping[str, Column], random: Random) -> list[int] | None:
        original: Any = self._solution.exact
        scale, se = self._scales[self._model.response], float(original["se"])
        fresh = sqrt(1 - self._pattern_kept**2)
        noise = [self._pattern_kept * e / se + random.gauss(0, fresh) for e in original["residual"].floats()]
        # Fitting the noise splits it into errors, which leave the line alone, and a change in the line.
        split = self._evaluated({**xs, "y": Column([round(1000 * value) for value in noise])})
        if not isinstance(split["residual"], Column) or not split["sse"]:
            return None
        line = self._evaluated({**xs, **{f"b{j}": original[f"b{j}"] for j in self._model.coefficients}})
        error_size = se / float(split["se"]) * exp(random.uniform(-_STRENGTH_VARIES, _STRENGTH_VARIES))
        if self._model.intercept and original["ssr"]:  # where x has narrowed so do the errors, to keep r
            error_size *= pstdev(line["fitted"].floats()) / pstdev(original["fitted"].floats())
        wobble = random.uniform(0, _LINE_WOBBLES)
        parts = zip(
            line["fitted"].floats(), split["residual"].floats(), split["fitted"].floats(), strict=True
        )
        ys = [(fit + error_size * (error + wobble * change)) / scale.step for fit, error, change in parts]
        placed = scale.stretched(ys, random, ()) if self._model.intercept else _scaled(ys, scale, random)
        return scale.snapped(placed, random)

    def _evaluated(self, values: Mapping[str, Value]) -> Any:
        return Evaluation(self._solution.quantities, {**self._solution.inputs, **values})

    def _with_counts(self, counts: Mapping[Variable, Sequence[int]]) -> Problem:
        table = self._problem.table
        assert table is not None
        fields = list(table.fields)
        for variable, own in counts.items():
            numbers = [f"{self._scales[variable].written(count):f}" for count in own]
            place = variable.position - 1
            fields[place] = _rewritten(fields[place], dict(zip(self._model.rows, numbers, strict=True)))
        return replace(self._problem, table=replace(table, fields=tuple(fields), notes=()))


def _is_measured(x: Variable) -> bool:
    """Times, categories, yes-or-no codes and evenly spaced settings belong to the story, and stay."""
    if x.numbers is None or x.is_time or x.is_calendar:
        return False
    cells = x.numbers.numerators
    gaps = {later - earlier for earlier, later in pairwise(cells)} - {0}
    return len(set(cells)) > 2 and len(gaps) > 1


def _scaled(ys: Sequence[float], scale: Scale, random: Random) -> list[float]:
    """Brought within the range by a factor alone, since a shift would take the line off the origin."""
    ends = ((min(scale.counts), min(ys)), (max(scale.counts), max(ys)))
    factor = random.uniform(*(min(max(wanted / (drawn or 1), 0.8), 1.2) for wanted, drawn in ends))
    return [factor * y for y in ys]


def _rewritten(field: Field, numbers: Mapping[int, str]) -> Field:
    """The field with new numbers in some rows, each with the sign or unit that its cell had."""

    def dressed(number: str, cell: str) -> str:
        numeral = parse_numeral(cell)
        symbol, words = (numeral.symbol, numeral.words) if numeral else ("", "")
        return Exact(f"{number + symbol if symbol == '%' else symbol + number} {words}".strip())

    pairs = zip(field.rows, field.cells, strict=True)
    return replace(
        field, cells=[dressed(numbers[row], cell) if row in numbers else cell for row, cell in pairs]
    )

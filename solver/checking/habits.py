"""The ways people really round as they go."""

from collections.abc import Iterable, Iterator
from math import floor, log10
from typing import Literal, NamedTuple

from solver.engine.column import Column
from solver.engine.numbers import Real
from solver.engine.quantity import Quantity, Trait
from solver.engine.rounding import is_unrounded, nearest, places_for_figures, round_value

Scope = Literal[
    "residuals", "coefficients", "answers", "written", "numbers", "all but squares", "all", "book", "tables"
]
_COEFFICIENTS = {"slope", "intercept"}
_ANSWERS = {*_COEFFICIENTS, "sse", "se", "r", "r2", "t_b", "t_test", "f", "y_hat"}
_IN_PRINTED_TABLES = {"t_crit": 3, "t_interval": 3, "f_crit": 2}
_BLACKS_PLACES = {
    "slope": 4,
    "intercept": 2,
    "fitted": 4,
    "residual": 3,
    "residual_sq": 5,
    "sse": 5,
    "se": 4,
    "t_b": 2,
}
_LEAST = (2, 3, 4, 5)
Precision = tuple[int | None, int | None]  # decimals and figures
SIMPLE: list[Precision] = [
    *((places, None) for places in (2, 3, 4, 5, 6)),
    *((None, n) for n in (3, 4, 5, 6)),
]
EVERY: list[Precision] = [*SIMPLE, *((places, least) for places in _LEAST for least in _LEAST[1:])]
_PRECISIONS: dict[object, Precision | None] = {}


class Habit(NamedTuple):
    """So many decimals, so many figures, or so many decimals with a least number of figures."""

    scope: Scope
    decimals: int | None = None
    figures: int | None = None
    from_tables: bool = True  # t and F have the places of a printed table
    rounds_margin: bool = False  # the books work an interval in one line

    def for_intervals(self) -> list["Habit"]:
        stepwise = self._replace(rounds_margin=True)
        return (
            [self, stepwise, stepwise._replace(from_tables=False)]
            if self.scope in ("numbers", "all")
            else [self]
        )

    def precision(self, quantity: Quantity) -> Precision | None:
        """The decimals and figures that this quantity is rounded to, if it is."""
        key = (self, quantity.kind, quantity.traits.value, quantity.rule is None)
        if key not in _PRECISIONS:
            _PRECISIONS[key] = self._precision(quantity)
        return _PRECISIONS[key]

    def places(self, quantity: Quantity, size: int | None) -> object:
        """`size` is the places that would leave a value no figures. A column's cells have no one size."""
        precision = self.precision(quantity)
        if precision is None or size is None:
            return precision
        decimals, figures = precision
        return (
            decimals
            if figures is None
            else size + figures
            if decimals is None
            else max(decimals, size + figures)
        )

    def _precision(self, quantity: Quantity) -> Precision | None:
        kind = quantity.kind
        if is_unrounded(quantity) or Trait.PROBABILITY in quantity.traits:
            return None
        if kind in _IN_PRINTED_TABLES:
            return (_IN_PRINTED_TABLES[kind], None) if self.from_tables else (self.decimals, self.figures)
        if kind in ("ci_margin", "pi_margin", "h_at"):
            return (self.decimals, self.figures) if self.rounds_margin else None
        if self.scope == "book":
            return (_BLACKS_PLACES[kind], None) if kind in _BLACKS_PLACES else None
        return (self.decimals, self.figures) if self._covers(quantity) else None

    def _covers(self, quantity: Quantity) -> bool:
        kind = quantity.kind
        match self.scope:
            case "residuals":
                return kind == "residual"
            case "coefficients":
                return kind in _COEFFICIENTS
            case "answers":
                return kind in _ANSWERS
            case "written":
                return kind in _ANSWERS or kind == "residual"
            case "numbers":
                return kind == "residual" or (not quantity.is_column and Trait.ANSWER in quantity.traits)
            case "all but squares":
                return kind in ("fitted", "residual") or not quantity.is_column
        return self.scope == "all"


def round_to(value: Real | Column, decimals: int | None, figures: int | None) -> Real | Column:
    if figures is None:
        return round_value(value, decimals or 0)
    if not isinstance(value, Column):
        places = places_for_figures(value, figures)
        return round_value(value, places if decimals is None else max(places, decimals))
    # By hand, each cell gets its own figures.
    shift = log10(value.denominator)
    own = [figures - 1 - floor(log10(abs(cell)) - shift + 1e-12) if cell else 0 for cell in value.numerators]
    own = own if decimals is None else [max(places, decimals) for places in own]
    most = max(0, *own)
    cells = [
        nearest(cell * 10**most, value.denominator * 10 ** (most - places)) * 10 ** (most - places)
        for cell, places in zip(value.numerators, own, strict=True)
    ]
    return Column(cells, 10**most, holes=value.holes)


def fitting(places: int, figures: Iterable[int]) -> list[Precision]:
    """The precisions under which an answer would be written with just these digits."""
    found: list[Precision] = [(places, None)] * (1 <= places <= 8)
    found += [(None, count) for count in figures if 2 <= count <= 8]
    found += [(places, least) for least in _LEAST if least <= max(figures) and places in _LEAST]
    found += [(least, max(figures)) for least in _LEAST if least < places and max(figures) in _LEAST]
    return found


def habits(scopes: tuple[Scope, ...], precisions: list[Precision]) -> Iterator[Habit]:
    return (Habit(scope, *precision) for scope in scopes for precision in precisions)

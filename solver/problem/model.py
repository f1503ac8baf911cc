"""The model to fit: its variables, and the terms that they give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from solver.engine.column import Column
from solver.problem.units import Unit
from solver.reading import LeftOut, Timeline
from solver.wording import superscript

_SPANS = {Fraction(10): "decades", Fraction(100): "centuries"}


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    heading: str  # with its unit
    unit: Unit = field(default_factory=Unit)
    position: int = 0  # in the table, from 1; 0 if it is not there
    numbers: Column | None = None
    labels: Sequence[str] = ()  # each row's category, or its month or date
    levels: tuple[str, ...] = ()  # of a category, the baseline first
    is_time: bool = False
    timeline: Timeline | None = None

    def category(self, level: str) -> str:
        """A level in a sentence. One that is only a number or a yes needs its variable's name."""
        is_word = any(map(str.isalpha, level)) and level.lower() not in (
            "yes",
            "no",
            "y",
            "n",
            "true",
            "false",
        )
        return level if is_word else f"{self.name} = {level}"

    @cached_property
    def is_calendar(self) -> bool:
        """Whether it holds years, which are written without a thousands separator."""
        if self.numbers is None or not (self.is_time or "year" in self.name.lower()):
            return False
        low, high = self.numbers.extremes
        return self.numbers.denominator == 1 and low >= 1000 and high < 3000


class Term(NamedTuple):
    """What one coefficient multiplies: a variable, a power of one, or a category's dummy."""

    id: str
    number: int
    variable: Variable
    power: int = 1
    level: str | None = None

    @property
    def name(self) -> str:
        if self.level is not None:
            return f"{self.variable.name}: {self.level}"
        return self.variable.name + superscript(self.power) * (self.power > 1)


class Coding(NamedTuple):
    """Time counted from 1."""

    start: Fraction
    step: Fraction


@dataclass(frozen=True, eq=False)
class Model:
    response: Variable
    terms: tuple[Term, ...]
    intercept: bool = True
    coding: Coding | None = None
    rows: Sequence[int] = ()  # each row's number in the file; none for a problem without data
    row_names: Variable | None = None
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()  # on how the data was read, and what was left out

    @property
    def k(self) -> int:
        return len(self.terms)

    @property
    def is_simple(self) -> bool:
        """A straight line with an intercept, for which the books have their own formulas."""
        return self.k == 1 and self.intercept

    @property
    def is_trend(self) -> bool:
        return self.terms[0].variable.is_time

    @property
    def is_polynomial(self) -> bool:
        return self.terms[-1].power > 1

    @cached_property
    def predictors(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(term.variable for term in self.terms))

    @property
    def coefficients(self) -> range:
        """The numbers of b0, b1 and so on."""
        return range(0 if self.intercept else 1, self.k + 1)

    @property
    def step_unit(self) -> Unit:
        """The first predictor's unit or, for coded time, one step of it."""
        unit = self.terms[0].variable.unit
        if not self.coding or self.coding.step == 1:
            return unit
        name = _SPANS.get(self.coding.step, "periods") if unit.rest == "years" else "periods"
        return Unit(name, rest=name)

    def source(self, term: Term) -> str:
        """The name of the data column that a term comes from."""
        if self.coding and term.variable.is_time:
            return "time"
        return self.terms[0].id if term.power > 1 else term.id

    @cached_property
    def columns(self) -> Mapping[str, Column]:
        """The data, by the names that formulas use."""
        columns = {"y": self.response.numbers}
        for term in self.terms if self.rows else ():
            dummy = term.level is not None and [int(label == term.level) for label in term.variable.labels]
            columns[self.source(term)] = Column(dummy) if dummy else term.variable.numbers
        return {id: column for id, column in columns.items() if column is not None}


def terms_of(predictors: Sequence[Variable], degree: int = 1) -> tuple[Term, ...]:
    """In the order of the predictors, with dummies and powers in place."""
    shapes = [
        (variable, power, level)
        for variable in predictors
        for power in range(1, degree + 1)
        for level in variable.levels[1:] or (None,)
    ]
    return tuple(
        Term("x" if len(shapes) == 1 else f"x_{number}", number, *shape)
        for number, shape in enumerate(shapes, 1)
    )

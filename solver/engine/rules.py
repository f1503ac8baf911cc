"""The kinds of step: a formula, a column formula, a column's total, a look-up and a linear solve."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from typing import Any

from . import distributions
from .column import Column
from .expression import Expr, names, parse, shape, source
from .matrix import Matrix
from .numbers import Real, Undefined, square_root

REJECT, DO_NOT_REJECT = "reject", "do not reject"
Value = Real | Column | Matrix | str | Undefined
Operands = Callable[[str], Any]

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "signed": lambda size, like: -size if like < 0 else size,
    "change": Column.changes,
    "t_critical": distributions.t_critical,
    "z_critical": distributions.z_critical,
    "t_two_tails": distributions.t_two_tails,
    "t_right_tail": distributions.t_right_tail,
    "t_left_tail": lambda t, df: distributions.t_right_tail(-t, df),
    "f_critical": distributions.f_critical,
    "f_tail": distributions.f_tail,
    "reject_if_above": lambda statistic, critical: REJECT if statistic > critical else DO_NOT_REJECT,
}


def _root(value: Real | Column) -> Real | Column:
    return value.square_root() if isinstance(value, Column) else square_root(value)


@lru_cache(maxsize=8192)
def _evaluator(expr: Expr) -> Callable[[Operands], Any]:
    """The one evaluator: an expression as a function of its operands, be they numbers or whole columns."""
    kind, parts = shape(expr)
    if kind == "name":
        return lambda get: get(parts[0])
    if kind == "number":
        constant = Fraction(parts[0])
        return lambda get: constant
    if kind == "power":
        base = _evaluator(parts[0])
        return lambda get: base(get) ** parts[1]
    inner = [_evaluator(part) for part in parts if not isinstance(part, str)]
    if kind in ("sum", "product", "quotient"):
        join = {"sum": operator.add, "product": operator.mul, "quotient": operator.truediv}[kind]
        return reduce(lambda left, right: lambda get: join(left(get), right(get)), inner)
    function = FUNCTIONS[parts[0]] if kind == "call" else _root if kind == "root" else operator.neg
    return lambda get: function(*[part(get) for part in inner])


@lru_cache(maxsize=8192)
def _needs(expr: Expr) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names(expr)))


class Rule:
    """How a quantity comes from earlier ones."""

    @property
    def needs(self) -> tuple[str, ...]:
        raise NotImplementedError

    def compute(self, get: Operands) -> Value:
        raise NotImplementedError


@dataclass(frozen=True)
class Written(Rule):
    """A rule that is one SymPy expression."""

    expr: Expr

    def __post_init__(self) -> None:
        if isinstance(self.expr, str):
            object.__setattr__(self, "expr", parse(self.expr))

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return _needs(self.expr)

    @property
    def source(self) -> str:
        return source(self.expr)

    def compute(self, get: Operands) -> Any:
        return _evaluator(self.expr)(get)


class Formula(Written):
    """One number from earlier numbers."""


class Same(Written):
    """Another name for an earlier quantity. It is neither rounded nor worked again."""


class ColumnFormula(Written):
    """A cell for each row."""


class Total(Written):
    """The sum of a column."""

    def compute(self, get: Operands) -> Any:
        return super().compute(get).total()


class Lookup(Written):
    """What is read off rather than calculated: a critical value, a p-value, a decision."""


Grid = tuple[tuple[str, ...], ...]


def _matrix(grid: Grid, get: Operands) -> Matrix:
    return Matrix.of([[get(cell) for cell in row] for row in grid])


@dataclass(frozen=True)
class LinearSolve(Rule):
    """The exact solution of `left · ? = right`. With no right side, the inverse of `left`."""

    left: Grid
    right: tuple[str, ...] = ()

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cell for row in (*self.left, self.right) for cell in row))

    def matrix(self, get: Operands) -> Matrix:
        return _matrix(self.left, get)

    def compute(self, get: Operands) -> Value:
        size = range(len(self.left))
        identity = Matrix([[int(row == column) for column in size] for row in size])
        right = _matrix(tuple(zip(self.right)), get) if self.right else identity
        return self.matrix(get).solve(right)


class Elimination(LinearSolve):
    """The same equations half solved, each with one unknown fewer than the one above."""

    def compute(self, get: Operands) -> Value:
        rows = zip(self.left, self.right, strict=True)
        return _matrix(tuple((*row, side) for row, side in rows), get).eliminated()


@dataclass(frozen=True)
class Entry(Rule):
    """One number of a solved matrix."""

    matrix: str
    row: int
    column: int = 0

    @property
    def needs(self) -> tuple[str, ...]:
        return (self.matrix,)

    def compute(self, get: Operands) -> Any:
        return get(self.matrix)[self.row, self.column]


@dataclass(frozen=True)
class QuadraticForm(Rule):
    """v′Mv for a symmetric matrix M, where v holds numbers or whole columns."""

    matrix: str
    vector: tuple[str, ...]

    @property
    def needs(self) -> tuple[str, ...]:
        return (self.matrix, *self.vector)

    def compute(self, get: Operands) -> Any:
        matrix, vector = get(self.matrix), [get(entry) for entry in self.vector]
        result = Fraction(0)
        for index, (weights, entry) in enumerate(zip(matrix.numerators, vector, strict=True)):
            below = sum(2 * weight * other for weight, other in zip(weights, vector[:index], strict=False))
            result = result + entry * (weights[index] * entry + below)
        return result / matrix.denominator

"""Exact scalars: fractions, their square roots, and values with no closed form."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from fractions import Fraction
from math import isqrt

PRECISE = Context(prec=60, Emax=MAX_EMAX, Emin=MIN_EMIN)
LOSSLESS = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)


@dataclass(frozen=True, slots=True)
class Undefined:
    """A quantity with no value, and why it has none."""

    reason: str


class NegativeRootError(ArithmeticError):
    """The square root of a negative number was asked for."""


@dataclass(frozen=True, slots=True)
class Irrational:
    """A real number to 60 digits. A square root keeps its exact square, so t² is exactly F."""

    decimal: Decimal
    square: Fraction | None = None

    def __add__(self, other: Real | int) -> Real:
        return _combine(PRECISE.add, self, other) if other else self

    __radd__ = __add__

    def __sub__(self, other: Real | int) -> Real:
        return Fraction(0) if self == other else self + -other

    def __rsub__(self, other: Real | int) -> Real:
        return -self + other

    def __mul__(self, other: Real | int) -> Real:
        return _scale(PRECISE.multiply, operator.mul, self, other) if other else Fraction(0)

    __rmul__ = __mul__

    def __truediv__(self, other: Real | int) -> Real:
        if not other:
            raise ZeroDivisionError
        return _scale(PRECISE.divide, operator.truediv, self, other)

    def __rtruediv__(self, other: Real | int) -> Real:
        return _scale(PRECISE.divide, operator.truediv, other, self) if other else Fraction(0)

    def __pow__(self, exponent: int) -> Real:
        return self if exponent == 1 else self * self ** (exponent - 1)

    def __neg__(self) -> Irrational:
        return Irrational(self.decimal.copy_negate(), self.square)

    def __abs__(self) -> Irrational:
        return Irrational(self.decimal.copy_abs(), self.square)

    def __bool__(self) -> bool:
        return bool(self.decimal)

    def __float__(self) -> float:
        return float(self.decimal)

    def __lt__(self, other: Real | int) -> bool:
        return self.decimal < to_decimal(other)

    def __le__(self, other: Real | int) -> bool:
        return self.decimal <= to_decimal(other)

    def __gt__(self, other: Real | int) -> bool:
        return self.decimal > to_decimal(other)

    def __ge__(self, other: Real | int) -> bool:
        return self.decimal >= to_decimal(other)


Real = Fraction | Irrational
_Operation = Callable[[Decimal, Decimal], Decimal]


def _combine(operation: _Operation, left: Real | int, right: Real | int) -> Real:
    if not isinstance(right, Real | int):
        return NotImplemented  # a column does its own arithmetic
    result = operation(to_decimal(left), to_decimal(right))
    return Irrational(result) if result else Fraction(0)


def _scale(
    operation: _Operation,
    on_squares: Callable[[Fraction, Fraction], Fraction],
    left: Real | int,
    right: Real | int,
) -> Real:
    first, second = _square(left), _square(right)
    if first is None or second is None:
        return _combine(operation, left, right)
    size = square_root(on_squares(first, second))
    return -size if (left < 0) != (right < 0) else size


def _square(value: object) -> Fraction | None:
    if isinstance(value, Irrational):
        return value.square
    return Fraction(value * value) if isinstance(value, Fraction | int) else None


def magnitude(value: Real) -> Real:
    return -value if value < 0 else value


def square_root(value: Real) -> Real:
    if value < 0:
        raise NegativeRootError
    if isinstance(value, Irrational):
        return Irrational(PRECISE.sqrt(value.decimal))
    top, bottom = isqrt(value.numerator), isqrt(value.denominator)
    if top * top == value.numerator and bottom * bottom == value.denominator:
        return Fraction(top, bottom)
    return Irrational(PRECISE.sqrt(to_decimal(value)), value)


def to_decimal(value: Real | int) -> Decimal:
    if isinstance(value, Irrational):
        return value.decimal
    return PRECISE.divide(Decimal(value.numerator), Decimal(value.denominator))


def to_fraction(value: Real | int) -> Fraction:
    """The value itself if it is rational, else its first 60 digits."""
    return Fraction(value.decimal if isinstance(value, Irrational) else value)


def from_decimal(number: Decimal) -> Real:
    """A printed number as a value. A vanishing p-value would need a denominator of millions of digits."""
    return Fraction(number) if not number or number.adjusted() > -2000 else Irrational(number)


def closed_form(value: Real) -> str | None:
    """The value as a fraction or the square root of one, where it is either."""
    if isinstance(value, Fraction):
        # str() refuses an integer of over 4,300 digits; Decimal does not.
        top, bottom = Decimal(value.numerator), Decimal(value.denominator)
        return f"{top}" if bottom == 1 else f"{top}/{bottom}"
    if value.square is None:
        return None
    return f"{'-' if value < 0 else ''}sqrt({closed_form(value.square)})"

"""A column of numbers, held as integers over one denominator so that a formula runs once a column."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, reduce
from itertools import pairwise
from math import isqrt, lcm
from operator import add, mul

from .numbers import LOSSLESS, PRECISE, Irrational, Real, Undefined, to_fraction

# Quotients and roots of cells share no denominator, so they are kept to this many more digits.
_GUARD = 10**50
_NO_CELL = Undefined("a row would need a division by 0")


@dataclass(frozen=True, eq=False)
class Column:
    numerators: Sequence[int]
    denominator: int = 1
    exact: bool = True
    holes: frozenset[int] = frozenset()  # positions whose cell has no value
    typed: Sequence[Decimal] | None = field(default=None, repr=False)  # data remembers its places

    @classmethod
    def of(cls, cells: Sequence[Decimal]) -> Column:
        # A lossless sum has as many places as its longest term.
        places = -int(reduce(LOSSLESS.add, cells, Decimal(0)).as_tuple().exponent)
        scale, multiply = Decimal(10**places), LOSSLESS.multiply
        return cls([int(multiply(cell, scale)) for cell in cells], 10**places, typed=cells)

    def __len__(self) -> int:
        return len(self.numerators)

    def __iter__(self) -> Iterator[Real | Undefined]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> Real | Undefined:
        return _NO_CELL if index in self.holes else self._value(self.numerators[index])

    def _value(self, numerator: int) -> Real:
        if self.exact or not numerator:
            return Fraction(numerator, self.denominator)
        return Irrational(PRECISE.divide(Decimal(numerator), Decimal(self.denominator)))

    def total(self) -> Real | Undefined:
        return _NO_CELL if self.holes else self._value(sum(self.numerators))

    @cached_property
    def extremes(self) -> tuple[Real, Real]:
        return self._value(min(self.numerators)), self._value(max(self.numerators))

    @property
    def largest(self) -> Real:
        """The greatest size of any cell."""
        return self._value(max(max(self.numerators), -min(self.numerators)))

    def floats(self) -> list[float]:
        """For drawing only."""
        return [numerator / self.denominator for numerator in self.numerators]

    def with_cells(self, cells: dict[int, Fraction]) -> Column:
        denominator = lcm(self.denominator, *(cell.denominator for cell in cells.values()))
        numerators = list(self._over(denominator))
        for index, cell in cells.items():
            numerators[index] = int(cell * denominator)
        return Column(numerators, denominator, self.exact, self.holes - cells.keys())

    def without(self, index: int) -> Column:
        return Column([*self.numerators[:index], *self.numerators[index + 1 :]], self.denominator)

    def _over(self, denominator: int) -> Sequence[int]:
        factor = denominator // self.denominator
        return self.numerators if factor == 1 else [factor * cell for cell in self.numerators]

    def _joined(self, other: Operand, numerators: list[int], denominator: int) -> Column:
        if isinstance(other, Column):
            return Column(numerators, denominator, self.exact and other.exact, self.holes | other.holes)
        return Column(numerators, denominator, self.exact and not isinstance(other, Irrational), self.holes)

    def __add__(self, other: Operand) -> Column:
        term = other if isinstance(other, Column) else to_fraction(other)
        denominator = lcm(self.denominator, term.denominator)
        if isinstance(term, Column):
            cells = list(map(add, self._over(denominator), term._over(denominator)))
        else:
            factor, shift = denominator // self.denominator, int(term * denominator)
            cells = [factor * cell + shift for cell in self.numerators]
        return self._joined(other, cells, denominator)

    __radd__ = __add__

    def __neg__(self) -> Column:
        return replace(self, numerators=[-cell for cell in self.numerators], typed=None)

    def __abs__(self) -> Column:
        return replace(self, numerators=list(map(abs, self.numerators)), typed=None)

    def __sub__(self, other: Operand) -> Column:
        return self + -other

    def __rsub__(self, other: Operand) -> Column:
        return -self + other

    def __mul__(self, other: Operand) -> Column:
        if isinstance(other, Column):
            cells = list(map(mul, self.numerators, other.numerators))
            return self._joined(other, cells, self.denominator * other.denominator)
        top, bottom = to_fraction(other).as_integer_ratio()
        return self._joined(other, [top * cell for cell in self.numerators], self.denominator * bottom)

    __rmul__ = __mul__

    def __pow__(self, exponent: int) -> Column:
        return self._joined(self, [cell**exponent for cell in self.numerators], self.denominator**exponent)

    def __truediv__(self, other: Operand) -> Column:
        if not isinstance(other, Column):
            return self * (Fraction(1) / other)
        scale = other.denominator * _GUARD
        pairs = zip(self.numerators, other.numerators, strict=True)
        cells = [top * scale // bottom if bottom else 0 for top, bottom in pairs]
        zeros = {index for index, bottom in enumerate(other.numerators) if not bottom}
        return Column(cells, self.denominator * _GUARD, False, self.holes | other.holes | zeros)

    def __rtruediv__(self, other: Real | int) -> Column:
        return Column([1] * len(self)) / self * other

    def square_root(self) -> Column:
        cells = [isqrt(max(cell, 0) * _GUARD**2 // self.denominator) for cell in self.numerators]
        negative = {index for index, cell in enumerate(self.numerators) if cell < 0}
        return Column(cells, _GUARD, False, self.holes | negative)

    def changes(self) -> Column:
        """Each cell less the one above it. The first has none above, and counts as 0."""
        steps = [0, *(later - earlier for earlier, later in pairwise(self.numerators))]
        return self._joined(self, steps, self.denominator)


Operand = Column | Real | int

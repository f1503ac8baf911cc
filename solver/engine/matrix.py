"""Exact linear algebra, on SymPy's DomainMatrix."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from sympy import QQ, ZZ
from sympy.polys.matrices import DomainMatrix
from sympy.polys.matrices.exceptions import DMNonInvertibleMatrixError


@dataclass(frozen=True, eq=False)
class Matrix:
    """Integers over one denominator, like a column."""

    numerators: Sequence[Sequence[int]]
    denominator: int = 1

    @classmethod
    def of(cls, rows: Sequence[Sequence[Fraction]]) -> Matrix:
        common = lcm(*(cell.denominator for row in rows for cell in row))
        return cls([[cell.numerator * (common // cell.denominator) for cell in row] for row in rows], common)

    def __getitem__(self, place: tuple[int, int]) -> Fraction:
        return Fraction(self.numerators[place[0]][place[1]], self.denominator)

    def _integers(self) -> DomainMatrix:
        return DomainMatrix.from_list([list(row) for row in self.numerators], ZZ)

    def solve(self, right: Matrix) -> Matrix:
        """The matrix that this one must multiply to give `right`."""
        try:
            solution, divisor = self._integers().solve_den(right._integers(), method="rref")
        except DMNonInvertibleMatrixError:
            raise ZeroDivisionError from None
        scale = self.denominator if divisor > 0 else -self.denominator
        rows = [[scale * int(cell) for cell in row] for row in solution.to_list()]
        return Matrix(rows, abs(int(divisor)) * right.denominator)

    def eliminated(self) -> Matrix:
        """Upper triangular, by taking multiples of each row from the rows below it."""
        _, upper, _ = self._integers().convert_to(QQ).lu()
        return Matrix.of(
            [
                [Fraction(int(cell.numerator), int(cell.denominator) * self.denominator) for cell in row]
                for row in upper.to_list()
            ]
        )

    def dependence(self) -> list[Fraction] | None:
        """Weights, the last of them 1, under which the first dependent columns add up to nothing."""
        reduced, divisor, pivots = self._integers().rref_den()
        free = next((index for index in range(len(self.numerators)) if index not in pivots), None)
        if free is None:
            return None
        rows = reduced.to_list()
        return [*(-Fraction(int(rows[index][free]), int(divisor)) for index in range(free)), Fraction(1)]

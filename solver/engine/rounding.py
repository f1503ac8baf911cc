"""Rounding, and how many places a value gets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from math import gcd

from .column import Column
from .numbers import LOSSLESS, Irrational, Real, from_decimal, to_decimal
from .quantity import Quantity, Trait
from .rules import Value

_SURE_FIGURES = 24  # of a value that may have come through a t or F look-up
_NEVER_ROUNDED = Trait.UNROUNDED | Trait.WHOLE


def nearest(numerator: int, denominator: int) -> int:
    """The nearest whole number. Halves go away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return -size if numerator < 0 else size


def rounded(value: Real, places: int) -> Decimal:
    if isinstance(value, Irrational):
        shifted = LOSSLESS.scaleb(value.decimal, places)
        top, bottom = shifted.as_integer_ratio() if shifted.adjusted() > -3 else (0, 1)
    elif places < 0:
        top, bottom = value.numerator, value.denominator * 10**-places
    else:
        top, bottom = value.numerator * 10**places, value.denominator
    return LOSSLESS.scaleb(Decimal(nearest(top, bottom)), -places)


def round_value(value: Real | Column, places: int) -> Real | Column:
    """The rounded value, to carry on with."""
    if not isinstance(value, Column):
        return from_decimal(rounded(value, places))
    scale, denominator = 10 ** max(places, 0), value.denominator
    cells = [nearest(cell * scale, denominator) for cell in value.numerators]
    return Column(cells, scale, holes=value.holes)


def places_for_figures(value: Real | Column, figures: int) -> int:
    """The places that give so many significant digits; for a column, to its largest cell."""
    size = value.largest if isinstance(value, Column) else value
    return figures - 1 - to_decimal(size).adjusted() if size else 0


def exact_places(value: Real | Column) -> int | None:
    """Enough places to write the value in full, or None if its decimals never end."""
    if isinstance(value, Irrational):
        return None
    rest = value.denominator
    twos = (rest & -rest).bit_length() - 1
    rest, fives = rest >> twos, 0
    while rest % 5 == 0:
        rest, fives = rest // 5, fives + 1
    return max(twos, fives) if rest == 1 else None


@dataclass(frozen=True, slots=True)
class Printed:
    """A number as it stands on the page."""

    decimal: Decimal
    exact: bool = True

    @classmethod
    def of(cls, value: Real, places: int) -> Printed:
        """A rounded value keeps its trailing zeros, and an exact one drops them."""
        decimal = rounded(value, places)
        if not isinstance(value, Irrational) and decimal.as_integer_ratio() == value.as_integer_ratio():
            return cls(rounded(value, exact_places(value) or 0))
        return cls(decimal, exact=False)

    @classmethod
    def in_full(cls, value: Real) -> Printed:
        """Every digit, or the usual number of them if they never end."""
        return cls.of(value, exact_places(value) or usual_places(value))

    @property
    def value(self) -> Real:
        return from_decimal(self.decimal)

    @property
    def places(self) -> int:
        return -int(self.decimal.as_tuple().exponent)

    def __str__(self) -> str:
        return format(self.decimal, "f")


def printed_column(column: Column, places: int) -> list[Printed]:
    """If every cell is exact, the column drops the trailing zeros that they all share."""
    scale, denominator = 10 ** (places := max(places, 0)), column.denominator
    exact = [column.exact and not cell * scale % denominator for cell in column.numerators]
    if all(exact):
        places = exact_places(Fraction(gcd(*column.numerators), denominator)) or 0
        scale = 10**places
    return [
        Printed(LOSSLESS.scaleb(Decimal(nearest(cell * scale, denominator)), -places), is_exact)
        for cell, is_exact in zip(column.numerators, exact, strict=True)
    ]


def usual_places(value: Real | Column) -> int:
    """Four decimals, but at least four significant digits."""
    return max(4, places_for_figures(value, 4))


@dataclass(frozen=True)
class Precision:
    """The places that were asked for: for all quantities, and for some by name."""

    everywhere: int | None = None
    named: Mapping[str, int] = field(default_factory=dict)
    never_coarse: bool = False  # for exact values beside hand ones, which must show the difference

    def places(self, quantity: Quantity, value: Real | Column) -> int:
        places = self._wanted(quantity, value)
        if self.never_coarse:
            places = max(places, usual_places(value))
        return (
            min(places, places_for_figures(value, _SURE_FIGURES)) if isinstance(value, Irrational) else places
        )

    def _wanted(self, quantity: Quantity, value: Real | Column) -> int:
        if quantity.id in self.named:
            return self.named[quantity.id]
        if is_unrounded(quantity) and (in_full := exact_places(value)) is not None:
            return in_full
        if self.everywhere is None:
            return usual_places(value)
        return max(self.everywhere, places_for_figures(value, 2))  # so that no divisor becomes 0.00

    def carry(self, quantity: Quantity, value: Value) -> Value:
        if not isinstance(value, Real | Column) or (is_unrounded(quantity) and quantity.id not in self.named):
            return value
        return round_value(value, self.places(quantity, value))


def is_unrounded(quantity: Quantity) -> bool:
    return quantity.rule is None or bool(quantity.traits & _NEVER_ROUNDED)

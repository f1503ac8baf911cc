"""Rounding, cutting off and writing numbers, on exact fractions."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import floor, isqrt

ROOT_SCALE = 10**40


def square_root(value: Fraction) -> Fraction:
    if value < 0:
        raise ArithmeticError("the root of a negative number")
    return Fraction(
        isqrt(value.numerator * value.denominator * ROOT_SCALE**2), value.denominator * ROOT_SCALE
    )


def to_places(value: Fraction, places: int, cut_off: bool = False) -> Fraction:
    """Halves go away from zero, as in the books."""
    unit = Fraction(10) ** -places
    units = floor(abs(value) / unit + (0 if cut_off else Fraction(1, 2)))
    return units * unit if value >= 0 else -units * unit


def write(value: Fraction, places: int) -> str:
    units = int(to_places(value, places) * Fraction(10) ** places)
    return format(Decimal(f"{units}e{-places}"), "f")


def places_for_figures(value: Fraction, figures: int) -> int:
    return figures - 1 - (Decimal(value.numerator) / value.denominator).adjusted()


def significant_digits(text: str) -> int:
    return len(text.lstrip("-").replace(".", "").lstrip("0"))


@dataclass(frozen=True)
class Precision:
    """So many decimals, so many figures, or decimals with a least number of figures."""

    decimals: int | None = None
    figures: int | None = None

    def places(self, value: Fraction) -> int:
        wanted = [] if self.decimals is None else [self.decimals]
        if self.figures is not None:
            wanted.append(places_for_figures(value, self.figures))
        return max(wanted)

    def round(self, value: Fraction, cut_off: bool = False) -> Fraction:
        return to_places(value, self.places(value), cut_off)

    def __str__(self) -> str:
        parts = [f"{self.decimals} decimals"] if self.decimals is not None else []
        parts += [f"{self.figures} figures"] if self.figures is not None else []
        return ", at least ".join(parts)

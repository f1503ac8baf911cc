"""One number as people type it: .0407, −5,355.26, 4583/112600, 89.9%, $600 million."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from solver.engine.numbers import LOSSLESS
from solver.errors import InputError
from solver.reading import read_number
from solver.reading.numerals import parse_numeral
from solver.wording import quoted

_LONGEST = 200


class Typed(NamedTuple):
    value: Fraction
    digits: Decimal | None  # None for a fraction, which is exact
    unit: str = ""  # whatever was typed around the digits: "%", "$ million", "km"

    @property
    def places(self) -> int | None:
        return None if self.digits is None else -int(self.digits.as_tuple().exponent)

    def scaled(self, factor: Fraction) -> "Typed":
        """In another unit. A power of ten only moves the point, so the digits stay as they were typed."""
        power = len(str(factor.numerator)) - len(str(factor.denominator))
        if self.digits is None or factor != Fraction(10) ** power:
            return Typed(self.value * factor, None)
        sign, digits, exponent = self.digits.as_tuple()
        return Typed(self.value * factor, Decimal((sign, digits, int(exponent) + power)))

    def as_proportion(self) -> "Typed":
        return self.scaled(Fraction(1, 100)) if self.unit in ("%", "percent") else self


def read_typed(text: str, option: str | None = None) -> Typed:
    try:
        return _read(text.strip())
    except InputError as fault:
        raise InputError(f"In --{option}, {fault}" if option else str(fault), option) from None


def _read(text: str) -> Typed:
    if len(text) > _LONGEST:
        raise InputError(f"{quoted(text)} is not a number.")
    if parts := re.fullmatch(r"([-−+]?[\d.,]+) ?[/⁄÷] ?([\d.,]+)", text):
        top, bottom = (Fraction(read_number(part)) for part in parts.groups())
        if not bottom:
            raise InputError(f"{quoted(text)} divides by 0.")
        return Typed(top / bottom, None)
    numeral = parse_numeral(text)
    words = numeral.words if numeral else ""
    digits = read_number(text.removesuffix(words))
    if numeral and numeral.power:  # 9.5e4 has two digits, not five
        digits = LOSSLESS.scaleb(read_number(numeral.sign + numeral.digits), int(numeral.power))
    return Typed(Fraction(digits), digits, f"{numeral.symbol} {words}".strip() if numeral else "")

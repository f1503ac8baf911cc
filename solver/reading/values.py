"""Values from Python or from a workbook, as the text of cells."""

from datetime import date, datetime
from decimal import Context, Decimal, Inexact
from numbers import Rational, Real

from solver import limits
from solver.errors import InputError
from solver.reading.numerals import Exact

_TOO_LARGE = 10 ** (limits.EXPONENT + 1)


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None or type(value).__name__ in ("NAType", "NaTType"):  # pandas, without importing it
        return ""
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, float | Decimal) or (isinstance(value, Real) and not isinstance(value, Rational)):
        # str gives a float's shortest digits, and for NumPy's float32 its own shortest.
        text = str(value)
        return (
            ""
            if "nan" in text.lower()
            else Exact(text if isinstance(value, Decimal) else text.removesuffix(".0"))
        )
    if isinstance(value, int | Rational):
        return Exact(_rational_text(int(value.numerator), int(value.denominator)))
    if isinstance(value, date):
        return (
            value.isoformat(" ").removesuffix(" 00:00:00")
            if isinstance(value, datetime)
            else value.isoformat()
        )
    return str(value).strip()


def _rational_text(numerator: int, denominator: int) -> str:
    if max(abs(numerator), denominator) >= _TOO_LARGE:
        raise InputError(f"A number in the table is past the limit of {limits.DIGITS} digits.")
    if denominator == 1:
        return str(numerator)
    try:
        return str(Context(prec=500, traps=[Inexact]).divide(numerator, denominator))
    except Inexact:
        raise InputError(
            f"{numerator}/{denominator} has no exact decimal. Round it to the places you want."
        ) from None

"""The text of one number, read exactly."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from solver import limits
from solver.errors import InputError
from solver.wording import quoted

POINT, COMMA = "point", "comma"

# Not NFKC, which would turn 10² into 102.
ASCII_FORMS = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict.fromkeys("−–—‐‑‒﹣", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | {"’": "'"}
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_PARTS = re.compile(
    r"(?P<before>[^0-9]{0,12}?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,]|[ '](?=[0-9]))*+)"
    r"(?:(?:[eE]| ?[×x*] ?10(?:\^|(?=[⁰¹²³⁴-⁹⁻⁺])))(?P<power>[-+⁻⁺]?[0-9⁰¹²³⁴-⁹]++))?"
    r"(?P<after>[^0-9]{0,30})"
)
_ACCOUNTING_ZERO = re.compile(r"[$£€]\s*-|-\s*€")
_SIGNS = {"#": "", "+#": "", "-#": "-", "#-": "-", "(#)": "-"}
_FORCED_TEXT = re.compile(r"""'(.+)|="(.+)\"""")  # how exports stop a spreadsheet from reformatting
_CURRENCY_NAME = re.compile(
    r"\b(?:(?:US|AU?|CA?|NZ|HK|R|S)\$|(?:USD|EUR|GBP|CAD|AUD|CHF|INR|JPY|kr|zł|Rs)\b\.?)"
)
_UNIT_WORDS = re.compile(r" ?((?:°|[^\W\d_])(?:[^\W\d_]|[ /°.])*)$")


def _digits_pattern(mark: str, thousands: str) -> re.Pattern[str]:
    western = rf"[1-9]\d{{0,2}}([{thousands} '])\d{{3}}(?:\1\d{{3}})*"
    indian = rf"[1-9]\d?(?:{thousands}\d\d)+{thousands}\d{{3}}" if thousands == "," else "(?!)"
    return re.compile(rf"(?:\d*|{western}|{indian})(?:[{mark}]\d*)?")


_DIGITS = {POINT: _digits_pattern(".", ","), COMMA: _digits_pattern(",", ".")}
_TO_PLAIN = {POINT: str.maketrans("", "", ", '"), COMMA: str.maketrans(",", ".", ". '")}


class Exact(str):
    """The text of a value that was stored as a number. Its point is a point, whatever the file's habit."""

    __slots__ = ()


class Numeral(NamedTuple):
    """A number's text taken apart, before its decimal mark is known."""

    sign: str
    digits: str
    power: str
    symbol: str  # a currency sign or %
    words: str  # a unit typed after the number
    is_exact: bool

    def marks(self) -> list[str]:
        """The decimal marks with which it can be read."""
        return [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(self.digits)]

    def value(self, mark: str) -> Decimal:
        """Raises ValueError with the end of a sentence that says what is wrong."""
        mark = POINT if self.is_exact else mark
        if not _DIGITS[mark].fullmatch(self.digits):
            rest = f" with a decimal {mark}" if self.marks() else ""
            raise ValueError(f"is not a number{rest}")
        digits = self.digits.translate(_TO_PLAIN[mark])
        if len(digits.replace(".", "").lstrip("0")) > limits.DIGITS:
            raise ValueError(f"is past the limit of {limits.DIGITS} digits in a number")
        if len(self.power.lstrip("+-0")) <= 6:
            number = Decimal(f"{self.sign}{digits}e{self.power or 0}")
            if abs(number.adjusted()) <= limits.EXPONENT:
                return Decimal(f"{number:f}")  # 9.5e4 as 95000, which has no places
        raise ValueError(f"is past the limit of ±{limits.EXPONENT} for an exponent")


def parse_numeral(text: str) -> Numeral | None:
    if forced := _FORCED_TEXT.fullmatch(text):
        text = forced[1] or forced[2]
    if _ACCOUNTING_ZERO.fullmatch(text):
        text = text.replace("-", "0")
    parts = _PARTS.fullmatch(text if text.isascii() else text.translate(ASCII_FORMS))
    if not parts or not (dress := _read_dress(parts["before"], parts["after"])):
        return None
    sign, symbol, words = dress
    return Numeral(
        sign,
        parts["digits"],
        (parts["power"] or "").translate(_RAISED),
        symbol,
        words,
        isinstance(text, Exact),
    )


@lru_cache(maxsize=256)
def _read_dress(before: str, after: str) -> tuple[str, str, str] | None:
    """The sign, symbol and unit words that surround the digits, or None if they make no sense."""
    if "#" in before + after:
        return None
    frame = f"{before}#{after}"
    symbols = _CURRENCY_NAME.findall(frame)
    frame = _CURRENCY_NAME.sub("", frame)
    symbols += filter(is_symbol, frame)
    frame = "".join(letter for letter in frame if not is_symbol(letter)).strip()
    unit = _UNIT_WORDS.search(frame)
    sign = _SIGNS.get((frame[: unit.start()] if unit else frame).replace(" ", ""))
    if sign is None or len(symbols) > 1:
        return None
    return sign, "".join(symbols), unit[1] if unit else ""


def is_symbol(letter: str) -> bool:
    return letter == "%" or unicodedata.category(letter) == "Sc"


def check_decimal_option(decimal: str | None) -> None:
    if decimal not in (None, POINT, COMMA):
        raise InputError(f"--decimal is point or comma, not {quoted(decimal)}.", option="decimal")


def read_number(text: str, decimal: str | None = None) -> Decimal:
    """One number as typed, with its places. Unless told, "1,861" is 1861 and "0,125" a decimal."""
    check_decimal_option(decimal)
    numeral = parse_numeral(text.strip())
    if not numeral or numeral.words:
        raise InputError(f"{quoted(text)} is not a number.")
    try:
        return numeral.value(decimal or next(iter(numeral.marks()), POINT))
    except ValueError as fault:
        raise InputError(f"{quoted(text)} {fault}.") from None

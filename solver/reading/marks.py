"""Which decimal mark each column uses.

A cell such as 2,5 settles it. Only 1,234 and 1.234 can be read both ways. A column that has nothing
else follows the table's other columns, and failing those, the kind of file.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

from solver.errors import quoted
from solver.reading.numerals import COMMA, POINT, Exact, parse_numeral

_TWO_WAYS = re.compile(r"[^\d.,]*[1-9]\d{0,2}[.,]\d{3}[^\d.,]*")
_SILENT = re.compile(rf"[^.,]*|{_TWO_WAYS.pattern}")
_HUNDREDS = re.compile(r"[^\d.,]*[1-9]\d\d[^\d.,]*")
_ENGLISH_SCALE = re.compile(r"[$£] ?\d+,000")
_VOTES = 50


class Mark(NamedTuple):
    name: str = POINT
    note: str = ""  # where a likely reading was taken
    doubt: str = ""  # where no reading is likely: the refusal, should the column be used


def choose_marks(
    headings: Sequence[str], columns: Sequence[Sequence[str]], separator: str, decimal: str | None
) -> list[Mark]:
    if decimal:
        return [Mark(decimal)] * len(columns)
    typed = [_typed_with_marks(column) for column in columns]
    shown = [_mark_shown(cells) for cells in typed]
    in_table = set(filter(None, shown))
    english = any(map(_ENGLISH_SCALE.search, headings))
    return [
        Mark(own) if own else _likely_mark(heading, cells, in_table, separator, english)
        for heading, cells, own in zip(headings, typed, shown, strict=True)
    ]


def _typed_with_marks(column: Sequence[str]) -> Sequence[str]:
    """The cells that were typed as text, or none if the column has no mark to decide."""
    text = "".join(column)
    if "." not in text and "," not in text:
        return ()
    if Exact in set(map(type, column)):
        return [cell for cell in column if not isinstance(cell, Exact)]
    return column


def _mark_shown(cells: Sequence[str]) -> str | None:
    """The mark of most cells that can be read in only one way. The others are then reported as typos."""
    numerals = map(parse_numeral, islice(filterfalse(_SILENT.fullmatch, cells), _VOTES))
    readings = [numeral.marks() for numeral in numerals if numeral]
    votes = Counter(marks[0] for marks in readings if len(marks) == 1)
    if not votes:
        return None
    # One slip, as in 4.280, 4,08, 4.420, must not make thousands of all the rest.
    winner = max((POINT, COMMA), key=votes.__getitem__)
    if votes[winner] == 1:
        other, sign = (COMMA, ",") if winner == POINT else (POINT, ".")
        rest = [cell for cell in islice(filter(_TWO_WAYS.fullmatch, cells), _VOTES) if sign in cell]
        witness = next(filterfalse(_SILENT.fullmatch, cells))
        if len(rest) > 1 and re.fullmatch(r"\D*\d{1,2}[.,]\d+\D*", witness):
            return other
    return winner


def _likely_mark(
    heading: str, cells: Sequence[str], in_table: set[str], separator: str, english: bool
) -> Mark:
    example = next((cell for cell in filter(_TWO_WAYS.fullmatch, cells) if parse_numeral(cell)), "")
    if not example:
        return Mark()
    written = COMMA if "," in example else POINT
    # 950 beside 1.200 suggests thousands, and so does money.
    like_thousands = "€" in example or any(map(_HUNDREDS.fullmatch, cells))
    where = f"In column {quoted(heading)}, {quoted(example)}"
    doubt = Mark(
        doubt=f"{where} may have a decimal {written} or a thousands separator. "
        "Say which mark is the decimal one with --decimal point or --decimal comma."
    )

    def read_with(mark: str) -> Mark:
        meaning = f"a decimal {mark}" if mark == written else "a thousands separator"
        other = COMMA if mark == POINT else POINT
        return Mark(mark, note=f"{where} is read as having {meaning}; --decimal {other} changes that.")

    if len(in_table) > 1:
        return doubt
    if in_table == {written}:
        return Mark(written)
    if written == POINT:
        if in_table:
            return read_with(COMMA) if separator != "," else doubt
        # Semicolons come from countries where a point separates thousands.
        return (
            doubt if separator != "," and (like_thousands or (separator == ";" and not english)) else Mark()
        )
    if in_table or "$" in example or "£" in example:
        return Mark()
    if separator == ";":
        return doubt if like_thousands else read_with(COMMA)
    return Mark() if like_thousands or separator == "," else read_with(POINT)

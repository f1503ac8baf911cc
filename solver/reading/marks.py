"""Which decimal mark each column uses.

A cell such as 2,5 settles it. Only 1,234 and 1.234 can be read both ways. A column that has nothing
else follows the table's other columns, and failing those, the kind of file.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

from solver.reading.numerals import COMMA, POINT, Exact, parse_numeral
from solver.wording import quoted

_SIGN = {POINT: ".", COMMA: ","}
_OTHER = {POINT: COMMA, COMMA: POINT}
_TWO_WAYS = re.compile(r"[^\d.,]*+[1-9]\d{0,2}[.,]\d{3}[^\d.,]*+")
_SILENT = re.compile(rf"[^.,]*+|{_TWO_WAYS.pattern}")
_HUNDREDS = re.compile(r"[^\d.,]*+[1-9]\d\d[^\d.,]*+")
_UNDER_TEN = re.compile(r"[^\d.,]*+\d[.,].*")
_MARKED = re.compile(r"[.,]\d")
_SMALL_OR_TWO_WAYS = re.compile(rf"[^\d.,]*+\d{{0,2}}[.,]\d++[^\d.,]*+|{_TWO_WAYS.pattern}")
_ENGLISH_SCALE = re.compile(r"[$£] ?\d{1,3},000")
_VOTES = 50


class Mark(NamedTuple):
    name: str = POINT
    note: str = ""  # where a likely reading was taken
    doubtful_cell: str = ""  # where none is likely: the column is refused, should it be used
    doubt: str = ""


def choose_marks(
    headings: Sequence[str], columns: Sequence[Sequence[str]], separator: str, decimal: str | None
) -> list[Mark]:
    if decimal:
        return [Mark(decimal)] * len(columns)
    typed = [_typed_with_marks(column) for column in columns]
    shown = [_mark_shown(cells) for cells in typed]
    in_table = set(filter(None, shown))
    # Semicolons come from countries that write 1.000,5, but a heading with $1,000 in it does not.
    points_are_usual = separator != ";" or any(map(_ENGLISH_SCALE.search, headings))
    return [
        _mixture(cells)
        or (Mark(own) if own else _likely_mark(heading, cells, in_table, separator, points_are_usual))
        for heading, cells, own in zip(headings, typed, shown, strict=True)
    ]


def _typed_with_marks(column: Sequence[str]) -> Sequence[str]:
    """The cells that were typed as text, or none if the column has no mark to decide."""
    text = "".join(column)
    if "." not in text and "," not in text:
        return ()
    return [cell for cell in column if not isinstance(cell, Exact)]


def _mark_shown(cells: Sequence[str]) -> str | None:
    """The mark of most cells that can be read in only one way. The others are then reported as typos."""
    numerals = map(parse_numeral, islice(filterfalse(_SILENT.fullmatch, cells), _VOTES))
    readings = [numeral.marks() for numeral in numerals if numeral]
    votes = Counter(marks[0] for marks in readings if len(marks) == 1)
    return max((POINT, COMMA), key=votes.__getitem__) if votes else None


def _mixture(cells: Sequence[str]) -> Mark | None:
    """Doubt about 4.280, 4,080, 4.420, where one slip of the finger would be read as thousands."""
    text = "".join(cells)
    if "." not in text or "," not in text or any(map(_HUNDREDS.fullmatch, cells)):
        return None
    numbers = list(filter(_MARKED.search, cells))
    marked = {mark: [cell for cell in numbers if sign in cell] for mark, sign in _SIGN.items()}
    if not all(marked.values()) or not all(map(_SMALL_OR_TWO_WAYS.fullmatch, numbers)):
        return None
    rare = min((COMMA, POINT), key=lambda mark: len(marked[mark]))
    return _doubt(
        marked[rare][0], f"has a {rare} where other cells have a {_OTHER[rare]}. Correct it, or say"
    )


def _doubt(cell: str, cause: str) -> Mark:
    advice = "which mark is the decimal one with --decimal point or --decimal comma"
    return Mark(doubtful_cell=cell, doubt=f"{cause} {advice}")


def _likely_mark(
    heading: str, cells: Sequence[str], in_table: set[str], separator: str, points_are_usual: bool
) -> Mark:
    example = next(filter(parse_numeral, filter(_TWO_WAYS.fullmatch, cells)), "")
    written = COMMA if "," in example else POINT
    if not example or in_table == {written}:
        return Mark(written)
    if written == POINT and separator == "," and not in_table:
        return Mark(POINT)
    doubt = _doubt(example, f"may have a decimal {written} or a thousands separator. Say")
    if len(in_table) > 1:
        return doubt

    def noted(mark: str) -> Mark:
        meaning = f"a decimal {mark}" if mark == written else "a thousands separator"
        where = f"In column {quoted(heading)}, {quoted(example)}"
        return Mark(mark, note=f"{where} is read as having {meaning}; --decimal {_OTHER[mark]} changes that.")

    # 950 beside 1.200 suggests thousands, and so does money, which seldom has three places.
    like_thousands = "€" in example or (
        any(map(_HUNDREDS.fullmatch, cells)) and any(map(_UNDER_TEN.fullmatch, cells))
    )
    if written == POINT:
        if in_table:
            return doubt if separator == "," else noted(COMMA)
        return Mark(POINT) if points_are_usual and not like_thousands else doubt
    if in_table or "$" in example or "£" in example:
        return Mark(POINT)
    if separator == ";":
        return doubt if like_thousands else noted(COMMA)
    return Mark(POINT) if like_thousands or separator == "," else noted(POINT)

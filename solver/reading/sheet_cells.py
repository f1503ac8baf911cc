"""What a workbook's cell shows, and what its formula says about its row."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from solver.reading.grid import ColumnSummary, RowSummary, column_index
from solver.reading.numerals import Exact, is_symbol
from solver.reading.values import cell_text

Place = tuple[int, int]  # a line from 1, and a column from 0

_FORMAT_TAG = re.compile(r"\[(?:\$([^\]-]*))?[^\]]*\]|[_*].")
_FORMAT_LITERAL = re.compile(r'"[^"]*"|\\.')
_REFERENCE = re.compile(r"(?<![\w!:$])\$?([A-Z]{1,3})\$?(\d{1,7})(?::\$?([A-Z]{1,3})\$?(\d{1,7}))?(?![\w(])")
_TABLE_TOTAL = re.compile(r"=(?:SUBTOTAL\(\d+, ?|(?:SUM|AVERAGE)\()\w*\[[^\[\]@]+\]\)")


class _Format(NamedTuple):
    places: int
    symbol: str
    scale: int  # the power of ten by which the cell shows more than it holds


def shown_text(cell: Any) -> str:
    """The cell's whole value, with the places, currency sign or percent that its format shows."""
    value = cell.value
    if cell.data_type == "f":
        return str(getattr(value, "text", value) or "=ARRAY")
    if isinstance(value, date) and "d" not in _FORMAT_TAG.sub("", cell.number_format).lower():
        return f"{value.year}-{value.month:02}-01"
    if type(value) not in (int, float):
        return cell_text(value)
    shown = _read_format(cell.number_format)
    # Spreadsheets work to 15 digits. The rest is binary noise, as in 0.30000000000000004.
    digits = str(value) if isinstance(value, int) else f"{value:.15g}"
    if shown.places or shown.scale:
        number = Decimal(digits).scaleb(shown.scale)
        whole, _, fraction = f"{number:f}".partition(".")
        digits = f"{whole}.{fraction.ljust(shown.places, '0')}".removesuffix(".")
    return Exact(digits + "%" if shown.symbol == "%" else shown.symbol + digits)


@lru_cache(maxsize=256)
def _read_format(number_format: str) -> _Format:
    positive = _FORMAT_TAG.sub(lambda tag: f'"{tag[1] or ""}"', number_format).split(";")[0]
    code = _FORMAT_LITERAL.sub("", positive)
    zeros = re.search(r"\.(0+)", code)
    places = len(zeros[1]) if zeros and "E" not in code.upper() else 0
    return _Format(places, next(filter(is_symbol, positive), ""), 2 if "%" in code else 0)


def summary_cells(formulas: Mapping[Place, str]) -> dict[Place, type[Exact]]:
    """The formulas that sum up their own column or their own row."""
    found: dict[Place, type[Exact]] = {}
    for (line, column), formula in formulas.items():
        areas = [
            (
                range(int(top), int(bottom or top) + 1),
                range(column_index(left), column_index(right or left) + 1),
            )
            for left, top, right, bottom in _REFERENCE.findall(formula)
        ]
        # A mean is often a total divided by the count.
        sources = {found.get((down.start, across.start)) for down, across in areas}
        if _TABLE_TOTAL.fullmatch(formula) or _sums_up(areas, line, column):
            found[line, column] = ColumnSummary
        elif _sums_up([(across, down) for down, across in areas], column, line):
            found[line, column] = RowSummary
        elif len(sources) == 1 and (kind := sources.pop()):
            found[line, column] = kind
    return found


def _sums_up(areas: list[tuple[range, range]], place: int, lane: int) -> bool:
    """Each area is its places and its lanes: for a total under a column, its rows and its columns."""
    if any(place in places for places, _ in areas):
        return False
    own = [places for places, lanes in areas if lane in lanes]
    # A series such as =A2+1 or =A2+A3 uses its own column too, but only a cell or two of it.
    return any(len(places) > 1 for places in own) or len(own) > 2

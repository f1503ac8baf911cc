"""Which row of a grid heads the table, and what its headings are."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from solver.reading.cells import SAMPLE_ROWS, cells_at, filled, is_missing, is_number, is_scale, is_text
from solver.reading.grid import Grid, Row
from solver.reading.headings import is_unit, split_heading, tidy
from solver.reading.labels import is_note
from solver.reading.times import is_time, is_year

_SHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")


class Header(NamedTuple):
    headings: list[str]  # empty if the table has none
    top: int  # the row of the grid where the table starts
    start: int  # and where its data starts


def find_header(grid: Grid, numeric: Sequence[int]) -> Header:
    index = _header_row(grid, numeric)
    if index is None:
        start = next((i for i, row in enumerate(grid.rows) if _count_values(row, numeric)), 0)
        return Header([], start, start)
    header = _with_row_above(grid, index, numeric)
    if header.start + 1 < len(grid.rows) and _is_units(units := grid.rows[header.start]):
        return Header(_with_units(header.headings, units), header.top, header.start + 1)
    return header


def is_header(row: Row, numeric: Sequence[int]) -> bool:
    """Whether a row has words where the data has numbers."""
    over_numbers = cells_at(row, numeric)
    words = [cell for cell in over_numbers if _is_heading(cell)]
    is_comment = is_note(row[0]) and len(filled(row)) < len(numeric)
    is_dated = len(numeric) == 1 and any(map(is_time, row[: numeric[0]]))
    return 2 * len(words) >= len(numeric) and not (
        any(map(_is_value, over_numbers)) or is_comment or is_dated
    )


def is_data(row: Row, numeric: Sequence[int]) -> bool:
    return 2 * _count_values(row, numeric) > len(numeric)


def _is_heading(cell: str) -> bool:
    return is_scale(cell) or (is_text(cell) and not _SHEET_ERROR.fullmatch(cell))


def _is_value(cell: str) -> bool:
    return is_number(cell) and not is_scale(cell)


def _count_values(row: Row, numeric: Sequence[int]) -> int:
    is_remark = is_note(row[0]) or (row[0].endswith(":") and len(filled(row)) == 2 and 0 in numeric)
    return 0 if is_remark else sum(map(_is_value, cells_at(row, numeric)))


def _header_row(grid: Grid, numeric: Sequence[int]) -> int | None:
    """The row of words that is nearest above the numbers."""
    rows = grid.rows[:SAMPLE_ROWS]
    first = next((index for index, row in enumerate(rows) if is_data(row, numeric)), None)
    if first is None:
        return max(range(min(len(rows), 10)), key=lambda index: len(filled(rows[index])))
    if (index := _header_below_details(grid, first, numeric)) is not None:
        return index
    if _heads_with_years(rows[first:], numeric):
        return first
    for index in reversed(range(first)):
        row = rows[index]
        is_title = len(filled(row)) == 1 and row[0] and len(filled(rows[first])) > 1
        if (is_header(row, numeric) and not is_title) or _leaves_out_row_numbers(row, rows[first]):
            return index
    return None


def _header_below_details(grid: Grid, first: int, numeric: Sequence[int]) -> int | None:
    """Details such as "Year, 2020" look like data, but a blank row or a colon sets them apart."""
    for index in range(first + 1, min((len(grid.rows) + 1) // 2, 12)):
        above = filled(grid.rows[index - 1])
        if len(above) > 2 or not is_text(above[0]):
            return None
        is_apart = grid.follows_gap(index) or above[0].endswith(":")
        if is_apart and len(filled(grid.rows[index])) > 1 and is_header(grid.rows[index], numeric):
            return index
    return None


def _leaves_out_row_numbers(row: Row, data: Row) -> bool:
    """As in R, where "group" "y" heads row numbers, labels and numbers."""
    return 1 < len(row) == len(data) - 1 and all(map(is_text, row)) and is_number(data[0])


def _heads_with_years(rows: Sequence[Row], numeric: Sequence[int]) -> bool:
    """As "Country, 2019, 2020" does, over numbers that are not years."""
    columns = [column for column in numeric if is_number(cells_at(rows[0], [column])[0])]
    years = cells_at(rows[0], columns)
    return (
        len(years) > 1
        and all(map(is_year, years))
        and all(abs(int(a) - int(b)) in (1, 5, 10) for a, b in pairwise(years))
        and not any(is_year(cell) for row in rows[1:] for cell in cells_at(row, columns))
    )


def _with_row_above(grid: Grid, index: int, numeric: Sequence[int]) -> Header:
    """The row above may be a title, names of groups, the start of the headings, or the true header."""
    lower = [tidy(cell) for cell in grid.rows[index]]
    if index == 0 or grid.follows_gap(index) or _is_title(grid.rows[index - 1]):
        return Header(lower, index, index + 1)
    pairs = list(zip_longest(map(tidy, grid.rows[index - 1]), lower, fillvalue=""))
    upper = [above for above, _ in pairs]
    if not all(above for above, below in pairs if below):
        return Header(_with_groups(pairs), index - 1, index + 1)
    if _is_units(lower):
        return Header(_with_units(upper, lower), index - 1, index + 1)
    if all(_runs_on(above, below) for above, below in pairs) or any(map(_is_bracketed, lower)):
        return Header([f"{above} {below}".strip() for above, below in pairs], index - 1, index + 1)
    if len(numeric) == 1:  # one word in the only numeric column is more likely a fault in the first row
        return Header(upper, index - 1, index)
    return Header(lower, index, index + 1)


def _is_title(row: Row) -> bool:
    names = [split_heading(cell)[0] for cell in filled(row)]
    is_prose = any(
        ":" in name or len(name.split()) > 4 or is_number(name.split()[-1]) for name in names if name
    )
    return len(names) < 2 or is_prose or is_note(row[0])


def _with_groups(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """A row of group names matters only where a heading is blank or repeated without it."""
    counts = Counter(below for _, below in pairs)
    headings, group = [], ""
    for above, below in pairs:
        group = above or group
        headings.append(f"{group} {below}".strip() if below and counts[below] > 1 else below or above)
    return headings


def _is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("()", "[]") and not _is_value(cell)


def _unit_in(cell: str) -> str:
    return cell[1:-1] if _is_bracketed(cell) else cell if is_unit(cell) and not is_number(cell) else ""


def _is_units(row: Row) -> bool:
    return any(cell == "-" or _unit_in(cell) for cell in row) and all(
        is_missing(cell) or _unit_in(cell) for cell in row
    )


def _with_units(headings: Sequence[str], units: Row) -> list[str]:
    return [
        f"{heading} ({unit})" if heading and unit and not split_heading(heading)[1] else heading
        for heading, unit in zip_longest(headings, map(_unit_in, units), fillvalue="")
    ]


def _runs_on(above: str, below: str) -> bool:
    is_rest = not below or bool(_unit_in(below)) or (len(below) > 2 and below[0].islower())
    return is_rest and not above[:1].islower() and len(above.split()) <= 2

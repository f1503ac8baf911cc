"""Finding the table in a grid: its headings, its rows, and the titles and notes around it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from solver.errors import InputError, quoted
from solver.reading.cells import filled, is_missing, is_number, is_text
from solver.reading.grid import Grid, Row
from solver.reading.headings import is_unit, split_heading, tidy
from solver.reading.labels import is_note, summary_label
from solver.reading.times import is_time

_SAMPLE_ROWS = 200
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass
class Body:
    """The table's cells, while the later stages still trim them."""

    headings: list[str]  # "" where a column has none
    columns: list[Sequence[str]]
    numeric: list[int]  # the columns that look numeric
    formula_rows: set[int] = field(default_factory=set)  # rows, from 0, that a formula marks as summaries
    notes: list[str] = field(default_factory=list)

    def row(self, index: int) -> Row:
        return [column[index] for column in self.columns]


def find_body(grid: Grid) -> Body:
    numeric = numeric_columns(grid.rows[:_SAMPLE_ROWS])
    header = find_header(grid, numeric)
    start = _first_without_header(grid, numeric) if header is None else header + 1
    end = _end_of_data(grid, start, numeric)
    rows = grid.rows[start:end]
    headings, top = ([], start) if header is None else _read_headings(grid, header)
    if headings and _lacks_label_heading(grid, headings, rows):
        headings.insert(0, "")
    if grid.separator:
        _check_widths(rows, len(headings) or _usual_width(rows), grid.separator)
    columns: list[Sequence[str]] = list(zip_longest(*rows, fillvalue=""))
    columns += [("",) * len(rows)] * (len(headings) - len(columns))
    headings += [""] * (len(columns) - len(headings))
    formula_rows = (
        {i for i, line in enumerate(grid.lines[start:end]) if line in grid.summary_lines}
        if grid.summary_lines
        else set()
    )
    notes = _notes(grid.rows[:top], grid.rows[end:], has_header=header is not None)
    return Body(
        headings, columns, [column for column in numeric if column < len(columns)], formula_rows, notes
    )


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    """The columns with a number in at least half of the rows that have one anywhere."""
    places = [[column for column, cell in enumerate(row) if cell and is_number(cell)] for row in rows]
    places = [columns for columns in places if columns]
    counts = Counter(column for columns in places for column in columns)
    return sorted(column for column, count in counts.items() if 2 * count >= len(places))


def cells_at(row: Row, columns: Sequence[int]) -> list[str]:
    return [row[column] if column < len(row) else "" for column in columns]


def find_header(grid: Grid, numeric: Sequence[int]) -> int | None:
    """The row of words that is nearest above the numbers."""
    rows = grid.rows[:_SAMPLE_ROWS]
    first = next((index for index, row in enumerate(rows) if _is_data(row, numeric)), None)
    if first is None:
        return max(range(min(len(rows), 10)), key=lambda index: len(filled(rows[index])))
    # Details such as "Year, 2020" can come before the table. A blank row then sets them apart.
    for index in range(first + 1, min(len(rows) - 1, 12)):
        if _is_data(rows[index - 1], numeric) and not _is_detail(rows[index - 1]):
            break
        if grid.follows_gap(index) and is_header(rows[index], numeric) and 2 * index < len(rows):
            return index
    if _heads_with_years(rows[first:], numeric):
        return first
    is_one_column = len(filled(rows[first])) == 1 and len(numeric) == 1
    nearest_first = range(first - 1, -1, -1)
    return next(
        (
            i
            for i in nearest_first
            if is_header(rows[i], numeric, is_one_column) or _names_last(rows[i], rows[first])
        ),
        None,
    )


def is_header(row: Row, numeric: Sequence[int], is_one_column: bool = False) -> bool:
    over_numbers = cells_at(row, numeric)
    words = [cell for cell in over_numbers if is_text(cell)]
    is_wide = len(filled(row)) > 1 or is_one_column or not row[0]
    is_comment = is_note(row[0]) and len(filled(row)) < len(numeric)
    return (
        is_wide
        and 2 * len(words) >= len(numeric)
        and not any(map(is_number, over_numbers))
        and not is_comment
    )


def _names_last(row: Row, data: Row) -> bool:
    """As in R, where "group" "y" heads row numbers, labels and numbers."""
    return 1 < len(row) == len(data) - 1 and all(map(is_text, row)) and is_number(data[0])


def _is_data(row: Row, numeric: Sequence[int]) -> bool:
    is_remark = is_note(row[0]) or row[0].endswith(":")
    return not is_remark and 2 * sum(map(is_number, cells_at(row, numeric))) > len(numeric)


def _is_detail(row: Row) -> bool:
    return len(filled(row)) == 2 and is_text(filled(row)[0])


def _heads_with_years(rows: Sequence[Row], numeric: Sequence[int]) -> bool:
    """As "Country, 2019, 2020" does, over numbers that are not years."""
    years = [column for column in numeric if is_number(cells_at(rows[0], [column])[0])]
    below = [cell for row in rows[1:] for cell in cells_at(row, years)]
    return (
        len(years) > 1
        and all(map(_YEAR.fullmatch, cells_at(rows[0], years)))
        and len(filled(rows[0])) >= len(years)
        and not any(map(_YEAR.fullmatch, below))
        and all(
            abs(int(a) - int(b)) in (1, 5, 10)
            for a, b in zip(cells_at(rows[0], years), cells_at(rows[0], years[1:]), strict=False)
        )
    )


def _first_without_header(grid: Grid, numeric: Sequence[int]) -> int:
    """Rows of data start at the first number that is no part of a title or a remark."""
    for index, row in enumerate(grid.rows):
        if any(map(is_number, cells_at(row, numeric))) and not is_note(row[0]) and not row[0].endswith(":"):
            return index
    return 0


def _read_headings(grid: Grid, header: int) -> tuple[list[str], int]:
    """The headings and the row where they start. They take two rows if the second has units or runs on."""
    lower = [tidy(cell) for cell in grid.rows[header]]
    lower[0] = lower[0].removeprefix("# ") if is_note(lower[0]) else lower[0]
    if header == 0 or grid.follows_gap(header) or len(filled(grid.rows[header - 1])) < 2:
        return lower, header
    pairs = list(zip_longest(map(tidy, grid.rows[header - 1]), lower, fillvalue=""))
    if not all(above for above, below in pairs if below):
        return _with_groups(pairs), header
    if all(is_missing(below) or _unit_in(below) for _, below in pairs):
        return [_with_unit(above, _unit_in(below)) for above, below in pairs], header - 1
    if all(_runs_on(above, below) for above, below in pairs):
        return [f"{above} {below}".strip() for above, below in pairs], header - 1
    return lower, header


def _with_groups(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """A row of group names matters only where a heading is blank or repeated without it."""
    counts = Counter(below for _, below in pairs)
    headings, group = [], ""
    for above, below in pairs:
        group = above or group
        headings.append(f"{group} {below}".strip() if below and counts[below] > 1 else below or above)
    return headings


def _unit_in(cell: str) -> str:
    return cell[1:-1] if cell[:1] + cell[-1:] in ("()", "[]") else cell if is_unit(cell) else ""


def _with_unit(heading: str, unit: str) -> str:
    return f"{heading} ({unit})" if unit and not split_heading(heading)[1] else heading


def _runs_on(above: str, below: str) -> bool:
    is_rest = not below or bool(_unit_in(below)) or (len(below) > 2 and below[0].islower())
    return is_rest and not above[:1].islower() and len(above.split()) <= 2 and ":" not in above


def _lacks_label_heading(grid: Grid, headings: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether each row starts with a label or a row number for which the header has no cell."""
    rows = rows[:_SAMPLE_ROWS]
    if not rows or any(len(row) != len(headings) + 1 for row in rows) or not any(row[-1] for row in rows):
        return False
    labels = [row[0] for row in rows]
    # Under "x,y" the rows 1,2,5 and 2,3,7 are as likely to have decimal commas.
    is_counted = grid.separator != "," and labels == [str(number + 1) for number in range(len(rows))]
    return bool(grid.separator) and (grid.quoted_labels or is_counted or all(map(is_text, labels)))


def _usual_width(rows: Sequence[Row]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=counts.__getitem__, default=0)


def _check_widths(rows: Sequence[Row], width: int, separator: str) -> None:
    """A cell too many is most often a number or a name that its own comma has cut in two."""
    if max(map(len, rows), default=0) <= width:
        return
    for number, row in enumerate(rows, 1):
        if any(row[width:]) and not is_note(row[0]) and not summary_label(row[0]):
            advice = (
                "Put quotation marks round a cell with a comma in it"
                if separator == ","
                else "Give each column a heading"
            )
            raise InputError(
                f"Row {number}, {quoted(separator.join(row))}, has {len(row)} cells, "
                f"but the table has {width} column{'s' * (width != 1)}. {advice}, or choose the cells with --range."
            )


def _end_of_data(grid: Grid, start: int, numeric: Sequence[int]) -> int:
    end = len(grid.rows)
    while numeric and end > start + 1 and _is_footnote(grid, end - 1, numeric):
        end -= 1
    return end


def _is_footnote(grid: Grid, index: int, numeric: Sequence[int]) -> bool:
    row = grid.rows[index]
    first, *others = filled(row)
    if is_note(first):
        return True
    if not is_text(first) or is_time(first) or summary_label(first):
        return False
    is_sentence = len(first.split()) > 2
    if any(map(is_number, cells_at(row, numeric))):
        return is_sentence and row.index(first) in numeric  # its own comma has cut it before a year
    # One word straight under the data is more likely a label with no values, or a typo.
    return (
        grid.follows_gap(index)
        or is_sentence
        or (not others and (" " in first or _is_footnote_above(grid, index)))
    )


def _is_footnote_above(grid: Grid, index: int) -> bool:
    return not any(map(is_number, grid.rows[index - 1]))


def _notes(above: Sequence[Row], below: Sequence[Row], has_header: bool) -> list[str]:
    notes = []
    if not has_header:
        notes.append("The table has no headings, so its first row is read as data.")
    # A plain title needs no mention. What could have been headings or data does.
    doubtful = [row for row in above if not has_header or len(filled(row)) > 1 or is_number(filled(row)[0])]
    for place, rows in (("above", doubtful), ("below", below)):
        if rows:
            more = f" and {len(rows) - 1} more line{'s' * (len(rows) > 2)}" if rows[1:] else ""
            notes.append(
                f"The text {place} the table is not read as data: {quoted(' '.join(filled(rows[0])))}{more}."
            )
    return notes

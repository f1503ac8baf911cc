"""Finding the table in a grid, among the titles and notes around it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from solver.errors import InputError
from solver.reading.cells import SAMPLE_ROWS, all_plain, cells_at, filled, is_number, is_text, numeric_columns
from solver.reading.grid import Grid, Row
from solver.reading.header import find_header, is_data, is_header
from solver.reading.labels import is_note, summary_label
from solver.reading.times import is_time, is_year
from solver.wording import counted, quoted


@dataclass
class Body:
    """The table's cells, while the later stages still trim them."""

    headings: list[str]  # "" where a column has none
    columns: list[Sequence[str]]
    numeric: list[int]  # the columns that look numeric
    notes: list[str] = field(default_factory=list)

    @property
    def height(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    def row(self, index: int) -> Row:
        return [column[index] for column in self.columns]


def find_body(grid: Grid) -> Body:
    numeric = numeric_columns(grid.rows)
    headings, top, start = find_header(grid, numeric)
    end = _end_of_data(grid, start, numeric)
    _check_one_table(grid, range(start, end), numeric)
    rows = grid.rows[start:end]
    notes = [*grid.notes, *_notes(grid.rows[:top], grid.rows[end:], has_header=bool(headings))]
    if grid.separator:
        if headings and _lacks_label_heading(grid, headings, rows):
            headings = ["", *headings]
        _check_widths(rows, len(headings) or _usual_width(rows), grid.separator)
    columns: list[Sequence[str]] = list(zip_longest(*rows, fillvalue=""))
    columns += [("",) * len(rows)] * (len(headings) - len(columns))
    headings += [""] * (len(columns) - len(headings))
    return Body(headings, columns, [column for column in numeric if column < len(columns)], notes)


def _check_one_table(grid: Grid, data: range, numeric: Sequence[int]) -> None:
    """New headings after a blank row or a title start another table. Without either, they mark a new page."""
    rows, lines = grid.rows, grid.lines
    for index in [i for i in data[1:-1] if lines[i] - lines[i - 1] > 1 or len(rows[i - 1]) == 1]:
        row = rows[index]
        if all_plain(row) or len(filled(row)) < 2 or len(numeric) < 2:
            continue
        if (
            is_header(row, numeric)
            and is_data(grid.rows[index + 1], numeric)
            and not summary_label(filled(row)[0])
        ):
            raise InputError(
                f"A second table starts at line {grid.lines[index]}, {quoted(' '.join(filled(row)))}. "
                "Choose one table with --range, or delete that line to join them.",
                option="range",
            )


def _lacks_label_heading(grid: Grid, headings: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether each row starts with a label or a row number for which the header has no cell."""
    rows = rows[:SAMPLE_ROWS]
    if not any(row[-1] for row in rows) or any(len(row) != len(headings) + 1 for row in rows):
        return False
    labels = [row[0] for row in rows]
    # Under "x,y" the rows 1,2,5 and 2,3,7 are as likely to have decimal commas.
    is_counted = labels == [str(number + 1) for number in range(len(rows))]
    return grid.quoted_labels or (grid.separator != "," and (is_counted or all(map(is_text, labels))))


def _usual_width(rows: Sequence[Row]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=counts.__getitem__, default=0)


def _check_widths(rows: Sequence[Row], width: int, separator: str) -> None:
    """A cell too many is most often a number or a name that its own comma has cut in two."""
    if max(map(len, rows), default=0) <= width:
        return
    advice = (
        "Put quotation marks round a cell with a comma in it" if separator == "," else "Head every column"
    )
    for number, row in enumerate(rows, 1):
        if any(row[width:]) and not (is_note(row[0]) or summary_label(row[0]) or summary_label(row[-1])):
            raise InputError(
                f"Row {number}, {quoted(separator.join(row))}, has {len(row)} cells where "
                f"the table has {width}. {advice}, or choose the cells with --range."
            )


def _end_of_data(grid: Grid, start: int, numeric: Sequence[int]) -> int:
    end = len(grid.rows)
    if not numeric:
        return end
    last = next((i for i in reversed(range(start, end)) if is_data(grid.rows[i], numeric)), start)
    gap = next(filter(grid.follows_gap, range(last + 1, end)), end)
    while end > start + 1 and _is_footnote(grid.rows[end - 1], grid.rows[end - 2], numeric, end > gap):
        end -= 1
    return end


def _is_footnote(row: Row, above: Row, numeric: Sequence[int], is_apart: bool) -> bool:
    first, *others = filled(row)
    if is_note(first):
        return True
    if not any(map(str.isalpha, first)) or not is_text(first) or is_time(first) or summary_label(first):
        return False
    if is_apart:
        return True
    is_sentence = len(first.split()) > 2
    if any(map(is_number, cells_at(row, numeric))):  # unless its own comma has cut it before a year
        return is_sentence and row.index(first) in numeric and all(map(is_year, others))
    # One word straight under the data is more likely a label with no values, or a typo.
    return is_sentence or (not others and (" " in first or not any(map(is_number, above))))


def _notes(above: Sequence[Row], below: Sequence[Row], has_header: bool) -> list[str]:
    notes = [] if has_header else ["The table has no headings, so its first row is read as data."]
    # A plain title needs no mention. What could have been headings or data does.
    doubtful = [row for row in above if not has_header or len(filled(row)) > 1 or is_number(filled(row)[0])]
    for place, rows in (("above", doubtful), ("below", below)):
        if rows:
            more = f" and {counted(len(rows) - 1, 'more line')}" if rows[1:] else ""
            first = quoted(" ".join(filled(rows[0])))
            notes.append(f"The text {place} the table is not read as data: {first}{more}.")
    return notes

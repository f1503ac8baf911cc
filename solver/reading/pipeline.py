"""The stages of reading, in order.

bytes → grid of cell text → less side notes → turned upright → headings and body
      → decimal marks → less summary rows → fields
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from solver import limits
from solver.errors import InputError
from solver.reading.cells import SAMPLE_ROWS, numeric_columns
from solver.reading.columns import stacked, variable_columns
from solver.reading.field import Field
from solver.reading.files import decode
from solver.reading.grid import Grid, Row, crop
from solver.reading.headings import tidy
from solver.reading.layout import Body, find_body
from solver.reading.margins import without_side_notes
from solver.reading.marks import choose_marks
from solver.reading.numerals import check_decimal_option
from solver.reading.sideways import turned_upright
from solver.reading.sizes import check_bytes, check_cells, check_rows
from solver.reading.summaries import find_extra_rows, unlabelled_summary_notes
from solver.reading.table import LeftOut, Table
from solver.reading.text import split_text
from solver.reading.values import cell_text
from solver.wording import quoted

_UNNAMED = "the table"
_ZIP_SIGNATURE = b"PK\x03\x04"


def read_table(
    data: bytes | str,
    name: str = _UNNAMED,
    *,
    sheet: str | None = None,
    cell_range: str | None = None,
    decimal: str | None = None,
) -> Table:
    """The table in a workbook, a text file or pasted text. `name` is what messages call it."""
    check_decimal_option(decimal)
    check_bytes(len(data), name)
    if isinstance(data, bytes) and data.startswith(_ZIP_SIGNATURE):
        from solver.reading.workbook import read_sheet

        grid = read_sheet(data, name, sheet, cell_range)
    elif sheet is not None:
        raise InputError(f"--sheet is for workbooks, and {name} is text.", option="sheet")
    else:
        grid = crop(split_text(_text(data, name), name), cell_range)
    if cell_range and not grid.rows:
        raise InputError(f"There is nothing in the range {quoted(cell_range)} of {name}.", option="range")
    return _table_in(grid, name, decimal)


def read_grid(data: bytes | str, name: str) -> list[list[str]]:
    """The rows that are not blank, as text, from a text file or a workbook's first sheet."""
    check_bytes(len(data), name)
    if isinstance(data, bytes) and data.startswith(_ZIP_SIGNATURE):
        from solver.reading.workbook import read_first_sheet

        grid = read_first_sheet(data, name)
    else:
        grid = split_text(_text(data, name), name, spaces_separate=False)
    return [list(map(str, row)) for row in grid.rows]


def table_from_rows(rows: Iterable[Iterable[object]]) -> Table:
    """A table from rows of Python values. The first is the header, if it looks like one."""
    cells: list[Row] = [_cells(row, "Each row") for row in islice(rows, limits.ROWS + 2)]
    check_rows(len(cells) - 1, _UNNAMED)
    return _table_in(Grid.of(cells), _UNNAMED, None)


def table_from_columns(columns: Mapping[str, Iterable[object]], decimal: str | None = None) -> Table:
    """A table from named lists of Python values, or from a DataFrame."""
    headings: list[str] = []
    cells: list[Sequence[str]] = []
    for heading, values in columns.items():
        headings.append(tidy(str(heading)))
        cells.append(_cells(values, f"Column {quoted(heading)}"))
        check_rows(len(cells[-1]), _UNNAMED)
        if len(cells[-1]) != len(cells[0]):
            raise InputError(
                f"The columns differ in length: {quoted(headings[0])} has {len(cells[0])} values "
                f"and {quoted(heading)} has {len(cells[-1])}."
            )
    numeric = numeric_columns(list(islice(zip(*cells, strict=True), SAMPLE_ROWS)))
    return _table_of(Body(headings, cells, numeric), Grid([], []), _UNNAMED, decimal)


def _cells(values: Iterable[object], what: str) -> list[str]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise InputError(f"{what} must be a list of values, not {quoted(values)}.")
    # A pandas column widens float32 as it is iterated, which would add digits. Its array does not.
    return list(map(cell_text, islice(getattr(values, "array", values), limits.ROWS + 1)))


def _text(data: bytes | str, name: str) -> str:
    return data if isinstance(data, str) else decode(data, name)


def _table_in(grid: Grid, name: str, decimal: str | None) -> Table:
    if not grid.rows:
        raise InputError(f"There is no data in {name}: it is empty.")
    width = max(map(len, grid.rows))
    check_rows(width - 1, name)  # a row that long could only be a table on its side
    check_cells(width * len(grid.rows), name)
    grid = turned_upright(without_side_notes(grid))
    return _table_of(stacked(find_body(grid)), grid, name, decimal)


def _table_of(body: Body, grid: Grid, name: str, decimal: str | None) -> Table:
    height = body.height
    check_rows(height, name)
    titles = [heading or f"Column {number}" for number, heading in enumerate(body.headings, 1)]
    marks = choose_marks(titles, body.columns, grid.separator, decimal)
    extra = find_extra_rows(body, [mark.name for mark in marks], grid.is_turned)
    if len(extra) == height:
        raise InputError(f"There are no rows of data in {name}.")
    rows: Sequence[int] = range(1, height + 1)
    columns = body.columns
    if extra:
        rows = tuple(row for row in rows if row - 1 not in extra)
        columns = [[column[row - 1] for row in rows] for column in columns]
    fields = tuple(
        Field(body.headings[index] or f"Column {number}", columns[index], rows, marks[index])
        for number, index in enumerate(variable_columns(body.headings, columns, grid.quoted_labels), 1)
    )
    notes = [
        *body.notes,
        *(note for field in fields for note in field.notes()),
        *unlabelled_summary_notes(fields),
    ]
    return Table(
        fields, rows, tuple(LeftOut(index + 1, extra[index]) for index in sorted(extra)), tuple(notes)
    )

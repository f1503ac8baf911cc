"""From an Excel workbook to grids."""

import re
import warnings
from collections.abc import Container, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from solver import limits
from solver.errors import InputError
from solver.reading.cells import is_number
from solver.reading.files import SAVE_AS
from solver.reading.grid import Grid, crop
from solver.reading.sheet_cells import Place, shown_text, summary_cells
from solver.reading.sizes import SHEET_ROWS, check_bytes, check_cells, check_rows
from solver.reading.times import is_time
from solver.wording import listed, quoted

_FILLED_ROW = re.compile(rb"<(?:\w{1,8}:)?(?:v|is|f)[ >](?s:.*?)(?:row>|\Z)")
_BLANK_ROWS_READ = 10_000


def read_sheet(data: bytes, name: str, sheet: str | None, cell_range: str | None) -> Grid:
    """The named sheet, or else the only one that holds a table."""
    if cell_range and "!" in cell_range:
        prefix, _, cell_range = cell_range.rpartition("!")
        sheet = sheet or prefix.strip("'")
    with _opened(data, name) as book:
        titles = book.visible_titles() if sheet is None else [book.find_title(sheet)]
        grids = {title: crop(book.grid(title), cell_range) for title in titles}
    likeness = {title: _likeness_to_table(grid) for title, grid in grids.items()}
    best = [title for title in grids if likeness[title] == max(likeness.values())]
    if len(best) > 1 and likeness[best[0]] > 1:
        choices = listed(map(quoted, best))
        raise InputError(
            f"There are tables on the sheets {choices} of {name}. Choose one with --sheet.", "sheet"
        )
    return grids[best[0]] if best else Grid([], [])


def read_first_sheet(data: bytes, name: str) -> Grid:
    with _opened(data, name) as book:
        return next((grid for grid in map(book.grid, book.visible_titles()) if grid.rows), Grid([], []))


def _likeness_to_table(grid: Grid) -> int:
    """3 for rows of several values, 2 for rows of one number, 1 for mere text, 0 for nothing."""
    values = [sum(is_number(cell) or is_time(cell) for cell in filter(None, row)) for row in grid.rows[:100]]
    return next((1 + least for least in (2, 1) if sum(n >= least for n in values) > 1), int(bool(values)))


@contextmanager
def _opened(data: bytes, name: str) -> Iterator["_Book"]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they concern styles and extensions, which are not used here
            yield _Book(data, name, _most_filled_rows(data, name))
    except InputError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything from inside the library
        raise InputError(f"Cannot read {name}: it is damaged, or not an Excel workbook. {SAVE_AS}") from error


def _most_filled_rows(data: bytes, name: str) -> int:
    """In any one sheet. This applies the limits too, since parsing a part past them takes many seconds."""
    most = 0
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        # zipfile never unpacks more than a part declares.
        check_bytes(sum(part.file_size for part in parts), f"{name}, once unpacked,")
        if "content.xml" in archive.namelist():
            raise InputError(f"Cannot read {name}: it is an OpenDocument file (.ods). {SAVE_AS}")
        for part in parts:
            if part.filename.endswith(".xml"):
                with archive.open(part) as stream:
                    rows = islice(_FILLED_ROW.finditer(stream.read(part.file_size)), limits.ROWS + 2)
                most = max(most, sum(1 for _ in rows))
    check_rows(most - 1, name)
    return most


class _Book:
    def __init__(self, data: bytes, name: str, most_filled: int) -> None:
        self._most_filled = most_filled
        self._data = data
        self._name = name
        self._formulas = self._load(results=False)
        self._results: Any = None  # opened only if there is a formula
        self._cells_seen = 0

    def visible_titles(self) -> list[str]:
        return [sheet.title for sheet in self._formulas.worksheets if sheet.sheet_state == "visible"]

    def find_title(self, wanted: str) -> str:
        titles: list[str] = [sheet.title for sheet in self._formulas.worksheets]
        by_key = {str(number): title for number, title in enumerate(titles, 1)}
        by_key |= {title.strip().casefold(): title for title in titles}
        if title := by_key.get(wanted.strip().casefold()):
            return title
        choices = listed(map(quoted, titles))
        raise InputError(f"There is no sheet {quoted(wanted)} in {self._name}. It has {choices}.", "sheet")

    def grid(self, title: str) -> Grid:
        rows: dict[int, list[str]] = {}
        formulas: dict[Place, str] = {}
        for line, cells in self._rows(self._formulas[title]):
            row = ["" if cell.value is None else shown_text(cell) for cell in cells]
            if any(row):
                rows[line] = row
                formulas |= {(line, i): row[i] for i, cell in enumerate(cells) if cell.data_type == "f"}
        if formulas:
            self._fill_in_results(title, rows, formulas)
        for (line, column), kind in summary_cells(formulas).items():
            rows[line][column] = kind(rows[line][column])
        return Grid.of(rows.values(), rows)

    def _fill_in_results(self, title: str, rows: dict[int, list[str]], formulas: Container[Place]) -> None:
        """A formula that was never calculated keeps its text, to be reported if its column is used."""
        self._results = self._results or self._load(results=True)
        for line, cells in self._rows(self._results[title]):
            for column, cell in enumerate(cells):
                if (line, column) in formulas and (cell.value is not None or cell.data_type == "str"):
                    rows[line][column] = shown_text(cell)

    def _load(self, results: bool) -> Any:
        return load_workbook(BytesIO(self._data), read_only=True, data_only=results, keep_links=False)

    def _rows(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        sheet.reset_dimensions()  # the size that a sheet declares is often wrong
        filled = last_filled = 0
        for line, cells in enumerate(sheet.iter_rows(), 1):
            if line > SHEET_ROWS:
                check_rows(line, self._name)
            if cells:
                self._cells_seen += len(cells)
                check_cells(self._cells_seen, self._name)
                yield line, cells
            if any(cell.value is not None for cell in cells):
                filled, last_filled = filled + 1, line
            elif filled == self._most_filled and line > last_filled + _BLANK_ROWS_READ:
                return  # a million more may follow that hold only formatting

"""Cells as the file has them, before the table among them is found."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count

from solver.errors import InputError
from solver.reading.numerals import Exact
from solver.wording import quoted

Row = Sequence[str]

_CORNER = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})?"
_RANGE = re.compile(f"{_CORNER} ?: ?{_CORNER}")


class ColumnSummary(Exact):
    """A cell whose formula sums up its column. The type marks it wherever later stages move it."""


class RowSummary(Exact):
    """A cell whose formula sums up its row."""


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]  # the rows that are not blank, with their cells stripped
    lines: Sequence[int]  # each one's place in the file, from 1, counting blank rows
    separator: str = ""  # "" where cells were never in doubt, as in a workbook
    quoted_labels: bool = False  # rows start with a quoted cell and go on unquoted, as R writes them
    is_turned: bool = False  # its rows are the file's columns
    notes: tuple[str, ...] = ()

    @staticmethod
    def of(rows: Collection[Row], lines: Iterable[int] | None = None) -> "Grid":
        """The rows that are not blank. Unless `lines` says otherwise, they count from 1."""
        is_filled = list(map(any, rows))
        return Grid(list(compress(rows, is_filled)), list(compress(lines or count(1), is_filled)))

    def keeping(self, rows: Collection[Row]) -> "Grid":
        """The grid with each row replaced, less those that are now blank."""
        kept = Grid.of(rows, self.lines)
        return replace(self, rows=kept.rows, lines=kept.lines)

    def follows_gap(self, index: int) -> bool:
        return index > 0 and self.lines[index] > self.lines[index - 1] + 1


def crop(grid: Grid, cell_range: str | None) -> Grid:
    """The part of a grid within a range such as A1:B10 or A:B."""
    if cell_range is None:
        return grid
    corners = _RANGE.fullmatch(cell_range.strip().upper())
    if not corners:
        raise InputError(f"--range takes two corners, such as A1:B10, not {quoted(cell_range)}.", "range")
    left, right = sorted((column_index(corners[1]), column_index(corners[3])))
    top, bottom = sorted((int(corners[2] or 1), int(corners[4] or 10**7)))
    rows = [
        row[left : right + 1] if top <= line <= bottom else ()
        for row, line in zip(grid.rows, grid.lines, strict=True)
    ]
    return replace(grid.keeping(rows), quoted_labels=grid.quoted_labels and left == 0)


def column_index(letters: str) -> int:
    """0 for A, 26 for AA."""
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1

"""Working and remarks beside the table, past a blank column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from solver.errors import InputError
from solver.reading.cells import SAMPLE_ROWS, filled, is_number, is_text, numeric_columns
from solver.reading.grid import Grid, Row
from solver.reading.header import find_header, is_data

_NOTE = "The cells to the right of the table, past a blank column, are not read as data."


def without_side_notes(grid: Grid) -> Grid:
    top = replace(grid, rows=grid.rows[:SAMPLE_ROWS], lines=grid.lines[:SAMPLE_ROWS])
    is_used = list(map(any, zip_longest(*top.rows)))
    first = min(numeric_columns(top.rows), default=len(is_used))
    for gap in range(first + 1, min(len(is_used), first + SAMPLE_ROWS) - 1):
        if is_used[gap + 1] and not is_used[gap] and _has_notes_past(top, gap):
            return replace(grid.keeping([row[:gap] for row in grid.rows]), notes=(*grid.notes, _NOTE))
    return grid


def _has_notes_past(grid: Grid, gap: int) -> bool:
    left = replace(grid, rows=[row[:gap] or ("",) for row in grid.rows])
    numeric = numeric_columns(left.rows)
    headings, top, start = find_header(left, numeric)
    over_right = [cell for row in grid.rows[top:start] for cell in filled(row[gap:])]
    if set(filled(headings)) & set(filled(grid.rows[start - 1][gap:])):
        raise InputError("There are two tables side by side. Choose one of them with --range.", "range")
    if headings and (not over_right or (is_text(over_right[0]) and any(map(is_number, over_right)))):
        return True
    return not _has_variable([row[gap:] for row in grid.rows[start:] if is_data(row, numeric)])


def _has_variable(rows: Sequence[Row]) -> bool:
    """Whether any column fills most of the rows."""
    return any(2 * len(filled(column)) > len(rows) for column in zip_longest(*rows, fillvalue=""))

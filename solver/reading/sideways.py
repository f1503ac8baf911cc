"""Turning a table that has one variable a row, as exercises print them."""

from collections.abc import Sequence
from itertools import zip_longest

from solver.reading.cells import filled, is_number, is_text
from solver.reading.grid import Grid, Row
from solver.reading.labels import is_note, summary_label
from solver.reading.times import is_time

NOTE = "The table runs sideways, so each of its rows is read as a variable."
_MOST_ROWS = 100


def turned_upright(grid: Grid) -> Grid | None:
    """The grid with its rows as columns, or None if it is upright already."""
    if len(grid.rows) > _MOST_ROWS:
        return None
    rows = [row for row in grid.rows if len(filled(row)) > 2 and not is_note(row[0])]
    rows = [row for row in grid.rows if row in rows or (rows and filled(row)[0] in map(_label, rows))]
    if len(rows) < 2:
        return None
    margin = min(row.index(filled(row)[0]) for row in rows)
    variables = _unwrapped([row[margin:] for row in rows])
    if not _runs_sideways(variables):
        return None
    turned: list[Row] = list(zip_longest(*variables, fillvalue=""))
    summaries = frozenset(column - margin + 1 for column in grid.summary_columns)
    return Grid(turned, range(1, len(turned) + 1), grid.separator, summary_lines=summaries).keeping(turned)


def _label(row: Row) -> str:
    return filled(row)[0]


def _unwrapped(rows: Sequence[Row]) -> list[Row]:
    """A table too wide for its page goes on in a second block, under the same labels."""
    labels = [row[0] for row in rows]
    size = len(set(labels))
    if (
        size < 2
        or labels != labels[:size] * (len(rows) // size)
        or (not {"x", "y"} <= set(map(str.lower, labels)) and len(rows[0]) <= len(rows) + 1)
    ):
        return list(rows)
    variables = [[label] for label in labels[:size]]
    for start in range(0, len(rows), size):
        block = zip_longest(*(row[1:] for row in rows[start : start + size]), fillvalue="")
        for values in block:
            for variable, value in zip(variables, values, strict=True):
                variable.append(value)
    return list(variables)


def _runs_sideways(rows: Sequence[Row]) -> bool:
    labels = [row[0] for row in rows]
    if not all(map(is_text, labels[1:])) or is_number(labels[0]) or len(set(labels)) < len(labels):
        return False
    if any(map(is_time, labels)):
        return False
    numeric = [row for row in rows if 2 * sum(map(is_number, row)) >= len(filled(row[1:]))]
    if not numeric or sum(len(filled(row)) for row in numeric) < 3:
        return False
    if {"x", "y"} <= {row[0].lower() for row in numeric}:
        return True
    cases = [cell for cell in filled(rows[0][1:]) if not summary_label(cell)]
    if rows[0] in numeric or all(map(is_time, cases)):
        return len(cases) >= len(rows)
    # Words along the top are headings, unless that would leave far too few rows for so many columns.
    return len(numeric) > 1 and len(cases) >= 2 * len(numeric) and not {"x", "y"} & set(map(str.lower, cases))

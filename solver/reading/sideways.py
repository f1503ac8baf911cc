"""Turning a table that has one variable a row, as exercises print them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from solver.reading.cells import filled, is_number, is_text, sample
from solver.reading.grid import Grid, Row
from solver.reading.labels import is_note, summary_label
from solver.reading.times import is_time

_NOTE = "The table runs sideways, so each of its rows is read as a variable."
_MOST_ROWS = 100
_X_AND_Y = frozenset("xy")


def turned_upright(grid: Grid) -> Grid:
    if len(grid.rows) > _MOST_ROWS:
        return grid
    lines = [row for row in grid.rows if len(filled(row)) > 1 and not is_note(row[0])]
    labels = {filled(row)[0] for row in lines if len(filled(row)) > 2}
    rows = [row for row in lines if filled(row)[0] in labels]
    # A title may be cut at its comma, but a short row with a number in it belongs to an upright table.
    if len(rows) < 2 or any(is_number(filled(row)[-1]) for row in lines[1:] if filled(row)[0] not in labels):
        return grid
    margin = min(row.index(filled(row)[0]) for row in rows)
    variables = _unwrapped([(row[margin].removesuffix(":"), *row[margin + 1 :]) for row in rows])
    if not _runs_sideways(variables):
        return grid
    turned = Grid.of(list(zip_longest(*variables, fillvalue="")))
    return replace(turned, separator=grid.separator, is_turned=True, notes=(*grid.notes, _NOTE))


def _unwrapped(rows: Sequence[Row]) -> Sequence[Row]:
    """A table too wide for its page goes on in a second block, under the same labels."""
    labels = [row[0] for row in rows]
    size = len(set(labels))
    is_wide = len(rows[0]) > len(rows) + 1 or _X_AND_Y.issubset(map(str.lower, labels))
    if not (1 < size < len(rows) and labels == labels[:size] * (len(rows) // size) and is_wide):
        return rows
    blocks = (rows[start : start + size] for start in range(0, len(rows), size))
    cases = [case for block in blocks for case in zip_longest(*(row[1:] for row in block), fillvalue="")]
    return list(zip(labels[:size], *cases, strict=True))


def _runs_sideways(rows: Sequence[Row]) -> bool:
    labels = [row[0] for row in rows]
    are_names = all(map(is_text, labels[1:])) and not is_number(labels[0]) and not any(map(is_time, labels))
    numeric = [row for row in rows if _is_mostly_numbers(row[1:])]
    if not are_names or len(set(labels)) < len(labels) or not numeric:
        return False
    if _X_AND_Y.issubset(row[0].lower() for row in numeric):
        return True
    cases = [cell for cell in filled(rows[0][1:]) if not summary_label(cell)]
    if _is_mostly_numbers(cases) or all(map(is_time, sample(cases))):
        return len(cases) > len(rows)
    # Words along the top are headings, unless that would leave far too few rows for so many columns.
    return len(numeric) > 1 and len(cases) >= 2 * len(numeric) and _X_AND_Y.isdisjoint(map(str.lower, cases))


def _is_mostly_numbers(cells: Row) -> bool:
    cells = sample(filled(cells))
    return 2 * sum(map(is_number, cells)) >= len(cells) > 0

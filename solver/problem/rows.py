"""Which rows are used, and why the others are not."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from solver.errors import InputError
from solver.reading import Field, LeftOut, Table
from solver.wording import abridged, listed, quoted

_MOST_ROWS_NAMED = 40


def complete_rows(
    table: Table, fields: Sequence[Field], cells: Sequence[Sequence[Any]]
) -> tuple[Sequence[int], list[LeftOut]]:
    """The places of the rows with every value, and the rows that are left out."""
    lacking: defaultdict[int, list[str]] = defaultdict(list)
    for field, column in zip(fields, cells, strict=True):
        for place in [place for place, cell in enumerate(column) if cell is None]:
            lacking[place].append(quoted(field.heading))
    left_out = [
        LeftOut(table.rows[place], f"no value for {listed(names)}") for place, names in lacking.items()
    ]
    places = range(len(table.rows))
    kept = [place for place in places if place not in lacking] if lacking else places
    if not kept:
        raise InputError(
            f"No row has a value for each of {listed(quoted(field.heading) for field in fields)}."
        )
    return kept, sorted([*left_out, *table.left_out], key=lambda entry: entry.row)


def notes_on(left_out: Sequence[LeftOut]) -> list[str]:
    reasons: defaultdict[str, list[int]] = defaultdict(list)
    for entry in left_out:
        reasons[entry.reason].append(entry.row)
    return [f"{_rows_are(rows)} left out: {reason}." for reason, rows in reasons.items()]


def _rows_are(rows: Sequence[int]) -> str:
    named = listed(abridged(rows, _MOST_ROWS_NAMED))
    return f"Rows {named} are" if rows[1:] else f"Row {named} is"


def pick(cells: Sequence[Any], kept: Sequence[int]) -> Sequence[Any]:
    return cells if isinstance(kept, range) else [cells[place] for place in kept]

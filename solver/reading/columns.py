"""Which columns of the table are variables."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from solver.errors import InputError
from solver.reading.layout import Body


def without_side_notes(body: Body) -> Body:
    """Working and remarks beside the table have a blank column before them, and fill few of its rows."""
    for gap in range(min(body.numeric, default=len(body.columns)) + 1, len(body.columns) - 1):
        if _is_blank(body, gap) and not _is_blank(body, gap + 1):
            if gap > max(body.numeric) or (any(body.headings) and not any(body.headings[gap:])):
                return _cut_at(body, gap)
            if any(body.headings[:gap]) and _repeats(body.headings[:gap], body.headings[gap:]):
                raise InputError(
                    "There are two tables side by side. Choose one of them with --range.", "range"
                )
    return body


def _is_blank(body: Body, column: int) -> bool:
    return not body.headings[column] and not any(body.columns[column])


def _repeats(left: Sequence[str], right: Sequence[str]) -> bool:
    return bool(set(filter(None, left)) & set(right))


def _cut_at(body: Body, gap: int) -> Body:
    is_variable = [bool(h) and all(c) for h, c in zip(body.headings[gap:], body.columns[gap:], strict=True)]
    if any(is_variable):
        return body
    kept = [index for index, row in enumerate(zip(*body.columns[:gap], strict=True)) if any(row)]
    return Body(
        body.headings[:gap],
        [[column[index] for index in kept] for column in body.columns[:gap]],
        [column for column in body.numeric if column < gap],
        {place for place, index in enumerate(kept) if index in body.formula_rows},
        [*body.notes, "The cells to the right of the table, past a blank column, are not read as data."],
    )


def stacked(body: Body) -> Body:
    """Books save space by printing the second half of a table beside the first, under the same headings."""
    headings = body.headings
    size = len(set(headings))
    if (
        not 1 < size < len(headings)
        or not all(headings)
        or headings != headings[:size] * (len(headings) // size)
    ):
        return body
    rows = list(zip(*(chain.from_iterable(body.columns[first::size]) for first in range(size)), strict=True))
    kept = [index for index, row in enumerate(rows) if any(row)]
    return replace(
        body,
        headings=headings[:size],
        columns=list(zip(*(rows[index] for index in kept), strict=True)),
        numeric=sorted({column % size for column in body.numeric}),
        formula_rows={place for place, index in enumerate(kept) if index % body.height in body.formula_rows},
        notes=[
            *body.notes,
            "The headings repeat across the table, so its blocks are read one after another.",
        ],
    )


def variable_columns(
    headings: Sequence[str], columns: Sequence[Sequence[str]], quoted_labels: bool
) -> list[int]:
    """All but the blank columns, and the row numbers that R and pandas put first."""
    used = [index for index, column in enumerate(columns) if headings[index] or any(column)]
    is_unnamed = (
        len(used) > 2 and headings[used[0]] in ("", "Unnamed: 0") and all(headings[i] for i in used[1:])
    )
    if is_unnamed and _is_row_numbers(columns[used[0]], quoted_labels):
        return used[1:]
    return used


def _is_row_numbers(cells: Sequence[str], is_quoted: bool) -> bool:
    if is_quoted:
        return all(map(str.isdigit, cells))
    return cells[0] in ("0", "1") and list(cells) == [str(int(cells[0]) + step) for step in range(len(cells))]

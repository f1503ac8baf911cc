"""Which columns of the table are variables."""

from collections.abc import Sequence
from itertools import chain

from solver.reading.layout import Body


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
    rows = zip(*(chain.from_iterable(body.columns[first::size]) for first in range(size)), strict=True)
    return Body(
        headings=headings[:size],
        columns=list(zip(*filter(any, rows), strict=True)),
        numeric=sorted({column % size for column in body.numeric}),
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

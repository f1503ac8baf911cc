"""A table fitted to the page: its columns' widths, and where it splits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solver.sheets.model import Blank, Table, TableColumn, Text

from .decimal_point import LONGEST_WORD, PADDING, Fitted, moved_left, on_point, symbol_line
from .layout import ROOM, row_count
from .measure import width_of, words_of

SMALL = 0.85  # the size of a table that would not fit otherwise
TEXT_SIZE = 0.95  # and of any other
_ROOMY = 1.5  # ems more to a column, if the page can spare them
_HANDWRITING, _NARROW = 6, 9  # ems: the least for a column to write in, and for one of wrapped words
_HEADING_LINES = (2.6, 3.4, 4.4)  # headings grow taller before the type shrinks or the table splits


class Part(NamedTuple):
    """As many columns as fit across the page."""

    columns: list[Fitted]
    small: bool
    caption: Text
    notes: tuple[Text, ...]


def filled(table: Table) -> list[TableColumn]:
    """The columns at one length, with a row of ⋮ where rows are left out."""
    rows, feet = row_count(table), max((len(column.foot) for column in table.columns), default=0)
    columns = []
    for column in table.columns:
        cells = [*column.cells, *[()] * (rows - len(column.cells))]
        if table.style == "to fill in":  # the grid is the place to write
            cells = [() if len(cell) == 1 and isinstance(cell[0], Blank) else cell for cell in cells]
        if table.gap_after is not None:
            cells.insert(table.gap_after, ("⋮",))
        foot = (*column.foot, *[()] * (feet - len(column.foot)))
        columns.append(TableColumn(column.heading, tuple(cells), column.symbol, foot, column.align))
    return columns


def shared_out(table: Table, widths: Sequence[float], room: float) -> list[list[int]]:
    """The columns of each part of a table. A folded table parts between its blocks, which hold other rows."""
    size = len(widths) // table.folds
    parts: list[list[int]] = []
    for fold in range(table.folds):
        block = range(fold * size, (fold + 1) * size)
        if parts and sum(widths[at] for at in (*parts[-1], *block)) <= room:
            parts[-1] += block
        else:
            parts += _split(block[: table.stub], block[table.stub :], widths, room)
    return parts


def _split(stub: range, others: range, widths: Sequence[float], room: float) -> list[list[int]]:
    """As evenly as the fewest parts allow. The stub is in them all."""

    def within(limit: float) -> list[list[int]]:
        parts = [list(stub)]
        for index in others:
            if len(parts[-1]) > len(stub) and sum(widths[at] for at in (*parts[-1], index)) > limit:
                parts.append(list(stub))
            parts[-1].append(index)
        return parts

    fewest = len(within(room))
    return next(parts for tenths in range(5, 11) if len(parts := within(room * (tenths / 10))) == fewest)


def fit(table: Table) -> list[Part]:
    columns = filled(table)
    least = _HANDWRITING if table.style == "to fill in" else 0
    for lines in _HEADING_LINES:
        fitted = [
            on_point(column, least, lines) if column.align == "point" else _words(column)
            for column in columns
        ]
        narrowest = [_narrowest(column, wide) for column, wide in zip(columns, fitted, strict=True)]
        if not (small := sum(narrowest) > ROOM / TEXT_SIZE):
            break
    room = ROOM / (SMALL if small else TEXT_SIZE)
    shares = shared_out(table, narrowest, room)
    parts: list[Part] = []
    for share in shares:
        shown = _stretched([fitted[at] for at in share], [narrowest[at] for at in share], room, table)
        caption = (*table.caption, " (continued)") if parts and table.caption else table.caption
        parts.append(Part(shown, small, caption, table.notes if share is shares[-1] else ()))
    return parts


def _stretched(columns: list[Fitted], narrowest: list[float], room: float, table: Table) -> list[Fitted]:
    """Columns of words get what room they can use, and then every column gets some air."""
    wanted = sum(column.width for column in columns) - sum(narrowest)
    spare = room - sum(narrowest)
    share = min(1, max(0, spare) / wanted) if wanted > 0 else 0
    air = max(0, spare - share * wanted) / max(1, len(columns))
    air = min(air, 3 * _ROOMY if table.style == "to fill in" else _ROOMY)
    return [
        column._replace(width=least + share * (column.width - least) + air)
        if column.align != "point"
        else moved_left(column, air)
        for column, least in zip(columns, narrowest, strict=True)
    ]


def _words(column: TableColumn) -> Fitted:
    heading = [column.heading] * bool(column.heading) + symbol_line(column)
    widths = [width_of(line, "bold") for line in heading] + [*map(width_of, (*column.cells, *column.foot))]
    width = max(widths, default=0) + 2 * PADDING + 0.2
    return Fitted(column.align, width, heading, [*column.cells], [*column.foot])


def _narrowest(column: TableColumn, fitted: Fitted) -> float:
    """How far a column of words can be squeezed by wrapping them."""
    if column.align == "point" or fitted.width < _NARROW:
        return fitted.width
    words = (word for text in (*fitted.heading, *column.cells, *column.foot) for word in words_of(text))
    longest = min(max(width_of(word, "bold") for word in words), LONGEST_WORD)
    return min(fitted.width, max(longest + 2 * PADDING, _NARROW, min(fitted.width / 3, LONGEST_WORD)))

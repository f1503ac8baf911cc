"""A table fitted to the page: its columns' widths, where their decimal points fall, and where it splits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from solver.plots.metrics import text_width
from solver.sheets.model import Blank, Emphasis, Key, Math, Table, TableColumn, Text

from .layout import ROOM, plain, row_count
from .measure import width_of, words_of, wrapped

SMALL = 0.85  # the size of a table that would not fit otherwise
TEXT_SIZE = 0.95  # and of any other
PADDING = 0.45  # ems on each side of a cell, at least
_ROOMY = 1.5  # ems more to a column, if the page can spare them
_HEADING, _HANDWRITING, _LONGEST_WORD = 7, 5, 14  # ems
_AFTER_POINT = re.compile(r"\d[\d,]*((\.\d+)?([Ee][-+−]?\d+| × 10\S+)?\D*)$")
_SPACES = ("\u2007", "\u2008", "\u202f")  # as wide as a digit, as a point, and thin


class Fitted(NamedTuple):
    """A column. One that is aligned on the point is set flush right, with spaces after every line."""

    align: str
    width: float  # in ems of the table's type, with the padding
    heading: list[Text]  # its lines
    cells: list[Text]
    foot: list[Text]


class Part(NamedTuple):
    """As many columns as fit across the page."""

    columns: list[Fitted]
    small: bool


def after_point(cell: Text) -> str | None:
    """What follows the whole part of the cell's last number, if it has one."""
    match = _AFTER_POINT.search(plain(tuple(part for part in cell if not isinstance(part, Key))))
    return match[1] + "".join(plain((part,)) for part in cell if isinstance(part, Key)) if match else None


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


def shared_out(widths: Sequence[float], stub: int, room: float) -> list[list[int]]:
    """The columns of each part of a table, as evenly as the fewest parts allow. The stub is in them all."""

    def within(limit: float) -> list[list[int]]:
        parts = [list(range(stub))]
        for index in range(stub, len(widths)):
            if len(parts[-1]) > stub and sum(widths[at] for at in (*parts[-1], index)) > limit:
                parts.append(list(range(stub)))
            parts[-1].append(index)
        return parts

    fewest = len(within(room))
    return next(parts for tenths in range(5, 11) if len(parts := within(room * (tenths / 10))) == fewest)


def fit(table: Table) -> list[Part]:
    columns = filled(table)
    least = _HANDWRITING if table.style == "to fill in" else 0
    fitted = [_on_point(column, least) if column.align == "point" else _words(column) for column in columns]
    narrowest = [_narrowest(column, wide) for column, wide in zip(columns, fitted, strict=True)]
    small = sum(narrowest) > ROOM / TEXT_SIZE
    room = ROOM / (SMALL if small else TEXT_SIZE)
    return [
        Part(_stretched([fitted[at] for at in part], [narrowest[at] for at in part], room, table), small)
        for part in shared_out(narrowest, min(table.stub, len(columns)), room)
    ]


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
        else _moved_left(column, air)
        for column, least in zip(columns, narrowest, strict=True)
    ]


def _moved_left(column: Fitted, air: float) -> Fitted:
    gap = spaces(air / 2)
    heading, cells, foot = ([(*line, gap) if line else () for line in lines] for lines in column[2:])
    return Fitted(column.align, column.width + air, heading, cells, foot)


def _symbol(column: TableColumn) -> list[Text]:
    return [(Math(column.symbol),)] if column.symbol else []


def _words(column: TableColumn) -> Fitted:
    heading = [column.heading] * bool(column.heading) + _symbol(column)
    widths = [width_of(line, "bold") for line in heading] + [*map(width_of, (*column.cells, *column.foot))]
    width = max(widths, default=0) + 2 * PADDING + 0.2
    return Fitted(column.align, width, heading, [*column.cells], [*column.foot])


def _narrowest(column: TableColumn, fitted: Fitted) -> float:
    """How far a column of words can be squeezed by wrapping them."""
    if column.align == "point" or fitted.width < _HEADING:
        return fitted.width
    words = (word for text in (*fitted.heading, *column.cells, *column.foot) for word in words_of(text))
    longest = min(max(width_of(word, "bold") for word in words), _LONGEST_WORD)
    return min(fitted.width, max(longest + 2 * PADDING, _HEADING, min(fitted.width / 3, _LONGEST_WORD)))


def _on_point(column: TableColumn, least: float) -> Fitted:
    """The numbers are centred under the heading, and a total's label hangs out to their left."""
    body, feet = [*map(_extent, column.cells)], [*map(_extent, column.foot)]
    numbers = [extent for extent in body if extent[1] is not None] or feet
    before = max((whole - (after or 0) for whole, after in numbers), default=0)
    behind = max((after or 0 for _, after in numbers), default=0)
    point = (before - behind) / 2  # from the column's centre line

    heading = _balanced(column.heading, max(before + behind, _HEADING)) + _symbol(column)
    tops: list[tuple[float, float | None]] = [(width_of(line, "bold"), None) for line in heading]
    every = [*tops, *body, *feet, (least, None)]
    rights = [whole / 2 if after is None else point + after for whole, after in every]
    right = max(rights)
    left = max(whole - reach for (whole, _), reach in zip(every, rights, strict=True))
    longest_tail = max((after or 0 for _, after in every), default=0)
    common = spaces(right - point - longest_tail)

    def padded(line: Text, whole: float, after: float | None) -> Text:
        gap = spaces(right - whole / 2) if after is None else spaces(longest_tail - after) + common
        return (*line, gap) if line else ()

    lines = (
        [padded(line, *extent) for line, extent in zip(texts, extents, strict=True)]
        for texts, extents in ((heading, tops), (column.cells, body), (column.foot, feet))
    )
    return Fitted("point", left + right + 2 * PADDING + 0.2, *lines)


def _balanced(heading: Text, room: float) -> list[Text]:
    """A heading in even lines: wider rather than taller than three, and with no word too long to fit."""
    if all(isinstance(part, str) for part in heading):
        heading = (re.sub(r"(\S{20})(?=\S{4})", r"\1 ", plain(heading)),)
    whole = width_of(heading, "bold")
    room = max(room, min(whole / 2.6, _LONGEST_WORD))
    lines = wrapped(heading, room, "bold")
    while len(lines) > 1 and room > 1 and len(narrower := wrapped(heading, room - 1, "bold")) == len(lines):
        lines, room = narrower, room - 1
    return lines


def _extent(cell: Text) -> tuple[float, float | None]:
    """The cell's width, and how much of that follows the point."""
    keys = tuple(part for part in cell if isinstance(part, Key))
    rest = tuple(part for part in cell if not isinstance(part, Key)) if keys else cell
    if rest and isinstance(rest[-1], Blank):
        return width_of(cell), rest[-1].width / 2
    tail = after_point(rest)
    is_bold = bool(rest) and isinstance(rest[-1], Emphasis) and rest[-1].strong
    return width_of(cell), None if tail is None else width_of(
        (Emphasis(tail, True) if is_bold else tail, *keys)
    )


def spaces(width: float) -> str:
    """Fixed spaces that come nearest to this width: exactly, for digits and their punctuation."""
    return _spaces(max(0, round(width * 200)))


@cache
def _spaces(steps: int) -> str:
    figure, point, thin = _SPACES
    width = steps / 200
    most = int(width / text_width(figure, 1) + 0.01)
    choices = product({most, max(0, most - 1)}, range(3), range(3))
    mixes = sorted((figure * a + point * b + thin * c for a, b, c in choices), key=len)
    return min(mixes, key=lambda mix: round(abs(text_width(mix, 1) - width), 2))

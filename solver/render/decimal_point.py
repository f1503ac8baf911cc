"""A column of numbers aligned on the decimal point, with nothing but fixed spaces."""

from __future__ import annotations

import re
from functools import cache
from itertools import product
from typing import NamedTuple

from solver.plots.metrics import text_width
from solver.sheets.model import Blank, Emphasis, Key, Math, TableColumn, Text, plain

from .measure import width_of, wrapped

PADDING = 0.45  # ems on each side of a cell, at least
LONGEST_WORD = 14  # ems that a word can insist on
_SHORT_HEADING = 18  # ems: a shorter heading gets as much room as one of this length
_AFTER_POINT = re.compile(r"\d[\d,]*((\.\d+)?([Ee][-+−]?\d+| × 10\S+)?\D*)$")
_SPACES = ("\u2007", "\u2008", "\u202f")  # as wide as a digit, as a point, and thin


class Fitted(NamedTuple):
    """A column. One that is aligned on the point is set flush right, with spaces after every line."""

    align: str
    width: float  # in ems of the table's type, with the padding
    heading: list[Text]  # its lines
    cells: list[Text]
    foot: list[Text]


def after_point(cell: Text) -> Text | None:
    """What follows the whole part of the cell's last number, if it has one."""
    keys = tuple(part for part in cell if isinstance(part, Key))
    rest = tuple(part for part in cell if not isinstance(part, Key))
    if not (match := _AFTER_POINT.search(plain(rest))):
        return None
    is_bold = isinstance(rest[-1], Emphasis) and rest[-1].strong
    return (Emphasis(match[1], strong=True) if is_bold else match[1], *keys)


def moved_left(column: Fitted, air: float) -> Fitted:
    gap = spaces(air / 2)
    heading, cells, foot = ([(*line, gap) if line else () for line in lines] for lines in column[2:])
    return Fitted(column.align, column.width + air, heading, cells, foot)


def symbol_line(column: TableColumn) -> list[Text]:
    return [(Math(column.symbol),)] if column.symbol else []


def on_point(column: TableColumn, least: float, heading_lines: float) -> Fitted:
    """The numbers are centred under the heading, and a total's label hangs out to their left."""
    body, feet = [*map(_extent, column.cells)], [*map(_extent, column.foot)]
    numbers = [extent for extent in body if extent[1] is not None] or feet
    before = max((whole - (after or 0) for whole, after in numbers), default=0)
    behind = max((after or 0 for _, after in numbers), default=0)
    point = (before - behind) / 2  # from the column's centre line

    heading = _balanced(column.heading, max(before + behind, least), heading_lines) + symbol_line(column)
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


def _balanced(heading: Text, room: float, tallest: float) -> list[Text]:
    """A heading in even lines: about `tallest` of them at most, and with no word too long to fit."""
    if all(isinstance(part, str) for part in heading):
        heading = (re.sub(r"(\S{20})(?=\S{4})", r"\1 ", plain(heading)),)
    whole = width_of(heading, "bold")
    room = max(room, min(max(whole, _SHORT_HEADING) / tallest, LONGEST_WORD))
    lines = wrapped(heading, room, "bold")
    while len(lines) > 1 and room > 1 and len(narrower := wrapped(heading, room - 1, "bold")) == len(lines):
        lines, room = narrower, room - 1
    return lines


def _extent(cell: Text) -> tuple[float, float | None]:
    """The cell's width, and how much of that follows the point."""
    if cell and isinstance(cell[-1], Blank):
        return width_of(cell), cell[-1].width / 2
    tail = after_point(cell)
    return width_of(cell), None if tail is None else width_of(tail)


def unpadded(line: Text) -> tuple[Text, float]:
    """A line without the spaces that place it, and their width."""
    gap = 0.0
    while line and isinstance(last := line[-1], str) and not last.strip("".join(_SPACES)):
        line, gap = line[:-1], gap + text_width(last, 1)
    return line, gap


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

"""Tables, and wrapping, in a terminal's character cells."""

from __future__ import annotations

from itertools import zip_longest
from unicodedata import combining, east_asian_width

from solver.engine.linear import as_text
from solver.sheets.model import Table, TableColumn, plain

from .columns import filled, shared_out
from .decimal_point import after_point

_GAP = "  "
_HEADING, _WORDS = 12, 16  # a heading, and a column of words, are never squeezed below these widths
_TO_WRITE_IN = 10

Cell = list[str]  # its lines


def length(text: str) -> int:
    """The cells that a terminal gives the text: none for an accent, and two for a wide letter."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(letter) else 1 + (east_asian_width(letter) in "WF") for letter in text)


def wrap(text: str, room: int) -> list[str]:
    lines = [""]
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines[-1] and length(lines[-1]) + 1 + length(word) <= room:
            lines[-1] += " " + word
            continue
        if lines[-1]:
            lines.append("")
        for letter in [word] if length(word) <= room else word:
            if length(lines[-1] + letter) > room:
                lines.append("")
            lines[-1] += letter
    return lines


def table_lines(table: Table, room: int) -> list[str]:
    columns = filled(table)
    texts = [_aligned(column) for column in columns]
    if table.style == "to fill in":
        texts = [[text or " " * _TO_WRITE_IN for text in column] for column in texts]
    widths = _widths(columns, texts, room)
    cells = [_cells(*column) for column in zip(columns, texts, widths, strict=True)]
    body = len(columns[0].cells) if columns else 0
    lines = wrap(plain(table.caption), room) if table.caption else []
    spans = [width + len(_GAP) for width in widths]
    for number, part in enumerate(shared_out(table, spans, room + len(_GAP))):
        rule = "─" * (sum(spans[at] for at in part) - len(_GAP))
        lines += [""] * bool(number) + [rule]
        for index, row in enumerate(zip(*(cells[at] for at in part), strict=True)):
            if index == 0:  # headings sit on their rule
                tallest = max(map(len, row))
                row = tuple([""] * (tallest - len(cell)) + cell for cell in row)
                if not tallest:
                    continue
            if index > body and not any(piece.strip() for cell in row for piece in cell):
                continue  # the totals are in another part
            lines += [rule] * (index == body + 1)
            for pieces in zip_longest(*row, fillvalue=""):
                placed = (
                    _placed(piece, widths[at], columns[at]) for piece, at in zip(pieces, part, strict=True)
                )
                lines.append(_GAP.join(placed))
            lines += [rule] * (index == 0)
        lines.append(rule)
    return lines + [line for note in table.notes for line in wrap(plain(note), room)]


def _aligned(column: TableColumn) -> list[str]:
    cells = [*column.cells, *column.foot]
    if column.align != "point":
        return [plain(cell) for cell in cells]
    tails = [length(plain(after_point(cell) or ())) for cell in cells]
    longest = max(tails, default=0)
    return [plain(cell) + " " * (longest - tail) for cell, tail in zip(cells, tails, strict=True)]


def _widths(columns: list[TableColumn], texts: list[list[str]], room: int) -> list[int]:
    widths = []
    for column, cells in zip(columns, texts, strict=True):
        widest = max(map(length, cells), default=0)
        heading = _heading(column, max(widest, _HEADING))
        widths.append(max([widest, 1, *map(length, heading)]))
    words = [at for at, column in enumerate(columns) if column.align != "point"]
    while words and sum(widths) + len(_GAP) * (len(widths) - 1) > room:
        squeezed = max(words, key=widths.__getitem__)
        if widths[squeezed] <= _WORDS:
            break
        widths[squeezed] -= 1
    return widths


def _heading(column: TableColumn, room: int) -> Cell:
    words = plain(column.heading)
    lines = wrap(words, max([room, *(min(length(word), _WORDS) for word in words.split())])) if words else []
    return lines + ([as_text(column.symbol)] if column.symbol else [])


def _cells(column: TableColumn, texts: list[str], width: int) -> list[Cell]:
    return [
        _heading(column, width),
        *([text] if length(text) <= width else wrap(text, width) for text in texts),
    ]


def _placed(text: str, width: int, column: TableColumn) -> str:
    spare = width - length(text)
    before = {"point": spare, "centre": spare // 2, "left": 0}[column.align]
    return " " * before + text + " " * (spare - before)

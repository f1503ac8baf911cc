"""Columns that only spaces part, as a PDF, a printout or R gives them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from solver.errors import InputError
from solver.reading import pieces
from solver.reading.cells import all_plain, cells_at, is_number, is_scale, is_text, numeric_columns
from solver.reading.grid import Row
from solver.reading.labels import is_note, summary_label
from solver.reading.pieces import Span, Splitter, texts
from solver.reading.times import is_time
from solver.wording import quoted

_SAMPLE_LINES = 100
_SAMPLE_LETTERS = 30_000
_HEADING_SPLITTERS = (pieces.phrases, pieces.words_with_units, pieces.capitalised, pieces.linked)
# A no-break space inside a number separates thousands. Anywhere else it is a space.
_OTHER_SPACE = re.compile(r"(?<!\d)\s|\s(?!\d{3}\b)")


class _Plan(NamedTuple):
    """How the lines of data are cut."""

    splitter: Splitter
    width: int
    spans: Sequence[Span]  # where the columns lie on the page, if they are lined up
    numeric: Sequence[int]


def split_aligned(text: str) -> list[Row]:
    lines = [
        line if line.isascii() else _OTHER_SPACE.sub(" ", line) for line in text.expandtabs().split("\n")
    ]
    sample = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    if sum(map(len, sample)) > _SAMPLE_LETTERS:  # no page is that wide, so a program wrote it
        return [
            tuple(line.split()) if all_plain(line.split()) else texts(pieces.words(line)) for line in lines
        ]
    data = list(filter(_is_mostly_data, sample))
    if not data:
        return [texts(pieces.phrases(line)) for line in lines]
    if _is_wrapped_sideways([texts(pieces.labels(line)) for line in data]):
        return [texts(pieces.labels(line)) for line in lines]
    plan = _best_plan(data, list(filter(_is_heading, sample[: sample.index(data[0])][-2:])))
    first = next(line for line in data if len(plan.splitter(line)) == plan.width)
    headings = set(filter(_is_heading, map(str.strip, sample[: sample.index(first)])))

    def split(number: int, line: str) -> Row:
        words = line.split()
        if not words or (len(words) == plan.width and all(word[-1].isdigit() for word in words)):
            return tuple(words)
        row = _heading_cells(line, plan) if line.strip() in headings else _data_cells(line, plan)
        if row is None:
            raise InputError(
                f"Line {number}, {quoted(line.strip())}, does not have one value for each of the "
                f"{plan.width} columns. Write NA for a missing value, or separate the cells with tabs."
            )
        return row or (line.strip(),)

    return [split(number, line) for number, line in enumerate(lines, 1)]


def _is_mostly_data(line: str) -> bool:
    cells = texts(pieces.labels(line))
    return bool(cells) and not is_note(line.strip()) and 3 * sum(map(is_number, cells)) >= len(cells)


def _is_heading(line: str) -> bool:
    words = texts(pieces.words_with_units(line))
    return any(map(is_text, words)) and all(is_scale(word) or not is_number(word) for word in words)


def _is_wrapped_sideways(rows: Sequence[Row]) -> bool:
    """Whether the same labels come twice over, in blocks that each have one length."""
    size = len({row[0] for row in rows})
    blocks = [rows[start : start + size] for start in range(0, len(rows), size)]
    return (
        1 < size < len(rows) <= len(rows[0])
        and all(is_text(row[0]) for row in rows)
        and all(len(block) == size and len(set(map(len, block))) == 1 for block in blocks)
    )


def _best_plan(data: Sequence[str], headings: Sequence[str]) -> _Plan:
    """The way of splitting that gives the most lines the same number of cells, the header among them."""
    heading_widths = {len(split(line)) for line in headings for split in _HEADING_SPLITTERS}
    has_dates = any(pieces.dated(line) != pieces.words(line) for line in data)
    splitters = [pieces.dated] * has_dates + [pieces.labels, pieces.words, pieces.phrases]
    options: list[tuple[int, Splitter, int]] = [(0, pieces.words, len(pieces.words(data[0])))]
    for splitter in [*splitters, pieces.within(pieces.column_spans(data))]:
        rows = [row for row in map(texts, map(splitter, data)) if not any(map(_holds_several, row))]
        for width, lines in Counter(map(len, rows)).items():
            if width > 1 or splitter is pieces.words:
                options.append((lines + (width in heading_widths), splitter, width))
    _, splitter, width = max(options, key=lambda option: option[0])
    full = [line for line in data if len(splitter(line)) == width]
    spans = pieces.column_spans(full)
    numeric = numeric_columns([texts(splitter(line)) for line in full])
    return _Plan(splitter, width, spans if len(spans) == width else [], numeric)


def _holds_several(cell: str) -> bool:
    return " " in cell and is_text(cell) and not is_time(cell) and sum(map(is_number, cell.split())) > 1


def _fit(line: str, splitters: Sequence[Splitter], plan: _Plan) -> Row | None:
    """The line's cells, if any way of cutting it gives one for each column."""
    for cells in chain((texts(split(line)) for split in splitters), pieces.by_position(line, plan.spans)):
        if len(cells) == plan.width and not any(map(_holds_several, cells)):
            return cells
    return None


def _heading_cells(line: str, plan: _Plan) -> Row:
    """Empty for a title."""
    if line.startswith("# ") and len(words := line[2:].split()) == plan.width:
        return words  # as NumPy writes them
    if is_note(line.strip()):
        return ()
    less_row_labels = plan._replace(width=max(plan.width - 1, 2))  # R gives them no heading
    return _fit(line, _HEADING_SPLITTERS, plan) or _fit(line, _HEADING_SPLITTERS, less_row_labels) or ()


def _data_cells(line: str, plan: _Plan) -> Row | None:
    """Empty for prose or a lone value, and None for data that does not fit the columns."""
    if is_note(line.strip()):
        return ()
    words = texts(pieces.words(line))
    is_summary = bool(summary_label(line.strip()))
    if cells := _fit(line, (plan.splitter, pieces.labels, pieces.phrases), plan):
        stray = " ".join(filter(is_text, cells_at(cells, plan.numeric))).split()
        return cells if len(stray) < 2 or is_summary or not _is_prose(words) else ()
    is_incomplete_anyway = len(words) == 1 and plan.width == 2
    return () if is_summary or is_incomplete_anyway or _is_prose(words) else None


def _is_prose(words: Row) -> bool:
    is_caption = len(words) == 2 and is_text(words[0])  # Exercise 4
    return is_caption or sum(map(is_text, words)) >= max(2 * sum(map(is_number, words)), 1)

"""Columns that only spaces part, as a PDF, a printout or R gives them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from solver.errors import InputError, quoted
from solver.reading import pieces
from solver.reading.cells import all_plain, is_number, is_scale, is_text
from solver.reading.grid import Row
from solver.reading.labels import is_note, summary_label
from solver.reading.pieces import Span, Splitter, texts
from solver.reading.times import is_time

_SAMPLE_LINES = 100
_SAMPLE_LETTERS = 30_000
_HEADING_SPLITTERS = (pieces.phrases, pieces.words_with_units, pieces.capitalised)
# A no-break space inside a number separates thousands. Anywhere else it is a space.
_OTHER_SPACE = re.compile(r"(?<!\d)\s|\s(?!\d{3}\b)")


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
    splitter, width = _best_splitter(sample, data)
    full = [line for line in data if len(splitter(line)) == width]
    spans = pieces.column_spans(full)
    spans = spans if len(spans) == width else []
    first_full = lines.index(full[0]) + 1

    def split(number: int, line: str) -> Row:
        words = line.split()
        if not words or (splitter is pieces.words and len(words) == width and _are_values(words)):
            return tuple(words)
        row = _fit(line, splitter, width, spans)
        if row is None and (number > first_full or is_number(words[0])):
            raise InputError(
                f"Line {number}, {quoted(line.strip())}, does not have one value for each of the {width} "
                "columns. Write NA for a missing value, or separate the cells with commas or tabs."
            )
        return row or (line.strip(),)

    return [split(number, line) for number, line in enumerate(lines, 1)]


def _are_values(words: Sequence[str]) -> bool:
    return all_plain(words) or (words[-1][-1].isdigit() and all(word[-1].isdigit() for word in words))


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


def _best_splitter(sample: Sequence[str], data: Sequence[str]) -> tuple[Splitter, int]:
    """The way of splitting that gives the most lines the same number of cells, the header among them."""
    headings = list(filter(_is_heading, sample))
    heading_widths = {len(split(line)) for line in headings for split in _HEADING_SPLITTERS}
    has_dates = any(pieces.dated(line) != pieces.words(line) for line in data)
    splitters = [pieces.dated] * has_dates + [pieces.words, pieces.phrases, pieces.labels]
    if not headings and len(data) < len(pieces.labels(data[0])) - 1:  # sideways, with a name on each line
        splitters.insert(0, pieces.labels)
    options: list[tuple[int, Splitter, int]] = [(0, pieces.words, len(pieces.words(data[0])))]
    for splitter in [*splitters, pieces.within(pieces.column_spans(data))]:
        rows = [row for row in map(texts, map(splitter, data)) if not any(map(_holds_several, row))]
        for width, lines in Counter(map(len, rows)).items():
            if width > 1 or splitter is pieces.words:
                options.append((lines + (width in heading_widths), splitter, width))
    return max(options, key=lambda option: option[0])[1:]


def _holds_several(cell: str) -> bool:
    return " " in cell and is_text(cell) and not is_time(cell) and sum(map(is_number, cell.split())) > 1


def _fit(line: str, splitter: Splitter, width: int, spans: Sequence[Span]) -> Row | None:
    """A line's cells, one a column; () for a title or note, and None for data that does not fit."""
    if line.startswith("# ") and len(headings := line[2:].split()) == width and _is_heading(line[2:]):
        return headings  # as NumPy writes them
    if is_note(line.strip()):
        return ()
    is_heading = _is_heading(line)
    splitters = _HEADING_SPLITTERS if is_heading else (splitter, pieces.labels, pieces.phrases)
    ways = [texts(split(line)) for split in splitters]
    for cells in ways:
        if len(cells) == width and not any(map(_holds_several, cells)):
            return cells
    placed = pieces.by_position(line, spans)
    if placed and not any(map(_holds_several, placed)):
        return placed
    if is_heading:  # R gives its column of row numbers no heading
        return next((("", *cells) for cells in ways if len(cells) == width - 1 > 1), ())
    words = ways[1]
    is_incomplete_anyway = len(words) == 1 and width == 2
    is_remark = not words or summary_label(words[0]) or not _is_mostly_data(line)
    return () if is_remark or is_incomplete_anyway or (is_text(words[0]) and len(words) <= 2) else None

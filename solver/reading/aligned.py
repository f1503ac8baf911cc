"""Columns that only spaces part, as a PDF, a printout or R gives them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.reading.cells import all_plain, is_number, is_text
from solver.reading.grid import Row
from solver.reading.labels import is_note, summary_label
from solver.reading.times import is_time

_WORD = re.compile(r'"[^"]*"|(?:[$€£¥] +(?=[\d(.]))?[^ ]+(?: = [^ ]+| [%€](?![^ ]| \d))?')
_PHRASE = re.compile(r'"[^"]*"|(?:[$€£¥] +(?=[\d(.]))?[^ ]+(?: [^ ]+)*')
_SAMPLE_LINES = 100


class Piece(NamedTuple):
    text: str
    start: int
    end: int


Splitter = Callable[[str], list[Piece]]


def split_aligned(lines: Sequence[str]) -> list[Row]:
    # A no-break space inside a number separates thousands. Anywhere else it is a space.
    lines = [line if line.isascii() else re.sub(r"(?<!\d)\s|\s(?!\d{3}\b)", " ", line) for line in lines]
    lines = [line.expandtabs() for line in lines]
    sample = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    data = [line for line in sample if _is_mostly_data(line)]
    if not data:
        return [_texts(_phrases(line)) for line in lines]
    splitter, width = _best_splitter(sample, data)
    spans = _column_spans([pieces for pieces in map(splitter, data) if len(pieces) == width])

    def split(number: int, line: str) -> Row:
        words = line.split()
        if not words or (splitter is _words and len(words) == width and all_plain(words)):
            return tuple(words)
        return _fit(number, line, splitter, width, spans)

    return [split(number, line) for number, line in enumerate(lines, 1)]


def _words(line: str) -> list[Piece]:
    return [Piece(word[0], *word.span()) for word in _WORD.finditer(line)]


def _phrases(line: str) -> list[Piece]:
    """Pieces that two or more spaces part."""
    return [Piece(phrase[0], *phrase.span()) for phrase in _PHRASE.finditer(line)]


def _joining(belongs: Callable[[str, str], bool]) -> Splitter:
    """A splitter into words, which joins each to the one before where it belongs there."""

    def splitter(line: str) -> list[Piece]:
        pieces: list[Piece] = []
        for word in _words(line):
            last = pieces[-1] if pieces else None
            if last and len(last.text) < 200 and belongs(last.text, word.text):
                pieces[-1] = Piece(f"{last.text} {word.text}", last.start, word.end)
            else:
                pieces.append(word)
        return pieces

    return splitter


def _is_unit_of(heading: str, word: str) -> bool:
    is_open = heading.count("(") > heading.count(")") or heading.count("[") > heading.count("]")
    return is_open or (word[0] in "([" and is_text(heading) and is_text(word))


_labels = _joining(lambda a, b: _is_unit_of(a, b) or (is_text(a) and is_text(b)) or is_time(f"{a} {b}"))
_dated = _joining(lambda a, b: is_time(f"{a} {b}") and (len(b) == 4 or not is_number(b)))
_words_with_units = _joining(_is_unit_of)
_capitalised = _joining(lambda a, b: _is_unit_of(a, b) or not b[0].isupper())
_HEADING_SPLITTERS = (_phrases, _words_with_units, _capitalised)


def _texts(pieces: Sequence[Piece]) -> Row:
    return tuple(piece.text.strip('"').strip() for piece in pieces)


def _is_mostly_data(line: str) -> bool:
    cells = _texts(_labels(line))
    return not is_note(cells[0]) and 3 * sum(map(is_number, cells)) >= len(cells)


def _best_splitter(sample: Sequence[str], data: Sequence[str]) -> tuple[Splitter, int]:
    """The way of splitting that gives the most lines the same number of cells, the header among them."""
    headings = [line for line in sample if not any(map(is_number, _texts(_words_with_units(line))))]
    heading_widths = {len(split(line)) for line in headings for split in _HEADING_SPLITTERS}
    options = []
    for splitter in (_dated, _words, _phrases, _labels):
        rows = [_texts(splitter(line)) for line in data]
        whole = [row for row in rows if splitter is not _phrases or not any(map(_holds_several, row))]
        for width, lines in Counter(map(len, whole)).items():
            if width > 1 or splitter is _words:
                options.append((lines + (width in heading_widths), splitter, width))
    best = max(score for score, _, _ in options) if options else 0
    splitter, width = next(((s, w) for score, s, w in options if score == best), (_words, 1))
    return (
        _words if splitter is _dated and all(_dated(line) == _words(line) for line in data) else splitter
    ), width


def _holds_several(cell: str) -> bool:
    return is_text(cell) and not is_time(cell) and sum(map(is_number, cell.split())) > 1


def _column_spans(rows: Sequence[Sequence[Piece]]) -> list[tuple[int, int]]:
    """Where each column lies on the page, or nothing if the columns are not lined up."""
    spans = [(min(p.start for p in column), max(p.end for p in column)) for column in zip(*rows, strict=True)]
    is_lined_up = all(spans[index][1] < start for index, (start, _) in enumerate(spans[1:]))
    return spans if is_lined_up and any(b.start - a.end > 1 for row in rows for a, b in pairwise(row)) else []


def _fit(number: int, line: str, splitter: Splitter, width: int, spans: Sequence[tuple[int, int]]) -> Row:
    """A line's cells, one for each column. A title or a note stays whole, in the first column."""
    whole = (line.strip(),)
    words = _texts(_words_with_units(line))
    if is_note(line.strip()) and not all(map(is_text, words)):
        return whole
    is_heading = not any(map(is_number, words)) and not all(not is_text(word) for word in words)
    ways = [split(line) for split in (_HEADING_SPLITTERS if is_heading else (splitter, _labels, _phrases))]
    for pieces in ways:
        if len(pieces) == width and not any(map(_holds_several, _texts(pieces))):
            return _texts(pieces)
    if placed := _by_position(_phrases(line), spans):
        return placed
    if is_heading:  # R gives its column of row numbers no heading
        return next((("", *_texts(pieces)) for pieces in ways if len(pieces) == width - 1 > 1), whole)
    if (
        summary_label(words[0])
        or not _is_mostly_data(line)
        or (is_text(words[0]) and len(_labels(line)) <= 2)
    ):
        return whole
    if len(words) == 1 and width == 2:
        return whole  # whichever value is missing, the row is incomplete
    raise InputError(
        f"Line {number}, {quoted(line.strip())}, does not have one value for each of the {width} columns. "
        "Write NA for a missing value, or separate the cells with commas or tabs."
    )


def _by_position(pieces: Sequence[Piece], spans: Sequence[tuple[int, int]]) -> Row | None:
    """The cells of a line with gaps in it, if each piece lies under a column of its own."""
    cells = [""] * len(spans)
    for piece, text in zip(pieces, _texts(pieces), strict=True):
        under = [index for index, (start, end) in enumerate(spans) if piece.start < end and start < piece.end]
        if len(under) != 1 or cells[under[0]] or _holds_several(text):
            return None
        cells[under[0]] = text
    return tuple(cells)

"""The ways to cut a line at its spaces. Which is right depends on the other lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solver.reading.cells import is_number, is_scale, is_text
from solver.reading.grid import Row
from solver.reading.times import is_time

_SIGN = r"(?:(?:[$€£¥] ++|− )(?=[\d(.]))?"
_WORD = re.compile(rf'"[^"]{{0,200}}"|{_SIGN}[^ ]+(?: = [^ ]+| [%€]\)?(?![^ ]))?')
_PHRASE = re.compile(rf'"[^"]{{0,200}}"|{_SIGN}[^ ]+(?: [^ ]+)*')
_LINKS = (" of", " per", " in", " and", " on", " for", " to")
_LONGEST_JOIN = 200


class Piece(NamedTuple):
    text: str
    start: int
    end: int


Span = tuple[int, int]
Splitter = Callable[[str], list[Piece]]


def texts(pieces: Sequence[Piece]) -> Row:
    return tuple(piece.text.strip('"').strip() for piece in pieces)


def words(line: str) -> list[Piece]:
    return [Piece(word[0], *word.span()) for word in _WORD.finditer(line)]


def phrases(line: str) -> list[Piece]:
    """Pieces that two or more spaces part."""
    return [Piece(phrase[0], *phrase.span()) for phrase in _PHRASE.finditer(line)]


def _joining(belongs: Callable[[Piece, Piece], bool]) -> Splitter:
    """A splitter into words, which joins each to the piece before it where it belongs there."""

    def splitter(line: str) -> list[Piece]:
        pieces: list[Piece] = []
        for word in words(line):
            last = pieces[-1] if pieces and '"' not in (pieces[-1].text[0], word.text[0]) else None
            if last and len(last.text) < _LONGEST_JOIN and belongs(last, word):
                pieces[-1] = Piece(f"{last.text} {word.text}", last.start, word.end)
            else:
                pieces.append(word)
        return pieces

    return splitter


def _is_unit_of(heading: Piece, word: Piece) -> bool:
    is_open = any(
        heading.text.count(opening) > heading.text.count(closing) for opening, closing in ("()", "[]")
    )
    is_unit = word.text[0] in "([" and (is_text(word.text) or is_scale(word.text))
    return is_open or (is_unit and is_text(heading.text))


def _make_a_time(first: Piece, second: Piece) -> bool:
    """Jan 2020 is one cell, but in Jan 20 the number is the next one."""
    return is_time(f"{first.text} {second.text}") and (len(second.text) == 4 or not is_number(second.text))


words_with_units = _joining(_is_unit_of)
capitalised = _joining(lambda a, b: _is_unit_of(a, b) or not b.text[0].isupper())
linked = _joining(lambda a, b: _is_unit_of(a, b) or not b.text[0].isupper() or a.text.endswith(_LINKS))
dated = _joining(_make_a_time)
labels = _joining(
    lambda a, b: _is_unit_of(a, b) or (b.start == a.end + 1 and is_text(a.text) and is_text(b.text))
)


def within(spans: Sequence[Span]) -> Splitter:
    """A splitter that keeps together what lies in one column of the page, such as Fiat 128."""
    return _joining(lambda a, b: any(start <= a.start and b.end <= end for start, end in spans))


def column_spans(lines: Sequence[str]) -> list[Span]:
    """Where the columns lie between the gutters that run down the page, if anything is padded."""
    if not any("  " in line.rstrip() for line in lines):
        return []
    inked = {place for line in lines for word in words(line) for place in range(word.start, word.end)}
    starts = sorted(place for place in inked if place - 1 not in inked)
    ends = sorted(place + 1 for place in inked if place + 1 not in inked)
    return list(zip(starts, ends, strict=True))


def by_position(line: str, spans: Sequence[Span]) -> Iterator[Row]:
    """The cells of a line with gaps in it, each way that puts every piece under a column of its own."""
    for pieces in (phrases(line), within(spans)(line)):
        under = [
            [i for i, (start, end) in enumerate(spans) if p.start < end and start < p.end] for p in pieces
        ]
        if all(len(columns) == 1 for columns in under):
            cells = {columns[0]: text for columns, text in zip(under, texts(pieces), strict=True)}
            if len(cells) == len(pieces):
                yield tuple(cells.get(column, "") for column in range(len(spans)))

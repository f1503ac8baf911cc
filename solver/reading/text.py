"""From text to a grid: separated values, Markdown, or columns lined up with spaces."""

import csv
import re
from collections.abc import Iterable
from dataclasses import replace
from io import StringIO
from itertools import islice

from solver import limits
from solver.errors import InputError
from solver.reading.cells import filled
from solver.reading.grid import Grid, Row
from solver.reading.lists import split_lists
from solver.reading.separator import find_separator
from solver.reading.sizes import SHEET_ROWS, check_cells, check_rows

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x00\x1a"
_DECLARED = re.compile(r'"?sep=([^\w"\s]|\t)"?[,;\t ]*\n', re.IGNORECASE)
_FENCE = re.compile(r"^ {0,8}(?:```|~~~).*", re.MULTILINE)
_RULE_START = re.compile(r"---|--\|--|===|___|[─━═]|\| ?:?-+:? ?\|")
_RULE = re.compile(rf"^(?=[-=_:+| \t─-╿]++$).*?(?:{_RULE_START.pattern}).*\n?", re.MULTILINE)
_FILLED_LINE = re.compile(r"^[^\S\n]*+(?=[ \t,;|]*+[^\n]).+", re.MULTILINE)
_OUTER_BARS = re.compile(r"^ *+\||\| *+$", re.MULTILINE)
_EMPHASIS = re.compile(r"(\*\*|__|[*_`$])(.+)\1")
_LINE_BREAK = re.compile(r"<br ?/?>")
_R_DECORATION = re.compile(
    r"^(?:##|#>) (?=.*\n(?:##|#>) |\s*\d)|^[#> ]*+(?:<[a-z]{3,4}> *)+$\n?", re.MULTILINE
)
_SCALED_HEADING = re.compile(
    r'"[^"]*"|(?<![^,\n])([^,"(\n]{1,80}\([^,"()\n]*+(?:,000)+[^,"()\n]*+\))(?![^,\n])'
)
_QUOTED_LABEL = re.compile(r'"[^",]+"[\s,;](?:"[^"]*"|[^"\d])*+\d')
_TOP_LETTERS = 5_000
_SAMPLE_LINES = 80
_LONGEST_LINE = 2_000


def split_text(text: str, name: str, *, spaces_separate: bool = True) -> Grid:
    text = _plain_lines(text)
    _check_length(text, name)
    declared = _DECLARED.match(text)
    text = _without_decoration(text[declared.end() :] if declared else text)
    lines = islice(_FILLED_LINE.finditer(text), _SAMPLE_LINES)
    sample = [line[0][:_LONGEST_LINE].rstrip(" ") for line in lines]
    if not sample:
        return Grid([], [])
    if spaces_separate and (lists := split_lists(text)):
        rows, separator = lists, " "
    else:
        found = declared[1] if declared else find_separator(sample, name, spaces_separate)
        separator = found or (" " if spaces_separate else "\t")
        rows = _split(text, separator, name)
    quoted_labels = any(map(_QUOTED_LABEL.match, sample[1:][-3:]))
    return replace(Grid.of(rows), separator=separator, quoted_labels=quoted_labels)


def _split(text: str, separator: str, name: str) -> list[Row]:
    check_cells(_count_cells(text, separator), name)
    if separator == " ":
        from solver.reading.aligned import split_aligned

        return split_aligned(text)
    if separator == "|":
        return [tuple(map(_unmarked, row)) for row in _split_separated(_OUTER_BARS.sub("", text), "|", name)]
    rows = _split_separated(_with_scales_quoted(text) if separator == "," else text, separator, name)
    return list(map(filled, rows)) if separator == "\t" and _is_padded_with_tabs(rows) else rows


def _with_scales_quoted(text: str) -> str:
    """A heading such as Cost ($1,000) is seldom quoted when the file is typed by hand."""
    top = _SCALED_HEADING.sub(lambda cell: f'"{cell[1]}"' if cell[1] else cell[0], text[:_TOP_LETTERS])
    return top + text[_TOP_LETTERS:]


def _is_padded_with_tabs(rows: list[Row]) -> bool:
    """Whether each row has as many values as the next, behind however many tabs lined them up."""
    lengths = set(map(len, rows)) - {0}
    return len(lengths) > 1 and len({len(filled(row)) for row in rows} - {0}) == 1


def _plain_lines(text: str) -> str:
    for letter in _INVISIBLE:
        text = text.replace(letter, "")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _check_length(text: str, name: str) -> None:
    lines = text.count("\n")
    if lines > 2 * SHEET_ROWS:  # more than even a whole sheet of blank rows, double spaced
        check_rows(lines, name)
    elif lines > limits.ROWS:
        check_rows(sum(1 for _ in _FILLED_LINE.finditer(text)) - 1, name)


def _without_decoration(text: str) -> str:
    """Text less the code fences, ruled lines and R's column types that come with a pasted table."""
    if "```" in text or "~~~" in text:
        text = _FENCE.sub("", text)
    if _R_DECORATION.search(text, 0, _TOP_LETTERS):
        text = _R_DECORATION.sub("", text)
    if _RULE_START.search(text, 0, _TOP_LETTERS):
        text = _RULE.sub("", text).replace("│", "|").replace("┃", "|")
    return text


def _count_cells(text: str, separator: str) -> int:
    if separator != " ":
        return text.count(separator)
    step = 1_000_000  # the words of a whole large file would not fit in memory
    return sum(len(text[start : start + step].split()) for start in range(0, len(text), step))


def _split_separated(text: str, separator: str, name: str) -> list[Row]:
    def records(strict: bool) -> Iterable[list[str]]:
        return csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)

    try:
        rows: list[Row] = [tuple(map(str.strip, record)) for record in records(strict=False)]
        # A quotation mark that is never closed swallows the rows after it, unless the reader is strict.
        if len(rows) < text.count("\n") + (not text.endswith("\n")):
            list(records(strict=True))
    except csv.Error:
        raise InputError(
            f'Cannot read {name}: a quotation mark (") is not closed, or a cell is far too long '
            f"(the limit is {limits.DIGITS} digits in a number)."
        ) from None
    return rows


def _unmarked(cell: str) -> str:
    emphasis = _EMPHASIS.fullmatch(cell)
    return re.sub(r"\\(?=[$_%*])", "", _LINE_BREAK.sub(" ", emphasis[2] if emphasis else cell))

"""Which character separates the cells of a text table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solver.errors import InputError
from solver.reading.cells import is_number, is_scale
from solver.reading.labels import is_note
from solver.reading.times import is_time

_SEPARATORS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_BRACKETED = re.compile(r"\([^()\t;|]*\)|\[[^\[\]\t;|]*\]")
_BETWEEN_DIGITS = re.compile(r"(?<=\d),(?=\d)")
_IN_NAME = re.compile(r"(?<=[^\W\d_]), (?=[^\W\d_])")
_NUMBER = re.compile(r"(?<![^\W_])\d")


def find_separator(lines: Sequence[str], name: str, spaces_separate: bool) -> str | None:
    """None for a single column, or for columns that only spaces part."""
    bare = list(map(_masked, [line for line in lines if not is_note(line.strip())] or lines))
    candidates = _candidates(bare, spaces_separate)
    if "," in candidates and _commas_are_in_cells(bare, len(candidates) > 1, spaces_separate):
        candidates.remove(",")
    if len(candidates) < 2:
        return next(iter(candidates), None)

    from clevercsv import Detector

    dialect = Detector().detect("\n".join(lines), delimiters=candidates)
    if not dialect or not dialect.delimiter:
        raise InputError(f"Cannot tell what separates the cells of {name}. Name it in a first line: sep=;")
    return str(dialect.delimiter)


def _masked(line: str) -> str:
    """The line less what is quoted or bracketed, where a comma separates nothing."""
    unquoted = _QUOTED.sub(lambda cell: "0" if is_number(cell[0].strip('" ')) else "_", line)
    return _BRACKETED.sub(lambda part: "0" if is_number(part[0]) and not is_scale(part[0]) else "_", unquoted)


def _candidates(lines: Sequence[str], spaces_separate: bool) -> list[str]:
    """The separators that run through the table, and not just through a title or a note."""
    # Prose has few digits, and in a short table the titles and notes can outnumber the rows.
    data = [line for line in lines if _NUMBER.search(line) and len(re.findall(r"[^\W\d] [^\W\d]", line)) < 2]
    for rows in (data, lines):
        found = [mark for mark in _SEPARATORS if 2 * sum(mark in row for row in rows) >= max(len(rows), 1)]
        if found or (spaces_separate and any(len(row.split()) > 1 for row in data)):
            return found
    # In a list of answers, most rows may stop after the name.
    return [mark for mark in _SEPARATORS if mark in lines[0]]


def _commas_are_in_cells(lines: Sequence[str], has_rival: bool, spaces_separate: bool) -> bool:
    """Whether the commas belong to numbers and names, as in `0,5;1,2` or `Smith, J  1,200`."""
    if not spaces_separate and not has_rival and "," in lines[0]:
        return False
    lines = [_IN_NAME.sub(" ", line) for line in lines]
    with_commas = [line for line in lines if "," in line]
    if has_rival or not with_commas:
        return not _most(["," in _BETWEEN_DIGITS.sub("", line) for line in with_commas])
    # Under `Shop,Sales` the line `Shop 1,200` is cut at its comma.
    has_header = any(
        above.count(",") == line.count(",") > 0 and _is_spaced(line) and not _is_spaced(above)
        for above, line in pairwise(lines)
    )
    return spaces_separate and not has_header and _most(list(map(_is_spaced, with_commas)))


def _is_spaced(line: str) -> bool:
    """Whether the line is better read as words, with each of its commas inside a number."""
    words = line.split()
    return (
        len(words) > 1
        and all(is_number(word) and not word.endswith(",") for word in words if "," in word)
        and not all(is_number(cell) or is_time(cell) for cell in map(str.strip, line.split(",")))
    )


def _most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)

"""Which character separates the cells of a text table."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.reading.cells import is_number

_SEPARATORS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_UNIT = re.compile(r"\([^()\t;|]*\)|\[[^\[\]\t;|]*\]")
_BETWEEN_DIGITS = re.compile(r"(?<=\d),(?=\d)")
_NUMBER = re.compile(r"(?<![^\W_])\d")


def find_separator(lines: Sequence[str], name: str, spaces_separate: bool) -> str | None:
    """None for a single column, or for columns that only spaces part."""
    bare = [_QUOTED.sub(lambda cell: "0" if is_number(cell[0].strip('" ')) else "_", line) for line in lines]
    candidates = _candidates(bare, spaces_separate)
    if "," in candidates and _commas_are_in_cells(bare, candidates, spaces_separate):
        candidates.remove(",")
    if len(candidates) < 2:
        return next(iter(candidates), None)

    from clevercsv import Detector

    dialect = Detector().detect("\n".join(lines), delimiters=candidates)
    if not dialect or not dialect.delimiter:
        raise InputError(f"Cannot tell what separates the cells of {name}. Name it in a first line: sep=;")
    return str(dialect.delimiter)


def _candidates(lines: Sequence[str], spaces_separate: bool) -> list[str]:
    """The separators that run through the table, and not just through a title or a note."""
    # Prose has few digits, and in a short table the titles and notes can outnumber the rows.
    data = [line for line in lines if _NUMBER.search(line) and len(re.findall(r"[^\W\d] [^\W\d]", line)) < 2]
    for rows in (data, lines):
        found = [mark for mark in _SEPARATORS if 2 * sum(mark in row for row in rows) >= max(len(rows), 1)]
        if found or (spaces_separate and any(len(row.split()) > 1 for row in data)):
            return found
    # In a list of answers, most rows may stop after the name.
    return [mark for mark in _SEPARATORS if lines and mark in _UNIT.sub("", lines[0])]


def _commas_are_in_cells(lines: Sequence[str], candidates: Sequence[str], spaces_separate: bool) -> bool:
    """Whether the commas belong to numbers and names, as in `0,5;1,2` or `Smith, J  1,200`."""
    without_units = [_UNIT.sub("_", line) for line in lines]
    data = [line for line in without_units if "," in line and _NUMBER.search(line)]
    first = next((index for index, line in enumerate(without_units) if _BETWEEN_DIGITS.search(line)), 0)
    heading = without_units[first - 1] if first else ""
    in_numbers = _most(["," not in _BETWEEN_DIGITS.sub("", line) for line in data])
    if others := [mark for mark in candidates if mark != ","]:
        return in_numbers and ("," not in heading or any(mark in heading for mark in others))
    if not spaces_separate:
        return "," not in lines[0] and not any("," in line.replace(", ", "") for line in lines)
    if not _most([len(line.split()) > 1 for line in data]):
        return False
    parts_no_number = _most([not any(is_number(cell.strip()) for cell in line.split(",")) for line in data])
    return (in_numbers and "," not in heading) or (
        parts_no_number and _most(list(map(_ends_with_numbers, data)))
    )


def _ends_with_numbers(line: str) -> bool:
    return all(map(is_number, line.split()[-2:]))


def _most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)

"""Which character separates the cells of a text table."""

import re
from collections.abc import Sequence

from solver.errors import InputError

_SEPARATORS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_UNIT = re.compile(r"\([^()\t;|]*\)|\[[^\[\]\t;|]*\]")
_BETWEEN_DIGITS = re.compile(r"(?<=\d),(?=\d)")
_NUMBER = re.compile(r"(?<![^\W_])\d")


def find_separator(lines: Sequence[str], name: str) -> str | None:
    """None for a single column, or for columns that only spaces part."""
    bare = [_QUOTED.sub(lambda cell: "0" if _NUMBER.match(cell[0][1:]) else "_", line) for line in lines]
    candidates = _candidates(bare)
    if len(candidates) < 2:
        return next(iter(candidates), None)

    from clevercsv import Detector

    dialect = Detector().detect("\n".join(line[:2000] for line in lines), delimiters=candidates)
    if not dialect or not dialect.delimiter:
        raise InputError(
            f"Cannot tell what separates the cells of {name}. Name it in a first line such as sep=;"
        )
    return str(dialect.delimiter)


def _candidates(lines: Sequence[str]) -> list[str]:
    """The separators that run through the table, and not just through a title or a note."""
    data = [line for line in lines if _NUMBER.search(line)] or lines
    found = [mark for mark in _SEPARATORS if 2 * sum(mark in line for line in data) >= max(len(data), 1)]
    # In a short table, titles and notes can outnumber the rows.
    found = found or [
        mark for mark in _SEPARATORS if sum(mark in line for line in _pairs_of_numbers(lines, mark)) > 1
    ]
    if "," in found and _commas_are_in_cells(lines, [mark for mark in found if mark != ","]):
        found.remove(",")
    return found or [mark for mark in _SEPARATORS if _only_heading_has(mark, lines)]


def _pairs_of_numbers(lines: Sequence[str], mark: str) -> list[str]:
    return [line for line in lines if len(line.split(mark)) > 1 and " " not in line.replace(f"{mark} ", mark)]


def _only_heading_has(mark: str, lines: Sequence[str]) -> bool:
    """As in a list of answers in which most rows stop after the name."""
    return bool(lines) and mark in _UNIT.sub("", lines[0]) and not any(" " in line for line in lines[1:])


def _commas_are_in_cells(lines: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the commas belong to numbers and names, as in `0,5;1,2` or `North  1,200`."""
    with_commas = [line for line in lines if "," in line and _NUMBER.search(_UNIT.sub("_", line))]
    first = next((i for i, line in enumerate(lines) if _BETWEEN_DIGITS.search(_UNIT.sub("_", line))), 0)
    heading = _UNIT.sub("_", lines[first - 1]) if first else ""
    in_numbers = 2 * sum("," not in _BETWEEN_DIGITS.sub("", line) for line in with_commas) > len(with_commas)
    if others:
        return in_numbers and (not heading or "," not in heading or any(mark in heading for mark in others))
    spaced = 2 * sum(len(line.split()) > 1 for line in with_commas) > len(with_commas)
    return spaced and in_numbers and "," not in _BETWEEN_DIGITS.sub("", heading)

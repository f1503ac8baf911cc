"""Answers typed as ID=VALUE, on the command line or in a file."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from solver.errors import InputError
from solver.reading import decode, read_grid
from solver.wording import quoted

_PAIR = re.compile(r"""\s*["']?([^=:≈<>"]+?)["']?\s*(?:[=:≈]\s*["']?(.*?)["']?,?|([<>].*?))\s*""")
_NUMBERING = re.compile(r"^\s*(?:\(?(?:\d{1,2}|[a-z])[.)]|[-*•])\s+")
_HEADINGS = ("quantity", "name", "id", "question")


def answers_from(pairs: Iterable[str]) -> list[tuple[str, str]]:
    found = []
    for pair in pairs:
        if not (parts := _PAIR.fullmatch(_NUMBERING.sub("", pair[:1000]))):
            raise InputError(f"Write an answer as ID=VALUE, such as b1=.0407, not {quoted(pair)}.", "answers")
        found.append((parts[1], parts[3] or parts[2]))
    return found


def answers_in(data: bytes, name: str) -> list[tuple[str, str]]:
    """From lines of ID=VALUE; or from a table with a row, or else a column, to an answer."""
    if not name.lower().endswith(".xlsx"):
        text = re.sub(r',\s*(?="[^"\n]*"\s*:)', "\n", decode(data, name))  # JSON may be all on one line
        lines = [line[:1000].partition("#")[0].strip(" \t{}") for line in text.splitlines()]
        if any(map(_PAIR.fullmatch, lines)):
            below_the_title = dropwhile(lambda line: not _PAIR.fullmatch(line), lines)
            return answers_from(filter(None, below_the_title))
    rows = read_grid(data, name)
    if (
        len(rows) == 2
        and not any(re.fullmatch(r"[^a-zA-Zŷȳ]*", cell) for cell in rows[0])
        and rows[0][0].lower() not in _HEADINGS
    ):
        rows = [list(pair) for pair in zip(*rows, strict=False) if pair[0].lower() != "student"]
    if any(any(row[2:]) or len(row) < 2 for row in rows):
        raise InputError(f"Write one answer to a line in {name}, such as b1=.0407.", "answers")
    return [(row[0], row[1]) for row in rows if row[0].lower() not in _HEADINGS]

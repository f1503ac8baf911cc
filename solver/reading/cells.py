"""What kind of thing a cell holds: a number, a mark for a missing value, or text."""

import re
from collections import Counter
from collections.abc import Sequence

from solver.reading.headings import is_unit
from solver.reading.numerals import parse_numeral

SAMPLE_ROWS = 200  # enough to judge a table by
_SAMPLE_CELLS = 20_000

NO_LABEL = frozenset(
    {"", "-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "?", "*", ":"}
    | {"n/a", "#n/a", "n.a.", "n.a", "<na>", "nan", "null", "\\n", "#nv", "#null!", "(na)"}
)
# Among numbers these words mean the same. Among labels they may be levels.
NO_NUMBER = NO_LABEL | {"na", "none", "nil", "nat", "nd", "n/d", "n.d.", "missing", "(blank)", "unknown"}

_PLAIN_LETTERS = re.compile(r"[-+.0-9]*")
_MISTYPED = re.compile(r"[-−+$€£<>~≈]? ?[OoIl.,]{0,3}\d[\dOoIl.,]*+[*†?]*|=[A-Z($].*")
_SCALE = re.compile(r"\((?:[$€£] ?(?:10{0,2})?|10{0,2})(?:[,' ]?000)+s?\)|\('?000s?\)")
_DOTTED_DATE = re.compile(r"\d\d?\.\d\d?\.\d\d(\d\d)?|\d{4}\.\d\d?\.\d\d?")


def is_missing(cell: str) -> bool:
    return cell.lower() in NO_NUMBER


def is_number(cell: str) -> bool:
    """Whether it is meant as a number, perhaps with a well-known unit or a slip such as 8O."""
    if _MISTYPED.fullmatch(cell):
        return not _DOTTED_DATE.fullmatch(cell)
    numeral = parse_numeral(cell)
    return bool(numeral and numeral.marks() and (not numeral.words or is_unit(numeral.words)))


def is_scale(cell: str) -> bool:
    """Whether it is a heading's ($1,000), which otherwise reads as an accountant's negative."""
    return bool(_SCALE.fullmatch(cell))


def is_text(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def all_plain(cells: Sequence[str]) -> bool:
    """Whether a column has only digits, points and signs, so that no cell needs a closer look."""
    return bool(_PLAIN_LETTERS.fullmatch("".join(cells)))


def filled(row: Sequence[str]) -> list[str]:
    return list(filter(None, row))


def cells_at(row: Sequence[str], columns: Sequence[int]) -> list[str]:
    return [row[column] if column < len(row) else "" for column in columns]


def sample(cells: Sequence[str]) -> Sequence[str]:
    """Cells from all along a column."""
    return cells[:: len(cells) // SAMPLE_ROWS + 1]


def numeric_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """The columns with a number in at least half of the first rows that have one anywhere."""
    width = max(map(len, rows[:SAMPLE_ROWS]), default=0)
    rows = rows[: max(5, min(SAMPLE_ROWS, _SAMPLE_CELLS // (width + 1)))]
    places = [[column for column, cell in enumerate(row) if cell and is_number(cell)] for row in rows]
    places = [columns for columns in places if columns]
    counts = Counter(column for columns in places for column in columns)
    return sorted(column for column, count in counts.items() if 2 * count >= len(places))

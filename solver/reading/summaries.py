"""Rows within the table that are not data: totals, means, remarks and repeated headings."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import filterfalse

from solver.errors import InputError
from solver.reading.cells import all_plain, filled, is_number, is_text, sample
from solver.reading.field import Field
from solver.reading.grid import ColumnSummary, RowSummary
from solver.reading.headings import tidy
from solver.reading.labels import SummaryLabel, is_note, summary_label
from solver.reading.layout import Body
from solver.reading.numerals import parse_numeral
from solver.reading.times import is_time
from solver.wording import quoted

_NO_WORDS = re.compile(r"[-−+.,\d\s$€£%()]*")
_NOUNS = {"total": "totals", "mean": "means", "statistic": "summary figures"}
_MOST_CELLS_ADDED = 500_000

Labelled = dict[int, tuple[int, SummaryLabel]]  # by row: the label's column, and the label


def find_extra_rows(body: Body, marks: Sequence[str], is_turned: bool) -> dict[int, str]:
    """The reason for leaving out each such row, by its index. A doubtful row stays, with a note."""
    by_formula = _rows_with(RowSummary if is_turned else ColumnSummary, body)
    reasons = dict.fromkeys(by_formula, "its formula sums up other rows")
    labelled: Labelled = {}
    for index in _rows_to_inspect(body):
        row = body.row(index)
        first = filled(row)[0]
        if is_note(first) and (row.index(first) in body.numeric or not any(map(is_number, row))):
            reasons[index] = f"it is a remark ({quoted(first)})"
        elif list(map(tidy, row)) == body.headings:
            reasons[index] = "it repeats the headings"
        elif label := _label_of(row, body.numeric):
            labelled[index] = label
    reasons |= _Judge(body, marks, labelled, set(reasons)).reasons(by_formula)
    # The labels may stand in a row of their own, over their figures.
    above = body.height - 2
    if above in labelled and above in reasons and not re.search(r"\d", "".join(body.row(above))):
        reasons.setdefault(above + 1, reasons[above])
    return reasons


def _rows_with(kind: type[str], body: Body) -> set[int]:
    columns = [column for column in body.columns if kind in map(type, column)]
    return {index for column in columns for index, cell in enumerate(column) if isinstance(cell, kind)}


def _rows_to_inspect(body: Body) -> list[int]:
    found: set[int] = set()
    for heading, column in zip(body.headings, body.columns, strict=True):
        if not all_plain(column):
            worded = filterfalse(_NO_WORDS.fullmatch, set(column))
            odd = {cell for cell in worded if cell == heading or is_note(cell) or summary_label(cell)}
            found.update(index for index, cell in enumerate(column if odd else ()) if cell in odd)
    return sorted(found)


def _label_of(row: Sequence[str], numeric: Sequence[int]) -> tuple[int, SummaryLabel] | None:
    """A label is the first text in its row, or else stands where a number should."""
    texts = [column for column, cell in enumerate(row) if is_text(cell)]
    for column in texts:
        label = summary_label(row[column])
        if label and label.kind != "statistic" and (column == texts[0] or column in numeric):
            return column, label
        if label and column == texts[0] and not any(row[:column]):
            return column, label
    return None


class _Judge:
    """Tells totals from a firm called Total, and means from a house in Average condition."""

    def __init__(self, body: Body, marks: Sequence[str], labelled: Labelled, skipped: set[int]) -> None:
        self.body, self.marks, self.labelled, self.skipped = body, marks, labelled, skipped
        self.foot = body.height  # where the run of labelled rows at the bottom starts
        while self.foot - 1 in labelled or self.foot - 1 in skipped:
            self.foot -= 1
        columns = {column for column, _ in labelled.values()}
        names = {column: self._names_in(column) for column in columns}
        self.levels = {column: set(names[column]) for column in columns}
        self.categories = {column for column in columns if len(self.levels[column]) < len(names[column])}
        self.nameless = {column for column in columns if self._is_nameless(column, names[column])}
        self.cells_added = 0

    def reasons(self, by_formula: set[int]) -> dict[int, str]:
        found: dict[int, str] = {}
        doubtful: list[tuple[int, str]] = []
        # Whatever is labelled below a sure summary at the foot is a summary too.
        sure_from = min((row for row in by_formula if row >= self.foot), default=self.body.height)
        for index, (column, label) in self.labelled.items():
            text = self.body.columns[column][index]
            if index > sure_from or index in self.skipped or self._is_summary(index, column, label):
                found[index] = f"it is a row of {_NOUNS[label.kind]} ({quoted(text)})"
                self.skipped.add(index)
                sure_from = min(sure_from, index) if index >= self.foot else sure_from
            elif label.kind == "total" or (index >= self.foot and text not in self.levels[column]):
                doubtful.append((index, text))
        self.body.notes += [
            f"Row {index + 1} is labelled {quoted(text)}, but is kept as data. If it is a summary, delete it."
            for index, text in doubtful[-3:]
        ]
        return found

    def _names_in(self, column: int) -> list[str]:
        return filled(self.body.columns[column][: self.foot])

    def _is_nameless(self, column: int, names: Sequence[str]) -> bool:
        """Whether the column holds numbers, times or nothing, so that no row can merely be called Total."""
        others = [name for name in sample(names) if not summary_label(name)]
        is_empty = not others and 2 * len(names) < self.foot
        return column in self.body.numeric or is_empty or 2 * sum(map(is_time, others)) > len(others)

    def _is_summary(self, index: int, column: int, label: SummaryLabel) -> bool:
        text = self.body.columns[column][index]
        is_at_foot = index >= self.foot
        if column in self.nameless:
            return is_at_foot or label.kind != "statistic"
        if label.is_bare and text.lower().startswith("sub"):
            return True
        is_new = is_at_foot and label.is_bare and text not in self.levels[column]
        if label.kind == "statistic":
            # Max, SD and N are names and codes too, but hardly two of them together.
            words = [word for word in self.body.columns[column][self.foot :] if len(word) > 1]
            return is_new and self.foot > 1 and (len(text) > 4 or len(words) > 1)
        if is_new and not (text.lower() == "average" and column in self.categories):
            return True
        return (is_at_foot or label.kind == "total") and self._adds_up(index, label.kind)

    def _adds_up(self, index: int, kind: str) -> bool:
        """Whether the row sums up all the other rows, or those since the last summary."""
        if self.cells_added > _MOST_CELLS_ADDED and index < self.body.height - 1:
            return False
        since = next((other + 1 for other in reversed(range(index)) if other in self.skipped), 0)
        given = [column for column in self.body.numeric if self._value(column, index) is not None]
        agree = any if kind == "total" else all  # a column of years or rates has no true total
        return bool(given) and any(
            agree(self._matches(column, index, others, kind) for column in given)
            for others in (range(since, index), range(self.foot))
        )

    def _matches(self, column: int, index: int, others: range, kind: str) -> bool:
        self.cells_added += len(others)
        cells = (self._value(column, row) for row in others if row != index and row not in self.skipped)
        values = [value for value in cells if value is not None]
        return _is_summary_of(values, self._value(column, index), kind)

    def _value(self, column: int, index: int) -> Decimal | None:
        with suppress(ValueError):
            numeral = parse_numeral(self.body.columns[column][index])
            return numeral.value(self.marks[column]) if numeral else None
        return None


def _is_summary_of(values: Sequence[Decimal], stated: Decimal | None, kind: str) -> bool:
    """Whether a number is the values' total or mean, to the places that it shows."""
    if stated is None or len(values) < 2:
        return False
    expected = sum(values, Decimal()) / (len(values) if kind == "mean" else 1)
    return 2 * abs(expected - stated) <= Decimal(1).scaleb(int(stated.as_tuple().exponent))


def unlabelled_summary_notes(fields: Sequence[Field]) -> list[str]:
    """A last row that merely equals the sums or the means may be chance, so it stays."""
    numeric = [field for field in fields if field.is_numeric and is_number(field.cells[-1])]
    if not numeric or len(numeric[0].cells) < 4:
        return []
    return [
        f"Row {numeric[0].rows[-1]} equals the {noun} of the rows above it, but has no label that says so. "
        f"It is kept as data; if it is a row of {_NOUNS[kind]}, delete it."
        for kind, noun in (("total", "sums"), ("mean", "means"))
        if all(_ends_with_its(kind, field) for field in numeric)
    ]


def _ends_with_its(kind: str, field: Field) -> bool:
    try:
        *others, last = field.numbers()
    except InputError:
        return False
    values = [value for value in others if value is not None]
    if not last or not _is_summary_of(values, last, kind):
        return False
    # A value that also occurs higher up is often the rounded mean by chance.
    return kind == "total" or last not in values or last * len(values) == sum(values)

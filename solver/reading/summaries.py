"""Rows within the table that are not data: totals, means, remarks and repeated headings."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import filterfalse

from solver.errors import InputError, quoted
from solver.reading.cells import all_plain, filled, is_number, is_text, sample
from solver.reading.field import Field
from solver.reading.headings import tidy
from solver.reading.labels import SummaryLabel, is_note, summary_label
from solver.reading.layout import Body, is_header
from solver.reading.numerals import POINT, Exact, parse_numeral
from solver.reading.times import is_time

_NO_WORDS = re.compile(r"[-−+.,\d\s$€£%()/]*")
_NOUNS = {"total": "totals", "mean": "means", "statistic": "summary figures"}
_MOST_CHECKED = 50


def find_extra_rows(body: Body, marks: Sequence[str]) -> dict[int, str]:
    """The reason for leaving out each such row, by its index. A doubtful row stays, with a note."""
    reasons = dict.fromkeys(body.formula_rows, "its formula sums up other rows")
    labelled: dict[int, tuple[int, SummaryLabel]] = {}
    for index in _rows_to_inspect(body):
        row = body.row(index)
        first = filled(row)[0]
        column = row.index(first)
        if is_note(first) and (column in body.numeric or not any(map(is_number, row))):
            reasons[index] = f"it is a remark ({quoted(first)})"
        elif _repeats_headings(body, index):
            reasons[index] = "it repeats the headings"
        elif label := _label_of(row, body.numeric):
            labelled[index] = label
    return reasons | _SummaryJudge(body, marks, labelled, set(reasons)).reasons()


def _rows_to_inspect(body: Body) -> list[int]:
    found: set[int] = set()
    for heading, column in zip(body.headings, body.columns, strict=True):
        if not all_plain(column):
            worded = filterfalse(_NO_WORDS.fullmatch, set(column))
            odd = {cell for cell in worded if cell == heading or is_note(cell) or summary_label(cell)}
            found.update(index for index, cell in enumerate(column if odd else ()) if cell in odd)
    return sorted(found)


def _repeats_headings(body: Body, index: int) -> bool:
    row = body.row(index)
    if not body.numeric or not is_header(row, body.numeric) or list(map(tidy, row)) != body.headings:
        return False
    if index and not any(map(is_number, body.row(index - 1))):
        raise second_table(index)
    return True


def second_table(index: int) -> InputError:
    return InputError(f"A second table starts at row {index + 1}. Choose one of them with --range.", "range")


def _label_of(row: Sequence[str], numeric: Sequence[int]) -> tuple[int, SummaryLabel] | None:
    """A label is the only kind of text in its row, and among numbers it comes first."""
    texts = [(column, summary_label(cell)) for column, cell in enumerate(row) if is_text(cell)]
    labels = [(column, label) for column, label in texts if label]
    if not labels or (
        len(labels) < len(texts) and (labels[0][0] != texts[0][0] or labels[0][1].kind != "total")
    ):
        return None
    column, label = labels[0]
    return None if label.kind == "statistic" and column in numeric and any(row[:column]) else (column, label)


class _SummaryJudge:
    """Tells a row of totals from a firm called Total, and a row of means from a house in Average condition."""

    def __init__(
        self,
        body: Body,
        marks: Sequence[str],
        labelled: dict[int, tuple[int, SummaryLabel]],
        skipped: set[int],
    ) -> None:
        self.body, self.marks, self.labelled, self.skipped = body, marks, labelled, skipped
        self.end = len(body.columns[0]) if body.columns else 0
        while self.end and (self.end - 1 in labelled or self.end - 1 in skipped):
            self.end -= 1
        self.levels = {column: set(body.columns[column][: self.end]) for column, _ in set(labelled.values())}
        self.takes_no_labels = {
            column
            for column in self.levels
            if column in body.numeric
            or 2 * sum(map(is_time, sample(body.columns[column]))) > len(sample(body.columns[column]))
        }
        self.checks_left = _MOST_CHECKED

    def reasons(self) -> dict[int, str]:
        found: dict[int, str] = {}
        doubtful: list[int] = []
        is_past_data = False
        for index, (column, label) in self.labelled.items():
            is_past_data = is_past_data or any(self.end <= other < index for other in self.body.formula_rows)
            if is_past_data or index in self.skipped or self._is_summary(index, column, label):
                text = self.body.columns[column][index]
                found[index] = f"it is a row of {_NOUNS[label.kind]} ({quoted(text)})"
                self.skipped.add(index)
                is_past_data = index >= self.end
            elif label.kind != "statistic" or index >= self.end:
                doubtful.append(index)
        for index in doubtful[-3:]:
            column = self.labelled[index][0]
            text = self.body.columns[column][index]
            if self.body.columns[column].count(text) == 1:
                self.body.notes.append(
                    f"Row {index + 1} is labelled {quoted(text)}, but is kept as data: it does not sum up the rows above it."
                )
        return found

    def _is_summary(self, index: int, column: int, label: SummaryLabel) -> bool:
        text = self.body.columns[column][index]
        is_last = index >= self.end
        if column in self.takes_no_labels:
            return is_last or label.kind != "statistic"
        if text.lower().startswith("sub") and label.is_bare:
            return True
        is_level = text in self.levels[column]
        is_category = len(self.levels[column]) < self.end
        if label.kind == "statistic":
            # Max, Min and N are names and levels too, but not two of them together at the foot of a table.
            is_in_block = len(self.body.columns[column]) - self.end > 1 or len(text) > 4
            return is_last and is_in_block and not is_level and (not is_category or len(text) > 2)
        if is_last and label.is_bare and not is_level and (label.kind == "total" or not is_category):
            return True
        return (is_last or label.kind == "total") and self._adds_up(index, label.kind)

    def _adds_up(self, index: int, kind: str) -> bool:
        """Whether the row gives the totals or means of all the other rows, or of those since the last such row."""
        self.checks_left -= 1
        if self.checks_left < 0 and index < self.end:
            return False
        since = max((other + 1 for other in self.skipped if other < index), default=0)
        given = [column for column in self.body.numeric if self._value(column, index) is not None]
        agree = any if kind == "total" else all
        return bool(given) and any(
            agree(self._matches(column, index, others, kind) for column in given)
            for others in (range(since, index), range(self.end))
        )

    def _matches(self, column: int, index: int, others: range, kind: str) -> bool:
        cells = (
            self._value(column, other) for other in others if other != index and other not in self.skipped
        )
        values = [value for value in cells if value is not None]
        stated = self._value(column, index)
        if stated is None or len(values) < 2:
            return False
        expected = sum(values, Decimal()) / (len(values) if kind == "mean" else 1)
        return 2 * abs(expected - stated) <= Decimal(1).scaleb(int(stated.as_tuple().exponent))

    def _value(self, column: int, index: int) -> Decimal | None:
        cell = self.body.columns[column][index]
        numeral = parse_numeral(cell)
        with suppress(ValueError):
            return (
                numeral.value(POINT if isinstance(cell, Exact) else self.marks[column]) if numeral else None
            )
        return None


def unlabelled_total_notes(fields: Sequence[Field]) -> list[str]:
    """A last row that merely equals the sums may be chance, so it stays."""
    numeric = [field for field in fields if field.is_numeric and is_number(field.cells[-1])]
    if not numeric or len(numeric[0].cells) < 4:
        return []
    if not all(map(_ends_with_its_sum, numeric)):
        return []
    return [
        f"Row {numeric[0].rows[-1]} equals the sum of the rows above it. It has no label, so it is kept as data; "
        "if it is a totals row, label it Total or delete it."
    ]


def _ends_with_its_sum(field: Field) -> bool:
    try:
        *others, last = field.numbers()
    except InputError:
        return False
    return bool(last) and sum(filter(None, others)) == last

"""One column of a table, read as numbers, as categories or as times."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from solver import limits
from solver.errors import InputError
from solver.reading.cells import NO_LABEL, is_missing, is_number, sample
from solver.reading.headings import is_unit, split_heading, tidy
from solver.reading.marks import Mark
from solver.reading.numerals import COMMA, POINT, Numeral, parse_numeral
from solver.reading.timeline import Timeline, build_timeline
from solver.reading.times import is_time
from solver.wording import quoted

_HALF = rf"[0-9]{{1,{limits.DIGITS // 2}}}+"
_BARE = {POINT: re.compile(rf"-?{_HALF}(?:\.{_HALF})?"), COMMA: re.compile(rf"-?{_HALF}(?:,{_HALF})?")}


@dataclass(frozen=True, repr=False)
class Field:
    """Cells are read only on request, so that a typo in a column that nobody uses harms nothing."""

    heading: str
    cells: Sequence[str]
    rows: Sequence[int]
    mark: Mark

    def __repr__(self) -> str:
        return f"Field({self.heading!r}, {len(self.cells)} cells)"

    @cached_property
    def name(self) -> str:
        return split_heading(self.heading)[0]

    @cached_property
    def unit(self) -> str:
        in_cells = f"{self._symbol} {self._words}".strip() if self.is_numeric else ""
        return split_heading(self.heading)[1] or in_cells

    @cached_property
    def is_numeric(self) -> bool:
        """True even with typos in it: they are errors, and never make the column categories."""
        numbers = sum(map(is_number, self._sample))
        return bool(self._words) or (numbers > 0 and 2 * numbers >= len(self._sample))

    @cached_property
    def is_time(self) -> bool:
        return not self.is_numeric and 2 * sum(map(is_time, self._sample)) > len(self._sample)

    def numbers(self) -> list[Decimal | None]:
        """Exact values, with None for a missing one."""
        return self._numbers

    def labels(self) -> list[str | None]:
        """Levels of a category, with None for a missing one."""
        return [self._levels[cell] for cell in self.cells]

    def timeline(self) -> Timeline | None:
        """None unless the cells are months, quarters or dates."""
        if not self.is_time:
            return None
        for index, cell in enumerate(self.cells):
            if not is_missing(cell) and not is_time(cell):
                raise self._fault(index, "is not a month, a quarter or a date")
        return build_timeline([None if is_missing(cell) else cell for cell in self.cells], self._fault)

    def notes(self) -> list[str]:
        """What a reader should know about how this column is read."""
        if self.is_numeric:
            return [self.mark.note] if self.mark.note else []
        respelled = [(cell, level) for cell, level in self._levels.items() if level not in (None, tidy(cell))]
        return [
            f"In column {quoted(self.heading)}, {quoted(cell)} is read as {quoted(level)}."
            for cell, level in respelled[:3]
        ]

    def _fault(self, index: int, fault: str, option: str | None = None) -> InputError:
        place = f"Row {self.rows[index]}, column {quoted(self.heading)}"
        return InputError(f"{place}: {quoted(self.cells[index])} {fault}.", option)

    @cached_property
    def _sample(self) -> Sequence[str]:
        present = [cell for cell in sample(self.cells) if not is_missing(cell)]
        return present or sample([cell for cell in self.cells if not is_missing(cell)])

    @cached_property
    def _numerals(self) -> list[Numeral]:
        return list(filter(None, map(parse_numeral, self._sample)))

    @cached_property
    def _symbol(self) -> str:
        symbols = Counter(numeral.symbol for numeral in self._numerals if numeral.symbol)
        return max(symbols, key=symbols.__getitem__, default="")

    @cached_property
    def _words(self) -> str:
        """The unit typed after most of the numbers. A letter alone, as in 1A and 2A, makes a label."""
        typed = Counter(
            numeral.words
            for cell in self._sample
            if (numeral := parse_numeral(cell)) and numeral.words and not is_time(cell)
            if is_unit(numeral.words) or cell.endswith(f" {numeral.words}")
        )
        return next((words for words, count in typed.items() if 2 * count > len(self._sample)), "")

    @cached_property
    def _numbers(self) -> list[Decimal | None]:
        if self.mark.doubt and self.mark.doubtful_cell in self.cells:
            raise self._fault(self.cells.index(self.mark.doubtful_cell), self.mark.doubt, "decimal")
        # Most cells are bare digits, which need no closer look unless the column has a unit in it.
        bare = _BARE[self.mark.name].fullmatch
        has_unit = self._symbol == "%" or self._words
        return [
            Decimal(cell.replace(",", ".")) if not has_unit and bare(cell) else self._number(index)
            for index, cell in enumerate(self.cells)
        ]

    def _number(self, index: int) -> Decimal | None:
        cell = self.cells[index]
        if is_missing(cell):
            return None
        numeral = parse_numeral(cell)
        if not numeral and cell.startswith("="):
            raise self._fault(
                index, "is a formula with no saved result. Open it in a spreadsheet and save it"
            )
        if not numeral or (numeral.words and not self._words):
            raise self._fault(index, "is not a number. Correct it, or leave it blank if it is missing")
        try:
            number = numeral.value(self.mark.name)
        except ValueError as fault:
            raise self._fault(index, str(fault)) from None
        if number and not self._shares_unit(numeral, number):
            raise self._fault(index, "is not in the same unit as the rest of the column")
        return number

    def _shares_unit(self, numeral: Numeral, number: Decimal) -> bool:
        if numeral.words.removesuffix("s") != self._words.removesuffix("s"):
            return False
        if numeral.symbol:
            return numeral.symbol == self._symbol or not self._symbol
        # Books put the sign on the first row alone. Otherwise 0.04 among percentages may mean 4%.
        return self._symbol != "%" or abs(number) >= 1 or self._only_first_has_symbol

    @cached_property
    def _only_first_has_symbol(self) -> bool:
        return not any(numeral.symbol for numeral in self._numerals[1:])

    @cached_property
    def _levels(self) -> dict[str, str | None]:
        """Each cell's level. "good" and "Good." go with "Good", in the most common spelling."""
        counts = Counter(self.cells)
        among_numbers = self.is_numeric or self.is_time
        # NA is North America among codes such as EU, and R's missing value anywhere else.
        codes = [cell for cell in counts if cell != "NA" and cell.lower() not in NO_LABEL]
        na_is_level = all(code.isupper() and len(code) <= 5 for code in codes) and any(c[1:] for c in codes)
        spellings: dict[str, str] = {}
        levels: dict[str, str | None] = {}
        for cell, _ in counts.most_common():
            label = tidy(cell)
            if label.lower() in NO_LABEL or (
                is_missing(label) if among_numbers else label == "NA" and not na_is_level
            ):
                levels[cell] = None
            else:
                levels[cell] = spellings.setdefault(_level_key(label), label)
        return levels


def _level_key(label: str) -> str:
    word = unicodedata.normalize("NFKC", label).removesuffix(".")
    # Case tells short codes apart, as in the genotypes AA, Aa and AaBb.
    is_code = (len(word) <= 2 and word.lower() != "no") or re.search(r"[a-z][A-Z]", word)
    return word if is_code else word.casefold()

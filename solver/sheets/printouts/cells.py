"""What the three layouts share."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from solver.engine.numbers import Real, to_decimal
from solver.engine.rounding import Printed, places_for_figures, rounded
from solver.sheets.model import Emphasis, Key, Table, Text
from solver.sheets.tables import from_rows
from solver.sheets.working import Working

EXCEL_FIGURES = 7


class Cells:
    """A solution's exact values as software prints them, each keyed to its step."""

    def __init__(self, working: Working) -> None:
        self.working, self.model = working, working.regression.model
        self._exact = working.solution.exact

    def value(self, id: str, place: int | None) -> Real | None:
        value = self._exact.cell(id, place) if id in self.working.quantities else None
        return value if isinstance(value, Real) else None

    def keyed(self, id: str, text: str, place: int | None = None) -> Text:
        step = self.working.step_of(id) if id in self.working.quantities and not place else None
        return (text, Key(step)) if step else (text,)

    def general(self, id: str | None, place: int | None = None) -> Text:
        """As a spreadsheet's General format shows a number."""
        if id is None:
            return ()
        if (value := self.value(id, place)) is None:
            return ("#NUM!",)
        size = to_decimal(value).adjusted()
        if value and not -5 < size < 11:
            digits, power = f"{rounded(value, places_for_figures(value, 3)):.2E}".split("E")
            return self.keyed(id, f"{digits}E{int(power):+03d}", place)
        places = max(0, min(places_for_figures(value, EXCEL_FIGURES), EXCEL_FIGURES + 1))
        return self.keyed(id, str(Printed.of(value, places)), place)

    def fixed(
        self, id: str | None, places: int | None = None, place: int | None = None, percent: bool = False
    ) -> Text:
        """To so many places, or else to about five figures."""
        if id is None:
            return ()
        if (value := self.value(id, place)) is None:
            return ("*",)
        value = max(value, Fraction(0)) * 100 if percent else value
        digits: Decimal = rounded(value, max(0, places_for_figures(value, 5)) if places is None else places)
        return self.keyed(id, f"{digits:f}{'%' * percent}", place)

    def table(
        self, caption: str, headings: Sequence[str], rows: Sequence[Sequence[Text]], gap: int | None = None
    ) -> Table:
        title = (Emphasis(caption, strong=True),) if caption else ()
        return replace(from_rows(title, headings, rows), style="printout", gap_after=gap)

    def name(self, j: int, constant: str) -> Text:
        return (self.model.terms[j - 1].name if j else constant,)

"""What the public functions return: documents that can be read, saved or shown in a notebook."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from solver.engine.numbers import Real, Undefined, to_decimal
from solver.errors import InputError
from solver.output import format_of, write_file
from solver.render import render
from solver.sheets.compose import Composed, compose
from solver.sheets.model import Block, Item, Section, Sheet, plain, walk
from solver.topics.exercises import Exercise

if TYPE_CHECKING:
    import pandas

    from solver.checking.results import Marking
    from solver.render.json import Where


class Document:
    """A sheet that can be written in any format."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    def as_dict(self) -> dict[str, Any]:
        raise InputError("A worksheet has no JSON form. Use text, html, pdf, tex or docx.", "format")

    def render(self, format: str = "text", paper: str = "letter") -> bytes:
        if format == "json":
            return (json.dumps(self.as_dict(), ensure_ascii=False, indent=1) + "\n").encode()
        return render(self.sheet, format, paper)

    def save(self, path: str | os.PathLike[str], format: str | None = None, paper: str = "letter") -> None:
        """The path's extension picks the format."""
        write_file(path, self.render(format_of(path, format), paper))

    def __str__(self) -> str:
        return self.render("text").decode()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.sheet.title}>"

    def _repr_html_(self) -> str:
        return _for_a_notebook(self.sheet.blocks)


@dataclass(frozen=True)
class Answer:
    name: str
    shown: str | None  # as on the sheet, so by hand it is the hand value
    exact: Fraction | None = None  # None where it is irrational
    decimal: Decimal | None = None  # the exact value, to 60 digits
    unit: str = ""
    undefined: str = ""  # why it has no value

    def __float__(self) -> float:
        if self.decimal is None:
            raise ValueError(f"{self.name} is not a number: {self.undefined or self.shown}")
        return float(self.decimal)

    def __str__(self) -> str:
        return f"{self.shown or 'undefined'} {self.unit}".strip()


class Step(Document):
    """One numbered step of a solution."""

    def __init__(self, item: Item) -> None:
        super().__init__(Sheet(plain(item.title), "", (item,)))
        self.number = item.number


@dataclass(frozen=True)
class DataTable:
    """One of the sheet's tables, with every row."""

    rows: list[int]
    columns: dict[str, list[Decimal | None]]

    def to_dataframe(self) -> pandas.DataFrame:
        """With floats. It needs pandas."""
        import pandas

        return pandas.DataFrame(self.columns, index=pandas.Index(self.rows, name="row"), dtype=float)


class Solution(Document, Mapping[str, Answer]):
    """A worked solution. `solution["b1"]` is an answer, by any name that the command line takes."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise

    @cached_property
    def _composed(self) -> Composed:
        return compose(self.exercise)

    @property
    def sheet(self) -> Sheet:
        return self._composed.sheet

    def as_dict(self) -> dict[str, Any]:
        from solver.render.json import solution

        return solution(self.exercise, self._composed.draft)

    @cached_property
    def _named(self) -> dict[str, Where]:
        from solver.render.json import named_answers

        return named_answers(self.exercise)

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)

    def __repr__(self) -> str:
        return f"<Solution with {len(self)} answers>"

    def _find(self, name: str) -> Where:
        if name in self._named:
            return self._named[name]
        try:
            question = self.exercise.question(name)
        except InputError as fault:
            raise KeyError(str(fault)) from None
        return question.regression, question.id, question.place

    def __getitem__(self, name: str) -> Answer:
        from solver.render.json import as_shown

        regression, id, place = self._find(name)
        value = regression.solution.exact.cell(id, place)
        if isinstance(value, Undefined):
            return Answer(name, None, undefined=value.reason)
        shown = as_shown(regression, id, regression.solution.shown(id, place))
        if not isinstance(value, Real):
            return Answer(name, shown)
        return Answer(
            name,
            shown,
            value if isinstance(value, Fraction) else None,
            to_decimal(value),
            regression.unit(id),
        )

    def step(self, name: str) -> Step:
        """The step that works a quantity out."""
        regression, id, _ = self._find(name)
        number = self._composed.draft.step_of(regression, id)
        for block in walk(self.sheet.blocks):
            if number and isinstance(block, Item) and block.number == number:
                return Step(block)
        raise KeyError(f"No step of this sheet works out {name}. Ask for it with ask={name!r}.")

    @cached_property
    def tables(self) -> dict[str, DataTable]:
        """By name: sums, residuals and so on."""
        return {
            table["id"]: DataTable(
                table["rows"],
                {
                    column["id"]: [cell and Decimal(cell) for cell in column["cells"]]
                    for column in table["columns"]
                },
            )
            for table in self.as_dict()["tables"]
        }


class Report(Document):
    """Marked work. `results` holds each answer's verdict, by its name."""

    def __init__(self, exercise: Exercise, marking: Marking) -> None:
        self.exercise, self.results, self.data_slip = exercise, marking.results, marking.data_slip
        self._marking = marking

    @property
    def all_right(self) -> bool:
        return all(result.is_right for result in self.results.values())

    @cached_property
    def sheet(self) -> Sheet:
        from solver.sheets.report import report_sheet

        return report_sheet(self.exercise, self._marking)

    def as_dict(self) -> dict[str, Any]:
        from solver.render.json import report

        return report(self._marking)


def _for_a_notebook(blocks: tuple[Block | Section, ...]) -> str:
    from solver.render.html import fragment
    from solver.render.styles import stylesheet

    return f'<style>{stylesheet()}</style><div class="sheet">{fragment(blocks)}</div>'

"""What the tutor asks for, one task at a time."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from solver.engine.rules import Total
from solver.sheets.equations import unit_after
from solver.sheets.model import Block, Math, Text
from solver.sheets.voice import Voice
from solver.topics.exercises import Question
from solver.topics.regression import Regression


@dataclass(frozen=True, eq=False)
class Task:
    name: str  # its key in a student's progress
    about: Question
    section: Text = field(default=(), kw_only=True)  # its heading on the sheet

    @property
    def regression(self) -> Regression:
        return self.about.regression

    @property
    def id(self) -> str:
        return self.about.id

    @property
    def names(self) -> tuple[str, ...]:
        """Those of the answers that finish it."""
        return (self.name,)

    @cached_property
    def symbol(self) -> Text:
        return (Math(self.regression.symbol(self.id)),)

    @cached_property
    def called(self) -> Text:
        """Its name in words, if it has one."""
        name = Voice(self.regression).name(self.id)
        return () if name == self.symbol else name

    @cached_property
    def title(self) -> Text:
        quantity = self.regression.quantities[self.id]
        kind = "column" if quantity.is_column else "total" if isinstance(quantity.rule, Total) else "number"
        return self.called or Voice(self.regression).say("tutor", "titles", kind, symbol=self.symbol)


@dataclass(frozen=True, eq=False)
class Calculation(Task):
    """One number, or the cells of one column."""

    blanks: tuple[Question, ...]
    idea: Text
    given: tuple[Block, ...]  # matrix work, which the tutor does for the student

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(blank.name for blank in self.blanks)

    @property
    def unit(self) -> str:
        """As on a sheet, only an answer has one. The working goes without."""
        return unit_after(self.regression, self.id) if self.id in self.regression.asked else ""

    @property
    def is_column(self) -> bool:
        return self.about.row is not None


@dataclass(frozen=True, eq=False)
class Choice(Task):
    """A statement to pick from among its usual misreadings."""

    kind: Literal["hypotheses", "decision", "meaning"]
    entry: str  # in sentences/tutor.toml

    @cached_property
    def title(self) -> Text:
        return Voice(self.regression).say("tutor", "titles", self.kind, name=self.called or self.symbol)

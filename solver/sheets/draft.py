"""A document while it is being written: its numbering, and what has been worked so far."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from solver.choices import Help
from solver.sheets.model import Emphasis, Text
from solver.topics.layouts import Tabulation
from solver.topics.regression import Regression
from solver.topics.signatures import Signatures


class Worked(NamedTuple):
    regression: Regression
    id: str
    step: int  # its number on the sheet


@dataclass
class Draft:
    help: Help | None = None  # how much a worksheet gives; None for a solution
    worked: list[Worked] = field(default_factory=list)
    tabulated: list[Tabulation] = field(default_factory=list)
    steps: int = 0
    drawn: set[Hashable] = field(default_factory=set)  # what is shown once, however many parts call for it
    signature: Signatures = field(default_factory=Signatures)
    _step_of: dict[int, int] = field(default_factory=dict)
    _counters: dict[str, count[int]] = field(default_factory=dict)

    @property
    def is_worksheet(self) -> bool:
        return self.help is not None

    def caption(self, kind: Literal["Table", "Figure"], words: Text) -> Text:
        number = next(self._counters.setdefault(kind, count(1)))
        return (Emphasis(f"{kind} {number}.", strong=True), " ", *words)

    def step_of(self, regression: Regression, id: str) -> int | None:
        """The step that has worked this quantity, in this part or in an earlier one."""
        return self._step_of.get(self.signature(regression, id))

    def record(self, regression: Regression, id: str, step: int) -> None:
        if self.step_of(regression, id) is None:
            self._step_of[self.signature(regression, id)] = step
            self.worked.append(Worked(regression, id, step))

    def is_new(self, key: Hashable) -> bool:
        """True only the first time."""
        is_new = key not in self.drawn
        self.drawn.add(key)
        return is_new

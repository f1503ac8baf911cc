"""A problem as it is stated, before anything is worked out."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from decimal import Decimal

from solver.problem.options import Options, overridden
from solver.reading import Table


@dataclass(frozen=True)
class Part:
    """One of the teacher's own questions."""

    text: str
    options: Options  # what it asks for, and the settings that hold for it alone
    marks: Decimal | None = None


@dataclass(frozen=True)
class Problem:
    table: Table | None
    options: Options = field(default_factory=dict)
    title: str = ""
    story: str = ""
    credit: str = ""
    parts: tuple[Part, ...] = ()
    vary: bool = True  # whether each student gets new data

    def with_options(self, options: Options) -> Problem:
        """Asking for something else sets the teacher's questions aside."""
        parts = () if "ask" in options else self.parts
        return replace(self, options=overridden(self.options, options), parts=parts)


@dataclass(frozen=True)
class Assignment:
    problems: tuple[Problem, ...]
    title: str = ""
    due: str = ""

    def with_options(self, options: Options) -> Assignment:
        return replace(self, problems=tuple(problem.with_options(options) for problem in self.problems))

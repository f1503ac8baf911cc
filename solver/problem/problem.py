"""A problem as it is stated, before anything is worked out."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal

from solver.problem.options import Options, overridden
from solver.reading import Table
from solver.reading.numerals import COMMA

_COMMA_IN_A_NUMBER = re.compile(r"(?<=\d),(?=\d)")


@dataclass(frozen=True)
class Part:
    """One of the teacher's own questions."""

    text: str
    options: Options  # what it asks for, and the settings that hold for it alone
    marks: Decimal | None = None
    answer: str = ""  # the teacher's own words, for the key


@dataclass(frozen=True)
class Problem:
    table: Table | None
    options: Options = field(default_factory=dict)
    title: str = ""
    story: str = ""
    credit: str = ""
    parts: tuple[Part, ...] = ()
    vary: bool = True  # whether each student gets new data

    def __post_init__(self) -> None:
        """A point to predict at is written as the data is. From here on it has a decimal point."""
        if self.table and any(field.mark.name == COMMA for field in self.table.fields):
            parts = tuple(replace(part, options=_with_points(part.options)) for part in self.parts)
            object.__setattr__(self, "options", _with_points(self.options))
            object.__setattr__(self, "parts", parts)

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


def _with_points(options: Options) -> Options:
    points = tuple(at if "." in at else _COMMA_IN_A_NUMBER.sub(".", at) for at in options.get("at", ()))
    return {**options, "at": points} if points else options

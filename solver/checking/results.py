"""What the checker finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from solver.checking.answers import Answer
from solver.checking.replay import Replay
from solver.checking.slips import Slip
from solver.topics.exercises import Question

Verdict = Literal["correct", "rounding", "carried", "wrong", "too_coarse", "unreadable"]


class DataSlip(NamedTuple):
    problem: int
    row: int
    column: str | None  # None, with `in_data` and `used`, for a row left out
    in_data: Decimal | None
    used: Decimal | None


@dataclass(frozen=True)
class Result:
    question: Question
    given: str
    answer: Answer | None
    verdict: Verdict
    mistake: str | None = None
    also: tuple[str, ...] = ()  # other mistakes that give the same digits
    replay: Replay | None = None  # the working that gives the student's number
    slips: tuple[Slip, ...] = ()  # those first charged here
    cut_off: bool = False
    follows: tuple[Question, ...] = ()  # the earlier answers whose error it carries
    data_slip: DataSlip | None = None

    @property
    def is_right(self) -> bool:
        return self.verdict in ("correct", "rounding")

    @property
    def earns_marks(self) -> bool:
        return self.is_right or self.verdict == "carried"

    @property
    def value(self) -> Fraction | str | None:
        """As typed, in the data's units. A bound such as < .001 has none."""
        return self.answer.value if self.answer and not self.answer.bound else None


@dataclass(frozen=True)
class Marking:
    results: Mapping[str, Result]  # by the question's name, in the order of the working
    data_slip: DataSlip | None = None

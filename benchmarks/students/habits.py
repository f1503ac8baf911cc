"""How a student rounds, and how much of the sheet they hand in."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from .digits import Precision

AMOUNTS = ("whole sheet", "a few", "alone")


class Carries(StrEnum):
    """Which rounded values go into later steps. The rest stay in the calculator."""

    EVERY_STEP = "every step"
    WRITTEN = "the residuals and the answers written down"
    RESIDUALS = "the residuals only"


@dataclass(frozen=True)
class Habit:
    precision: Precision
    carries: Carries
    cuts_off: bool
    drops_leading_zero: bool

    def __str__(self) -> str:
        cutting = "; cuts off what is typed" if self.cuts_off else ""
        return f"{self.precision}; carries the rounding of {self.carries}{cutting}"


def draw_habit(random: Random) -> Habit:
    precision = random.choice(
        [
            Precision(decimals=random.randint(2, 5)),
            Precision(figures=random.randint(3, 5)),
            Precision(decimals=random.randint(2, 5), figures=random.randint(3, 5)),
        ]
    )
    carries = random.choices(list(Carries), [50, 25, 25])[0]
    return Habit(precision, carries, cuts_off=random.random() < 0.1, drops_leading_zero=random.random() < 0.3)


def draw_handed_in(random: Random, questions: list[str], amount: str) -> list[str]:
    count = {"whole sheet": len(questions), "a few": random.randint(2, 5), "alone": 1}[amount]
    return sorted(random.sample(questions, count), key=questions.index)

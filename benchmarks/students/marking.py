"""The markers under comparison: the checker, through its public call, and plain tolerances."""

from dataclasses import dataclass
from fractions import Fraction

import solver

from .student import Student

TOLERANCES = {"0.1%": Fraction(1, 1000), "1%": Fraction(1, 100)}


@dataclass(frozen=True)
class Marked:
    student: Student
    answers: dict[str, str]
    results: dict[str, dict]
    data_slip: dict | None

    def accepts(self, question: str) -> bool:
        return self.results[question]["verdict"] in ("correct", "rounding")

    def call(self) -> str:
        """Python that marks the same paper again."""
        problem = self.student.problem
        options = ", ".join(f"{name}={value!r}" for name, value in problem.options().items())
        return f"solver.check({problem.columns!r}, answers={self.answers!r}, {options})"


def mark(student: Student, answers: dict[str, str]) -> Marked:
    problem = student.problem
    report = solver.check(problem.columns, answers=answers, **problem.options()).as_dict()
    return Marked(student, answers, report["results"], report["data_slip"])


def tolerances_accept(typed: str, exact: Fraction) -> dict[str, bool]:
    if typed.startswith("<"):
        return dict.fromkeys(TOLERANCES, exact < Fraction(typed[1:]))
    return {name: abs(Fraction(typed) - exact) <= share * abs(exact) for name, share in TOLERANCES.items()}

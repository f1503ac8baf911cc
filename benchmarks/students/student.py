"""A student, a problem, and the paper that they hand in."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from .habits import Carries, Habit, draw_habit, draw_handed_in
from .problems import Problem
from .ruin import is_set_apart
from .textbook import Formulas, draw_questions, draw_routes, formulas_for
from .working import HandWorking, Working


@dataclass(frozen=True)
class Paper:
    answers: dict[str, str]
    exact: dict[str, Fraction]  # the same method without rounding
    set_apart: set[str]


@dataclass(frozen=True)
class Student:
    problem: Problem
    habit: Habit
    routes: tuple[str, ...]
    handed_in: list[str]

    @property
    def formulas(self) -> Formulas:
        return formulas_for(self.problem, self.routes)

    def work(self, replaced: Formulas | None = None) -> Paper:
        formulas = self.formulas | (replaced or {})
        hand, exact = HandWorking(formulas, self.habit, self.handed_in), Working(formulas)
        answers, exact_answers = {}, {}
        for question in self.handed_in:
            # Where the calculator shows an error, the answer is left blank.
            with suppress(ArithmeticError):
                answers[question], exact_answers[question] = hand.typed(question), exact.result(question)
        return Paper(answers, exact_answers, {name for name in answers if is_set_apart(name, hand, exact)})

    def __str__(self) -> str:
        return f"{self.habit}; routes: {', '.join(self.routes) or 'the usual ones'}"


def draw_student(random: Random, problem: Problem, amount: str) -> Student:
    habit = draw_habit(random)
    handed_in = draw_handed_in(random, draw_questions(random, problem), amount)
    # The shortcut on rounded coefficients counts as right only where they are shown.
    may_take_shortcut = habit.carries is Carries.RESIDUALS or {"b0", "b1"} <= set(handed_in)
    return Student(problem, habit, draw_routes(random, problem, may_take_shortcut), handed_in)

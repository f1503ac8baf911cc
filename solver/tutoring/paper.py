"""The student's paper: the solution as it follows from their own accepted, rounded values."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile

from solver.checking.results import Result
from solver.checking.verdicts import as_typed
from solver.engine.column import Column
from solver.engine.nodes import Letters, Node
from solver.engine.rounding import Printed, rounded
from solver.engine.rules import Value
from solver.engine.solution import Solution, damage
from solver.sheets.equations import figure
from solver.sheets.model import Side
from solver.topics.exercises import Question
from solver.topics.regression import Regression
from solver.tutoring.lesson import Lesson
from solver.tutoring.progress import Progress
from solver.tutoring.tasks import Calculation, Task


class Paper:
    def __init__(self, lesson: Lesson, progress: Progress) -> None:
        self.lesson, self.progress = lesson, progress
        self._own: dict[tuple[Task, bool], Regression] = {}

    @cached_property
    def task(self) -> Task | None:
        """The first that is not finished."""
        return next((task for task in self.lesson.tasks if self.progress.unanswered(task)), None)

    @cached_property
    def finished(self) -> tuple[Task, ...]:
        return tuple(takewhile(lambda task: task is not self.task, self.lesson.tasks))

    def asks(self, task: Task) -> bool:
        return not self.progress.only or task.name in self.progress.only

    @cached_property
    def asked(self) -> tuple[Task, ...]:
        """The tasks that are the student's to do. In practice the tutor does the others."""
        return tuple(filter(self.asks, self.lesson.tasks))

    @cached_property
    def accepted(self) -> dict[str, Result]:
        answers = self.progress.answers
        blanks = (blank for task in self.lesson.calculations for blank in task.blanks)
        return {blank.name: as_typed(blank, answers[blank.name]) for blank in blanks if blank.name in answers}

    def open_blanks(self, task: Calculation) -> list[Question]:
        return [blank for blank in task.blanks if blank.name not in self.progress.answers]

    def written(self, blank: Question) -> Node:
        """An accepted number with the student's own digits, in the data's unit."""
        result = self.accepted[blank.name]
        if not result.answer or not isinstance(typed := result.answer.value, Fraction):
            return Letters(result.given)
        places = result.answer.places
        value = typed if places is None else Printed(rounded(typed, max(places, 0)))
        return figure(blank.regression, blank.id, value)

    def answer_side(self, blank: Question, relation: str) -> Side:
        """An accepted answer, to end a line. A bound such as < .05 brings its own relation."""
        answer = self.accepted[blank.name].answer
        return Side(answer.bound if answer and answer.bound else relation, self.written(blank))

    def own(self, task: Task, *, finished: bool = False) -> Regression:
        """The task's regression on the answers before it, and with `finished` on its own answers too."""
        if (task, finished) not in self._own:
            earlier = self.lesson.tasks[: self.lesson.tasks.index(task) + finished]
            usable = self.lesson.holds_in[task.regression]
            done = [other for other in earlier if other in usable and isinstance(other, Calculation)]
            solution = self._carrying(task.regression.solution, done)
            self._own[task, finished] = replace(task.regression, solution=solution)
        return self._own[task, finished]

    def is_ruined(self, task: Calculation, blank: Question) -> bool:
        """Whether the student's rounded values are too rough to give this answer."""
        if task.is_column:
            return not isinstance(self.own(task).solution.working[task.id], Column)
        carried = self.own(task).solution.working[task.id]
        return damage(task.regression.quantities[task.id], carried, blank.exact) is not None

    def basis(self, task: Calculation, blank: Question) -> Solution:
        """What to work an answer from: their values where those will do, and otherwise the exact ones."""
        return task.regression.solution.unrounded if self.is_ruined(task, blank) else self.own(task).solution

    def _carrying(self, solution: Solution, tasks: list[Calculation]) -> Solution:
        values: dict[str, Value] = {}
        places = dict(solution.precision.named)
        for task in tasks:
            results = [self.accepted[name] for name in task.names if name in self.accepted]
            numbers = {r.question.place or 0: r.value for r in results if isinstance(r.value, Fraction)}
            if not numbers:
                continue
            if not task.is_column:
                values[task.id] = numbers[0]
            elif isinstance(column := solution.overriding(values).working[task.id], Column):
                values[task.id] = column.with_cells(numbers)
            typed = (r.answer.places or 0 for r in results if r.answer)
            places[task.id] = max(solution.places(task.id), *typed)
        return replace(solution.overriding(values), precision=replace(solution.precision, named=places))

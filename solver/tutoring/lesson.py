"""An exercise as a row of tasks. They come from its solution's own steps, so no formula is named here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from solver.engine.column import Column
from solver.engine.numbers import Undefined
from solver.engine.quantity import Trait, original, with_needs
from solver.engine.rules import Entry, LinearSolve, Same
from solver.sheets.compose import compose
from solver.sheets.draft import Worked
from solver.sheets.hypotheses import F_TEST, T_TEST
from solver.sheets.model import Block, Item, Section, Text, walk
from solver.sheets.voice import Voice
from solver.topics.exercises import Exercise, Question
from solver.topics.regression import Regression
from solver.tutoring.choices import applies
from solver.tutoring.tasks import Calculation, Choice, Task

_MOST_CELLS = 15  # of a longer column, the student works only the first few
_FIRST_CELLS = 5


@dataclass(frozen=True, eq=False)
class Lesson:
    exercise: Exercise
    tasks: tuple[Task, ...]
    holds_in: Mapping[Regression, frozenset[Task]]  # the tasks whose answers each part can use
    left_out: tuple[Text, ...]  # why some quantities have no value to ask for

    @cached_property
    def calculations(self) -> tuple[Calculation, ...]:
        return tuple(task for task in self.tasks if isinstance(task, Calculation))


def lesson_for(exercise: Exercise) -> Lesson:
    return _Planner(exercise).lesson()


class _Planner:
    def __init__(self, exercise: Exercise) -> None:
        composed = compose(exercise)
        self._exercise, self._draft = exercise, composed.draft
        self._steps: dict[int | None, Item] = {}
        self._sections: dict[int | None, Text] = {}
        heading: Text = ()
        for block in walk(composed.sheet.blocks):
            if isinstance(block, Section):
                heading = block.title
            elif isinstance(block, Item):
                self._steps[block.number], self._sections[block.number] = block, heading
        self._prefixes = {
            part.regression: f"{problem.number or ''}{part.letter}."
            for problem in exercise.problems
            for part in problem.parts
        }

    def lesson(self) -> Lesson:
        wanted = {regression: _wanted(regression) for regression in self._prefixes}
        signatures = {
            self._draft.signature(regression, id) for regression in wanted for id in wanted[regression]
        }
        tasks: dict[str, Task] = {}
        left_out: dict[Text, None] = {}
        reached = 0
        for worked in self._draft.worked:
            regression, id, step = worked
            if step in self._sections:
                reached = max(reached, step)  # another name for a number has that number's earlier step
            if self._draft.signature(regression, id) not in signatures or not _is_asked(regression, id):
                continue
            if isinstance(value := regression.solution.exact[id], Undefined):
                left_out[Voice(regression).say("sheet", "undefined", id=id, reason=value.reason)] = None
            else:
                for task in self._tasks(worked):
                    tasks.setdefault(task.name, replace(task, section=self._sections.get(reached, ())))
        holds_in = {
            regression: frozenset(task for task in tasks.values() if self._holds(task, regression))
            for regression in self._prefixes
        }
        return Lesson(self._exercise, tuple(tasks.values()), holds_in, tuple(left_out))

    def _holds(self, task: Task, regression: Regression) -> bool:
        signature = self._draft.signature
        return task.id in regression.quantities and signature(regression, task.id) == signature(
            task.regression, task.id
        )

    def _tasks(self, worked: Worked) -> Iterator[Task]:
        regression, id, _ = worked
        yield from self._hypotheses(regression, id)
        blanks = tuple(self._question(regression, id, row) for row in _rows(regression, id))
        if not blanks:
            return
        first, name = blanks[0], blanks[0].name.partition("[")[0]
        if isinstance(regression.solution.exact[id], str):
            yield Choice(name, first, "decision", "decision")
        else:
            yield Calculation(name, first, blanks, self._idea(worked), self._matrix_work(regression, id))
        meaning = Choice(f"{name} meaning", first, "meaning", f"meaning_{regression.defined[id].kind}")
        if id in regression.shown and applies(meaning):
            yield meaning

    def _hypotheses(self, regression: Regression, id: str) -> Iterator[Task]:
        """They come before the first of a test's own numbers."""
        for test in (T_TEST, F_TEST):
            if test.decision in regression.shown and isinstance(
                regression.solution.exact[test.decision], str
            ):
                own = {*test[1:], *(original(regression.quantities, need) for need in test[1:])}
                is_in_test = self._draft.step_of(regression, id) == self._draft.step_of(
                    regression, test.decision
                )
                if id in own and is_in_test:
                    about = self._question(regression, test.decision)
                    yield Choice(f"{about.name} hypotheses", about, "hypotheses", f"hypotheses_{test.topic}")

    def _question(self, regression: Regression, id: str, row: int | None = None) -> Question:
        name = f"{self._prefixes[regression]}{id}".lstrip(".")
        return self._exercise.question(name + f"[{row}]" * (row is not None))

    def _idea(self, worked: Worked) -> Text:
        """Its own sentence of why, or else that of its table or of a step with the same title."""
        regression, id, step = worked
        voice = Voice(regression)
        if why := voice.about(id, "why"):
            return why
        if regression.quantities[id].is_column:
            held = next((held for held in self._draft.tabulated if id in held.columns), None)
            # The tutor sets one column at a time, with no totals at its foot.
            return (
                voice.say("tables", held.id, "why", columns=held.columns, feet=(), is_one_more=False)
                if held
                else ()
            )
        title = voice.about(id, "title")
        beside = (w.id for w in self._draft.worked if title and (w.regression, w.step) == (regression, step))
        whys = (voice.about(other, "why") for other in beside if voice.about(other, "title") == title)
        return next(filter(None, whys), ())

    def _matrix_work(self, regression: Regression, id: str) -> tuple[Block, ...]:
        """The sheet's step for each matrix that this quantity is read from."""
        blocks: list[Block] = []
        rule = regression.quantities[id].rule
        for need in rule.needs if rule else ():
            if isinstance(regression.quantities[need].rule, LinearSolve):
                step = self._steps.get(self._draft.step_of(regression, need))
                blocks += [Item(None, step.title, step.blocks)] if step else []
            elif _is_read_off(regression, need):
                blocks += self._matrix_work(regression, need)
        return tuple(dict.fromkeys(blocks))


def _wanted(regression: Regression) -> list[str]:
    """All that the sheet works, except its private checks, its ANOVA table and what only they need."""
    shown = [
        id
        for id in regression.shown
        if id in regression.asked or Trait.ASIDE | Trait.INTERNAL not in regression.quantities[id].traits
    ]
    return with_needs(regression.quantities, (*shown, *regression.tabulated("printout")))


def _is_asked(regression: Regression, id: str) -> bool:
    rule = regression.quantities[id].rule
    if isinstance(rule, Same):
        return regression.symbol(id) != regression.symbol(rule.needs[0])
    return not isinstance(rule, LinearSolve) and not _is_read_off(regression, id)


def _is_read_off(regression: Regression, id: str) -> bool:
    quantity = regression.quantities[id]
    return isinstance(quantity.rule, Entry) and Trait.INTERNAL in quantity.traits


def _rows(regression: Regression, id: str) -> list[int | None]:
    column, rows = regression.solution.exact[id], regression.model.rows
    if not isinstance(column, Column):
        return [None]
    first = rows if len(rows) <= _MOST_CELLS else rows[:_FIRST_CELLS]
    chosen = {*first, *(row for asked, row in regression.cells if asked == id)}
    return [row for row in sorted(chosen) if rows.index(row) not in column.holes]

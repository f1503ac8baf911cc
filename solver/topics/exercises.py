"""A problem or an assignment, solved part by part, and the answers that it asks of a student."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from string import ascii_lowercase

from solver.engine.rules import Value
from solver.errors import InputError
from solver.problem.design import model_of
from solver.problem.options import overridden
from solver.problem.problem import Assignment, Problem
from solver.topics.asking import quantity_or_cell
from solver.topics.regression import Regression
from solver.topics.solving import model_from_figures, solve_model
from solver.wording import listed, quoted

_PREFIXED = re.compile(r"(?i)([0-9]{0,4})\(?([a-z]?)\)?\.(.+)")


@dataclass(frozen=True, eq=False)
class SolvedPart:
    letter: str  # "" where the problem has no parts
    text: str
    marks: Decimal | None
    regression: Regression
    answer: str = ""

    @property
    def worth(self) -> Decimal:
        """Without marks of its own, a part has one for each answer."""
        return Decimal(len(_answers(self.regression))) if self.marks is None else self.marks


@dataclass(frozen=True, eq=False)
class SolvedProblem:
    number: int  # in its assignment; 0 for a problem by itself
    problem: Problem
    regression: Regression  # under the problem's own settings
    parts: tuple[SolvedPart, ...]


@dataclass(frozen=True, eq=False)
class Question:
    """One number or decision that a student can answer."""

    name: str  # b1, c.t_crit, 2.residual[3]
    problem: SolvedProblem
    part: SolvedPart
    id: str
    row: int | None = None  # a cell's row in the file
    marks: Fraction = Fraction(0)

    @property
    def regression(self) -> Regression:
        return self.part.regression

    @property
    def exact(self) -> Value:
        return self.regression.solution.exact.cell(self.id, self.place)

    @property
    def place(self) -> int | None:
        """A cell's place in its column."""
        return None if self.row is None else self.regression.model.rows.index(self.row)


@dataclass(frozen=True, eq=False)
class Exercise:
    stated: Problem | Assignment
    problems: tuple[SolvedProblem, ...]

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        """What is asked, in order. A part's marks are shared equally among its answers."""
        return tuple(question for problem in self.problems for question in _questions(problem))

    def question(self, typed: str) -> Question:
        """The question that a typed name means. It need not be one that was asked."""
        prefixed = _PREFIXED.fullmatch(typed.strip())
        number, letter, name = prefixed.groups() if prefixed else ("", "", typed)
        problem = self._problem(number, typed)
        parts = [part for part in problem.parts if letter.lower() in ("", part.letter)]
        if not parts:
            raise InputError(f"There is no part ({letter}) for {quoted(typed)}.")
        if not letter and problem.problem.parts:
            parts.append(SolvedPart("", "", None, problem.regression))
        found = _meanings(name, problem, parts)
        asked = [
            q for q in self.questions if any((q.part, q.id, q.row) == (f.part, f.id, f.row) for f in found)
        ]
        if len(asked) > 1:
            raise InputError(
                f"Several parts ask for {name}. Say which: {listed((q.name for q in asked), 'or')}."
            )
        if asked:
            return asked[0]
        best = next((question for question in found if question.id in question.regression.needed), found[-1])
        return replace(best, name=_name(problem, letter.lower(), best.id, best.row))

    def _problem(self, number: str, typed: str) -> SolvedProblem:
        if not number and len(self.problems) > 1:
            raise InputError(f"Put the problem's number before {quoted(typed)}, as in 2.b1.")
        if not 1 <= int(number or 1) <= len(self.problems):
            raise InputError(f"There is no problem {number} for {quoted(typed)}.")
        return self.problems[int(number or 1) - 1]


def solve_exercise(stated: Problem | Assignment) -> Exercise:
    if isinstance(stated, Problem):
        return Exercise(stated, (_solve_problem(0, stated),))
    problems = []
    for number, problem in enumerate(stated.problems, 1):
        try:
            problems.append(_solve_problem(number, problem))
        except InputError as fault:
            raise InputError(f"In problem {number}: {fault}", fault.option) from None
    return Exercise(stated, tuple(problems))


def _solve_problem(number: int, problem: Problem) -> SolvedProblem:
    options = problem.options
    if problem.table and "given" in options:
        raise InputError("Use either data or --given, not both.", "given")
    if not problem.table and "given" not in options:
        raise InputError('The problem has no data. Add data = "…", or summary figures under [given].')
    model = model_of(problem.table, options) if problem.table else model_from_figures(options)
    whole = solve_model(model, options)
    parts = []
    for letter, part in zip(ascii_lowercase, problem.parts, strict=False):
        try:
            regression = solve_model(model, overridden(options, part.options))
        except InputError as fault:
            raise InputError(f"In part ({letter}): {fault}", fault.option) from None
        if "ask" not in part.options:  # a question to answer in words
            regression = replace(regression, topics=(), asked=(), cells=())
        parts.append(SolvedPart(letter, part.text, part.marks, regression, part.answer))
    return SolvedProblem(number, problem, whole, tuple(parts) or (SolvedPart("", "", None, whole),))


def _questions(problem: SolvedProblem) -> list[Question]:
    wanted = [(part, _answers(part.regression)) for part in problem.parts]
    times = Counter(answer for _, answers in wanted for answer in answers)
    return [
        Question(
            _name(problem, part.letter * (times[id, row] > 1), id, row),
            problem,
            part,
            id,
            row,
            Fraction(part.worth) / len(answers),
        )
        for part, answers in wanted
        for id, row in answers
    ]


def _answers(regression: Regression) -> list[tuple[str, int | None]]:
    quantities, order = regression.quantities, regression.book.topics
    ids = [id for id in regression.asked if id not in regression.given]
    if not regression.settings.ask:
        ids.sort(key=lambda id: order.index(quantities[id].topic))
    whole = [
        (id, row) for id in ids for row in (regression.model.rows if quantities[id].is_column else (None,))
    ]
    return list(dict.fromkeys([*whole, *regression.cells]))


def _name(problem: SolvedProblem, letter: str, id: str, row: int | None) -> str:
    prefix = f"{problem.number or ''}{letter}"
    return f"{prefix}{'.' * bool(prefix)}{id}" + (f"[{row}]" if row else "")


def _meanings(name: str, problem: SolvedProblem, parts: list[SolvedPart]) -> list[Question]:
    """The name as each part would understand it."""
    found, fault = [], InputError(f"{quoted(name)} cannot be found from the figures given.")
    for part in parts:
        regression = part.regression
        try:
            id, row = quantity_or_cell(name, regression.defined, regression.model)
        except InputError as error:
            fault = error
            continue
        if id in regression.quantities:
            if regression.quantities[id].is_column and row is None:
                raise InputError(
                    f"{id} is a column. Name one cell by its row, as in {id}[{regression.model.rows[0]}]."
                )
            found.append(Question(name, problem, part, id, row))
    if not found:
        raise fault
    return found

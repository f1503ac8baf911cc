"""The public functions. The command line and the web tutor are thin shells over these."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from solver.choices import LEVELS, Help
from solver.documents import Document, Report, Solution
from solver.errors import InputError
from solver.problem import sources
from solver.problem.options import as_options
from solver.problem.problem import Assignment, Problem
from solver.problem.sources import Source
from solver.reading import read_file
from solver.sheets.compose import compose
from solver.topics.exercises import solve_exercise
from solver.wording import listed, quoted

if TYPE_CHECKING:
    from solver.classroom.folder import ClassFolder
    from solver.classroom.grading import Marks
    from solver.classroom.students import Roster
    from solver.classroom.workers import Progress


def load(source: Source = None, **options: object) -> Problem | Assignment:
    """A problem from a path, an example's name, a dict of lists, a list of rows or a DataFrame.

    The options are those of the command line, with _ for -. They win over a problem file's.
    """
    return sources.load(source, as_options(options))


def solve(source: Source = None, **options: object) -> Solution:
    """The worked solution."""
    return Solution(solve_exercise(load(source, **options)))


def worksheet(source: Source = None, *, level: Help = "guided", **options: object) -> Document:
    """The same sheet to fill in. `level` is how much help it gives: guided, tables or questions."""
    _check_level(level)
    return Document(compose(solve_exercise(load(source, **options)), level).sheet)


def _check_level(level: Help) -> None:
    if level not in LEVELS:
        raise InputError(f"The level is {listed(LEVELS, 'or')}, not {quoted(level)}.", "level")


def check(source: Source = None, answers: Mapping[str, object] | None = None, **options: object) -> Report:
    """Marks answers such as {"b1": ".0407"}. Give them as text, since the digits typed count."""
    from solver.checking.marking import mark

    exercise = solve_exercise(load(source, **options))
    typed = {
        name: str(value)
        for name, value in (answers or {}).items()
        if value is not None and str(value).strip()
    }
    if not typed:
        names = listed(question.name for question in exercise.questions[:6]) or "b1"
        raise InputError(
            f"There are no answers to check. Give them as ID=VALUE, for {names} and so on.", "answers"
        )
    return Report(exercise, mark(exercise, typed))


def assign(
    source: Source,
    folder: str | os.PathLike[str],
    *,
    roster: Roster | None = None,
    count: int | None = None,
    seed: int | str = 1,
    format: str = "pdf",
    level: Help = "guided",
    paper: str = "letter",
    progress: Progress | None = None,
    workers: int | None = None,
    **options: object,
) -> ClassFolder:
    """Makes a class folder, with new data for each student. `roster` is a file, or a list of IDs.

    `progress` is called with how many are done, and of how many. With `workers=1` no process is started.
    """
    from solver.classroom.assigning import Homework, make_class
    from solver.classroom.students import enrolled

    _check_level(level)
    students = enrolled(roster, count)
    homework = Homework.of(load(source, **options), seed, format, level, paper)
    return make_class(homework, students, folder, workers, progress)


def grade(
    folder: str | os.PathLike[str],
    answers: str | os.PathLike[str] | bytes,
    *,
    progress: Progress | None = None,
    workers: int | None = None,
) -> Marks:
    """Marks a class that `assign` made. `answers` is a CSV or .xlsx file, or its bytes."""
    from solver.classroom.folder import ClassFolder
    from solver.classroom.grading import grade_class

    made = ClassFolder.at(folder)
    if isinstance(answers, bytes):
        return grade_class(made, answers, "the answers file", workers, progress)
    return grade_class(made, read_file(Path(answers)), Path(answers).name, workers, progress)

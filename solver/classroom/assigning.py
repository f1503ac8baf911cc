"""Setting a class's homework: a variant for each student, and its sheets."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from solver.choices import CLASS_FORMATS, Help
from solver.classroom.folder import ANSWERS, ClassFolder, problem_file, staged, untouched_class, write_record
from solver.classroom.spreadsheets import as_csv
from solver.classroom.students import file_names
from solver.classroom.variants import Variants
from solver.classroom.workers import Progress, in_order
from solver.errors import InputError
from solver.problem.problem import Assignment, Problem
from solver.problem.sources import from_contents
from solver.problem.writing import as_toml
from solver.render import render
from solver.sheets.compose import compose
from solver.topics.exercises import solve_exercise
from solver.wording import listed, quoted

BOOKLET = "all-worksheets.pdf"
QUESTION_BANK = "moodle.xml"
_SHEETS = ("keys", "worksheets")  # their folders


class Handout(NamedTuple):
    """What one task makes for a student."""

    student: str
    problem: str
    sheets: Mapping[str, bytes]  # by their folder
    questions: tuple[str, ...] = ()  # for Moodle, one for each problem


@dataclass(frozen=True)
class Homework:
    """What is set. It is only text, so it can be sent to another process."""

    original: str
    seed: str
    format: str
    level: Help
    paper: str

    @classmethod
    def of(
        cls, stated: Problem | Assignment, seed: int | str, format: str, level: Help, paper: str
    ) -> Homework:
        if format not in CLASS_FORMATS:
            raise InputError(
                f"A class's format is {listed(CLASS_FORMATS, 'or')}, not {quoted(format)}.", "format"
            )
        solve_exercise(stated)  # so that a fault is reported in the words of the teacher's own file
        return cls(as_toml(stated), str(seed), format, level, paper)

    @property
    def variants(self) -> Variants:
        return _variants(self.original)

    def problem_for(self, student: str) -> str:
        return as_toml(self.variants.of(self.seed, student))

    @property
    def shares(self) -> list[tuple[str, ...]]:
        """A student's sheets, task by task. PDFs are slow, so they go singly, and no core is left waiting."""
        return [(kind,) for kind in _SHEETS] if self.format == "pdf" else [_SHEETS]

    def handout_for(self, task: tuple[str, tuple[str, ...]]) -> Handout:
        """The sheets come from the problem's file, as the marks will, so the two cannot disagree."""
        student, kinds = task
        problem = self.problem_for(student)
        exercise = solve_exercise(_read(problem))
        if self.format == "moodle":
            from solver.classroom.moodle import questions

            return Handout(student, problem, {}, questions(exercise, student))
        levels = {"worksheets": self.level, "keys": None}
        sheets = {
            kind: render(compose(exercise, levels[kind], student).sheet, self.format, self.paper)
            for kind in kinds
        }
        return Handout(student, problem, sheets)


def _read(text: str) -> Problem | Assignment:
    return from_contents(text, "the problem.toml", {})


@lru_cache(maxsize=1)
def _variants(original: str) -> Variants:
    return Variants(_read(original))


def make_class(
    homework: Homework,
    students: list[str],
    folder: str | os.PathLike[str],
    workers: int | None = None,
    progress: Progress | None = None,
) -> ClassFolder:
    variants, names = homework.variants, file_names(students)
    with staged(Path(folder)) as new:
        _check_nothing_is_lost(Path(folder), homework, students, workers)
        tasks = list(product(students, homework.shares))
        with in_order(homework.handout_for, tasks, workers, _by_student(progress, homework)) as handouts:
            _gather(
                new, homework, (_saved(new, names[own.student], own, homework.format) for own in handouts)
            )
        asked = [question.name for question in variants.original.questions]
        rows = [["student", *asked], *([student, *[""] * len(asked)] for student in students)]
        (new / ANSWERS).write_bytes(as_csv(rows))
        write_record(new, names, homework.seed)
    made = ClassFolder.at(folder)
    return replace(made, notes=(*variants.notes, *_shared_data(made, variants)))


def _by_student(progress: Progress | None, homework: Homework) -> Progress:
    each = len(homework.shares)

    def report(done: int, total: int) -> None:
        if progress and not done % each:
            progress(done // each, total // each)

    return report


def _shared_data(made: ClassFolder, variants: Variants) -> list[str]:
    """Nobody's data depends on the others', so a very small problem can come out the same twice."""
    distinct = len({made.digests[problem_file(name)] for name in made.students.values()})
    if distinct == len(made.students) or not any(map(variants.varies, variants.original.problems)):
        return []
    return [f"Some students have the same data: {distinct:,} of the {len(made.students):,} variants differ."]


def _check_nothing_is_lost(
    folder: Path, homework: Homework, students: list[str], workers: int | None
) -> None:
    """A class may be made again, as for a late enrolment, if all who are in it keep their problems."""
    if not (earlier := untouched_class(folder)):
        return
    stored = [student for student in earlier.students if earlier.problem_of(student).exists()]
    with in_order(homework.problem_for, stored, workers, None) as problems:
        for student, problem in zip(stored, problems, strict=True):
            if student not in students or earlier.problem_of(student).read_bytes() != problem.encode():
                raise InputError(
                    f"{quoted(folder)} holds another class, and the problem that {quoted(student)} was set "
                    "would be lost. Choose another folder with -o, or delete that one if it is not in use.",
                    "output",
                )


def _saved(folder: Path, name: str, handout: Handout, format: str) -> Handout:
    sheets = {f"{kind}/{name}.{format}": sheet for kind, sheet in handout.sheets.items()}
    for file, contents in {problem_file(name): handout.problem.encode(), **sheets}.items():
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_bytes(contents)
    return handout


def _gather(folder: Path, homework: Homework, handouts: Iterable[Handout]) -> None:
    """Takes the handouts as they are made. The workers start at the first, and inherit these imports."""
    if homework.format == "moodle":
        from solver.classroom.moodle import write_bank

        write_bank(folder / QUESTION_BANK, homework.variants, (handout.questions for handout in handouts))
    elif homework.format == "pdf":
        from solver.classroom.booklet import bind
        from solver.render.typesetting import fetcher

        fetcher()  # loads WeasyPrint, or says at once what it lacks
        bind(folder / BOOKLET, (own.sheets["worksheets"] for own in handouts if "worksheets" in own.sheets))
    else:
        deque(handouts, maxlen=0)

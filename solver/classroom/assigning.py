"""Setting a class's homework: a variant for each student, and its sheets."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from solver.classroom.folder import ANSWERS, ClassFolder, problem_file, staged, untouched_class, write_record
from solver.classroom.spreadsheets import as_csv
from solver.classroom.students import file_names
from solver.classroom.variants import Variants
from solver.classroom.workers import Progress, in_order
from solver.errors import InputError, listed, quoted
from solver.problem.problem import Assignment, Problem
from solver.problem.sources import from_contents
from solver.problem.writing import as_toml
from solver.render import render
from solver.sheets.compose import compose
from solver.sheets.draft import Help
from solver.topics.exercises import solve_exercise

FORMATS = ("pdf", "html", "tex", "docx", "moodle")
BOOKLET = "all-worksheets.pdf"
QUESTION_BANK = "moodle.xml"


class Handout(NamedTuple):
    """All that is made for one student."""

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
        if format not in FORMATS:
            raise InputError(f"A class's format is {listed(FORMATS, 'or')}, not {quoted(format)}.", "format")
        solve_exercise(stated)  # so that a fault is reported in the words of the teacher's own file
        return cls(as_toml(stated), str(seed), format, level, paper)

    @property
    def variants(self) -> Variants:
        return _variants(self.original)

    def problem_for(self, student: str) -> str:
        return as_toml(self.variants.of(self.seed, student))

    def handout_for(self, student: str) -> Handout:
        """The sheets come from the problem's file, as the marks will, so the two cannot disagree."""
        problem = self.problem_for(student)
        exercise = solve_exercise(_read(problem))
        if self.format == "moodle":
            from solver.classroom.moodle import questions

            return Handout(problem, {}, questions(exercise, student))
        levels = {"worksheets": self.level, "keys": None}
        sheets = {kind: compose(exercise, level, student).sheet for kind, level in levels.items()}
        return Handout(
            problem, {kind: render(sheet, self.format, self.paper) for kind, sheet in sheets.items()}
        )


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
        _check_nothing_is_lost(Path(folder), homework, students)
        if homework.format == "pdf":
            from solver.render.typesetting import fonts_only

            fonts_only()  # loads WeasyPrint once for all the workers, or says at once what it lacks
        with in_order(homework.handout_for, students, workers, progress) as handouts:
            _write_handouts(new, homework, zip(names.values(), handouts, strict=True))
        if homework.format == "pdf":
            from solver.classroom.booklet import bind

            bind(
                {student: new / "worksheets" / f"{name}.pdf" for student, name in names.items()},
                new / BOOKLET,
            )
        asked = [question.name for question in variants.original.questions]
        rows = [["student", *asked], *([student, *[""] * len(asked)] for student in students)]
        (new / ANSWERS).write_bytes(as_csv(rows))
        write_record(new, names, homework.seed)
    return replace(ClassFolder.at(folder), notes=tuple(variants.notes))


def _check_nothing_is_lost(folder: Path, homework: Homework, students: list[str]) -> None:
    """A class may be made again, as for a late enrolment, if all who are in it keep their problems."""
    earlier = untouched_class(folder)
    for student in earlier.students if earlier else ():
        assert earlier is not None
        stored = earlier.problem_of(student)
        if stored.exists() and (
            student not in students or stored.read_bytes() != homework.problem_for(student).encode()
        ):
            raise InputError(
                f"{quoted(folder)} holds another class, and the problem that {quoted(student)} was set "
                "would be lost. Choose another folder with -o, or delete that one if it is not in use.",
                "output",
            )


def _write_handouts(folder: Path, homework: Homework, handouts: Iterable[tuple[str, Handout]]) -> None:
    def written(name: str, handout: Handout) -> tuple[str, ...]:
        files = {f"{kind}/{name}.{homework.format}": sheet for kind, sheet in handout.sheets.items()}
        for file, contents in {problem_file(name): handout.problem.encode(), **files}.items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(contents)
        return handout.questions

    if homework.format == "moodle":
        from solver.classroom.moodle import write_bank

        write_bank(folder / QUESTION_BANK, homework.variants, (written(*named) for named in handouts))
    else:
        for named in handouts:
            written(*named)

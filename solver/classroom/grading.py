"""Marking a class: from its folder and a table of answers to marks, feedback and a summary."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from solver.choices import FEEDBACK_FORMATS
from solver.classroom.entries import read_entries
from solver.classroom.folder import ClassFolder
from solver.classroom.scripts import BLANK, Script, as_marks, in_words, marked, stored_exercise
from solver.classroom.spreadsheets import as_csv
from solver.classroom.summary import faults_among, summary_sheet
from solver.classroom.workers import Progress, in_order
from solver.documents import Document
from solver.errors import InputError
from solver.output import write_file
from solver.render import render
from solver.sheets.titles import title_of_all
from solver.wording import listed, quoted, reason_for


@dataclass(frozen=True)
class Marks:
    """Nothing is written until `save` is called."""

    title: str
    folder: ClassFolder
    questions: tuple[str, ...]
    scripts: tuple[Script, ...]  # in the class's order; then rows that are nobody's
    notes: tuple[str, ...]  # all that needs the teacher's attention

    def as_csv(self) -> bytes:
        rows = [
            [
                script.student,
                as_marks(script.score),
                as_marks(script.out_of),
                *(script.verdicts.get(question, "") for question in self.questions),
                "; ".join(script.faults) or _blanks(script),
            ]
            for script in self.scripts
        ]
        return as_csv([["student", "score", "out_of", *self.questions, "note"], *rows])

    @property
    def summary(self) -> Document:
        return Document(summary_sheet(self.title, self.scripts, self.notes))

    @property
    def feedback(self) -> dict[str, Document]:
        """Each marked script's sheet, by a name that is safe for its file."""
        sheets, times = {}, Counter[str]()
        for script in self.scripts:
            if script.feedback:
                times[script.student] += 1
                again = f" ({times[script.student]})" * (times[script.student] > 1)
                sheets[self.folder.students[script.student] + again] = Document(script.feedback)
        return sheets

    def save(
        self,
        path: str | os.PathLike[str],
        feedback: str | None = "html",
        paper: str = "letter",
        *,
        workers: int | None = 1,
        progress: Progress | None = None,
    ) -> list[Path]:
        """Writes marks.csv and, unless `feedback` is None, marks-summary.html and marks-feedback/."""
        target = Path(path)
        check_destination(target, self.folder)
        beside = self._save_feedback(target, feedback, paper, workers, progress) if feedback else []
        write_file(target, self.as_csv())
        return [target, *beside]

    def _save_feedback(
        self, marks: Path, format: str, paper: str, workers: int | None, progress: Progress | None
    ) -> list[Path]:
        if format not in FEEDBACK_FORMATS:
            raise InputError(
                f"Feedback is {listed(FEEDBACK_FORMATS, 'or')}, not {quoted(format)}.", "feedback"
            )
        summary, folder = (
            marks.with_name(f"{marks.stem}-{end}") for end in (f"summary.{format}", "feedback")
        )
        self.summary.save(summary, paper=paper)
        try:
            folder.mkdir(exist_ok=True)
        except OSError as fault:
            raise InputError(f"Cannot make {quoted(folder)}: {reason_for(fault)}.") from None
        documents = self.feedback
        sheets = [document.sheet for document in documents.values()]
        with in_order(partial(render, format=format, paper=paper), sheets, workers, progress) as rendered:
            for name, contents in zip(documents, rendered, strict=True):
                write_file(folder / f"{name}.{format}", contents)
        return [summary, folder]


def _blanks(script: Script) -> str:
    count = sum(verdict == BLANK for verdict in script.verdicts.values())
    return f"{count} left blank" if count else ""


def check_destination(marks: Path, folder: ClassFolder) -> None:
    if marks.suffix.lower() != ".csv":
        raise InputError(f"Marks are written as CSV, so end {quoted(marks)} in .csv.", "output")
    if marks.exists() and any(
        (folder.path / name).exists() and marks.samefile(folder.path / name)
        for name in folder.digests
        if name.endswith(".csv")
    ):
        raise InputError(f"-o would write over {quoted(marks)}, the class's answers. Choose another name.")


def grade_class(
    folder: ClassFolder,
    answers: bytes,
    name: str,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Marks:
    students = list(folder.students)
    exercise = stored_exercise(folder.problem_of(students[0]))
    entries, notes = read_entries(answers, name, students, exercise)
    tasks = [
        (entry, folder.problem_of(entry.student) if entry.student in folder.students else None)
        for entry in entries
    ]
    with in_order(marked, tasks, workers, progress) as outcomes:
        scripts = tuple(outcomes)
    if parts := in_words(exercise):
        notes.append(f"Answered in words, so left for you to mark and not counted here: {listed(parts)}.")
    asked = [question.name for question in exercise.questions]
    questions = dict.fromkeys([*asked, *(name for script in scripts for name in script.verdicts)])
    return Marks(title_of_all(exercise), folder, tuple(questions), scripts, (*faults_among(scripts), *notes))

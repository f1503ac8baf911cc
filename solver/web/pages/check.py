"""Check my work: any of the answers in, and the marked report out."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

import solver
from solver.checking.answer_files import answers_from
from solver.errors import InputError
from solver.sheets.model import Text
from solver.tutoring.lesson import Lesson
from solver.tutoring.tasks import Choice, Task
from solver.web import downloads, memory
from solver.web.fields import typed_answers
from solver.web.opened import opened

pages = Blueprint("check", __name__)


@pages.get("/check")
def show(token: str) -> ResponseReturnValue:
    problem, report, fault = opened(token), None, None
    if "others" in request.args:
        try:
            answers = _answers()
            with memory.turn():
                report = solver.check(problem.exercise.stated, answers)
            if "pdf" in request.args:
                return downloads.document(problem, "report", "pdf", answers=answers)
        except InputError as error:
            fault = error
    return render_template(
        "check.html",
        opened=problem,
        groups=_groups(problem.lesson),
        report=report,
        fault=fault,
        query=request.query_string.decode("latin-1"),
    )


def _answers() -> dict[str, str]:
    answers = typed_answers(request.args)
    for name, text in answers_from(filter(str.strip, request.args["others"].splitlines())):
        if answers.setdefault(name, text) != text:
            raise InputError(f"{name} is answered twice, with different values.")
    if not answers:
        raise InputError("Type at least one answer.", "answers")
    return answers


def _groups(lesson: Lesson) -> dict[Text, list[Task]]:
    """The single numbers and the decisions, under the sheet's headings."""
    groups: dict[Text, list[Task]] = {}
    for task in lesson.tasks:
        if task.about.row is None and not (isinstance(task, Choice) and task.kind != "decision"):
            number, letter = task.about.problem.number, task.about.part.letter
            label = f"Problem {number}: " * bool(number) + f"({letter}) " * bool(letter)
            groups.setdefault((label, *task.section), []).append(task)
    return groups

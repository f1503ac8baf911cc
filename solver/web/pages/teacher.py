"""For the teacher: the solution, a worksheet, the problem file, a class set and its marks."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

import solver
from solver.classroom.students import enrolled, roster_in
from solver.errors import InputError
from solver.problem.writing import as_toml
from solver.render.html import fragment
from solver.web import class_sets, downloads, memory, workers
from solver.web.opened import opened

pages = Blueprint("teacher", __name__)

_LEVELS = {"guided": "Guided: every formula", "tables": "Empty tables only", "questions": "Questions only"}
_CLASS_FORMATS = {"pdf": "PDF", "html": "Web pages", "docx": "Word", "moodle": "Moodle quiz"}


@pages.get("/teacher")
def show(token: str, faults: dict[str, InputError] | None = None) -> str:
    return render_template(
        "teacher.html",
        opened=opened(token),
        formats=downloads.FORMATS,
        class_formats=_CLASS_FORMATS,
        levels=_LEVELS,
        for_marking=class_sets.FOR_MARKING,
        faults=faults or {},
    )


@pages.get("/<any(solution, worksheet):kind>")
def sheet(token: str, kind: str) -> ResponseReturnValue:
    problem = opened(token)
    more: dict[str, Any] = {"level": request.args.get("level", "guided")} if kind == "worksheet" else {}
    try:
        if "download" in request.args:
            return downloads.document(problem, kind, request.args.get("format", "pdf"), **more)
        with memory.turn():
            shown = solver.worksheet(problem.exercise.stated, **more).sheet if more else problem.sheet
            body = fragment(shown.blocks)
    except InputError as fault:
        return show(token, {kind: fault}), 422
    pdf = url_for(".sheet", token=token, kind=kind, download="yes", paper=request.args.get("paper"), **more)
    return render_template("sheet.html", opened=problem, sheet=shown, body=body, pdf=pdf)


@pages.get("/problem-file")
def problem_file(token: str) -> Response:
    problem = opened(token)
    return downloads.attachment(as_toml(problem.exercise.stated).encode(), problem.title, "toml")


@pages.post("/class-set")
def class_set(token: str) -> ResponseReturnValue:
    problem, form = opened(token), request.form
    choices: dict[str, Any] = {
        key: form[key] for key in ("seed", "format", "level", "paper") if form.get(key)
    }
    try:
        choices["roster"] = _students(form.get("roster", "").strip())
        contents = workers.CLASSES.run(partial(class_sets.class_set, problem.statement, choices))
    except InputError as fault:
        return show(token, {"roster" if fault.option in ("roster", "count") else "class-set": fault}), 422
    return downloads.attachment(contents, f"{problem.title} class", "zip")


@pages.post("/marks")
def marks(token: str) -> ResponseReturnValue:
    problem = opened(token)
    try:
        files = _upload("class"), _upload("answers")
        if "download" in request.form:
            contents = workers.CLASSES.run(partial(class_sets.marks_to_download, *files))
            return downloads.attachment(contents, "marks", "zip")
        summary = workers.CLASSES.run(partial(class_sets.marks_to_view, *files))
    except InputError as fault:
        return show(token, {"class" if fault.option == "class" else "answers": fault}), 422
    return render_template(
        "sheet.html", opened=problem, sheet=summary, body=fragment(summary.blocks), pdf=None
    )


def _students(typed: str) -> list[str]:
    """A list of names or, as one small number, how many there are."""
    if not typed:
        raise InputError("Type how many students there are, or their names.", "roster")
    if typed.isdecimal() and len(typed) < 7:
        return enrolled(None, int(typed))
    # A comma in a typed list is part of a name. Only tabs, as a spreadsheet gives them, make a table.
    lines = [line for line in typed.splitlines() if line.strip()]
    return enrolled(roster_in(typed, "the list") if "\t" in typed else lines, None)


def _upload(name: str) -> bytes:
    file = request.files.get(name)
    if not file or not file.filename:
        raise InputError("Choose a file here. If you chose the other one, choose it again too.", name)
    return bytes(file.read())

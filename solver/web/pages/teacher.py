"""For the teacher: the solution, a worksheet, the problem file, a class set and its marks."""

from typing import Any

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

import solver
from solver.errors import InputError
from solver.problem.writing import as_toml
from solver.render.html import fragment
from solver.web import downloads
from solver.web.opened import opened

pages = Blueprint("teacher", __name__)

_LEVELS = {"guided": "Guided: every formula", "tables": "Empty tables only", "questions": "Questions only"}


@pages.get("/teacher")
def show(token: str, faults: dict[str, str] | None = None) -> str:
    return render_template(
        "teacher.html", opened=opened(token), formats=downloads.FORMATS, levels=_LEVELS, faults=faults or {}
    )


@pages.get("/<any(solution, worksheet):kind>")
def sheet(token: str, kind: str) -> ResponseReturnValue:
    problem = opened(token)
    more: dict[str, Any] = {"level": request.args.get("level", "guided")} if kind == "worksheet" else {}
    try:
        if "download" in request.args:
            return downloads.document(problem, kind, request.args.get("format", "pdf"), **more)
        document = solver.worksheet(problem.exercise.stated, **more) if more else problem.solution
    except InputError as fault:
        return show(token, {kind: str(fault)}), 422
    paper = request.args.get("paper")
    return render_template(
        "sheet.html",
        opened=problem,
        sheet=document.sheet,
        body=fragment(document.sheet.blocks),
        download=url_for(".sheet", token=token, kind=kind, download="yes", paper=paper, **more),
    )


@pages.get("/problem-file")
def problem_file(token: str) -> Response:
    problem = opened(token)
    return downloads.attachment(as_toml(problem.exercise.stated).encode(), problem.title, "toml")

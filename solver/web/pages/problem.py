"""The problem's own page: its data as it was read, and the choice of what to do with it."""

import secrets
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver.errors import InputError
from solver.problem.options import OPTIONS, TOPICS, Options
from solver.problem.problem import Assignment, Problem
from solver.problem.roles import find
from solver.problem.settings import settings_of
from solver.reading import Table
from solver.topics.regression import Regression
from solver.tutoring.progress import Progress
from solver.web import preview
from solver.web.fields import CHOICE_WORDS, FIELDS, options_in
from solver.web.links import statement_in, token_for
from solver.web.opened import Opened, opened
from solver.web.packing import pack_progress
from solver.web.statement import Statement

pages = Blueprint("problem", __name__)

_MOST_BYTES_TO_EDIT = 100_000
_NEXT_PAGES = {"tutor": "tutor.show", "check": "check.show", "teacher": "teacher.show"}


@pages.get("/")
def show(token: str) -> str:
    statement = statement_in(token)
    solved: Opened | None = None
    stated: Problem | Assignment | None = None
    fault: InputError | None = None
    try:
        solved = opened(token)
        stated = solved.exercise.stated
    except InputError as error:
        fault = error
        try:
            stated = statement.original()
        except InputError:  # the file itself cannot be read yet
            stated = None
    if isinstance(stated, Assignment):
        return render_template("assignment.html", opened=solved, assignment=stated, fault=fault)
    problem = stated or Problem(None, statement.options or {}, statement.words.get("title", ""))
    regression = solved.exercise.problems[0].regression if solved else None
    table = problem.table
    # Not to have chosen y yet is no mistake.
    is_unchosen = bool(table and fault and fault.option == "y" and not (statement.options or problem.options))
    return render_template(
        "problem.html",
        opened=solved,
        problem=problem,
        is_read=stated is not None,
        original=statement.seed and token_for(replace(statement, seed="")),
        is_unchosen=is_unchosen,
        fault=None if is_unchosen else fault,
        pasted=statement.pasted if len(statement.contents or b"") <= _MOST_BYTES_TO_EDIT else None,
        chosen=_chosen(problem, regression),
        data=[*preview.scatter(table, regression), *preview.table_as_read(table)] if table else [],
        columns=_column_names(table) if table else [],
        definitions=OPTIONS,
        fields=FIELDS,
        words=CHOICE_WORDS,
        topics=TOPICS,
    )


@pages.post("/")
def choose(token: str) -> ResponseReturnValue:
    words = {key: request.form.get(key, "").strip().replace("\r\n", "\n") for key in ("title", "story")}
    statement = replace(statement_in(token), options=options_in(request.form), words=words)
    if "table" in request.form:
        statement = statement.with_pasted(request.form["table"])
    is_same = request.args.get("progress") and _is_unchanged(token, statement)
    page = _NEXT_PAGES.get(request.form.get("next", ""), "problem.show")
    progress = request.args["progress"] if is_same else None
    return redirect(url_for(page, token=token_for(statement), progress=progress), 303)


@pages.get("/another")
def another(token: str) -> ResponseReturnValue:
    """New numbers for the same problem, and with `only` just some of its steps."""
    statement = replace(statement_in(token), seed=secrets.token_hex(3))
    progress = pack_progress(Progress(only=request.args.getlist("only")))
    return redirect(url_for("tutor.show", token=token_for(statement), progress=progress or None), 303)


def _is_unchanged(token: str, statement: Statement) -> bool:
    """Whether the form came back as it was shown, so that the student's answers still hold."""
    try:
        shown = opened(token)
    except InputError:
        return False
    solved = shown.exercise.problems[0]
    options = _chosen(solved.problem, solved.regression)
    return shown.statement.contents == statement.contents and _compared(options) == _compared(
        statement.options or {}
    )


def _compared(options: Options) -> dict[str, set[str]]:
    defaults = {name: option.choices[:1] or ("no",) for name, option in OPTIONS.items()}
    return {name: set(typed) for name, typed in options.items() if typed and typed != defaults[name]}


def _column_names(table: Table) -> list[tuple[str, str]]:
    """How to name each column in an option, and its heading. A repeated heading goes by its position."""
    headings = [field.heading for field in table.fields]
    is_unique = len(set(headings)) == len(headings)
    return [(heading if is_unique else str(place), heading) for place, heading in enumerate(headings, 1)]


def _chosen(problem: Problem, regression: Regression | None) -> Options:
    """The options, with y, x and the topics spelled as the form's own choices are."""
    options, table = dict(problem.options), problem.table
    options["ask"] = settings_of({"ask": options.get("ask", ())}).ask
    if not table:
        return options
    names = [name for name, _ in _column_names(table)]
    if regression:
        model = regression.model
        xs = tuple(names[x.position - 1] for x in model.predictors if x.position)
        return options | {"y": (names[model.response.position - 1],), "x": xs}
    for role in {"y", "x"} & options.keys():
        try:
            options[role] = tuple(
                names[table.fields.index(find(name, table, role))] for name in options[role]
            )
        except InputError:
            del options[role]
    return options

"""The first page: an example, a pasted table, a file, or summary figures."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

import solver
from solver.engine.notation import notation
from solver.errors import InputError
from solver.problem.examples import descriptions
from solver.problem.options import READING_OPTIONS
from solver.sheets.model import Math
from solver.web.links import token_for
from solver.web.statement import Statement

pages = Blueprint("start", __name__)

_FIGURES = {
    "The sums": {"n": "n", "sum_x": "Σx", "sum_y": "Σy", "sum_x2": "Σx²", "sum_y2": "Σy²", "sum_xy": "Σxy"},
    "Means and spreads": {
        "mean_x": "x̄",
        "mean_y": "ȳ",
        "r": "r",
        "ss_xx": "SS_{xx}",
        "ss_yy": "SS_{yy}",
        "ss_xy": "SS_{xy}",
        "s_x": "s_x",
        "s_y": "s_y",
    },
    "From an ANOVA table": {"k": "k", "ssr": "SSR", "sse": "SSE", "sst": "SST", "mse": "MSE", "f": "F"},
}


class Example(NamedTuple):
    title: str
    story: str
    token: str


@pages.get("/")
def show(faults: dict[str, str] | None = None) -> str:
    figures = {
        group: {id: (Math(notation(symbol)),) for id, symbol in symbols.items()}
        for group, symbols in _FIGURES.items()
    }
    return render_template("start.html", examples=_examples(), figures=figures, faults=faults or {})


@pages.post("/start/<any(paste, upload, figures):way>")
def begin(way: str) -> ResponseReturnValue:
    ways: dict[str, Callable[[], Statement]] = {"paste": _pasted, "upload": _uploaded, "figures": _figures}
    try:
        return redirect(url_for("problem.show", token=token_for(ways[way]())), 303)
    except InputError as fault:
        return show({way: str(fault)}), 422


@cache
def _examples() -> list[Example]:
    return [Example(*words, token_for(Statement(name))) for name, words in descriptions().items()]


def _pasted() -> Statement:
    text = request.form.get("table", "")
    if not text.strip():
        raise InputError("Paste a table here first, with a heading over each column.")
    return _readable(Statement().with_pasted(text))


def _uploaded() -> Statement:
    file = request.files.get("file")
    if not file or not file.filename:
        raise InputError("Choose a file first.")
    return _readable(Statement(file.filename[-100:], file.read()))


def _readable(statement: Statement) -> Statement:
    try:
        statement.original()
    except InputError as fault:
        if fault.option not in READING_OPTIONS:  # the next page has fields for those
            raise
    return statement


def _figures() -> Statement:
    ids = [id for symbols in _FIGURES.values() for id in symbols]
    given = [f"{id}={text}" for id in ids if (text := request.form.get(id, "").strip())]
    given += [line.strip() for line in request.form.get("others", "").splitlines() if line.strip()]
    if not given:
        raise InputError("Type the figures that the question gives you, and leave the rest empty.")
    statement = Statement(options={"given": tuple(given)})
    solver.solve(statement.original())
    return statement

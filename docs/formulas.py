"""Prints formulas.md from the definitions themselves."""

import solver
from solver.checking.mistakes import MISTAKES
from solver.engine.linear import as_text
from solver.engine.quantity import Trait
from solver.engine.rules import Written
from solver.sheets.model import plain
from solver.sheets.voice import Voice

INTRODUCTION = """# Formulas and quantity names

`make docs` writes this page from the source. Use these names with `--ask`, `--places`, `--route`, `--given`
and `check`. A book's own spelling works too: `SSxy`, `Sxy`, `r^2`, `slope`, `t`.

A column's cell is `residual[3]`, by its row in the file. Later points to predict at are `y_hat_2` and so on.
Coefficients are numbered in the order of `--x`, with dummies and powers in place. `t_b1` and `p_b1` are
always against zero and two-tailed; `t_test` and `p_test` follow `--tail` and `--null-slope`.

Where a quantity has several routes, the first is Black's and A-level's, and Render's is marked."""


def cell(node):
    return as_text(node).replace("|", "\\|")


def table(regression, ids):
    yield "| Name | What it is | Formula |\n|---|---|---|"
    renders = solver.solve("airline", book="render").exercise.problems[0].regression.book.routes
    for id in ids:
        quantity = regression.defined[id]
        formulas = [
            cell(regression.formula(rule))
            + f" (`{route}`{', Render' * (renders.get(id) == route)})" * bool(route)
            for route, rule in (quantity.routes or {"": quantity.rule}).items()
            if isinstance(rule, Written)
        ]
        name, symbol = plain(Voice(regression).name(id)).replace("|", "\\|"), cell(regression.symbol(id))
        name = "Prediction" if id == "y_hat" else name
        meaning = name if name == symbol else f"{name}, {symbol}"
        how = "<br>".join(formulas) or ("from the normal equations" if quantity.rule else "")
        yield f"| `{id}` | {meaning} | {how} |"


def public(regression):
    return [id for id, quantity in regression.defined.items() if Trait.INTERNAL not in quantity.traits]


def page():
    data = {"x": [1, 2, 3, 4, 5], "y": [2, 3, 5, 4, 7]}
    line = solver.solve(data, at=3, trend=True).exercise.problems[0].regression
    columns = {"y": data["y"], "x1": data["x"], "x2": [1, 0, 2, 5, 3]}
    plane = solver.solve(columns, x=["x1", "x2"], at=["x1=1", "x2=1"]).exercise.problems[0].regression
    differing = [
        id
        for id in public(plane)
        if id not in line.defined or plane.defined[id].rule != line.defined[id].rule
        if not plane.defined[id].is_column or plane.defined[id].topic != "sums"
    ]
    yield INTRODUCTION
    yield "\n## One independent variable\n"
    yield from table(line, public(line))
    yield "\n## Several terms\n\nThese differ, shown for two terms. c is the inverse of the matrix of sums.\n"
    yield from table(plane, differing)
    yield "\n## Mistakes\n\n| Name | What the student is told |\n|---|---|"
    yield from (f"| `{mistake.name}` | {mistake.advice} |" for mistake in MISTAKES)


if __name__ == "__main__":
    print("\n".join(page()))

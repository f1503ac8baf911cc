"""The books' formulas. A formula's parameters name the quantities that it needs.

A column is an array of fractions, so a column's formula reads like a single number's.
"""

from collections.abc import Callable
from fractions import Fraction
from random import Random

import numpy
from scipy import special

from .digits import square_root, to_places
from .problems import Problem

Formulas = dict[str, Callable]


def t_table(df: Fraction, upper_tail: float) -> Fraction:
    return to_places(Fraction(special.stdtrit(int(df), 1 - upper_tail)), 3)


def f_table(df_reg: Fraction, df_err: Fraction) -> Fraction:
    return to_places(Fraction(special.fdtri(int(df_reg), int(df_err), 0.95)), 2)


def t_tail(t: Fraction, df: Fraction) -> Fraction:
    return Fraction(special.stdtr(int(df), -abs(float(t))))


def f_tail(f: Fraction, df_reg: Fraction, df_err: Fraction) -> Fraction:
    return Fraction(special.fdtrc(int(df_reg), int(df_err), max(0.0, float(f))))


def sign(value: Fraction) -> int:
    return -1 if value < 0 else 1


def _slope_beside(x: numpy.ndarray, other: numpy.ndarray, y: numpy.ndarray) -> Fraction:
    """One of two slopes, exactly: the books leave these to software."""
    x, other, y = (column - sum(column) / len(column) for column in (x, other, y))
    return (x @ y * (other @ other) - other @ y * (x @ other)) / (x @ x * (other @ other) - (x @ other) ** 2)


COMMON: Formulas = {
    "n": lambda y: Fraction(len(y)),
    "df_err": lambda n, k: n - k - 1,
    "sum_x": lambda x: sum(x),
    "sum_y": lambda y: sum(y),
    "sum_x2": lambda x: x @ x,
    "sum_y2": lambda y: y @ y,
    "sum_xy": lambda x, y: x @ y,
    "mean_x": lambda sum_x, n: sum_x / n,
    "mean_y": lambda sum_y, n: sum_y / n,
    "x_deviation_sq": lambda x, mean_x: (x - mean_x) ** 2,
    "y_deviation_sq": lambda y, mean_y: (y - mean_y) ** 2,
    "deviation_product": lambda x, y, mean_x, mean_y: (x - mean_x) * (y - mean_y),
    "b1": lambda ss_xy, ss_xx: ss_xy / ss_xx,
    "b0": lambda mean_y, b1, mean_x: mean_y - b1 * mean_x,
    "fitted": lambda b0, b1, x: x * b1 + b0,
    "residual": lambda y, fitted: y - fitted,
    "residual_sq": lambda residual: residual**2,
    "sse": lambda residual_sq: sum(residual_sq),
    "msr": lambda ssr, k: ssr / k,
    "mse": lambda sse, df_err: sse / df_err,
    "f": lambda msr, mse: msr / mse,
    "f_crit": lambda k, df_err: f_table(k, df_err),
    "y_hat": lambda b0, b1, at: b0 + b1 * at,
}

BY_DEVIATIONS: Formulas = {
    "ss_xx": lambda x_deviation_sq: sum(x_deviation_sq),
    "ss_yy": lambda y_deviation_sq: sum(y_deviation_sq),
    "ss_xy": lambda deviation_product: sum(deviation_product),
}

BLACK: Formulas = {
    "ss_xx": lambda sum_x2, sum_x, n: sum_x2 - sum_x**2 / n,
    "ss_yy": lambda sum_y2, sum_y, n: sum_y2 - sum_y**2 / n,
    "ss_xy": lambda sum_xy, sum_x, sum_y, n: sum_xy - sum_x * sum_y / n,
    "r": lambda sum_xy, sum_x, sum_y, sum_x2, sum_y2, n: (
        (sum_xy - sum_x * sum_y / n) / square_root((sum_x2 - sum_x**2 / n) * (sum_y2 - sum_y**2 / n))
    ),
    "b0": lambda sum_y, b1, sum_x, n: sum_y / n - b1 * sum_x / n,
    "se": lambda sse, df_err: square_root(sse / df_err),
    "ssr": lambda ss_yy, sse: ss_yy - sse,
    "r2": lambda sse, ss_yy: 1 - sse / ss_yy,
    "se_b1": lambda se, ss_xx: se / square_root(ss_xx),
    "t_test": lambda b1, se_b1: b1 / se_b1,
    "t_crit": lambda df_err: t_table(df_err, 0.025),
    "p_test": lambda t_test, df_err: 2 * t_tail(t_test, df_err),
    "f": lambda t_test: t_test**2,
    "t_interval": lambda df_err: t_table(df_err, 0.025),
    "leverage": lambda n, at, mean_x, ss_xx: 1 / n + (at - mean_x) ** 2 / ss_xx,
    "ci_margin": lambda t_interval, se, leverage: t_interval * se * square_root(leverage),
    "pi_margin": lambda t_interval, se, leverage: t_interval * se * square_root(1 + leverage),
    "ci_low": lambda y_hat, ci_margin: y_hat - ci_margin,
    "ci_high": lambda y_hat, ci_margin: y_hat + ci_margin,
    "pi_low": lambda y_hat, pi_margin: y_hat - pi_margin,
    "pi_high": lambda y_hat, pi_margin: y_hat + pi_margin,
}

RENDER: Formulas = BY_DEVIATIONS | {
    "explained_sq": lambda fitted, mean_y: (fitted - mean_y) ** 2,
    "sst": lambda y_deviation_sq: sum(y_deviation_sq),
    "ssr": lambda explained_sq: sum(explained_sq),
    "r2": lambda ssr, sst: ssr / sst,
    "r": lambda r2, b1: sign(b1) * square_root(r2),
    "se": lambda mse: square_root(mse),
    "p_f": lambda f, k, df_err: f_tail(f, k, df_err),
}

TWO_PREDICTORS: Formulas = {
    "b1": lambda x, x2, y: _slope_beside(x, x2, y),
    "b2": lambda x, x2, y: _slope_beside(x2, x, y),
    "b0": lambda x, x2, y: sum(y - x * _slope_beside(x, x2, y) - x2 * _slope_beside(x2, x, y)) / len(y),
    "fitted": lambda b0, b1, b2, x, x2: x * b1 + x2 * b2 + b0,
    "adj_r2": lambda sse, df_err, sst, n: 1 - (sse / df_err) / (sst / (n - 1)),
    "y_hat": lambda b0, b1, b2, at, at2: b0 + b1 * at + b2 * at2,
}

# The other routes that each book prints.
ROUTES: dict[str, Formulas] = {
    "slope by means": {
        "ss_xx": lambda sum_x2, n, mean_x: sum_x2 - n * mean_x**2,
        "ss_xy": lambda sum_xy, n, mean_x, mean_y: sum_xy - n * mean_x * mean_y,
        "b0": COMMON["b0"],
    },
    "slope by deviations": BY_DEVIATIONS | {"b0": COMMON["b0"]},
    "r from the sums of squares": {"r": lambda ss_xy, ss_xx, ss_yy: ss_xy / square_root(ss_xx * ss_yy)},
    "SSE shortcut": {"sse": lambda sum_y2, b0, sum_y, b1, sum_xy: sum_y2 - b0 * sum_y - b1 * sum_xy},
    "r2 from the slope": {"r2": lambda b1, ss_xx, ss_yy: b1**2 * ss_xx / ss_yy},
    "F from mean squares": {"f": COMMON["f"]},
    "r2 from SSE": {"r2": lambda sse, sst: 1 - sse / sst},
}

QUESTIONS = {
    "black": "ss_xx ss_yy ss_xy r b1 b0 residual[{row}] sse se r2 se_b1 t_test t_crit p_test f f_crit "
    "y_hat ci_low ci_high pi_low pi_high",
    "render": "mean_x mean_y ss_xx ss_xy b1 b0 fitted[{row}] sst sse ssr r2 r mse se msr f f_crit p_f y_hat",
    "two predictors": "b0 b1 b2 fitted[{row}] sst sse ssr r2 adj_r2 mse se msr f f_crit p_f y_hat",
}


def chapter(problem: Problem) -> str:
    if len(problem.predictors) > 1:
        return "two predictors"
    return "render" if problem.book == "render" else "black"


def draw_questions(random: Random, problem: Problem) -> list[str]:
    """A whole sheet, in the book's order."""
    return QUESTIONS[chapter(problem)].format(row=random.randint(1, problem.rows)).split()


def draw_routes(random: Random, problem: Problem, may_take_shortcut: bool) -> tuple[str, ...]:
    if chapter(problem) != "black":
        return ("r2 from SSE",) if random.random() < 0.3 else ()
    slope = random.choices([[], ["slope by means"], ["slope by deviations"]], [70, 15, 15])[0]
    others = ["r from the sums of squares", "r2 from the slope", "F from mean squares"]
    others += ["SSE shortcut"] if may_take_shortcut else []
    return (*slope, *(route for route in others if random.random() < 0.3))


def formulas_for(problem: Problem, routes: tuple[str, ...]) -> Formulas:
    by_chapter = {"black": BLACK, "render": RENDER, "two predictors": RENDER | TWO_PREDICTORS}
    formulas = COMMON | by_chapter[chapter(problem)] | _data(problem)
    for route in routes:
        formulas |= ROUTES[route]
    return formulas


def _data(problem: Problem) -> Formulas:
    *xs, y = (numpy.array([Fraction(cell) for cell in column]) for column in problem.columns.values())
    at = [Fraction(value) for value in problem.at]
    origin = xs[0][0] - 1 if problem.code_time else 0
    return {
        "k": lambda: Fraction(len(xs)),
        "x": lambda: xs[0] - origin,
        "x2": lambda: xs[1],
        "y": lambda: y,
        "at": lambda: at[0] - origin,
        "at2": lambda: at[1],
        "at_year": lambda: at[0],
    }

"""Mistakes of method, each as the formulas that the student uses in place of the book's."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from .digits import square_root
from .student import Student
from .textbook import BLACK, Formulas, chapter, sign, t_table, t_tail

Z = Fraction("1.96")


@dataclass(frozen=True)
class Slip:
    name: str
    replace: Callable[[Formulas], Formulas]  # from the student's right formulas to the wrong ones
    can_befall: Callable[[Student], bool]


def _anyone(student: Student) -> bool:
    return True


def _one_predictor(student: Student) -> bool:
    return chapter(student.problem) != "two predictors"


def _black(student: Student) -> bool:
    return chapter(student.problem) == "black"


def _render(student: Student) -> bool:
    return not _black(student)


def _by_raw_sums(student: Student) -> bool:
    return _black(student) and not any(route.startswith("slope by") for route in student.routes)


def _using(name: str, can_befall: Callable[[Student], bool], **wrong: Callable) -> Slip:
    return Slip(name, lambda right: wrong, can_befall)


def _one_tailed_t(df_err: Fraction) -> Fraction:
    return t_table(df_err, 0.05)


SLIPS = [
    Slip("swapped_xy", lambda right: {"x": right["y"], "y": right["x"]}, _one_predictor),
    _using("slope_inverted", _one_predictor, b1=lambda ss_xx, ss_xy: ss_xx / ss_xy),
    _using("sum_not_squared", _by_raw_sums, ss_xx=lambda sum_x2, sum_x, n: sum_x2 - sum_x / n),
    _using("product_of_sums", _by_raw_sums, sum_xy=lambda sum_x, sum_y: sum_x * sum_y),
    _using("intercept_sign", _by_raw_sums, b0=lambda sum_y, b1, sum_x, n: sum_y / n + b1 * sum_x / n),
    _using(
        "intercept_sign",
        lambda student: _one_predictor(student) and not _by_raw_sums(student),
        b0=lambda mean_y, b1, mean_x: mean_y + b1 * mean_x,
    ),
    _using("wrong_df", _anyone, df_err=lambda n, k: n - k),
    _using("wrong_df", _anyone, df_err=lambda n: n),
    _using("no_square_root", _black, se=lambda sse, df_err: sse / df_err),
    _using("no_square_root", _render, se=lambda mse: mse),
    _using("se_for_sb", _black, t_test=lambda b1, se: b1 / se),
    _using("r_for_r2", _black, r2=lambda r: r),
    _using(
        "r_for_r2",
        lambda student: chapter(student.problem) == "render",
        r=lambda ssr, sst, b1: sign(b1) * square_root(ssr / sst),
        r2=lambda ssr, sst, b1: sign(b1) * square_root(ssr / sst),
    ),
    _using(
        "r_without_sign", lambda student: chapter(student.problem) == "render", r=lambda r2: square_root(r2)
    ),
    Slip("ssr_sse_exchanged", lambda right: {"sse": right["ssr"], "ssr": right["sse"]}, _render),
    _using("residuals_reversed", _anyone, residual=lambda fitted, y: fitted - y),
    _using(
        "one_tail_for_two", _black, t_crit=_one_tailed_t, p_test=lambda t_test, df_err: t_tail(t_test, df_err)
    ),
    _using("one_tail_for_two", _black, t_crit=_one_tailed_t, t_interval=_one_tailed_t),
    _using("z_for_t", _black, t_interval=lambda: Z),
    _using("z_for_t", _black, t_crit=lambda: Z, t_interval=lambda: Z),
    _using("prediction_for_mean", _black, ci_margin=BLACK["pi_margin"]),
    _using("leverage_dropped", _black, leverage=lambda n: 1 / n),
    Slip(
        "x_wrong_scale",
        lambda right: {"at": lambda: right["at"]() * 1000},
        lambda student: student.problem.in_thousands,
    ),
    _using(
        "calendar_year_in_coded_trend", lambda student: student.problem.code_time, at=lambda at_year: at_year
    ),
]

SLIP_NAMES = list(dict.fromkeys(slip.name for slip in SLIPS))

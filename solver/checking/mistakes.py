"""The usual slips. Each is the formulas that it replaces, and what to tell the student.

A slip may be made in several ways, and each way replaces one or more formulas. In them `right_sse` is
what SSE's own formula gives, {j} stands for each slope and {p} for each point. x_scale
and year_before are numbers from the data. A way is tried only
on a problem that has every quantity that it names.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple


class Mistake(NamedTuple):
    name: str
    advice: str
    ways: tuple[Mapping[str, str], ...] = ()


def _slip(name: str, advice: str, *ways: Mapping[str, str]) -> Mistake:
    return Mistake(name, advice, ways)


_B1 = {"b1": "ss_xy/ss_xx"}
_R = {"r": "ss_xy/sqrt(ss_xx*ss_yy)"}
_NOT_SQUARED = {"ss_xx": "sum_x2 - sum_x/n", "ss_yy": "sum_y2 - sum_y/n"}
_WRONG_FREEDOM = ("n - 1", "n", "n - 2", "n - k")
_NEAR = "1/n + (x_at{p} - mean_x)**2/ss_xx"

MISTAKES = (
    _slip(
        "swapped_xy",
        "x and y have changed places. The variable that you predict is y.",
        {"x": "right_y", "y": "right_x"},
        {"b1": "ss_xy/ss_yy"},
    ),
    _slip(
        "slope_inverted",
        "The slope’s fraction is upside down. The sum of products goes on top.",
        {"b1": "ss_xx/ss_xy"},
    ),
    _slip(
        "sum_not_squared",
        "A sum was not squared. The correction is (Σx)²/n, not Σx/n.",
        {"ss_xx": _NOT_SQUARED["ss_xx"], **_B1, **_R},
        {**_NOT_SQUARED, **_B1, **_R},
        {"ss_yy": _NOT_SQUARED["ss_yy"], **_R},
    ),
    _slip(
        "intercept_sign", "The intercept subtracts: it is ȳ − b₁x̄, not ȳ + b₁x̄.", {"b0": "mean_y + b1*mean_x"}
    ),
    _slip(
        "wrong_df",
        "The degrees of freedom are wrong. Take one from n for each coefficient, the intercept included.",
        *({"df_err": df, "se": "sqrt(mse)"} for df in _WRONG_FREEDOM),
        *({"mse": f"sse/({df})", "se": f"sqrt(sse/({df}))"} for df in _WRONG_FREEDOM),
        *({"df_err": df, "mse": "sse/right_df_err"} for df in _WRONG_FREEDOM),
        *({"t_r": f"r*sqrt(({df})/(1 - r**2))"} for df in _WRONG_FREEDOM[:2]),
    ),
    _slip(
        "no_square_root",
        "A square root is missing.",
        {"se": "sse/df_err"},
        {"se_b1": "se/ss_xx"},
        {"se_b{j}": "se*c_{j}"},
        {"r": "ss_xy/(ss_xx*ss_yy)"},
        {"ci_margin{p}": f"t_interval*se*({_NEAR})", "pi_margin{p}": f"t_interval*se*(1 + {_NEAR})"},
        {"s_x": "ss_xx/(n - 1)", "s_y": "ss_yy/(n - 1)"},
    ),
    _slip(
        "se_for_sb",
        "This uses the standard error of the estimate, where it needs the slope’s own standard error.",
        {"se_b{j}": "se"},
        {"t_b{j}": "b{j}/se"},
        {"t_test": "(b1 - null_slope)/se"},
        {"b{j}_low": "b{j} - t_interval*se", "b{j}_high": "b{j} + t_interval*se"},
    ),
    _slip(
        "product_of_sums",
        "Σxy is not Σx times Σy. Multiply x by y in each row, and then add.",
        {"sum_xy": "sum_x*sum_y", **_B1, **_R, "ss_xy": "sum_xy - sum_x*sum_y/n"},
    ),
    _slip(
        "square_of_sum",
        "Σx² is not (Σx)². Square each value, and then add.",
        {"sum_x2": "sum_x**2", **_B1, **_R, "ss_xx": "sum_x2 - sum_x**2/n"},
        {"sum_y2": "sum_y**2", **_R, "ss_yy": "sum_y2 - sum_y**2/n"},
    ),
    _slip(
        "correction_not_divided",
        "The correction was not divided by n.",
        {
            "ss_xy": "sum_xy - sum_x*sum_y",
            "ss_xx": "sum_x2 - sum_x**2",
            "ss_yy": "sum_y2 - sum_y**2",
            **_B1,
            **_R,
        },
        {"ss_xy": "sum_xy - sum_x*sum_y", **_B1, **_R},
        {"ss_xx": "sum_x2 - sum_x**2", **_B1, **_R},
    ),
    _slip(
        "correction_left_out",
        "The plain sums were used as they are. Take off the correction for the means first.",
        {"ss_xy": "sum_xy", "ss_xx": "sum_x2", "ss_yy": "sum_y2", **_B1, **_R},
        {"ss_xx": "sum_x2", **_B1},
        {"se_b1": "se/sqrt(sum_x2)"},
        {"sst": "sum_y2"},
    ),
    _slip("slope_sign", "The slope has the wrong sign.", {"b{j}": "-right_b{j}"}),
    _slip("sums_for_means", "The intercept needs the means, not the sums.", {"b0": "sum_y - b1*sum_x"}),
    _slip(
        "means_exchanged",
        "The means have changed places. The intercept is ȳ − b₁x̄.",
        {"b0": "mean_x - b1*mean_y"},
    ),
    _slip(
        "coefficients_exchanged",
        "The slope and the intercept have changed places. The slope is the one that multiplies x.",
        {"y_hat{p}": "b1 + b0*x_at{p}"},
        {"b1": "right_b0", "b0": "right_b1"},
    ),
    _slip(
        "intercept_left_out", "The prediction leaves out the intercept.", {"y_hat{p}": "right_y_hat{p} - b0"}
    ),
    _slip(
        "x_wrong_scale",
        "x is in the wrong scale. Put it into the equation in the same unit as the data.",
        {"x_at{p}": "right_x_at{p}*x_scale"},
        *({"x_at{p}": f"right_x_at{{p}}*{factor}"} for factor in (10, 100, 1000)),
        *({"x_at{p}": f"right_x_at{{p}}/{factor}"} for factor in (10, 100, 1000)),
    ),
    _slip("x_without_sign", "x has lost its minus sign.", {"x_at{p}": "abs(right_x_at{p})"}),
    _slip(
        "calendar_year_in_coded_trend",
        "This equation counts time from 1, so it needs the period’s number and not the calendar year.",
        {"x_at{p}": "time_at{p}"},
    ),
    _slip(
        "time_coded",
        "This counts time from 1, which is a sound method, but the problem uses the calendar years. "
        "If your class codes time, check again with --code-time.",
        {"x": "right_x - year_before"},
    ),
    _slip(
        "slopes_exchanged",
        "Two coefficients have changed places. They go in the order of the variables.",
        *({f"b{i}": f"right_b{j}", f"b{j}": f"right_b{i}"} for i, j in combinations(range(1, 6), 2)),
    ),
    _slip(
        "period_miscounted",
        "The period’s number is out by one. The first time in the data is period 1.",
        {"x_at{p}": "(time_at{p} - first_time)/time_step"},
    ),
    _slip(
        "residuals_reversed",
        "The residual is back to front. It is actual less fitted: y − ŷ.",
        {"residual": "fitted - y"},
    ),
    _slip(
        "residuals_not_squared",
        "The residuals were added without being squared.",
        {"residual_sq": "abs(residual)"},
    ),
    _slip(
        "r_for_r2",
        "r and r² have been mixed up. r² is the square of the correlation.",
        {"r2": "sqrt(right_r2)"},
        {"r2": "signed(sqrt(right_r2), b1)"},
        {"r": "right_r**2"},
    ),
    _slip("r_without_sign", "r has lost its sign. It takes the sign of the slope.", {"r": "abs(right_r)"}),
    _slip(
        "ssr_sse_exchanged",
        "SSR and SSE have changed places. SSR is the part explained, and SSE is the error.",
        {"sse": "right_ssr", "ssr": "right_sse"},
        {"r2": "sse/sst"},
        {"ssr": "sse"},
        {"f": "(sse/df_reg)/(ssr/df_err)"},
    ),
    _slip("ssr_over_sse", "r² divides by the total, SST, and not by SSE.", {"r2": "ssr/sse"}),
    _slip(
        "sst_for_sse",
        "The error’s variance comes from SSE, and not from SST.",
        {"mse": "sst/df_err", "se": "sqrt(mse)"},
    ),
    _slip("f_inverted", "F is upside down. The mean square for regression goes on top.", {"f": "mse/msr"}),
    _slip(
        "sums_for_mean_squares",
        "F compares mean squares. Divide each sum by its degrees of freedom first.",
        {"f": "ssr/sse"},
    ),
    _slip("t_for_f", "F is the square of t.", {"f": "t_b1"}),
    _slip(
        "null_slope_ignored",
        "The null hypothesis’s slope must be taken from b₁ first.",
        {"t_test": "b1/se_b1"},
    ),
    _slip(
        "t_without_sign",
        "t has lost its sign. It takes the sign of the coefficient.",
        {"t_b{j}": "abs(right_t_b{j})"},
    ),
    _slip(
        "one_tail_for_two",
        "This uses one tail where there are two. Each tail holds half of α, and the p-value counts both.",
        {
            "t_crit": "signed(t_critical(alpha, df_err), right_t_crit)",
            "p_test": "t_right_tail(abs(t_test), df_err)",
        },
        {"t_interval": "t_critical(1 - confidence, df_err)"},
        {"p_b{j}": "t_right_tail(abs(t_b{j}), df_err)"},
        {"p_r": "t_right_tail(abs(t_r), n - 2)"},
    ),
    _slip(
        "two_tails_for_one",
        "This uses two tails where there is one. All of α goes into that tail.",
        {
            "t_crit": "signed(t_critical(alpha/2, df_err), right_t_crit)",
            "p_test": "t_two_tails(t_test, df_err)",
        },
        {"f_crit": "f_critical(alpha/2, df_reg, df_err)"},
    ),
    _slip(
        "critical_sign",
        "The critical value has the wrong sign. Only a left tail’s is negative.",
        {"t_crit": "-right_t_crit"},
    ),
    _slip(
        "z_for_t",
        "This is a value of z. The spread is estimated from the sample, so use t.",
        {"t_crit": "signed(z_critical(alpha/2), right_t_crit)", "t_interval": "z_critical(tail_area)"},
        {"t_crit": "signed(z_critical(alpha), right_t_crit)"},
    ),
    _slip(
        "f_df_exchanged",
        "F’s degrees of freedom have changed places. The regression’s come first.",
        {"f_crit": "f_critical(alpha, df_err, df_reg)", "p_f": "f_tail(f, df_err, df_reg)"},
    ),
    _slip(
        "prediction_for_mean",
        "This is the interval for a single value. The one for the mean has no 1 added under the root.",
        {"ci_margin{p}": "pi_margin{p}"},
    ),
    _slip(
        "mean_for_prediction",
        "This is the interval for the mean. The one for a single value adds 1 under the root.",
        {"pi_margin{p}": "ci_margin{p}"},
    ),
    _slip(
        "leverage_dropped",
        "The term for the point’s distance from the middle of the data is missing under the root.",
        {"ci_margin{p}": "t_interval*se*sqrt(1/n)", "pi_margin{p}": "t_interval*se*sqrt(1 + 1/n)"},
        {"pi_margin{p}": "t_interval*se"},
        {"std_residual": "residual/se"},
    ),
    _slip(
        "t_left_out",
        "The margin was not multiplied by the table value of t.",
        {"t_interval": "1"},
    ),
    _slip(
        "r2_not_adjusted", "This is the plain r². The adjusted one charges for each term.", {"adj_r2": "r2"}
    ),
    _slip(
        "n_for_n_minus_1",
        "A sample’s variance divides by n − 1, and not by n.",
        {"s_x": "sqrt(ss_xx/n)", "s_y": "sqrt(ss_yy/n)"},
    ),
    _slip(
        "msr_not_divided",
        "The regression’s mean square is SSR divided by the number of terms.",
        {"msr": "ssr"},
    ),
)

# These are found by other means than a formula.
ROUNDED_TOO_EARLY = Mistake(
    "rounded_too_early", "Rounding along the way has ruined this. Keep more digits until the end."
)
MISCOPIED = Mistake("miscopied_value", "One value was copied wrongly from the data.")
ROW_LEFT_OUT = Mistake("row_left_out", "One row of the data was left out.")
_BY_NAME = {mistake.name: mistake for mistake in (*MISTAKES, ROUNDED_TOO_EARLY, MISCOPIED, ROW_LEFT_OUT)}


_LOST_SIGNS = {"slope_sign", "r_without_sign", "t_without_sign", "critical_sign"}


def kin(name: str) -> set[str]:
    """The mistakes that are charged as one with this. A sign once lost stays lost."""
    return _LOST_SIGNS if name in _LOST_SIGNS else {name}


def advice_for(name: str) -> str:
    return _BY_NAME[name].advice

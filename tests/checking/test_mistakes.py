"""Each slip, worked here in floats from the book's sums, is named."""

from math import sqrt

import pytest
from scipy import stats

import solver
from solver.checking.mistakes import MISTAKES

N, SUM_X, SUM_Y, SUM_X2, SUM_XY = 12, 930, 56.69, 73764, 4462.22
SXY, SXX, SYY = 68.745, 1689, 270.9251 - 56.69**2 / 12
B1, MEAN_X, MEAN_Y = SXY / SXX, SUM_X / N, SUM_Y / N
B0, SSR = MEAN_Y - B1 * MEAN_X, B1 * SXY
SSE = SYY - SSR
SE, T = sqrt(SSE / 10), stats.t.isf(0.025, 10)
Y_HAT, NEAR = B0 + 73 * B1, 1 / N + (73 - MEAN_X) ** 2 / SXX
FALLING = {"source": {"x": [1, 2, 3, 4], "y": [9, 7, 6, 2]}}  # SSxy −11, SSxx 5, SSyy 26, SSE 1.8
CODED = {"source": "huntsville", "code_time": True}

SLIPS = [
    ("swapped_xy", "b1", SXY / SYY, {}),
    ("slope_inverted", "b1", SXX / SXY, {}),
    ("sum_not_squared", "b1", SXY / (SUM_X2 - SUM_X / N), {}),
    ("sum_not_squared", "b1", SXY / (SUM_X2 - SUM_X / N), {"book": "render"}),
    ("intercept_sign", "b0", MEAN_Y + B1 * MEAN_X, {}),
    ("intercept_sign", "y_hat", MEAN_Y + B1 * MEAN_X + 73 * B1, {}),
    ("wrong_df", "se", sqrt(SSE / 11), {}),
    ("wrong_df", "t_crit", stats.t.isf(0.025, 11), {}),
    ("no_square_root", "se", SSE / 10, {}),
    ("se_for_sb", "t", B1 / SE, {}),
    ("product_of_sums", "ss_xy", SUM_X * SUM_Y * 11 / 12, {}),
    ("square_of_sum", "ss_xx", SUM_X**2 * 11 / 12, {}),
    ("correction_not_divided", "ss_xy", SUM_XY - SUM_X * SUM_Y, {}),
    ("correction_left_out", "b1", SUM_XY / SUM_X2, {}),
    ("slope_sign", "b1", -B1, {}),
    ("sums_for_means", "b0", SUM_Y - B1 * SUM_X, {}),
    ("means_exchanged", "b0", MEAN_X - B1 * MEAN_Y, {}),
    ("coefficients_exchanged", "y_hat", B1 + 73 * B0, {}),
    ("intercept_left_out", "y_hat", 73 * B1, {}),
    ("x_wrong_scale", "y_hat", 2 + 1.25 * 600, {"source": "triple-a"}),
    ("calendar_year_in_coded_trend", "y_hat", 6.163333 + 4003 / 1500 * 2022, CODED),
    ("time_coded", "b0", 6.163333, {"source": "huntsville"}),
    ("slopes_exchanged", "b1", -2898.686, {"source": "jenny-wilson"}),
    ("period_miscounted", "y_hat", 6.163333 + 4003 / 1500 * 12, CODED),
    ("residuals_reversed", "residual[1]", B0 + 61 * B1 - 4.28, {}),
    ("residuals_not_squared", "sse", 0.3 + 0.1 + 1.1 + 0.7, FALLING),
    ("r_for_r2", "r2", sqrt(SSR / SYY), {}),
    ("r_without_sign", "r", 11 / sqrt(130), FALLING),
    ("ssr_sse_exchanged", "r2", SSE / SYY, {}),
    ("ssr_over_sse", "r2", SSR / SSE, {}),
    ("sst_for_sse", "se", sqrt(SYY / 10), {}),
    ("f_inverted", "f", SSE / 10 / SSR, {}),
    ("sums_for_mean_squares", "f", SSR / SSE, {}),
    ("t_for_f", "f", B1 * sqrt(SXX) / SE, {}),
    ("null_slope_ignored", "t", B1 * sqrt(SXX) / SE, {"null_slope": "0.03"}),
    ("t_without_sign", "t", 2.2 / sqrt(0.9 / 5), FALLING),
    ("one_tail_for_two", "t_crit", stats.t.isf(0.05, 10), {}),
    ("two_tails_for_one", "t_crit", T, {"tail": "right"}),
    ("critical_sign", "t_crit", stats.t.isf(0.05, 10), {"tail": "left"}),
    ("z_for_t", "ci_high", Y_HAT + 1.96 * SE * sqrt(NEAR), {}),
    ("f_df_exchanged", "f_crit", stats.f.isf(0.05, 10, 1), {}),
    ("prediction_for_mean", "ci_high", Y_HAT + T * SE * sqrt(1 + NEAR), {}),
    ("mean_for_prediction", "pi_high", Y_HAT + T * SE * sqrt(NEAR), {}),
    ("leverage_dropped", "ci_high", Y_HAT + T * SE * sqrt(1 / N), {}),
    ("t_left_out", "pi_high", Y_HAT + SE * sqrt(1 + NEAR), {}),
    ("r2_not_adjusted", "adj_r2", SSR / SYY, {}),
    ("n_for_n_minus_1", "s_x", sqrt(SXX / N), {}),
    ("x_without_sign", "y_hat", Y_HAT, {"at": -73}),
    ("msr_not_divided", "f", 34, {"source": "anova-with-holes"}),
]


@pytest.mark.parametrize(("mistake", "name", "value", "options"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_the_slip_is_named(mistake, name, value, options):
    report = solver.check(answers={name: f"{value:.4e}"}, **{"source": "airline", **options})
    (result,) = report.results.values()
    assert result.verdict == "wrong"
    assert mistake in (result.mistake, *result.also)
    assert "Right:" in str(report)


def test_every_mistake_is_tested():
    assert {mistake.name for mistake in MISTAKES} == {slip[0] for slip in SLIPS}


def test_a_slip_is_recognised_through_rounding():
    # √(0.31434/11), from the book's rounded residuals
    assert solver.check("airline", {"se": ".16905"}).results["se"].mistake == "wrong_df"


def test_further_effects_of_a_slip_are_carried():
    answers = {"b1": f"{SXY / SYY:.2f}", "b0": f"{MEAN_X - SXY / SYY * MEAN_Y:.2f}"}
    assert [result.verdict for result in solver.check("airline", answers).results.values()] == [
        "wrong",
        "carried",
    ]
    answers = {"se": f"{sqrt(SSE / 11):.4f}", "t_crit": "2.201"}
    assert [result.verdict for result in solver.check("airline", answers).results.values()] == [
        "wrong",
        "carried",
    ]


def test_exchanged_dummies_are_charged_once():
    report = solver.check("jenny-wilson-dummies", {"b3": "47369", "b4": "33163"})
    assert [result.verdict for result in report.results.values()] == ["wrong", "carried"]
    assert report.results["b3"].mistake == "slopes_exchanged"


def test_a_wrong_coefficient_that_is_multiplied_by_0_is_not_carried():
    # 121,658 + 56.43(1,900) − 3,963(20) + 47,369 = 196,984, so 56.4 gives 196,927.
    answers = {"b0": "121658", "b1": "56.4", "b2": "-3963", "b3": "100", "b4": "47369", "y_hat": "196927"}
    assert solver.check("jenny-wilson-dummies", answers).results["y_hat"].verdict == "rounding"


def test_an_error_is_carried_through_a_value_that_was_itself_carried():
    # 4.75 + 0.0407(73) = 7.7211, and 2.228(0.1772)√(1/12 + 4.5²/1689) = 0.1219.
    answers = {"b1": "0.0407", "b0": "4.75", "se": "0.1772", "y_hat": "7.7211", "ci_high": "7.8430"}
    results = solver.check("airline", answers).results
    assert [results[name].verdict for name in ("b0", "y_hat", "ci_high")] == ["wrong", "carried", "carried"]

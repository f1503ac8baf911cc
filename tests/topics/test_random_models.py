"""Seeded models of every shape, under every setting, against statsmodels, SciPy and a calculator."""

import numpy
import pytest
from proofreading import faults, sums_on
from random_problems import SHAPES, random_problem
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.stattools import durbin_watson

import solver

SEEDS = range(7 * len(SHAPES))


def fitted_by_statsmodels(problem):
    """The fit, its design matrix and the point to predict at."""
    ones = not problem.options.get("no_intercept")
    design = numpy.array([[1.0] * len(problem.terms[0])] * ones + problem.terms).T
    fit = OLS(numpy.array(problem.data["Yield"], dtype=float), design, hasconst=ones).fit(method="qr")
    return fit, numpy.array([[1.0] * ones + problem.point])


def expected_answers(problem):
    options, (fit, point) = problem.options, fitted_by_statsmodels(problem)
    alpha, outside, df = float(options["alpha"]), 1 - float(options["confidence"]), fit.df_resid
    first = int(bool(options.get("no_intercept")))
    expected = {"sse": fit.ssr, "ssr": fit.ess, "mse": fit.mse_resid, "se": fit.mse_resid**0.5}
    expected |= {"r2": fit.rsquared, "adj_r2": fit.rsquared_adj, "f": fit.fvalue, "p_f": fit.f_pvalue}
    expected["f_crit"] = stats.f.isf(alpha, fit.df_model, df)
    rows = zip(fit.params, fit.bse, fit.tvalues, fit.pvalues, *fit.conf_int(outside).T, strict=True)
    for j, row in enumerate(rows, first):
        names = (f"b{j}", f"se_b{j}", f"t_b{j}", f"p_b{j}", f"b{j}_low", f"b{j}_high")
        expected |= zip(names, row, strict=True)

    t = (expected["b1"] - float(options["null_slope"])) / expected["se_b1"]
    critical, chance = {
        "two": (stats.t.isf(alpha / 2, df), 2 * stats.t.sf(abs(t), df)),
        "left": (stats.t.ppf(alpha, df), stats.t.cdf(t, df)),
        "right": (stats.t.isf(alpha, df), stats.t.sf(t, df)),
    }[options["tail"]]
    expected |= {"t_test": t, "t_crit": critical, "p_test": chance}

    prediction = fit.get_prediction(point)
    expected["y_hat"] = prediction.predicted_mean[0]
    for kind in ("ci", "pi"):
        low, high = prediction.conf_int(obs=kind == "pi", alpha=outside)[0]
        expected |= {f"{kind}_low": low, f"{kind}_high": high}

    influence = fit.get_influence()
    expected |= {"residual[3]": fit.resid[2], "leverage[3]": influence.hat_matrix_diag[2]}
    expected |= {"std_residual[3]": influence.resid_studentized_internal[2], "press": influence.ess_press}
    return expected | ({"durbin_watson": durbin_watson(fit.resid)} if options.get("trend") else {})


@pytest.mark.parametrize("seed", SEEDS)
def test_exact_answers_agree_with_statsmodels(seed):
    problem = random_problem(seed)
    solution, expected = problem.solve(), expected_answers(problem)
    found = {name: float(solution[name]) for name in expected}
    assert found == pytest.approx(expected, rel=1e-5, abs=1e-15)

    exact = problem.solve(rounding="exact")
    for decision, chance in (("decision_t", "p_test"), ("decision_f", "p_f")):
        is_significant = expected[chance] < float(problem.options["alpha"])
        assert exact[decision].shown == ("reject" if is_significant else "do not reject")


@pytest.mark.parametrize("seed", SEEDS)
def test_every_printed_line_adds_up(seed):
    assert faults(random_problem(seed).solve()) == []


@pytest.mark.parametrize(
    ("example", "line"),
    [("triple-a", "(3 - 4)*(6 - 7)"), ("airline", "4462.22 - 930*56.69/12"), ("jenny-wilson", ")/14")],
)
def test_the_calculator_reaches_table_cells_steps_and_back_substitution(example, line):
    assert any(left.endswith(line) for left, _, _ in sums_on(solver.solve(example).sheet))


@pytest.mark.parametrize("seed", SEEDS[:: len(SHAPES)])
def test_the_correlation_and_its_test_agree_with_scipy(seed):
    problem = random_problem(seed)
    solution, found = problem.solve(), stats.pearsonr(problem.terms[0], [*map(float, problem.data["Yield"])])
    assert (float(solution["r"]), float(solution["p_r"])) == pytest.approx((found.statistic, found.pvalue))


@pytest.mark.parametrize("seed", SEEDS[SHAPES.index("plane") :: len(SHAPES)])
def test_the_overlap_between_terms_agrees_with_numpy(seed):
    problem = random_problem(seed)
    solution, correlations = problem.solve(), numpy.corrcoef(problem.terms)
    inflation = numpy.linalg.inv(correlations).diagonal()
    assert float(solution["r_1_2"]) == pytest.approx(correlations[0, 1])
    assert [float(solution[f"vif_b{j}"]) for j in range(1, len(inflation) + 1)] == pytest.approx(inflation)


def test_another_baseline_changes_the_intercept_and_no_fitted_value():
    good, mint = (
        solver.solve("jenny-wilson-dummies", categorical=f"Condition={level}") for level in ("Good", "Mint")
    )
    assert mint["b0"].exact == good["b0"].exact + good["b4"].exact
    assert all(good[f"fitted[{row}]"].exact == mint[f"fitted[{row}]"].exact for row in range(1, 15))


def test_the_slope_test_settings_change_nothing_else():
    usual, other = solver.solve("airline"), solver.solve("airline", tail="left", null_slope="0.05")
    assert {name for name in usual if usual[name] != other[name]} == {
        "t_test",
        "t_crit",
        "p_test",
    }


def test_by_hand_several_coefficients_keep_the_fitted_values():
    exact, by_hand = (solver.solve("jenny-wilson", rounding=rounding) for rounding in ("exact", "hand"))
    assert by_hand.tables["residuals"].columns["fitted"] == exact.tables["residuals"].columns["fitted"]

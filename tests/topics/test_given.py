"""Problems that give summary figures instead of data."""

from fractions import Fraction
from random import Random

import pytest
from calculator import rounds_to
from proofreading import faults
from random_problems import BOOKS, ROUNDINGS
from scipy import stats

import solver

AIRLINE_SUMS = "n=12 sum_x=930 sum_y=56.69 sum_x2=73764 sum_y2=270.9251 sum_xy=4462.22"
HOLES = "sse=160 ssr=340 f=11.33 adj_r2=.62 df_err=16 k=3 n=20"


def solved(given, **options):
    return solver.solve(given=given.split(), **options)


@pytest.mark.parametrize(("book", "rounding"), [("black", "exact"), ("render", "hand")])
@pytest.mark.parametrize(
    ("given", "options", "expected"),
    [
        (AIRLINE_SUMS, {"at": 73}, "b1=.04070160 b0=1.569793 se=.1772175 t_b1=9.438865 pi_margin=.41326"),
        ("n=12 SSxx=1689 SSxy=68.745 SSyy=3.11209", {}, "b1=.0407016 r2=.899 f=89.09"),
        ("n=6 xbar=4 ybar=7 Sxx=10 Sxy=12.5", {"at": 6}, "b0=2.000 b1=1.250 y_hat=9.500"),
        ("n=10 mean_x=5 mean_y=20 s_x=2 s_y=6 r=-.8", {}, "b1=-2.400 b0=32.00 sse=116.64 r2=.6400"),
        ("n=20 k=3 sst=500 mse=10", {}, HOLES),
        ("df_reg=3 df_total=19 ssr=340 sst=500", {}, HOLES),
        ("df_err=16 n=20 sse=160 r2=68%", {}, HOLES),
        ("k=3 df_err=16 mse=10 f=34/3", {}, HOLES),
        ("n=6 sse=6.875 ssr=15.625", {}, "f=9.09 f_crit=7.71 p_f=.0394 se=1.31"),
        ("n=12 r=.815", {}, "p_r=.001 t_r=4.45"),
        ("b0=2 b1=1.25", {"at": 6}, "y_hat=9.500"),
        ("b0=1 b1=2 b2=-3", {"at": ["x1=10", "x2=4"]}, "y_hat=9.000 k=2"),
        ("n=12 b1=.0407 se_b1=.004312", {}, "t_b1=9.44 t_crit=2.228 b1_low=.0311"),
        ("t=3 t_crit=2.228 b1=6", {}, "se_b1=2.000"),
    ],
)
def test_all_that_follows_is_found(given, options, expected, book, rounding):
    solution = solved(given, book=book, rounding=rounding, **options)
    for name, figure in (pair.split("=") for pair in expected.split()):
        assert rounds_to(solution[name].decimal, figure), name
    assert faults(solution) == []


@pytest.mark.parametrize(
    ("given", "ask", "words"),
    [
        ("b0=1 b1=2", "se", "se cannot be found from b1 and b0. Give mse"),
        ("n=5 ss_xx=10", "b1", "Give .*ss_xy"),
        ("n=12 r2=.81", "r", "r cannot be found"),  # its sign would be a guess
        ("b1=2", None, "mean_y"),
        ("n=20 k=3 sst=500 mse=10", "b2", "needs the data itself"),
        (AIRLINE_SUMS, "diagnostics", "needs the data itself"),
        ("b0=1 b1=2", "y_hat", "Add --at"),
    ],
)
def test_what_is_out_of_reach_says_what_is_missing(given, ask, words):
    with pytest.raises(solver.InputError, match=words):
        solved(given, ask=ask)


@pytest.mark.parametrize(
    "given",
    [
        "n=10 sse=30 sst=20",
        "n=10 sse=21 sst=20",
        "n=5 sum_x=20 sum_x2=10",
        "n=5 ss_xx=-1 ss_xy=2",
        "ss_xx=0 ss_xy=0",
        "ss_xx=10 ss_yy=10 ss_xy=20",
        "n=10 r=1.2",
        "b1=2 r=-.5",
        "n=10 f=5 t=4",
        "n=3 k=3 sst=5",
        "n=9.5 r=.5",
        "n=9 k=0 sst=3",
        "n=2 r=.5",
        "n=2 sse=5",
    ],
)
def test_figures_that_no_data_could_give_are_refused(given):
    with pytest.raises(solver.InputError, match="No data could give"):
        solved(given)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("n=50 k=31 sst=5 sse=1", "limit of 30 terms"),
        ("n=1e100 t=5", "limit"),
        ("n=5 n=6", "given twice"),
        ("n=5 residual=1", "not a summary figure"),
        ("n=5 sse=$4", "bare number"),
        ("n=5 ssee=4", "Did you mean sse"),
        ("n", "ID=VALUE"),
    ],
)
def test_unusable_figures_are_refused(given, words):
    with pytest.raises(solver.InputError, match=words):
        solved(given)


def test_the_command_line_replaces_a_files_figure_in_any_case():
    assert solver.solve("anova-with-holes", given="SST=400")["ssr"].exact == 240


def true_figures(random):
    xs, n = random.sample(range(40), 9), 9
    ys = [random.gauss(x * random.choice((-1, 2)), 20) for x in xs]
    fit, s_x, s_y = stats.linregress(xs, ys), stats.tstd(xs), stats.tstd(ys)
    sst, r2, t = s_y**2 * (n - 1), fit.rvalue**2, fit.slope / fit.stderr
    line = {"b1": fit.slope, "b0": fit.intercept, "se_b1": fit.stderr, "t_b1": t, "r": fit.rvalue}
    spread = {"mean_x": sum(xs) / n, "mean_y": sum(ys) / n, "s_x": s_x, "s_y": s_y}
    squares = {"sst": sst, "ssr": sst * r2, "sse": sst * (1 - r2), "mse": sst * (1 - r2) / (n - 2)}
    return line | spread | squares | {"r2": r2, "f": t * t}


@pytest.mark.parametrize("seed", range(30))
def test_true_figures_are_accepted_however_they_are_rounded(seed):
    random = Random(seed)
    truth, digits = true_figures(random), (3, 4, 13)[seed % 3]
    given = {name: f"{truth[name]:.{digits - 1}e}" for name in random.sample(sorted(truth), 6)}
    solution = solver.solve(
        given=given | {"n": 9}, book=random.choice(BOOKS), rounding=random.choice(ROUNDINGS)
    )
    assert all(solution[name].exact == Fraction(figure) for name, figure in given.items())
    assert faults(solution) == []
    if digits == 13:
        found = {name: float(solution[name]) for name in truth if name in solution}
        assert found == pytest.approx({name: truth[name] for name in found})

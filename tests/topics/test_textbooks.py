"""Every figure that the two chapters print, and the exact values beside them."""

from fractions import Fraction
from functools import cache

import pytest
from calculator import rounds_to
from proofreading import faults

import solver
from solver.problem.examples import FOLDER, examples

AIRLINE_PLACES = "b1=4 b0=2 fitted=4 residual=3 residual_sq=5 sse=5 se=4 t_b1=2 f=2"
AIRLINE_BOOK = "b1=0.0407 b0=1.57 sum_residual=-0.001 sse=0.31434 se=0.1773 t_b1=9.43 f=88.92"
solved = cache(solver.solve)


def figures(text):
    return dict(pair.split("=") for pair in text.split())


def cells(solution, table, column):
    found = next(own for own in solution.as_dict()["tables"] if own["id"] == table)
    return next(own["cells"] for own in found["columns"] if own["id"] == column)


EXACT = {
    "economics": "sum_x=92.93 sum_y=2725 sum_x2=720.220 sum_y2=619207 sum_xy=21115.07 r=.815 p_r=.001",
    "airline": """sum_x=930 sum_y=56.690 sum_x2=73764 sum_xy=4462.220 ss_xy=68.745 ss_xx=1689 ss_yy=3.11209
        r2=.899 t_crit=2.228 f_crit=4.96 b1=4583/112600 b0=132569/84450 sum_residual=0/1 sse=2652239/8445000
        se=.1772175 t_b1=9.438865 f=89.09218 y_hat=4.54101 ci_margin=.12191 pi_margin=.41326""",
    "huntsville": """sum_x=20145 sum_y=208.41 sum_x2=40582185 sum_xy=420062.11 ss_xy=220.165 ss_xx=82.5
        r2=.963 b1=4003/1500 b0=-5355.188 y_hat=40.856""",
    "triple-a": """mean_x=4/1 mean_y=7/1 ss_xx=10/1 ss_xy=25/2 b0=2/1 b1=5/4 y_hat=19/2 sst=22.5 sse=6.875
        ssr=15.625 r2=.6944 r=.8333 mse=1.7188 se=1.31 f=9.09 f_crit=7.71 p_f=.0394""",
    "jenny-wilson": "b0=146630.89 b1=43.82 b2=-2898.69 r2=.6719 p_f=.002 p_b1=.0013 p_b2=.0039",
    "jenny-wilson-dummies": "b0=121658 b1=56.43 b2=-3962.82 b3=33162.65 b4=47369 r2=.898",
}


@pytest.mark.parametrize("book", ["black", "render", "a-level"])
@pytest.mark.parametrize("example", EXACT)
def test_the_exact_figures_are_the_same_in_every_book(example, book):
    solution = solved(example, book=book)
    for name, figure in figures(EXACT[example]).items():
        answer = solution[name]
        assert answer.exact == Fraction(figure) if "/" in figure else rounds_to(answer.decimal, figure), name


@pytest.mark.parametrize(
    ("source", "options", "printed"),
    [
        ("airline-by-hand", {}, AIRLINE_BOOK),
        (FOLDER / "airline.csv", {"y": 2, "places": AIRLINE_PLACES.split()}, AIRLINE_BOOK),
        ("huntsville", {"places": ["b1=4", "b0=2", "y_hat=2"]}, "b1=2.6687 b0=-5355.26 y_hat=40.85"),
        ("huntsville", {"places": ["b1=4", "b0=4", "y_hat=2"], "code_time": True}, "b0=6.1632 y_hat=40.86"),
        ("airline-by-hand", {"route": "sse=shortcut"}, "sse=0.30945"),
        ("triple-a", {"places": "se=2"}, "mse=1.7188 se=1.31 r2=0.6944 r=0.8333"),
    ],
)
def test_rounding_by_hand_gives_the_books_own_figures(source, options, printed):
    solution = solver.solve(source, rounding="hand", **options)
    assert {name: solution[name].shown for name in figures(printed)} == figures(printed)


def test_the_airlines_residuals_by_hand():
    residuals = ".227 -.054 .123 -.208 .061 -.282 .157 -.167 .040 -.144 .204 .042"
    assert [*map(Fraction, cells(solved("airline-by-hand"), "residuals", "residual"))] == [
        *map(Fraction, residuals.split())
    ]


def test_the_shortcut_fed_coarse_coefficients_goes_negative():
    steps = solver.solve("airline", route="sse=shortcut").exercise.problems[0].regression.solution
    assert steps.overriding({"b0": Fraction("1.570"), "b1": Fraction(".041")}).exact["sse"] < 0


def test_a_sheet_says_where_rounding_has_ruined_it():
    solution = solver.solve("airline", rounding="hand", places="b0=0", route="sse=shortcut")
    se = solution.as_dict()["answers"]["se"]
    assert solution["sse"].shown.startswith("-")
    assert se["shown"] is None and se["hand_undefined"] and rounds_to(se["decimal"], ".1772175")
    assert "ruined" in str(solution)


def test_coded_time_moves_the_intercept_and_not_the_forecast():
    coded = solver.solve("huntsville", code_time=True)
    assert rounds_to(coded["b0"].decimal, "6.163333")
    assert coded["y_hat"].exact == solved("huntsville")["y_hat"].exact


def test_halves_round_away_from_zero_as_render_prints_them():
    solution = solver.solve("triple-a", places="residual_sq=3")
    assert cells(solution, "sums_of_squares", "residual_sq")[-1] == "1.563"


def test_the_point_that_black_mislabels():
    assert rounds_to(solver.solve("airline", alpha=".025")["f_crit"].decimal, "6.94")


def test_the_table_that_render_misprints_gives_other_results():
    misprinted = (FOLDER / "jenny_wilson.csv").read_text().replace("142800", "142000")
    solution = solver.solve(misprinted, y=1, x=[2, 3])
    assert rounds_to(solution["b0"].decimal, "146527.38") and rounds_to(solution["r2"].decimal, ".6736")


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("airline", ["$40.70", "$1,570", "Σx = 930", "89.9%"]),
        ("triple-a", ["$950,000", "Ŷ = 2 + 1.25X", "(3 − 4)(6 − 7) = 1", "2 + 1.25(3) = 5.75"]),
    ],
)
def test_answers_are_read_back_as_the_books_read_them(example, words):
    text = " ".join(str(solved(example)).split())
    assert [phrase for phrase in words if phrase not in text] == []


@pytest.mark.parametrize("example", examples())
def test_every_example_adds_up(example):
    assert faults(solved(example)) == []

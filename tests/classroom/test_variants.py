from fractions import Fraction
from random import Random

import pytest
from classroom.variant_rules import check_variants

import solver
from solver.classroom.variants import Variants, variant
from solver.problem.examples import examples
from solver.problem.writing import as_toml

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug")
X = [3, 8, 4, 11, 6, 15, 9, 13]
Y = [7.1, 15.2, 9.9, 23.5, 11.0, 29.4, 19.8, 24.6]


def many_terms(terms, rows):
    random = Random(terms)
    columns = {f"x{j}": [random.randint(10, 99) for _ in range(rows)] for j in range(1, terms + 1)}
    weights = [random.uniform(-1, 1) for _ in columns]
    y = [
        500 + sum(w * x for w, x in zip(weights, row, strict=True))
        for row in zip(*columns.values(), strict=True)
    ]
    return {**columns, "y": [round(value + random.gauss(0, 40), 1) for value in y]}, {"x": list(columns)}


KINDS = {
    "through the origin": ({"x": X, "y": Y}, {"no_intercept": True}),
    "parabola": ({"x": X, "y": [41, 13, 30, 19, 21, 58, 11, 33]}, {"degree": 2, "at": 14}),
    "cubic trend": (
        {"Year": range(2011, 2021), "y": [5, 19, 24, 22, 19, 13, 12, 15, 27, 49]},
        {"code_time": True, "degree": 3},
    ),
    "months": ({"Month": [f"{month} 2024" for month in MONTHS], "y": Y}, {"x": "Month", "at": "Oct 2024"}),
    "periods": ({"y": Y}, {"trend": True}),
    "one dummy": ({"x": list("ABABABBB"), "y": Y}, {}),
    "yes or no": ({"x": [0, 1, 0, 1, 0, 1, 1, 1], "y": Y}, {}),
    "falling, one tail": ({"x": X, "y": [-y for y in Y]}, {"tail": "left", "null_slope": "-1.7"}),
    "no relation": ({"x": X, "y": [5, 9, 2, 4, 8, 6, 1, 7]}, {}),
    "at the critical value": ({"x": X, "y": [4, 9, 2, 6, 7, 9, 3, 9]}, {"alpha": "0.098"}),
    "almost perfect": ({"x": X, "y": [6.501, 16.498, 8.502, 22.499, 12.5, 30.503, 18.497, 26.5]}, {}),
    "ratings": ({"x": [1, 2, 2, 3, 4, 5, 3, 4, 5, 1], "y": [2, 1, 3, 3, 4, 5, 2, 5, 4, 1]}, {}),
    "three rows": ({"x": [10, 25, 70], "y": [14, 39, 61]}, {}),
    "labels and gaps": (
        "Town,x,y\nAsh,3,$710\nElm,8,\nFir,4,$990\nSubtotal,15,$1700\nOak,11,$2350\nYew,6,$1100\nBay,15,$2940\n",
        {"ask": ["b1", "residual[5]"]},
    ),
    "decimal commas": ("x;y\n3,5;7,1%\n8,1;15,2%\n4,4;9,9%\n11,0;23,5%\n6,2;11,0%\n", {}),
    "six terms": many_terms(6, 30),
}


@pytest.mark.parametrize("name", examples())
def test_variants_of_the_examples_keep_the_rules(name):
    assert check_variants(solver.load(name), 6) == 6


@pytest.mark.parametrize("kind", KINDS)
def test_variants_of_every_kind_of_problem_keep_the_rules(kind):
    data, options = KINDS[kind]
    assert check_variants(solver.load(data, **options), 4) == 4


def test_data_that_is_kind_to_hand_arithmetic_stays_so():
    variants = Variants(solver.load("triple-a"))
    for student in "abcdefgh":
        y, x = ([Fraction(cell) for cell in field.cells] for field in variants.of(1, student).table.fields)
        slope = (6 * sum(a * b for a, b in zip(x, y, strict=True)) - sum(x) * sum(y)) / (
            6 * sum(a * a for a in x) - sum(x) ** 2
        )
        assert sum(x) % 6 == sum(y) % 6 == 100 * slope % 1 == 0
        assert all(2 * cell % 1 == 0 for cell in y)


def test_a_variant_depends_on_the_seed_and_the_id_alone():
    airline = solver.load("airline")
    after_others = Variants(airline)
    after_others.of(7, "someone else")
    own = as_toml(variant(airline, 7, "José"))
    assert own == as_toml(after_others.of("7", "Jose\u0301"))
    assert own not in (as_toml(variant(airline, 8, "José")), as_toml(variant(airline, 7, "josé")))


def test_a_problem_set_twice_gets_new_data_twice_unless_it_must_not_vary(tmp_path):
    entry = '[[problem]]\nfile = "airline"\n'
    (tmp_path / "a.toml").write_text(f"version = 1\n{entry}{entry}{entry}vary = false\n")
    stated = solver.load(tmp_path / "a.toml")
    first, second, third = variant(stated, 1, "a").problems
    assert first.table.fields[1].cells != second.table.fields[1].cells
    assert third == stated.problems[2]


def test_summary_figures_that_follow_from_others_still_add_up():
    stated = solver.load(given={"n": 12, "sst": "480.5", "sse": "120.2", "ssr": "360.3"})
    for student in "abc":
        given = dict(figure.split("=") for figure in variant(stated, 1, student).options["given"])
        assert given["n"] == "12" and (given["sst"], given["sse"]) != ("480.5", "120.2")
        assert Fraction(given["sst"]) == Fraction(given["sse"]) + Fraction(given["ssr"])


def test_sums_vary_in_y_alone_and_keep_their_correlation():
    sums = {
        "n": 12,
        "sum_x": 930,
        "sum_y": "56.69",
        "sum_x2": 73764,
        "sum_y2": "270.9251",
        "sum_xy": "4462.22",
    }
    given = dict(figure.split("=") for figure in variant(solver.load(given=sums), 1, "a").options["given"])
    n, x, y, xx, yy, xy = map(float, given.values())
    assert (n, x, xx) == (12, 930, 73764) and y != 56.69
    assert (xy - x * y / n) / ((xx - x * x / n) * (yy - y * y / n)) ** 0.5 == pytest.approx(0.948, abs=0.081)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("data = { x = [1, 2, 4], y = [3, 5, 9] }", "fits perfectly"),
        ('story = "SST is 1,500."\ngiven = { n = 9, sst = 1500, sse = 200 }', "quotes its summary figures"),
    ],
)
def test_what_cannot_vary_stays_and_says_why(keys, reason, tmp_path):
    (tmp_path / "p.toml").write_text(f"version = 1\n{keys}")
    variants = Variants(stated := solver.load(tmp_path / "p.toml"))
    assert variants.of(1, "a") == stated
    assert reason in variants.notes[0]

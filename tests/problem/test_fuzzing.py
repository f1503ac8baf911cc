"""Whatever is typed, there is a sound result or a refusal on one line, and never another exception."""

import os
from random import Random

import pytest
from proofreading import faults

import solver
from solver.problem.options import OPTIONS, TOPICS
from solver.problem.sources import from_contents
from solver.problem.typed import read_typed
from solver.problem.units import converted, read_unit

SEEDS = range(int(os.environ.get("FUZZ_SEEDS", "2")))  # set it higher for a longer search
NUMBERS = ["0", "1", "2", "3", "-1", "0.5", "2.5", "12", "30"]
NUMBERS += ["1/3", "1e20", "1e-15", "99.9%", "1,000", "2020"]
UNITS = ["$", "€", "US$", "%", "million", "000s", "1,000", "10", "k"]
UNITS += ["m", "ms", "km", "°C", "K", "in", "per", "/", "s"]
FIGURES = [
    *("n", "n", "k", "sum_x", "sum_y", "sum_x2", "sum_y2", "sum_xy", "mean_x", "s_x", "s_y", "ss_xx"),
    *("r", "b0", "b1", "b2", "sse", "sst", "df_err", "df_reg", "mse", "se", "r2", "adj_r2", "f", "f_crit"),
    *("ss_xy", "se_b1", "t", "t_r", "t_crit", "p", "p_f", "b1_low", "y_hat", "pi_high"),
]
NAMES = ["x", "y", "Soil", "Year", "residual", "fitted[2]", "sums", "shortcut", *FIGURES]
ODDITIES = ["", " ", "=", "[", "'", '"', "\n", "\0", "\udcff", "²", "٣", "nan", "{{", "\\", "-", "e", "."]
DATA = {
    "x": [1, 2, 4, 5, 9],
    "y": [2, 3, 7, 6, 8],
    "Soil": [*"abaab"],
    "Year": [2001, 2002, 2003, 2005, 2004],
}
FILE = """version = 1
title = "Crops"
data = {x = [1, 2, 4, 5], y = [2.5, 3, 7, 6]}
unit = {x = "km"}
places = {b1 = 2}
[[part]]
text = "Predict."
ask = ["y_hat", "residual[2]"]
marks = 2
at = 3"""
TOML_VALUES = [
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "true",
    "nan",
    "-inf",
    "1e999",
    "2020-01-01",
    "''",
    "{a = {b = 1}}",
    "0",
]


def word(random, *pools):
    pieces = [random.choice(random.choice(pools)) for _ in range(random.choice((1, 1, 1, 2, 3)))]
    return random.choice(("", " ")).join(pieces)


def check(attempt):
    """True if it was solved."""
    try:
        solution = attempt()
    except solver.InputError as refusal:
        assert len(str(refusal).splitlines()) == 1
        return False
    assert faults(solution) == []
    return True


@pytest.mark.parametrize("seed", SEEDS)
def test_units(seed):
    random = Random(seed)
    for _ in range(400):
        unit, typed = read_unit(word(random, UNITS, UNITS, ODDITIES)), word(random, NUMBERS, UNITS, ODDITIES)
        assert unit.scale >= 1 and isinstance(unit.one, str)
        for text in (typed, f"5 {random.choice(UNITS)}"):
            try:
                converted(read_typed(text), unit)
            except solver.InputError as refusal:
                assert str(refusal).endswith(".")


def option_value(random, option):
    if not option.value:
        return True
    if option.choices:
        return random.choice(option.choices)
    pool = {"unit": UNITS, "route": NAMES, "ask": [*TOPICS, *NAMES]}.get(option.name, NUMBERS)
    value = word(
        random, *[NAMES[:4] if option.value.startswith("COL") and pool is NUMBERS else pool] * 5, ODDITIES
    )
    key = random.choice(NAMES[:4] if "COL" in option.value else NAMES)
    is_named = "=" in option.value and ("[" not in option.value or random.random() < 0.4)
    return f"{key}={value}" if is_named else value


@pytest.mark.parametrize("seed", SEEDS)
def test_options(seed):
    random = Random(seed)
    choices = [
        {option.name: option_value(random, option) for option in random.sample([*OPTIONS.values()], 3)}
        for _ in range(40)
    ]
    assert {check(lambda own=own: solver.solve(DATA, **own)) for own in choices} == {True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_points(seed):
    random = Random(seed)
    choices = [
        {"at": word(random, NUMBERS, NUMBERS, NUMBERS, UNITS, ODDITIES), "unit": f"x={word(random, UNITS)}"}
        for _ in range(30)
    ]
    assert {check(lambda own=own: solver.solve(DATA, ask="pi_low", **own)) for own in choices} == {
        True,
        False,
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_given_figures(seed):
    random = Random(seed)
    choices = [
        {
            "given": {name: random.choice(NUMBERS) for name in random.sample(FIGURES, random.randint(1, 5))},
            "rounding": random.choice(("exact", "hand")),
            "book": random.choice(("black", "render")),
            "ask": random.choice((None, None, None, *TOPICS[:6])),
            "no_intercept": random.random() < 0.1,
            "at": random.choice((2, None)),
        }
        for _ in range(40)
    ]
    assert {check(lambda own=own: solver.solve(**own)) for own in choices} == {True, False}


def mutated(random):
    lines = FILE.splitlines()
    place = random.randrange(len(lines))
    line, cut = lines[place], random.randrange(len(lines[place]))
    key = random.choice([line.partition(" =")[0], "problem", "part", "story", *random.sample([*OPTIONS], 2)])
    odd_letter = random.choice(ODDITIES).encode(errors="replace").decode()
    lines[place] = random.choice(
        ("", f"{key} = {random.choice(TOML_VALUES)}", line[:cut] + odd_letter + line[cut:])
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", SEEDS)
def test_problem_files(seed):
    random = Random(seed)
    texts = [mutated(random) for _ in range(60)]
    assert {check(lambda own=own: solver.solve(from_contents(own, "a.toml", {}))) for own in texts} == {
        True,
        False,
    }

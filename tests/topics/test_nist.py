"""NIST's reference data for least squares. The files are not part of the project."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

import solver

FOLDER = Path(__file__).parents[3] / "shared" / "nist"
NAMES = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley", *(f"Wampler{n}" for n in range(1, 6))]
FIGURES = {"se": "residual_sd", "r2": "r_squared", "ssr": "ssr", "sse": "sse", "f": "f"}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="NIST's data sets are not in ../shared/nist")
@pytest.mark.parametrize("name", NAMES)
def test_every_certified_value_to_14_digits(name):
    certified = json.loads((FOLDER / "certified.json").read_text())[name]
    terms = {"degree": certified["degree"]} if certified["degree"] else {"x": range(2, 8)}
    solution = solver.solve(FOLDER / f"{name}.csv", y="y", no_intercept=not certified["intercept"], **terms)

    expected = {id: certified[key] for id, key in FIGURES.items()}
    pairs = zip(certified["coefficients"], certified["standard_errors"], strict=True)
    for j, (coefficient, error) in enumerate(pairs, 0 if certified["intercept"] else 1):
        expected |= {f"b{j}": coefficient, f"se_b{j}": error}
    for id, figure in expected.items():
        if figure == "Infinity":
            assert solution[id].undefined
        else:
            assert abs(solution[id].decimal - Decimal(figure)) <= abs(Decimal(figure)).scaleb(-14), id

"""What could be read in two ways is refused, and what is only unusual is said."""

import pytest

import solver
from solver.problem.writing import as_toml

QUARTERS = {"Year": [2023] * 4 + [2024] * 2, "Quarter": [1, 2, 3, 4, 1, 2], "Sales": [5, 7, 9, 9, 11, 13]}


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (QUARTERS, {"y": "Sales", "x": "Quarter", "trend": True}, "goes back and repeats"),
        ("huntsville", {"code_time": True, "at": 13}, "as a year"),
        ("airline", {"at": "5,10"}, "unclear"),
        ("airline", {"confidence": ".05"}, "complement"),
        ("airline", {"alpha": "95%"}, "complement"),
    ],
)
def test_refusals(source, options, message):
    with pytest.raises(solver.InputError, match=message):
        solver.solve(source, **options)


def test_year_and_quarter_count_as_periods():
    # Periods 1 to 6: SSxy = 215 − 21(54)/6 = 26, and SSxx = 17.5.
    assert float(solver.solve(QUARTERS, y="Sales", trend=True)["b1"]) == pytest.approx(26 / 17.5)


def test_a_point_takes_the_datas_decimal_comma():
    assert float(solver.solve("x;y\n0,5;1\n1,5;3\n2,5;5\n", at="1,250")["y_hat"]) == 2.5


def test_an_unusual_combination_is_an_extrapolation():
    data = {"a": [1, 2, 3, 4, 5, 6], "b": [1, 2.1, 2.9, 4, 5.1, 6], "y": [2, 3, 5, 4, 7, 8]}
    text = str(solver.solve(data, x=["a", "b"], at={"a": 1, "b": 6}, ask="y_hat"))
    assert "hidden" in text


def test_a_ruined_value_is_shown_beside_enough_digits_of_the_exact_one():
    data = {"x": [0, 20000, 40000], "y": [0, 1, 2.1]}  # the slope is 2.1/40,000
    text = " ".join(
        str(solver.solve(data, rounding="hand", places={"b1": 4}, ask="b1")).replace("!", "").split()
    )
    assert "The exact value is 0.0000525. Keep more places in b₁." in text


def test_a_written_problem_keeps_a_point_that_had_a_decimal_comma(tmp_path):
    (tmp_path / "p.toml").write_text(as_toml(solver.load("x;y\n0,5;1\n1,5;3\n2,5;5\n", at="1,250")))
    assert float(solver.solve(tmp_path / "p.toml")["y_hat"]) == 2.5


def test_a_pasted_problem_file_with_a_model_answer(tmp_path):
    lines = [
        "```toml",
        "version =\xa01",
        "data = {x = [1, 2, 3], y = [2, 4, 7]}",
        "[[part]]",
        'text = "Why?"',
        'answer = "Because."',
        "```",
    ]
    (path := tmp_path / "p.toml").write_text("\n".join(lines), encoding="utf-8")
    assert "Because." in str(solver.solve(path))
    assert "Because." not in str(solver.worksheet(path))

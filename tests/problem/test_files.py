"""Problem files and assignment files."""

from fractions import Fraction

import pytest

import solver
from solver.problem.sources import from_contents

TABLE = 'data = """\nx,y\n1,0.1\n2,0.3\n3,0.5\n"""'
PROBLEM = f"version = 1\n{TABLE}\n"


@pytest.fixture
def solve(tmp_path):
    (tmp_path / "beside.csv").write_text("x,y\n1,0.1\n2,0.3\n3,0.5\n")

    def from_text(text, encoding="utf-8", **options):
        (tmp_path / "problem.toml").write_text(text, encoding=encoding)
        return solver.solve(tmp_path / "problem.toml", **options)

    return from_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "data",
    [
        TABLE,
        'data = "beside.csv"',
        "data = {x = [1, 2, 3], y = [0.1, 0.3, 0.5]}",
        'data = [["x", "y"], [1, 0.1], [3, 0.5]]',
    ],
)
def test_data_and_decimals_are_read_exactly(solve, data, encoding):
    solution = solve(f"version = 1\nat = 0.1\n{data}", encoding)
    assert (solution["b1"].exact, solution["y_hat"].exact) == (Fraction(1, 5), Fraction(-2, 25))


def test_the_callers_options_win_name_by_name():
    solution = solver.solve("airline-by-hand", places="b1=3", at=80)
    assert [solution[name].shown for name in ("b1", "b0", "y_hat")] == ["0.041", "1.55", "4.83"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TABLE, "version = 1"),
        (f"version = 2\n{TABLE}", "newer"),
        ("version = 1", "no data"),
        ("version = 1\ntitle = “Sales”", "straight quotes"),
        ("version = 1\ndata = 5", "data is a file's name"),
        ('version = 1\ndata = "gone.csv"', "no file"),
        ('version = 1\ndata = "a\\u0000b"', "not a file's name"),
        (PROBLEM + "titel = 1", "Did you mean title"),
        (PROBLEM + "[part]\nask = 'b1'", "double brackets"),
        (PROBLEM + "[[part]]\nmarks = 1", "text, ask, or both"),
        (PROBLEM + "[[part]]\nask = 'b1'\nmarks = nan", "marks is a number"),
        (PROBLEM + "[[part]]\nask = 'b1'\nbook = 'render'", "no key called “book”"),
        (PROBLEM + "[[part]]\nask = 'b1'\n" * 27, "at most 26 parts"),
        ("version = 1\nproblem = []", "at least one"),
        ("version = 1\n[[problem]]\nvary = true", "needs file"),
        ("version = 1\n[[problem]]\nfile = 'airline'\nvary = 1", "true or false"),
        ("version = 1\n[[problem]]\nfile = 'problem.toml'", "another assignment"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_file_says_what_to_do(solve, text, words):
    with pytest.raises(solver.InputError, match=words):
        solve(text)


@pytest.mark.parametrize("line", ["data = '{}'", "[[problem]]\nfile = '{}'"])
def test_pasted_text_cannot_open_a_file(tmp_path, line):
    (path := tmp_path / "own.csv").write_text("x,y\n1,2\n2,3\n")
    with pytest.raises(solver.InputError, match="cannot be opened from here"):
        from_contents(f"version = 1\n{line.format(path)}", "pasted.toml", {})

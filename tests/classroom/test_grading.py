import csv
import io
import shutil
import statistics

import openpyxl
import pytest

import solver
from solver import InputError
from solver.cli import main

PROBLEM = """version = 1
title = "Rent"
data = { x = [3, 8, 4, 11, 6, 15, 9], y = [17.1, 25.2, 19.9, 33.5, 21.0, 39.4, 29.8] }
[[part]]
ask = ["b1", "b0"]
marks = 4
[[part]]
ask = "y_hat"
at = 10
marks = 1.5
[[part]]
text = "Explain."
marks = 2
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("grading")
    (home / "rent.toml").write_text(PROBLEM)
    return solver.assign(home / "rent.toml", home / "class", count=4, format="html", workers=1).path


def worked(folder, student, slip=lambda slope: slope):
    """Slope, intercept and prediction by the standard library, with the slope's slip carried forward."""
    x, y = (
        [*map(float, field.cells)]
        for field in solver.load(folder / "problems" / f"{student}.toml").table.fields
    )
    slope = round(slip(statistics.linear_regression(x, y).slope), 6)
    intercept = round(statistics.mean(y) - slope * statistics.mean(x), 6)
    return [f"{slope:.6f}", f"{intercept:.4f}", f"{intercept + 10 * slope:.2f}"]


def graded(folder, *rows, headings="student,b1,b0,y_hat"):
    return solver.grade(folder, "\n".join([headings, *map(",".join, rows)]).encode(), workers=1)


def table(marks):
    return list(csv.reader(io.StringIO(marks.as_csv().decode())))


@pytest.mark.parametrize("name", ["homework", "airline-by-hand", "jenny-wilson-dummies", "anova-with-holes"])
def test_every_key_typed_back_in_gets_full_marks(name, tmp_path):
    made = solver.assign(name, tmp_path / "c", count=1, format="tex")
    headings = (made.path / "answers.csv").read_text().splitlines()[0]
    key = solver.solve(made.problem_of("001"))
    row = ["001", *(key[question].shown for question in headings.split(",")[1:])]
    (script,) = graded(made.path, row, headings=headings).scripts
    assert script.score == script.out_of > 0


def test_one_wrong_slope_loses_only_the_slopes_marks(folder):
    marks = graded(
        folder,
        ["001", *worked(folder, "001")],
        ["002", *worked(folder, "002", lambda slope: slope * 1.37)],
        ["003", *worked(folder, "003", lambda slope: 1 / slope)],
        ["004", *worked(folder, "004", lambda slope: 1 / slope)],
    )
    rows = table(marks)
    assert rows[0] == ["student", "score", "out_of", "b1", "b0", "y_hat", "note"]
    assert rows[1][:4] == ["001", "5.5", "5.5", "correct"]
    assert rows[2] == ["002", "3.5", "5.5", "wrong", "carried", "carried", ""]
    summary = " ".join(str(marks.summary).split())
    assert "2 scripts, at b1 (slope_inverted)" in summary and "no known mistake: 1" in summary
    assert "(c) for 2 marks" in summary
    assert "3.5 out of 5.5" in str(marks.feedback["002"])


def test_nobody_is_dropped(folder):
    slope = worked(folder, "001")[0]
    marks = graded(
        folder,
        ["1", slope, "", "", "Mon"],
        ["002", "", "", "", "Mon"],
        ["003", "9.9", "", "", "Mon"],
        ["003", "abc", "", "", "Tue"],
        ["999", "1", "2", "3", "Tue"],
        ["", "1", "2", "3", "Tue"],
        headings="Student,slope,b0,y_hat,Handed in",
    )
    assert [(row[0], row[1], row[3], row[-1]) for row in table(marks)[1:]] == [
        ("001", "2", "correct", "2 left blank"),
        ("002", "0", "blank", "gave no answers"),
        ("003", "0", "wrong", "in the answers file more than once"),
        ("003", "0", "unreadable", "in the answers file more than once; gave an answer that cannot be read"),
        ("004", "", "", "not in the answers file"),
        ("999", "", "", "not in this class"),
        ("(row 6, no ID)", "", "", "not in this class"),
    ]
    assert all(word in " ".join(marks.notes) for word in ("001", "002", "003", "004", "999", "Handed in"))
    assert list(marks.feedback) == ["001", "002", "003", "003 (2)"]


def test_a_row_that_a_comma_has_shifted_is_not_marked(folder):
    row = table(graded(folder, ["001", "1,9", "11", "30"], *([f"00{n}", "1", "2", "3"] for n in (2, 3, 4))))[
        1
    ]
    assert (row[1], row[-1]) == ("", "has more cells than there are headings")


def test_marking_is_against_the_stored_file(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "class")
    shutil.copy(folder / "problems" / "002.toml", copy / "problems" / "001.toml")
    assert graded(copy, ["001", *worked(folder, "002")]).scripts[0].score == 5.5


def test_a_workbook_goes_to_marks_feedback_and_a_summary(folder, tmp_path, capsys):
    book = openpyxl.Workbook()
    book.active.append(["student", "b1", "b0", "y_hat"])
    for number in (1, 2):
        book.active.append([number, *map(float, worked(folder, f"00{number}"))])
    book.save(tmp_path / "typed.xlsx")
    assert main(["grade", str(folder), str(tmp_path / "typed.xlsx"), "-o", str(tmp_path / "marks.csv")]) == 0
    assert "Not in the answers file: 003 and 004." in capsys.readouterr().out
    assert "\n002,5.5,5.5," in (tmp_path / "marks.csv").read_text()
    assert sorted(path.name for path in tmp_path.rglob("*.html")) == [
        "001.html",
        "002.html",
        "marks-summary.html",
    ]


@pytest.mark.parametrize(
    ("headings", "message"),
    [
        ("who,b1", "headed “student”"),
        ("student,b1,slope", "two columns"),
        ("student,q1", "No column"),
        ("", "headed"),
    ],
)
def test_unusable_answer_files(headings, message, folder):
    with pytest.raises(InputError, match=message):
        graded(folder, headings=headings)


@pytest.mark.parametrize(("name", "message"), [("answers.csv", "write over"), ("marks.xlsx", "as CSV")])
def test_marks_are_saved_only_where_they_do_no_harm(name, message, folder):
    with pytest.raises(InputError, match=message):
        graded(folder).save(folder / name)

import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import solver
from solver import InputError
from solver.classroom.students import file_names, roster_in
from solver.cli import main

ODD_NAMES = [
    "O'Brien",
    "José",
    "../x",
    "=1+1",
    "ann",
    "Ann",
    "CON",
    "a&b <c>",
    "100%_$#{}\\",
    "Smith, J.",
    "'q",
]
SMALL = {"format": "html", "ask": "b1", "workers": 1}


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_same_seed_gives_the_same_pdfs_and_each_starts_a_new_sheet_of_paper(tmp_path):
    options = {"count": 2, "seed": 3, "ask": "mean_x", "level": "questions"}
    solver.assign("triple-a", tmp_path / "a", workers=2, **options)
    solver.assign("triple-a", tmp_path / "b", workers=1, **options)
    files = files_in(tmp_path / "a")
    assert files == files_in(tmp_path / "b")
    assert set(files) == {
        *(f"{kind}/00{n}.pdf" for kind in ("worksheets", "keys") for n in (1, 2)),
        *("problems/001.toml", "problems/002.toml", "all-worksheets.pdf", "answers.csv", "class.toml"),
    }
    assert files["answers.csv"] == b"student,mean_x\r\n001,\r\n002,\r\n"
    pages = [page.extract_text() for page in PdfReader(tmp_path / "a" / "all-worksheets.pdf").pages]
    assert len(pages) == 4 and "001" in pages[0] and "002" in pages[2] and pages[1] == pages[3] == ""


def test_odd_names_are_safe_in_file_names_and_spreadsheets(tmp_path):
    made = solver.assign("triple-a", tmp_path / "class", roster=ODD_NAMES, **SMALL)
    assert os.listdir(tmp_path) == ["class"]
    names = [path.stem for path in (made.path / "problems").iterdir()]
    assert len({name.casefold() for name in names}) == len(ODD_NAMES)
    assert {"O'Brien", "José"} <= set(names) and "CON" not in names
    assert not any(set(name) & set('<>:"/\\|?*=') or name[0] in ".-" for name in names)
    with open(made.path / "answers.csv", encoding="utf-8-sig", newline="") as stream:
        assert "'=1+1" in [row["student"] for row in csv.DictReader(stream)]
    sheet = made.path / "worksheets" / f"{made.students['a&b <c>']}.html"
    assert "a&amp;b &lt;c&gt;" in sheet.read_text(encoding="utf-8")
    marks = solver.grade(made.path, made.path / "answers.csv", workers=1)
    assert [(script.student, script.score) for script in marks.scripts] == [(name, 0) for name in ODD_NAMES]
    assert b"\n'=1+1," in marks.as_csv()


def test_odd_names_are_text_in_latex(tmp_path):
    made = solver.assign("triple-a", tmp_path / "c", roster=["5%_$#{}"], format="tex", ask="b1")
    assert r"5\%\_\$\#\{\}" in next((made.path / "worksheets").iterdir()).read_text(encoding="utf-8")


def test_a_long_name_fits_a_file_system():
    assert len(file_names(["𠮷" * 200])["𠮷" * 200].encode()) < 250


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("007\n008\n", ["007", "008"]),
        ("Ann Lee\nBo Wu\n", ["Ann Lee", "Bo Wu"]),
        ("student\nLee, Ann\nWu, Bo\n", ["Lee, Ann", "Wu, Bo"]),
        ("Name;Student ID\nAnn;s1\nBo;s2\n", ["s1", "s2"]),
    ],
)
def test_rosters(text, students):
    assert roster_in(text.encode(), "roster.csv") == students


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either --roster"),
        ({"count": 1, "roster": ["a"]}, "either --roster"),
        ({"count": 0}, "at least one student"),
        ({"count": 2001}, "limit of 2,000"),
        ({"roster": ["a", "b", " a"]}, "twice"),
        ({"roster": ["a", ""]}, "Student 2"),
        ({"count": 1, "format": "json"}, "format is"),
        ({"count": 1, "level": "easy"}, "level is"),
        ({"count": 1, "workers": 0}, "at least 1"),
        ({"count": 1, "paper": "a3"}, "paper"),
        ({"count": 1, "y": "Profit"}, "no column"),
    ],
)
def test_unusable_input_makes_nothing(options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        solver.assign("triple-a", tmp_path / "class", **{**SMALL, **options})
    assert os.listdir(tmp_path) == []


def test_a_late_enrolment_changes_nobody_else(tmp_path):
    before = files_in(solver.assign("airline", tmp_path / "c", roster=["b"], **SMALL).path)
    after = files_in(solver.assign("airline", tmp_path / "c", roster=["a", "b"], **SMALL).path)
    assert all(
        after[name] == before[name] for name in ("problems/b.toml", "worksheets/b.html", "keys/b.html")
    )
    assert after["problems/a.toml"] != after["problems/b.toml"]


@pytest.mark.parametrize(
    ("file", "changes", "message"),
    [
        ("answers.csv", {}, "entered answers"),
        ("keys/notes.txt", {}, "other work"),
        ("problems/a.toml", {}, "other work"),
        ("class.toml", {}, "damaged"),
        (None, {"seed": 2}, "another class"),
        (None, {"roster": ["b"]}, "another class"),
    ],
)
def test_work_is_never_overwritten(file, changes, message, tmp_path):
    folder = solver.assign("airline", tmp_path / "c", roster=["a"], **SMALL).path
    if file:
        (folder / file).write_text("student,b1\na,0.04\n")
    before = files_in(tmp_path)
    with pytest.raises(InputError, match=message):
        solver.assign("airline", folder, **{**SMALL, "roster": ["a"], **changes})
    assert files_in(tmp_path) == before


def test_a_folder_of_something_else_is_refused_and_an_empty_one_is_used(tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    command = ["assign", "airline", "--count", "1", "--format", "html", "--ask", "b1", "-o"]
    assert main([*command, str(tmp_path)]) == 2
    assert "holds other work" in capsys.readouterr().err
    assert main([*command, str(tmp_path / "empty")]) == 0
    assert capsys.readouterr().err == "Set 1 of 1\n"


def test_answers_typed_during_a_run_survive_it(tmp_path):
    folder = solver.assign("airline", tmp_path / "c", count=1, **SMALL).path
    with pytest.raises(InputError, match="entered answers"):
        solver.assign(
            "airline", folder, count=2, progress=lambda *_: (folder / "answers.csv").write_text("x"), **SMALL
        )
    assert (folder / "answers.csv").read_text() == "x" and os.listdir(tmp_path) == ["c"]


@pytest.mark.skipif(os.name != "posix", reason="it needs signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_no_half_made_class(stop, tmp_path):
    command = [
        Path(sys.executable).with_name("solver"),
        "assign",
        "airline",
        "--ask",
        "b1",
        "--format",
        "html",
    ]
    with subprocess.Popen(
        [*command, "--count", "50", "-o", "c"], cwd=tmp_path, stderr=subprocess.PIPE
    ) as run:
        assert run.stderr.readline() == b"Set 10 of 50\n"
        run.send_signal(stop)
        assert run.stderr.read().endswith(b"solver: stopped.\n")
    assert run.returncode == 130 and os.listdir(tmp_path) == []


def test_the_teacher_is_told_when_a_small_problem_repeats_itself(tmp_path):
    made = solver.assign({"x": [1, 2, 3, 4], "y": [1, 3, 2, 4]}, tmp_path / "c", count=10, **SMALL)
    distinct = len({path.read_bytes() for path in (made.path / "problems").iterdir()})
    assert made.notes == (f"Some students have the same data: {distinct} of the 10 variants differ.",)

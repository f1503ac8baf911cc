"""The `solver` command: awkward files, refusals, and what it leaves on the disk."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from solver.cli import main

FILES = Path(__file__).with_name("files")
CASES = json.loads((FILES / "cases.json").read_text(encoding="utf-8"))
SHORT = ("solve", "triple-a", "--ask", "b1")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def output(capsys):
    def of(*arguments):
        status, (out, error) = main([*map(str, arguments)]), capsys.readouterr()
        assert (status, error) == (0, "")
        return out

    return of


@pytest.fixture
def refusal(capsys):
    def of(*arguments):
        before = sorted(os.listdir())
        status, (out, error) = main([*map(str, arguments)]), capsys.readouterr()
        assert (status, out, len(error.splitlines()), sorted(os.listdir())) == (2, "", 1, before)
        return error

    return of


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_files_that_other_tools_misread(case, output, refusal):
    arguments = ("solve", FILES / case["file"], *case["options"], "--format", "json")
    if "refusal" in case:
        assert case["refusal"] in refusal(*arguments)
        return
    answers = json.loads(output(*arguments))["answers"]
    assert {id: answers[id]["exact"] for id in case["exact"]} == case["exact"]
    assert all(answers[id].keys() == {"undefined"} for id in case.get("undefined", ()))


def test_rows_left_out_are_named_and_the_others_keep_their_numbers(output):
    found = json.loads(output("solve", FILES / "missing.csv", "--format", "json"))
    assert found["tables"][0]["rows"] == [1, 3, 4, 5, 6]
    for text in (" ".join(found["notes"]), output("solve", FILES / "missing.csv")):
        assert "Rows 2 and 7 are left out" in text


def test_the_json_has_its_documented_form(output):
    found = json.loads(output("solve", "airline", "--format", "json"))
    assert found["answers"]["b1"] == {
        "exact": "4583/112600",
        "decimal": "0.040701598579040852575",
        "shown": "0.04070",
        "unit": "$1,000 per passenger",
    }
    assert found["answers"]["decision_t"] == {"shown": "reject"}
    steps = {step["id"]: (step["formula"], step["calculation"], step["shown"]) for step in found["steps"]}
    assert steps["ss_xy"] == ("sum_xy - sum_x*sum_y/n", "4462.22 - 930*56.69/12", "68.745")
    assert steps["t_crit"][1] is steps["sum_x"][1] is None
    first = found["tables"][0]["columns"][0]
    assert (first["heading"], first["cells"][:2], first["total"]) == (
        "Number of passengers",
        ["61", "63"],
        "930",
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("slove", "Did you mean solve"),
        ("solve", "Name a data file"),
        ("solve airlin", "Did you mean airline"),
        ("solve gone.csv", "no file gone.csv"),
        ("solve .", "folder"),
        ("solve airline --y Price", "no column “Price”"),
        ("solve airline --alpah .1", "Did you mean --alpha"),
        ("solve airline --at", "--help"),
        ("solve airline --y Cost extra", "quotes"),
        ("solve airline --degree 31", "limit of 30 terms"),
        ("solve airline -o out.xyz", "gives no format"),
        ("solve airline -o out.pdf --format html", "extension"),
        ("solve airline -o gone/out.html", "folder does not exist"),
        ("worksheet airline -o out.json", "no JSON"),
    ],
)
def test_a_slip_gets_one_line_that_says_what_to_do(arguments, words, refusal):
    assert words in refusal(*arguments.split())


def swollen_workbook():
    packed = io.BytesIO()
    Workbook().save(packed)
    with ZipFile(packed, "a", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50_000_001)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (lambda: b"", "empty"),
        (lambda: bytes(range(256)) * 9, "binary"),
        (lambda: b"x,y\n", "no rows"),
        (lambda: b"x,y\n" + b"1,2\n" * 200_001, "200,000 rows"),
        (lambda: b"1" * 50_000_001, "50 MB"),
        (swollen_workbook, "50 MB"),
        (lambda: b"x,y\n1,2\n2,5\n3," + b"7" * 41, "40 digits"),
        (lambda: b"x,y\n1,2\n2,5\n3,1e101", "±100"),
        (lambda: b"x,y\n" + "".join(f"town {chr(1072 + n)},{n}\n" for n in range(32)).encode(), "30 terms"),
    ],
)
def test_unusable_files_and_limits_are_refused_by_name(contents, words, refusal):
    Path("data").write_bytes(contents())
    assert words in refusal("solve", "data", "-o", "out.html")


@pytest.mark.parametrize(
    ("name", "start"), [("a.txt", b"Triple"), ("a.json", b"{"), ("a.HTML", b"<!"), ("a.pdf", b"%PDF")]
)
def test_the_extension_picks_the_format(name, start, output):
    assert output(*SHORT, "-o", name) == ""
    assert os.listdir() == [name] and Path(name).read_bytes().startswith(start)


def test_a_folder_or_the_input_is_never_written_over(refusal):
    Path("out.html").mkdir()
    Path("data.txt").write_text("x,y\n1,2\n2,5\n")
    assert "Cannot write" in refusal(*SHORT, "-o", "out.html")
    assert "the input" in refusal("solve", "data.txt", "-o", "./data.txt")
    Path("p.toml").write_text('version = 1\ndata = "data.txt"')
    assert "the input" in refusal("solve", "p.toml", "-o", "data.txt")


@pytest.mark.parametrize(("fault", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 2)])
def test_a_write_that_stops_half_way_leaves_the_earlier_file(fault, status, monkeypatch, capsys):
    def stop_half_way(path, contents):
        path.write_text("half")
        raise fault

    Path("out.html").write_text("earlier")
    monkeypatch.setattr(Path, "write_bytes", stop_half_way)
    assert main([*SHORT, "-o", "out.html"]) == status
    assert (os.listdir(), Path("out.html").read_text()) == (["out.html"], "earlier")
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_full_disk_under_standard_output_is_reported(monkeypatch, refusal):
    class FullDisk(io.BytesIO):
        def write(self, contents):
            raise OSError(28, "No space left")

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(FullDisk()))
    assert "no space left" in refusal(*SHORT)


def test_options_come_in_any_order_and_may_be_negative(output):
    text = output("solve", "--at", "-1e1", "triple-a", "--null-slope", "-.5", "--format", "json")
    assert json.loads(text)["answers"]["y_hat"]["shown"] == "-10.5"


def test_copied_examples_solve_and_are_never_overwritten(output, refusal):
    assert "jenny-wilson-dummies" in output("examples")
    output("examples", "--copy", "mine")
    assert "4583/112600" in output("solve", "mine/airline.toml", "--format", "json")
    Path("mine/airline.csv").write_text("edited")
    assert "differs" in refusal("examples", "--copy", "mine")
    assert Path("mine/airline.csv").read_text() == "edited"


def test_the_command_reads_standard_input_in_a_process_of_its_own():
    command = [sys.executable, "-m", "solver", "solve", "-", "--ask", "line"]
    done = subprocess.run(command, input=b"x y\n1 3\n2 5\n4 9\n", capture_output=True, check=True)
    assert "ŷ = 1 + 2x" in done.stdout.decode()

"""`solver check`: its arguments, its files of answers and its report."""

import json
import random

import pytest

import solver
from solver.cli import main


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("airline b1=.0407 b0=1.57 sse=.31434 t=9.43", 0),
        ("b1=.0407 --book render airline b0=1.57", 0),
        ("--given b0=2 --given b1=1.25 --at 6 y_hat=9.5", 0),
        ("airline p<.001", 0),
        ("airline b1 = .0407 b0= 1.57", 0),
        ("airline b1=.0512 b0=.7562", 1),
        ("airline", 2),
        ("airline b9=1", 2),
        ("airline b1=1 slope=2", 2),
        ("airline b1=1 b1=2", 2),
        ("airline residual=1", 2),
        ("airline residual[13]=1", 2),
    ],
)
def test_exit_status(arguments, status):
    assert main(["check", *arguments.split()]) == status


@pytest.mark.parametrize(
    "contents",
    [
        "b1=.0407\nb0 = 1.57\n",
        "\ufeff# my answers\r\nslope: .0407\r\n\r\nintercept: 1.57\r\n",
        "quantity,answer\nb1,.0407\nb0,1.57\n",
        "Homework 3\n1. b1 ≈ .0407\n2. b0 ≈ 1.57\n",
        "b1,.0407\nb0,1.57\n",
        "b1,b0\n.0407,1.57\n",
        '{"b1": ".0407", "b0": 1.57}',
        'b1 = ".0407"\nb0 = 1.57\n',
    ],
)
def test_answers_in_a_file(contents, tmp_path, capsys):
    (tmp_path / "answers.txt").write_text(contents, encoding="utf-8")
    assert main(["check", "airline", "--answers", str(tmp_path / "answers.txt"), "--format", "json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert {name: result["given"] for name, result in results.items()} == {"b1": ".0407", "b0": "1.57"}


def test_the_report_names_the_first_slip_and_shows_both_lines():
    text = " ".join(str(solver.check("airline", {"b1": ".0407", "b0": "7.878"})).replace("|", " ").split())
    assert "place to fix is: Intercept" in text
    assert "Yours: b₀ = ȳ + b₁x̄" in text
    assert "Right: b₀ =" in text


def test_typed_text_stays_text():
    assert "<script>" not in solver.check("airline", {"b1": "<script>{{ 7*7 }}"}).render("html").decode()


def test_fuzzed_answers_get_a_verdict():
    chance = random.Random(4)
    pieces = [*"0123456789" * 3, *".,-−/%$e<> ()", "e99", "million", " km", "reject", "²", "\0"]
    names = ["b1", "b0", "r2", "p", "decision", "residual[2]", "sse", "t_crit", "ci_low", "n", "f"]
    verdicts = set()
    for _ in range(40):
        answers = {
            name: "".join(chance.choices(pieces, k=chance.randint(1, 5))) + "1"
            for name in chance.sample(names, 3)
        }
        report = solver.check("triple-a", answers)
        verdicts |= {result["verdict"] for result in report.as_dict()["results"].values()}
        assert "What to do next" in str(report)
    assert {"wrong", "unreadable"} <= verdicts


def test_the_report_never_replaces_the_answers(tmp_path):
    (answers := tmp_path / "answers.txt").write_text("b1=.0407\n")
    assert main(["check", "airline", "--answers", str(answers), "-o", str(answers)]) == 2
    assert answers.read_text() == "b1=.0407\n"

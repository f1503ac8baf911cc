"""The manual's commands and code are run, so that it cannot drift from the program."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_COMMANDS = ("README.md", "commands.md", "rounding.md", "students-guide.md")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def run(command, folder, **more):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, **more}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("page", [page for page in PAGES if page.name in WITH_COMMANDS], ids=WITH_COMMANDS)
def test_the_commands_run(page, tmp_path):
    for file in blocks(page, "toml"):
        (tmp_path / file.splitlines()[0].removeprefix("# ")).write_text(file, encoding="utf-8")
    assert run(["sh", "-ec", "".join(blocks(page, "sh"))], tmp_path)


def test_the_python_runs(tmp_path):
    printed = run([sys.executable, "-c", "".join(blocks(ROOT / "docs" / "python.md", "python"))], tmp_path)
    assert "The intercept" in printed


def test_the_formulas_page_is_current(tmp_path):
    written = run([sys.executable, ROOT / "docs" / "formulas.py"], tmp_path, PYTHONUTF8="1")
    assert written == (ROOT / "docs" / "formulas.md").read_text(encoding="utf-8"), "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if "://" not in target and not (page.parent / target).exists()] == []


USE_THE_NEW_FORMULA = """
import solver
from solver.tutoring.lesson import lesson_for

solution = solver.solve("airline")
assert solution["se_percent"].shown == "3.7513"  # 100 × 0.1772175 / 4.724167
assert "about 3.7513% of the mean cost" in " ".join(str(solution).replace("|", " ").split())
worksheet = str(solver.worksheet("airline", book="render"))
assert "The relative standard error" in worksheet and "3.75" not in worksheet
assert solver.check("airline", {"se": ".1773", "se_percent": "3.753"}).all_right
assert solver.check("airline", {"se_percent": ".03751"}).results["se_percent"].mistake == "not_a_percentage"
assert any(task.name.endswith("se_percent") for task in lesson_for(solution.exercise).tasks)
print(solver.__file__)
"""


def test_the_contributors_guide_adds_a_formula_and_a_mistake(tmp_path):
    package = shutil.copytree(ROOT / "solver", tmp_path / "solver")
    for folder in ("templates", "worked_examples"):
        shutil.copytree(ROOT / folder, package / folder)
    guide = ROOT / "docs" / "contributing.md"
    (formula, mistake), (sentences,) = blocks(guide, "python"), blocks(guide, "toml")
    for file, edit in (
        ("topics/fit.py", lambda text: text + formula),
        ("templates/sentences/fit.toml", lambda text: text + sentences),
        ("checking/mistakes.py", lambda text: text.replace("\nMISTAKES = (\n", f"\nMISTAKES = (\n{mistake}")),
    ):
        (package / file).write_text(edit((package / file).read_text(encoding="utf-8")), encoding="utf-8")
    assert run([sys.executable, "-c", USE_THE_NEW_FORMULA], tmp_path).startswith(str(tmp_path))

"""The package works from a built wheel, away from its source."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = {"solver": "solver", "templates": "solver/templates", "worked_examples": "solver/worked_examples"}


def test_the_wheel_holds_everything_and_solves_an_example(tmp_path):
    source = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        wanted = {
            f"{inside}/{file.relative_to(source / folder).as_posix()}"
            for folder, inside in SHIPPED.items()
            for file in (source / folder).rglob("*.*")
            if file.suffix not in (".pdf", ".ipynb")
        }
        assert wanted - set(wheel.namelist()) == set()
    code = "import solver; print(solver.__file__, solver.solve('triple-a').render('html').decode())"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path / "site", capture_output=True, text=True)
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert "$950,000" in done.stdout

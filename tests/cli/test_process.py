"""The command as a process of its own."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "arguments",
    ["solve triple-a --ask b1 -o a.pdf", "assign triple-a --ask b1 --count 2 --workers 1 -o class"],
)
def test_a_pdf_leaves_no_temporary_files(arguments, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "solver", *arguments.split()]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "TMPDIR": str(temporary)}, check=True)
    assert next(tmp_path.rglob("*.pdf")).read_bytes().startswith(b"%PDF")
    assert [path for path in temporary.iterdir() if "jinja2" not in path.name] == []

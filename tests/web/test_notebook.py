import pytest

from solver.problem.examples import FOLDER

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")


def test_the_example_notebook_runs_and_is_typeset():
    notebook = nbformat.read(FOLDER / "notebook.ipynb", as_version=4)
    nbclient.execute(notebook)
    solution, step, answer, table, report = (
        cell.outputs[-1]["data"] for cell in notebook.cells if cell.cell_type == "code"
    )
    assert "The least-squares line" in solution["text/html"]
    assert "<svg" in step["text/html"]
    assert "Fraction(25, 36)" in answer["text/plain"]
    assert "residual" in table["text/html"]
    assert "upside down" in report["text/html"]

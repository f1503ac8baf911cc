import shutil
import subprocess
from dataclasses import replace

import pytest
from pypdf import PdfReader
from render.sample_sheets import AWKWARD, SQUARES, WIDE_FRACTION, big_table, everything, number

from solver.engine.nodes import Fence, Letters, Radical
from solver.engine.notation import notation
from solver.render.latex import latex
from solver.render.latex_math import math
from solver.sheets.model import Item, Paragraph, Section, Sheet, Space

needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="TeX Live is not installed")


def compiled(sheet, folder):
    """The words on each page, and the log."""
    (folder / "sheet.tex").write_text(latex(sheet), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "-no-shell-escape", "sheet.tex"]
    finished = subprocess.run(command, cwd=folder, capture_output=True)
    log = (folder / "sheet.log").read_text(encoding="latin-1")
    assert finished.returncode == 0, log[-1500:]
    return [page.extract_text() for page in PdfReader(folder / "sheet.pdf").pages], log


@pytest.mark.parametrize(
    ("node", "tex"),
    [
        (notation("y − ŷ"), r"y - \hat{y}"),
        (notation("Ȳ"), r"\bar{Y}"),
        (notation("SS_xy"), r"\text{SS}_{xy}"),
        (number("-5355.26"), "{-5{,}355.26}"),
        (Radical(notation("α")), r"\sqrt{\alpha}"),
        (Fence(SQUARES), r"\left(\Sigma x^{2} - \dfrac{(\Sigma x)^{2}}{n}\right)"),
        (Letters("Cost ($) \\a"), r"\text{Cost (}\$\text{) }\backslash \text{a}"),
    ],
)
def test_math(node, tex):
    assert math(node) == tex


@needs_tex
def test_it_compiles_with_a_users_words_as_words(tmp_path):
    sheet = everything(AWKWARD)
    letters = Paragraph((" ".join(map(chr, [*range(0x250), *range(0x2000, 0x20C0), *range(0x391, 0x3CA)])),))
    sheet = replace(sheet, blocks=(*sheet.blocks, letters, WIDE_FRACTION, big_table(12, 16)))
    pages, log = compiled(sheet, tmp_path)
    assert "The font has no character U+4FA1" in log
    assert "Missing character" not in log
    for typed in ("José", "$5", "10%", "\\input{secret}", "^^5c", "[U+4FA1]"):
        assert typed in pages[0]


@needs_tex
def test_a_heading_and_its_opening_words_stay_with_the_first_step(tmp_path):
    section = Section("1", ("Residuals",), (Paragraph(("Opening",)), Item(1, ("Step",), (Space(12),))))
    pages, _ = compiled(Sheet("Title", "Worksheet", (Space(22), section)), tmp_path)
    assert all(word in pages[1] for word in ("Residuals", "Opening", "Step"))


@needs_tex
def test_a_step_with_a_table_in_many_parts_runs_on_to_the_next_page(tmp_path):
    _, log = compiled(Sheet("Title", "Worksheet", (Item(1, ("Sums",), (big_table(40, 14),)),)), tmp_path)
    assert "Overfull \\vbox" not in log

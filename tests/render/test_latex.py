import shutil
import subprocess
from dataclasses import replace

import pytest
from pypdf import PdfReader
from render.sample_sheets import AWKWARD, SQUARES, WIDE_FRACTION, big_table, everything, number

from solver.engine.display import Fence, Letters, Radical, notation
from solver.render.latex import latex, math
from solver.sheets.model import Paragraph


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


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="TeX Live is not installed")
def test_it_compiles_with_a_users_words_as_words(tmp_path):
    sheet = everything(AWKWARD)
    letters = Paragraph((" ".join(map(chr, [*range(0x250), *range(0x2000, 0x20C0), *range(0x391, 0x3CA)])),))
    sheet = replace(sheet, blocks=(*sheet.blocks, letters, WIDE_FRACTION, big_table(12, 16)))
    (tmp_path / "sheet.tex").write_text(latex(sheet), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "-no-shell-escape", "sheet.tex"]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True)
    log = (tmp_path / "sheet.log").read_text(encoding="latin-1")
    assert finished.returncode == 0, log[-1500:]
    assert "The font has no character U+4FA1" in log
    assert "Missing character" not in log
    words = PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
    for typed in ("José", "$5", "10%", "\\input{secret}", "^^5c", "[U+4FA1]"):
        assert typed in words

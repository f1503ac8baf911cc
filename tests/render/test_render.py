import subprocess
import sys

import pytest
from render.sample_sheets import everything, sheet_of

from solver.errors import InputError
from solver.render import render


@pytest.mark.parametrize(
    ("format", "start"),
    {"text": b"Air", "html": b"<!D", "pdf": b"%PD", "tex": b"\\do", "docx": b"PK\3"}.items(),
)
def test_even_an_empty_sheet_is_a_file_of_its_format(format, start):
    assert render(sheet_of(), format).startswith(start)


@pytest.mark.parametrize(("format", "paper", "option"), [("odt", "a4", "format"), ("html", "a5", "paper")])
def test_an_unknown_choice_is_refused_with_the_known_ones(format, paper, option):
    with pytest.raises(InputError, match="can be") as refusal:
        render(everything(), format, paper)
    assert refusal.value.option == option


def test_html_loads_no_other_writer():
    script = (
        "import sys, solver.render.html, solver.render.text;"
        "print({'weasyprint', 'docx', 'PIL', 'solver.render.latex'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_without_the_word_extra_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "solver.render.word", raising=False)
    monkeypatch.setitem(sys.modules, "docx.document", None)
    with pytest.raises(InputError, match=r'pip install "\.\[word\]"'):
        render(sheet_of(), "docx")

import io

import pytest
from render.sample_sheets import AWKWARD, everything

from solver.render import render

docx = pytest.importorskip("docx", reason="the word extra is not installed")


@pytest.fixture(scope="module")
def document():
    return docx.Document(io.BytesIO(render(everything(AWKWARD + "\x00"), "docx", "a4")))


def test_the_page_and_the_headings_are_words_own(document):
    assert round(document.sections[0].page_width.mm) == 210
    headings = [
        paragraph.text.split() for paragraph in document.paragraphs if paragraph.style.name == "Heading 1"
    ]
    assert headings == [["1", *AWKWARD.split()], ["2", "Output"]]


def test_equations_are_native(document):
    assert "68.745" in document.element.xpath("//m:f/m:num//m:t/text()")
    assert "MSE" in document.element.xpath("//m:rad/m:e//m:t/text()")
    assert "0.04070" in document.element.xpath("//m:borderBox//m:t/text()")


def test_tables_are_real_and_repeat_their_headings(document):
    table = document.tables[0]
    assert [cell.text for cell in table.rows[2].cells] == ["Second", "1,063", "−12.5"]
    assert len(table._tbl.xpath(".//w:tblHeader")) == 1


def test_plots_are_pictures_with_descriptions(document):
    assert document.element.xpath("//wp:docPr/@descr") == ["Cost rises with passengers."] * 2


def test_a_dash_carries_on_around_a_corner():
    from solver.render.png import dashes

    runs = list(dashes([(0, 0), (2, 0), (2, 4)], (3, 1)))
    assert runs == [((0, 0), (2, 0)), ((2, 0), (2, 1)), ((2, 2), (2, 4))]

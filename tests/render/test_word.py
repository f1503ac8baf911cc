import io

import pytest
from render.sample_sheets import AWKWARD, everything, number, sheet_of

from solver.engine.nodes import Letters, Operator, Radical, Script, row
from solver.render import render
from solver.sheets.model import Math, Paragraph, Section, Space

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


def written(*blocks):
    return docx.Document(io.BytesIO(render(sheet_of(*blocks), "docx")))


def test_an_answer_is_boxed_in_the_equation_for_word_and_as_text_for_libreoffice(document):
    for_word, for_others = document.element.xpath("//*[local-name()='AlternateContent']")[0]
    assert [child.tag.split("}")[1] for child in for_word] == ["oMathPara"]
    assert "0.04070" in "".join(for_word.itertext())
    assert "0.04070" in document.element.xpath("//w:r[w:rPr/w:rStyle/@w:val='Answer']/w:t/text()")
    assert not for_others.findall(".//{*}borderBox")
    assert document.styles["Answer"].element.xpath("w:rPr/w:bdr")


def test_a_formula_in_a_sentence_is_text_as_far_as_it_can_be():
    square = Script(Letters("x"), Letters("1"), number(2))
    total = row(Radical(Letters("n")), Operator("≈"), number(7))
    paragraph = written(Paragraph((Math(square), " ", Math(total)))).paragraphs[-1]
    assert paragraph.text.split() == ["x12", "≈", "7"]
    assert len(paragraph._p.xpath("m:oMath")) == 1


def test_a_question_stays_with_its_heading_and_its_room_to_write():
    section = Section("1", ("Slope",), (Paragraph(("Find it.",)), Space(2, True)))
    shapes = [paragraph.paragraph_format for paragraph in written(section).paragraphs[-3:]]
    assert [shape.keep_with_next for shape in shapes] == [True, True, False]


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

import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader
from render.sample_sheets import AWKWARD, SLOPE, big_table, everything, sheet_of

from solver.engine.notation import notation
from solver.errors import InputError
from solver.render.marked_letters import LETTERS, SIGNS
from solver.render.pdf import pdf
from solver.render.styles import FACES
from solver.render.typesetting import fetcher
from solver.sheets.model import Item, Math, Paragraph, Section, Space
from solver.templating import FOLDER


def pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


@pytest.fixture(scope="module")
def sample():
    return pdf(everything())


def test_it_is_tagged_and_has_bookmarks(sample):
    reader = PdfReader(io.BytesIO(sample))
    assert "/StructTreeRoot" in reader.root_object
    assert [mark.title.split()[0] for mark in reader.outline[1]] == ["1", "2", "(a)"]


def test_the_numbers_in_a_fraction_can_be_searched_for(sample):
    assert "68.745" in pages(sample)[0]


def test_it_uses_the_bundled_font_alone(sample):
    fonts = PdfReader(io.BytesIO(sample)).pages[0]["/Resources"]["/Font"].values()
    assert all("Solver" in font["/BaseFont"] for font in fonts)


def test_the_same_sheet_gives_the_same_bytes(sample):
    assert pdf(everything()) == sample


def test_threads_can_share_the_fonts():
    sheet = sheet_of(SLOPE)
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(pdf, [sheet] * 3)) == {pdf(sheet)}


def test_workers_of_a_process_that_has_made_a_pdf_make_the_same_and_leave_no_fonts_behind(tmp_path):
    script = """if __name__ == "__main__":
        from solver.classroom.workers import in_order
        from solver.render.typesetting import typeset
        first = typeset("<p>1")
        with in_order(typeset, ["<p>1"] * 2, 2, None) as others:
            assert {*others, typeset("<p>1")} == {first}
    """
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, b"")
    assert not list(tmp_path.glob("weasyprint*"))


def test_a_fraction_is_tagged_with_its_reading():
    def readings(element):
        kids = element.get("/K", [])
        inner = [kid.get_object() for kid in (kids if isinstance(kids, list) else [kids])]
        return element.get("/Alt", "") + "".join(readings(kid) for kid in inner if isinstance(kid, dict))

    assert "68.745/" in readings(PdfReader(io.BytesIO(pdf(sheet_of(SLOPE)))).root_object["/StructTreeRoot"])


def test_a_question_is_on_the_page_of_its_room_and_its_answer():
    part = Section("(a)", ("Question",), (Space(10), SLOPE), is_question=True)
    for page in pages(pdf(sheet_of(*[part] * 5))):
        assert page.count("Question") == page.count("68.745")


def test_a4():
    assert round(PdfReader(io.BytesIO(pdf(sheet_of(), "a4"))).pages[0].mediabox.width) == 595


def test_a_second_page_repeats_the_title_as_typed_and_a_tables_headings():
    title = AWKWARD[:30] + '"; }'
    first, second = pages(pdf(sheet_of(big_table(1, 60), title=title)))
    assert title in second
    assert "Heading 0" in first
    assert "Heading 0" in second


def test_a_step_and_its_heading_stay_together():
    step = Item(1, ("Begin",), (Paragraph(("Why.",)), SLOPE, Paragraph(("End",), "reading")))
    for page in pages(pdf(sheet_of(*[Section("", ("Heading",), (step,))] * 8))):
        assert page.count("Heading") == page.count("Begin") == page.count("End")


def test_no_file_but_the_fonts_can_be_fetched(tmp_path):
    from weasyprint.urls import FatalURLFetchingError

    (secret := tmp_path / "secret.txt").write_text("secret")
    with pytest.raises(FatalURLFetchingError):
        fetcher().fetch(secret.as_uri())


def test_without_pango_the_message_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    (tmp_path / "weasyprint.py").write_text("print('banner')\nraise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    with pytest.raises(InputError, match=r"Debian.*macOS.*Windows"):
        pdf(sheet_of())
    assert capsys.readouterr().out == ""


def test_symbols_are_drawn_in_their_own_forms_and_read_as_plain_letters():
    from pypdfium2 import PdfDocument

    sheet = sheet_of(Paragraph((Math(notation("b_1")),)))
    text = PdfDocument(pdf(sheet))[0].get_textpage()
    start = text.get_text_range().index("b1")
    base, script = text.get_charbox(start), text.get_charbox(start + 1)
    assert script[1] < base[1] - 1 and script[3] < base[3] - 2  # lower at the foot and at the top


@pytest.mark.parametrize("face", FACES)
def test_the_fonts_have_a_form_for_every_marked_letter(face):
    from fontTools.ttLib import TTFont

    lookups = TTFont(FOLDER / "fonts" / f"{face}.ttf")["GSUB"].table.LookupList.Lookup
    forms = {
        form for lookup in lookups if lookup.LookupType == 1 for form in lookup.SubTable[0].mapping.values()
    }
    assert len(forms) == 5 * len(LETTERS) + len(SIGNS)


def test_a_square_is_copied_as_a_square():
    assert "930²" in pages(pdf(sheet_of(Paragraph((Math(notation("930²")),)))))[0]

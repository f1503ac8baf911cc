"""Each page, from plain forms and with no script."""

import html
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from solver.problem.examples import examples
from solver.problem.options import OPTIONS
from solver.problem.sources import from_contents
from solver.web.links import token_for
from solver.web.statement import Statement

TABLE = "Hours\tScore\n1\t52\n2\t55\n4\t70\n5\t71\n"


def pasted(client, table=TABLE):
    return client.post("/start/paste", data={"table": table}).location


def upload(contents, name):
    return BytesIO(contents), name


def progress_in(page):
    return re.search(r'name="progress" value="([^"]+)"', page.text)[1]


def skipped_to(client, address, words):
    page = client.get(f"{address}tutor?move=fill")
    while words not in page.text:
        page = client.get(f"{address}tutor?move=fill&progress={progress_in(page)}")
    return page


@pytest.mark.parametrize("name", examples())
def test_every_example_has_every_page(client, name):
    address = f"/p/{token_for(Statement(name))}/"
    pages = ("", "tutor", "check", "least-squares", "teacher")
    assert [client.get(address + page).status_code for page in pages] == [200] * len(pages)


def test_pasted_data_is_shown_and_y_is_never_guessed(client):
    address = pasted(client)
    page = client.get(address).text
    assert "as it was read: 4 rows" in page
    assert "Scatter plot" in page
    assert 'class="fault"' not in page
    assert client.get(f"{address}tutor").location == address


def test_every_option_has_a_field(client, triple_a):
    assert set(OPTIONS) - set(re.findall(r'name="([\w-]+)"', client.get(triple_a).text)) == {"given"}


def test_a_fault_stands_beside_its_cause_and_keeps_what_was_typed(client):
    page = client.post(pasted(client), data={"y": "Score", "alpha": "five"}, follow_redirects=True).text
    assert re.search(r'id="alpha-fault"[^>]*>[^<]*Significance level', page)
    assert 'value="five"' in page
    assert '<option value="Score" selected>' in page


def test_a_typo_in_a_pasted_table_can_be_put_right(client):
    address = pasted(client, "x,y\n1,5\n2,7o\n3,8\n4,9")
    assert re.search(r'2,7o.*id="table-fault"[^>]*>Row 2', client.get(address).text, re.DOTALL)
    page = client.post(address, data={"table": "x,y\n1,5\n2,7\n3,8", "next": "tutor"}, follow_redirects=True)
    assert "Step 1 of" in page.text


def test_figures_that_cannot_be_used_are_kept(client):
    page = client.post("/start/figures", data={"n": "12", "sum_x": "lots"})
    assert page.status_code == 422
    assert 'value="lots"' in page.text
    assert 'id="figures-fault"' in page.text


def test_summary_figures_lead_to_a_lesson(client):
    figures = {"n": "6", "sum_x": "24", "sum_y": "42", "sum_x2": "106", "others": "sum_xy = 180.5"}
    address = client.post("/start/figures", data=figures).location
    assert "Step 1 of" in client.get(f"{address}tutor").text


def test_a_workbook_with_two_tables_asks_which(client):
    book, file = Workbook(), BytesIO()
    for sheet in (book.active, book.create_sheet("Spring")):
        for row in (("x", "y"), (1, 2), (2, 5), (3, 5)):
            sheet.append(row)
    book.save(file)
    address = client.post("/start/upload", data={"file": upload(file.getvalue(), "two.xlsx")}).location
    assert 'id="sheet-fault"' in client.get(address).text
    assert "3 rows" in client.post(address, data={"sheet": "Spring"}, follow_redirects=True).text


def test_an_answer_is_not_in_the_page_until_it_is_asked_for(client, triple_a):
    page = skipped_to(client, triple_a, ": Coefficient of determination")
    for move in ("check&a:r2=0.3", "hint", "hint", "hint"):
        page = client.get(f"{triple_a}tutor?move={move}&progress={progress_in(page)}")
        assert not re.search(r"0\.69|69\.4", re.sub("<[^>]*>", "", page.text))
    assert "0.6944" in client.get(f"{triple_a}tutor?move=hint&progress={progress_in(page)}").text


def test_progress_outlasts_an_unchanged_form_and_not_a_changed_one(client, triple_a):
    address = f"{triple_a}?progress={progress_in(client.get(f'{triple_a}tutor?move=fill'))}"
    form = {"y": "Sales ($100,000s)", "x": "Local payroll ($100,000,000s)", "at": "$600 million"}
    form |= {"book": "render", "rounding": "exact", "tail": "two", "next": "tutor"}
    assert "Step 2 of" in client.post(address, data=form, follow_redirects=True).text
    assert "Step 1 of" in client.post(address, data=form | {"at": "5"}, follow_redirects=True).text


def test_the_end_offers_the_weak_steps_on_new_numbers(client):
    address = f"/p/{token_for(Statement('triple-a', options={'y': ('Sales',), 'ask': ('b1',)}))}/"
    page = skipped_to(client, address, "What to practise")
    link = html.unescape(re.search(r'href="([^"]+)">Practise just these', page.text)[1])
    again = client.get(link, follow_redirects=True)
    assert "Step 1 of" in again.text
    assert "practice version" in client.get(again.request.path.removesuffix("tutor")).text


def test_practice_counts_only_the_steps_to_practise(client, triple_a):
    page = client.get(f"{triple_a}another?only=b0&only=r2", follow_redirects=True)
    assert "Step 1 of 2" in page.text
    page = client.get(f"{page.request.path}?move=fill&progress={progress_in(page)}")
    assert "Step 2 of 2" in page.text


def test_cells_with_one_reason_share_one_reply(client, triple_a):
    progress = progress_in(skipped_to(client, triple_a, "a:dx2[1]"))
    cells = {f"a:dx2[{row}]": text for row, text in enumerate(("1", "?", "4", "?", "?", "99"), 1)}
    page = client.get(f"{triple_a}tutor", query_string={"move": "check", "progress": progress, **cells}).text
    assert "Rows 1 and 3 are right." in page
    assert re.findall("Not yet, in (.*?)[.]", page) == ["rows 2, 4 and 5", "row 6"]
    assert re.findall(r'aria-describedby="reply-(\d)"', page) == ["0", "0", "0", "1"]


def test_the_comparison_says_which_line_is_best(client, triple_a):
    page = " ".join(re.sub("<[^>]*>", "", client.get(f"{triple_a}least-squares?compare=on").text).split())
    assert "Your line’s sum is 15.625 larger. The dashed line has the smallest sum" in page


def test_checking_takes_a_whole_equation_on_a_numbered_line(client, triple_a):
    page = client.get(f"{triple_a}check", query_string={"others": "1. y = 2 + 1.25x"})
    assert "Both answers are right" in page.text


def test_checking_marks_fields_and_cells_and_names_an_unknown_answer(client, triple_a):
    page = client.get(f"{triple_a}check?a:b1=0.8&a:b0=&others=residual[3]=-0.5").text
    assert "1 of your 2 answers is right" in page
    assert "upside down" in page
    assert 'id="others-fault"' in client.get(f"{triple_a}check?others=nonsense=1").text


def test_the_problem_file_holds_the_choices(client):
    address = client.post(pasted(client), data={"y": "Score", "book": "render", "title": "Revision"}).location
    problem = from_contents(client.get(f"{address}problem-file").data, "back.toml", {})
    assert (problem.title, problem.options["book"], len(problem.table.rows)) == ("Revision", ("render",), 4)


def test_a_class_set_goes_out_and_comes_back_marked(client, triple_a):
    made = client.post(f"{triple_a}class-set", data={"roster": "Lee, Ann\r\nBo", "format": "html"})
    files = ZipFile(BytesIO(made.data))
    assert {"worksheets/Bo.html", "keys/Lee, Ann.html", "answers.csv"} <= set(files.namelist())

    def marks(the_class, **more):
        answers = upload(b"student,t_crit\nBo,2.776\n", "answers.csv")
        return client.post(
            f"{triple_a}marks", data={"class": upload(the_class, "c.zip"), "answers": answers, **more}
        )

    download = ZipFile(BytesIO(marks(files.read("for-marking.zip"), download="yes").data))
    assert "\nBo,1," in download.read("marks.csv").decode()
    assert "It scored 1." in marks(made.data).text


def test_a_class_past_the_limit_is_refused_beside_the_list(client, triple_a):
    page = client.post(f"{triple_a}class-set", data={"roster": "2001"}).text
    assert re.search(r'id="roster-fault"[^>]*>[^<]*2,000', page)

"""The real command, in a real browser."""

import re
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium on PATH")
playwright = pytest.importorskip("playwright.sync_api")
Axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe

# Triple A as a student works it on paper. Words pick a choice, and several numbers fill a column.
PAPER = [
    *("24", "4", "42", "7", "1 0 4 0 4 1", "1 0 4 0 5 2.5", "10", "12.5"),
    *("1.25", "prediction of sales changes", "2", "9.5"),
    *("1 1 4 4 6.25 6.25", "5.75 7 9.5 7 4.5 8.25", ".0625 1 .25 4 0 1.5625", "1.5625 0 6.25 0 6.25 1.5625"),
    *("22.5", "6.875", "22.5", "15.625", ".6944", "explains", "4", "1.72", "1.311"),
    *(".8333", "go with higher", "3.015", ".039", "1", "15.625"),
    *("H0: β1 = 0 against H1: β1 ≠ 0", "9.08", "7.71", ".039", "Reject H0", "helps to predict", ".4146"),
    *("H0: β1 = 0 against H1: β1 ≠ 0", "3.015", "2.776", ".039", "Reject H0", "There is evidence"),
    *(".025", "2.776", ".099", "2.401", "2.74", "6.76", "12.24", "holds the mean"),
    *("4.555", "4.945", "14.055", "one new value"),
]


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "solver", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-software-rasterizer"]
        )


@pytest.fixture
def page(browser, address):
    """At the start page, on a phone. Nothing may break the content policy or a script."""
    context = browser.new_context(viewport={"width": 375, "height": 800})
    page, complaints = context.new_page(), []
    page.on("console", lambda message: complaints.append(message.text) if message.type == "error" else None)
    page.on("pageerror", complaints.append)
    page.goto(address)
    yield page
    context.close()
    assert complaints == []


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).press("Enter")


def answer(page, written):
    """By keyboard alone, from wherever the page puts the focus."""
    page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
    if written[0].isalpha():
        options = [" ".join(text.split()) for text in page.locator(".options label").all_text_contents()]
        place = next(place for place, option in enumerate(options) if written in option)
        for key in ("Space", *["ArrowDown"] * place):
            page.keyboard.press(key)
    else:
        for place, cell in enumerate(written.split()):
            page.keyboard.press("Tab" if place else "ControlOrMeta+A")
            page.keyboard.insert_text(cell)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def assert_usable(page):
    violations = Axe().run(page).response["violations"]
    assert [found["id"] for found in violations if found["impact"] != "minor"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_student_finishes_triple_a_with_a_slip_a_hint_and_a_rounded_value(page):
    press(page, "Triple A", "link")
    press(page, "Start the tutor")
    for written in PAPER:
        if written == "1.25":
            answer(page, "0.8")
            assert "upside down" in page.inner_text(".is-wrong")
            assert_usable(page)
        if written == "2":
            press(page, "Hint")
            assert "point of means" in page.inner_text(".hint")
        answer(page, written)
        assert "Right." in page.inner_text("#verdict"), written
        if written == "9.08":
            assert "your MSE = 1.72" in " ".join(page.inner_text("#verdict").split())
        if written in ("7", "1.25"):  # a column comes next, and then a choice
            assert_usable(page)
    ending = page.inner_text("main")
    assert f"{len(PAPER) - 2} of the {len(PAPER)} steps" in ending
    assert "upside down" in ending
    assert_usable(page)
    press(page, "Another like this", "link")
    answer(page, "24.001")
    assert "Step 1" in page.title()


def test_reload_back_and_a_second_tab_lose_nothing(page):
    press(page, "Triple A", "link")
    press(page, "Start the tutor")
    answer(page, "24")
    answer(page, "4")
    page.reload()
    assert "Step 3" in page.title()
    other = page.context.new_page()
    other.goto(page.url)
    answer(other, "42")
    page.go_back()
    assert ("Step 2" in page.title(), "Step 4" in other.title()) == (True, True)
    press(other, "Check my work", "link")
    assert_usable(other)
    with other.expect_navigation():
        other.get_by_role("link", name="Tutor", exact=True).click()
    assert "Step 4" in other.title()


def test_a_teacher_pastes_data_and_downloads_a_pdf(page):
    assert_usable(page)
    page.get_by_label("Paste a table").fill("Hours\tScore\n1\t52\n2\t55\n4\t70\n5\t71")
    press(page, "Read the table")
    page.get_by_label("Predict (y)").select_option("Score")
    page.get_by_label("The line").check()
    assert_usable(page)
    press(page, "Solution and worksheets")
    assert_usable(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the solution").click()
    assert download.value.suggested_filename == "predicting-score-from-hours-solution.pdf"
    assert "5.3" in "".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    press(page, "View the solution")
    assert_usable(page)


def test_the_button_to_mark_answers_covers_nothing(page):
    press(page, "Triple A", "link")
    press(page, "Check my work", "link")
    page.get_by_label("Other answers").fill("b1 = 0.8")
    press(page, "Mark my answers")
    last_field = page.get_by_label("Other answers").bounding_box()
    button = page.get_by_role("button", name="Mark my answers").bounding_box()
    assert button["y"] >= last_field["y"] + last_field["height"]


def test_dragging_the_line_changes_its_squared_errors(page):
    press(page, "Triple A", "link")
    press(page, "See least squares", "link")
    total = page.locator(".sum b").first
    assert total.inner_text() == "22.5"
    handle = page.locator(".handle").last.bounding_box()
    page.mouse.move(handle["x"], handle["y"])
    page.mouse.down()
    page.mouse.move(handle["x"], handle["y"] - 40)
    page.mouse.up()
    page.get_by_label("Compare with the best line").check()
    playwright.expect(page.locator("#score")).to_contain_text("6.875")
    dragged = total.inner_text()
    assert 6.875 < float(dragged) < 22.5
    assert_usable(page)
    page.wait_for_url(re.compile("compare"))
    page.reload()
    assert total.inner_text() == dragged

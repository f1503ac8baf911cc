import re
import shutil

import pytest
import tinyhtml5
from render.sample_sheets import (
    AWKWARD,
    PRINTOUT,
    SLOPE,
    WIDE_FRACTION,
    big_table,
    everything,
    number,
    sheet_of,
)

from solver.engine.nodes import Radical, row
from solver.engine.notation import notation
from solver.render.html import fragment, page
from solver.render.html_text import inline
from solver.render.styles import stylesheet
from solver.sheets.model import Equation, Item, Math, Section, Side


def parsed(html):
    return tinyhtml5.parse(str(html), namespace_html_elements=False)


def test_a_users_words_stay_words():
    plain, awkward = (parsed(page(everything(words))) for words in ("Cost", AWKWARD))
    assert awkward.find(".//h1").text == AWKWARD
    for tag in ("b", "style"):
        assert len(awkward.findall(f".//{tag}")) == len(plain.findall(f".//{tag}"))


def test_a_page_needs_no_other_file():
    html = page(everything())
    assert set(re.findall(r"url\((\w+):", html)) == {"data"}
    assert not re.search(r'src="|href="[^#]', html)


def test_a_fragment_brings_no_styles_of_its_own():
    assert not re.search("[< ]style", fragment(everything().blocks))


def test_the_stylesheet_stays_inside_the_sheet():
    rules = re.findall(r"(?:^|(?<=[{}]))([^{}]+)\{", re.sub(r"/\*.*?\*/", "", stylesheet()))
    selectors = [
        selector.strip() for rule in rules if "@" not in rule for selector in re.split(r",(?![^(]*\))", rule)
    ]
    assert [selector for selector in selectors if not selector.startswith(".sheet")] == []


def test_flat_math_is_ordinary_type():
    assert inline((Math(notation("b_1")),)) == "<i>b</i><sub>1</sub>"


def test_a_fraction_has_a_name_to_be_read_aloud():
    assert "<title>68.745/1,689</title>" in fragment([SLOPE])


def test_keys_link_to_the_steps_of_their_own_problem():
    problem = Section("", ("A problem",), (Item(1, ("Step",), ()), PRINTOUT))
    tree = parsed(fragment([problem, problem]))
    ids = [element.get("id") for element in tree.iter() if element.get("id")]
    assert len(set(ids)) == 2
    assert [link.get("href") for link in tree.iter("a")] == [f"#{name}" for name in ids]


def test_nothing_is_wider_than_a_phone():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    product = Equation((Side("", row(number("12345678.12345678"), Radical(number("1" * 30)))),))
    sheet = sheet_of(product, *everything(AWKWARD).blocks, WIDE_FRACTION, big_table(12, 2), title="W" * 60)
    with playwright.sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=chromium).new_page(
            viewport={"width": 375, "height": 700}
        )
        tab.set_content(page(sheet))
        assert tab.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") == 375

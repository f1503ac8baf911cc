"""What a solution says: readings in the problem's words, each book's tests, and the user's own text."""

import re
from fractions import Fraction
from html import unescape

import pytest
from proofreading import faults, words_in

import solver
from solver.problem.options import TOPICS
from solver.problem.units import read_unit
from solver.sheets.amounts import amount, percent


def text_of(source, **options):
    return words_in(solver.solve(source, **options), "text")


@pytest.mark.parametrize(
    ("value", "unit", "words"),
    [
        ("0.0407", "$1,000", "$40.70"),
        ("9.5", "$100,000s", "$950,000"),
        ("40.856", "$ millions", "$40.86 million"),
        ("-2.5", "€", "−€2.50"),
        ("3.5", "%", "3.5%"),
        ("1", "passengers", "1 passenger"),
        ("0.000047", "kg", "0.000047 kg"),
        ("1.5", "thousands of units", "1,500 units"),
    ],
)
def test_an_amount_has_its_scale_multiplied_out(value, unit, words):
    assert amount(Fraction(value), read_unit(unit)) == words


@pytest.mark.parametrize(("share", "words"), [("0.899", "89.9%"), ("0.99996", "99.996%"), ("1", "100%")])
def test_a_share_is_100_percent_only_if_it_is_all(share, words):
    assert percent(Fraction(share)) == words


@pytest.mark.parametrize(
    ("source", "options", "phrases"),
    [
        ("airline", {}, ["Each additional passenger adds about $40.70", "not cause", "not proof"]),
        ("airline", {"at": 200}, ["extrapolation"]),
        ("airline", {"tail": "left", "null_slope": ".05"}, ["β₁ = 0.05", "β₁ < 0.05"]),
        ("airline", {"no_intercept": True}, ["uncentred"]),
        ("airline", {"book": "a-level"}, ["Sxy/Sxx", "a + bx"]),
        ("airline", {"ask": "printout"}, ["layout", "SUMMARY OUTPUT", "Multiple R", "R-sq(pred)", "MAPE"]),
        ("huntsville", {"rounding": "hand"}, ["time coded as", "Each year adds about $2.669 million"]),
        ("triple-a", {"alpha": ".01"}, ["do not reject", "does not show"]),
        ("jenny-wilson", {}, ["holding the others fixed", "takes about $2,899 off"]),
        ("jenny-wilson-dummies", {}, ["Mint is about $47,369 higher than for the baseline, Good"]),
    ],
)
def test_answers_are_read_in_the_problems_words(source, options, phrases):
    text = text_of(source, **options)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(("book", "steps", "alternative"), [("black", 8, "Ha"), ("render", 4, "H₁")])
def test_a_test_has_the_books_own_steps(book, steps, alternative):
    text = text_of("airline", book=book, ask="decision_f")
    assert re.findall(r"Step (\d):", text) == [*map(str, range(1, steps + 1))]
    assert "H₀: β₁ = 0" in text and f"{alternative}: β₁ ≠ 0" in text


def test_a_decision_that_rounding_changes_is_pointed_out():
    assert "changed the decision" in text_of("triple-a", rounding="hand", places="b1=0")


def test_nothing_is_concluded_from_what_has_no_value():
    ruined = text_of("huntsville", rounding="hand", places=["b1=1", "b0=0"], route="sse=shortcut")
    assert "cannot be worked out" in ruined and "evidence" not in ruined
    assert "No standardized residual" not in text_of({"x": [1, 2, 3], "y": [2, 4, 6]}, ask="diagnostics")


def test_a_long_table_is_cut_on_the_sheet_and_whole_in_the_json():
    xs = range(7001, 7101)
    solution = solver.solve({"x": xs, "y": [x * x % 17 for x in xs]}, ask="b1")
    assert ["7,001" in str(solution), "7,050" in str(solution), "7,100" in str(solution)] == [
        True,
        False,
        True,
    ]
    assert solution.tables["sums"].columns["x"] == [*xs]


@pytest.mark.parametrize("words", ["<b>x", "{{ 7*7 }}", "{% raw %}", "$x_1$ *y*", "a&amp;b\"'", "\\input{x}"])
def test_the_users_own_words_stay_text(words):
    data = {words: [1, 2, 4, 7, 8], "Kind": ["p", words, "p", words, "p"], "y": [2, 3, 7, 8, 8]}
    solution = solver.solve(data, x=[1, 2], unit={"y": words}, at={1: 3, 2: words}, ask=TOPICS)
    page = re.sub(r"(?s)<style.*?</style>", "", solution.render("html").decode())
    assert f"x₁ is {words}" in words_in(solution, "text")
    assert f"Kind: {words}" in unescape(page) and "<b>x" not in page
    assert rb"\input{x}" not in solution.render("tex")
    assert faults(solution) == []


def said(*arguments, **options):
    return " ".join(str(solver.solve(*arguments, **options)).replace("\n    |", "").split())


def test_the_boxed_line_gives_the_books_forecast_even_with_calendar_years():
    intercept, slope = re.search(r"ŷ = −([\d,.]+) \+ ([\d.]+)x", said("huntsville")).groups()
    assert float(slope) * 2022 - float(intercept.replace(",", "")) == pytest.approx(40.856, abs=0.001)


def test_a_column_writes_its_mean_one_way():
    text = said("airline", book="render")
    assert len(set(re.findall(r"\(\d\.\d+ − (4\.724\d*|5,669/1,200)\)²", text))) == 1


def test_an_exact_share_is_not_called_about():
    assert "About 68%" not in said("anova-with-holes") and "68% of the variation" in said("anova-with-holes")
    assert "About 69.4% of the variation" in said("triple-a")


def test_sums_of_squares_that_rounding_has_parted_say_so():
    assert "misses SST" in said("economics", book="render", rounding="hand")
    assert "misses SST" not in said("economics", book="render")


def test_a_later_part_adds_only_its_own_column_of_sums():
    assert said("homework-line", book="black").count("Σxy = 180.5") == 1


def test_the_t_statistic_is_worked_once():
    assert said("airline", ask="t").count("9.4389") == 1

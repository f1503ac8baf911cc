"""Units in headings, numbers as people type them, and the conversions between them."""

from fractions import Fraction

import pytest

from solver.errors import InputError
from solver.problem.typed import read_typed
from solver.problem.units import Unit, converted, implied_unit, read_unit, singular


@pytest.mark.parametrize(
    ("text", "currency", "scale", "rest"),
    [
        ("$1,000", "$", 1000, ""),
        ("$100,000s", "$", 100_000, ""),
        ("$ millions", "$", 10**6, ""),
        ("in thousands of dollars", "$", 1000, ""),
        ("£'000", "£", 1000, ""),
        ("US$ bn", "US$", 10**9, ""),
        ("thousands of units", "", 1000, "units"),
        ("x1000", "", 1000, ""),
        ("100 km", "", 100, "km"),
        ("percent", "", 1, "%"),
        ("$/hour", "$", 1, "/hour"),
    ],
)
def test_currency_and_scale_are_read(text, currency, scale, rest):
    assert read_unit(text)[1:] == (currency, scale, rest)


@pytest.mark.parametrize(
    "text",
    ["m", "in", "°C", "cases per 100,000", "mg/100 mL", "10^3"],
)
def test_anything_else_is_a_label_and_no_scale(text):
    assert read_unit(text) == (text, "", 1, text)


@pytest.mark.parametrize("text", ["0-100", "1 to 10", "out of 100", "2010 = 100", "10-point scale"])
def test_a_range_is_no_unit(text):
    assert read_unit(text) == Unit()


@pytest.mark.parametrize(("name", "label"), [("Number of seats", "seats"), ("Hour", "hours"), ("Cost", "")])
def test_a_name_that_counts_implies_its_unit(name, label):
    assert implied_unit(name).label == label


@pytest.mark.parametrize(
    "pair",
    [
        "days/day",
        "cities/city",
        "inches/inch",
        "square feet/square foot",
        "men/man",
        "species/species",
        "ms/ms",
    ],
)
def test_the_singular(pair):
    plural, one = pair.split("/")
    assert singular(plural) == one


@pytest.mark.parametrize(
    ("text", "value", "places"),
    [
        (".0407", "0.0407", 4),
        ("−5,355.26", "-5355.26", 2),
        ("0,125", "0.125", 3),
        ("4583/112600", "4583/112600", None),
        ("9.5e4", "95000", -3),
        ("1." + "1" * 35 + "e2", "111." + "1" * 33, 33),
    ],
)
def test_a_typed_number_keeps_its_digits(text, value, places):
    typed = read_typed(text)
    assert (typed.value, typed.places) == (Fraction(value), places)


@pytest.mark.parametrize("text", ["", "nan", "inf", "1/0", "1 1/2", "2**3", "1e101", "1" * 41])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(InputError):
        read_typed(text)


@pytest.mark.parametrize(
    ("typed", "unit", "value"),
    [
        ("6", "$100,000,000s", "6"),
        ("$600 million", "$100,000,000s", "6"),
        ("$600m", "$ billions", "0.6"),
        ("500 dollars", "$1,000", "0.5"),
        ("1 passenger", "passengers", "1"),
        ("3.5%", "%", "3.5"),
        ("68 °F", "°C", "20"),
        ("1 mile", "km", "1.609344"),
        ("90 minutes", "hours", "1.5"),
        ("2 feet", "in", "24"),
    ],
)
def test_conversions_are_exact(typed, unit, value):
    assert converted(read_typed(typed), read_unit(unit)).value == Fraction(value)


@pytest.mark.parametrize(
    ("typed", "unit"),
    [("€5", "$"), ("5 kg", "km"), ("5 km", ""), ("5 ms", "m"), ("5 s", "ms"), ("1 month", "days")],
)
def test_what_cannot_be_converted_is_refused(typed, unit):
    with pytest.raises(InputError, match="cannot be converted"):
        converted(read_typed(typed), read_unit(unit))

"""Rounding, and how many places a value gets."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from random import Random

import pytest

from solver.engine.quantity import Quantity, Trait
from solver.engine.rounding import Precision, Printed, rounded
from solver.engine.rules import Formula


def test_halves_go_away_from_zero_as_the_decimal_module_sends_them():
    random = Random(1)
    for _ in range(300):
        value, places = Decimal(5 * random.randint(-9999, 9999)).scaleb(-3), random.randint(-1, 3)
        assert rounded(Fraction(value), places) == value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


@pytest.mark.parametrize(
    ("value", "precision", "shown"),
    [
        ("4583/112600", Precision(), "0.04070"),
        ("5/4", Precision(), "1.25"),
        ("1000", Precision(), "1000"),
        ("-2/3", Precision(), "-0.6667"),
        ("0.0000470001", Precision(), "0.00004700"),
        ("0.99999", Precision(), "1.0000"),
        ("4583/112600", Precision(2), "0.041"),
        ("100/3", Precision(0), "33"),
        ("4583/112600", Precision(6, {"b1": 2}), "0.04"),
        ("-0.001", Precision(named={"b1": 2}), "0.00"),
        ("1.5625", Precision(named={"b1": 3}), "1.563"),
    ],
)
def test_the_digits_shown(value, precision, shown):
    slope = Quantity("b1", "b", Formula("a"))
    printed = Printed.of(Fraction(value), precision.places(slope, Fraction(value)))
    assert (str(printed), printed.exact) == (shown, Fraction(shown) == Fraction(value))


def test_sums_of_the_data_are_never_rounded():
    total = Quantity("sum_xy", None, Formula("a"), Trait.UNROUNDED)
    assert Precision(1).carry(total, Fraction("1.234567")) == Fraction("1.234567")

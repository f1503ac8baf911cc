"""One formula, and its many readings."""

from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from calculator import calculate, rounds_to

from solver.engine.display import display, number
from solver.engine.expression import parse, source
from solver.engine.linear import as_calculation, as_text
from solver.engine.notation import notation
from solver.engine.numbers import Undefined
from solver.engine.quantity import NOT_NEGATIVE, Quantity, with_needs
from solver.engine.rearrange import solved_for
from solver.engine.rounding import Precision, Printed
from solver.engine.rules import Formula
from solver.engine.solution import Solution


@pytest.mark.parametrize(
    ("formula", "in_symbols", "with_numbers"),
    [
        ("a - b*c/a", "a − bc/a", "3 − (−2)(5)/3"),
        ("a - a", "a − a", "3 − 3"),
        ("c - (a - b)", "c − (a − b)", "5 − (3 − (−2))"),
        ("b^2", "b²", "(−2)²"),
        ("a/(b*c)", "a/(bc)", "3/((−2)(5))"),
        ("a*sqrt(c + a)", "a√(c + a)", "3√(5 + 3)"),
    ],
)
def test_a_formula_is_printed_in_the_shape_that_it_was_written(formula, in_symbols, with_numbers):
    expr, values = parse(formula.replace("^", "**")), {"a": 3, "b": -2, "c": 5}
    assert source(expr) == formula
    assert as_text(display(expr, notation)) == in_symbols
    assert as_text(display(expr, lambda id: number(Printed(Decimal(values[id]))))) == with_numbers


def test_names_side_by_side_are_parted_by_a_dot():
    assert as_text(display(parse("MSE*df"), lambda id: notation(f'"{id}"'))) == "MSE · df"


def random_formula(random, depth):
    if not depth:
        return random.choice("abc")
    shape = random.choice(["({} + {})", "({} - {})", "({}*{})", "({}/{})", "({})**2", "(-{})"])
    return shape.format(*(random_formula(random, random.randrange(depth)) for _ in "12"))


@pytest.mark.parametrize("seed", range(4))
def test_the_value_and_the_printed_line_agree_with_python(seed):
    random = Random(seed)
    values = {"a": Fraction(-17, 10), "b": Fraction(31, 7), "c": Fraction(-5, 13)}
    for formula in (random_formula(random, 4) for _ in range(100)):
        try:
            expected = eval(formula, {}, values)
        except ZeroDivisionError:
            continue
        rule = Formula(formula)
        line = as_calculation(display(rule.expr, lambda id: number(values[id])))
        assert rule.compute(values.get) == expected == calculate(line), formula


@pytest.mark.parametrize(
    "formula", ["a - w", "w - a", "a*w*b", "a/w", "1 - w/a", "sqrt(w/(a - 2))", "b*w**2"]
)
def test_a_formula_turned_round_gives_its_operand_back(formula):
    values = {"a": Fraction(7), "b": Fraction(-3), "w": Fraction(5, 2)}
    values["result"] = Formula(formula).compute(values.get)
    assert Formula(solved_for("w", parse(formula), "result", never_negative=True)).compute(values.get) == 2.5


@pytest.mark.parametrize("formula", ["w**2", "w + a*w", "abs(w)"])
def test_a_formula_is_not_turned_round_on_a_guess(formula):
    assert solved_for("w", parse(formula), "result", never_negative=False) is None


def solution(a=1, places=None, by_hand=False, **formulas):
    quantities = {"a": Quantity("a", "a")}
    quantities |= {id: Quantity(id, id, Formula(how), bounds=NOT_NEGATIVE) for id, how in formulas.items()}
    return Solution(quantities, {"a": Fraction(a)}, Precision(named=places or {}), by_hand)


def test_by_hand_the_rounded_value_is_carried():
    thirds = {"b": "a/3", "c": "300*b", "places": {"b": 2}}
    exact, by_hand = solution(**thirds), solution(**thirds, by_hand=True)
    assert (str(exact.shown("c")), str(by_hand.shown("c")), by_hand.exact["c"]) == ("100", "99", 100)
    assert by_hand.differs("c") and not by_hand.differs("b")


@pytest.mark.parametrize(
    ("formula", "damage"),
    [("b + 9", None), ("b - 31/100", "impossible"), ("b - 1/5", "far off"), ("a/(10*b - 3)", "no value")],
)
def test_what_rounding_ruins_is_told(formula, damage):
    assert solution(b="a/3", c=formula, places={"b": 1}, by_hand=True).damaged(["c"]).get("c") == damage


def test_an_operand_gets_the_digits_that_its_line_needs():
    operand = solution(b="a/3", c="2014*b").step("c").operands["b"]
    assert rounds_to(2014 * Fraction(operand.decimal), "671.3333") and operand.places <= 8


def test_on_an_exact_tie_the_operand_is_a_fraction():
    step = solution(b="a/3", c="3*b/8", places={"c": 2}).step("c")
    assert (step.operands["b"], str(step.result)) == (Fraction(1, 3), "0.13")


@pytest.mark.parametrize(("formula", "reason"), [("a/(a - 1)", "divides by 0"), ("sqrt(-a)", "negative")])
def test_what_has_no_value_passes_its_reason_on(formula, reason):
    found = solution(b=formula, c="b + 1").shown("c")
    assert isinstance(found, Undefined) and reason in found.reason


def test_a_value_or_a_formula_can_be_overridden():
    chain = solution(b="a + 1", c="10*b", d="a")
    assert chain.overriding(values={"b": Fraction(7)}).exact["c"] == 70
    assert chain.overriding(rules={"b": Formula("a - 1")}).exact["c"] == 0
    assert (chain.exact["c"], with_needs(chain.quantities, ["c"])) == (20, ["a", "b", "c"])

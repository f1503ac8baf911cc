"""A pocket calculator that shares no code with the solver, for keying in what a sheet prints."""

import ast
import operator
import re
from decimal import Decimal
from fractions import Fraction
from math import isqrt

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_NUMBER = r"\d+(?:\.\d+)?"
_ROOT_SCALE = 10**150


def is_arithmetic(text: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_NUMBER}|sqrt\(|[-+*/^() ])++", text))


def calculate(text: str) -> Fraction:
    """Exact, but for an irrational root, which gets 150 places."""
    assert is_arithmetic(text), text
    quoted = re.sub(_NUMBER, lambda number: repr(number[0]), text).replace("^", "**")
    return _value(ast.parse(quoted.strip(), mode="eval").body)


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(digits):
            return Fraction(Decimal(digits))
        case ast.UnaryOp(ast.USub(), part):
            return -_value(part)
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name("sqrt"), [part]):
            top, bottom = _value(part).as_integer_ratio()
            return Fraction(isqrt(top * bottom * _ROOT_SCALE**2), bottom * _ROOT_SCALE)
    raise AssertionError(f"a calculator has no key for {ast.unparse(node)}")


def places_of(printed: str) -> int:
    return -Decimal(printed).as_tuple().exponent


def rounds_to(value: Fraction | Decimal | str, printed: str) -> bool:
    """Whether the value, with halves going away from zero, gives the printed digits."""
    scale = Fraction(10) ** places_of(printed)
    shifted = Fraction(value) * scale
    # Two roots whose product is an exact half fall short of it in their last places.
    size = int(abs(shifted) + Fraction(1, 2) + Fraction(1, 10**100))
    return (size if shifted >= 0 else -size) == Fraction(Decimal(printed)) * scale


def is_equal(one: Fraction, other: Fraction) -> bool:
    return abs(one - other) < Fraction(1, 10**100)

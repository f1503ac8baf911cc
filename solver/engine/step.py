"""A step as it is printed, with operands long enough that the line adds up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from .evaluation import apply
from .numbers import Real, Undefined, closed_form
from .rounding import Printed, rounded
from .rules import Rule

PrintedOperand = Printed | Real  # a bare value is printed in closed form, as a fraction
Result = Printed | str | Undefined
_EXTRA_DIGITS = 8
_MOST_EXTRA_DIGITS = 56
_READABLE_FRACTION = 16  # characters


@dataclass(frozen=True)
class Step:
    id: str
    rule: Rule | None
    result: Result
    operands: Mapping[str, PrintedOperand] = field(default_factory=dict)
    operands_exact: bool = True  # whether the formula equals its numbers, or only nearly
    fraction: Fraction | None = None  # the result, where it is a short fraction that had to be rounded

    @property
    def result_exact(self) -> bool:
        return self.operands_exact and (not isinstance(self.result, Printed) or self.result.exact)


def value_of(operand: PrintedOperand) -> Real:
    return operand.value if isinstance(operand, Printed) else operand


def operands_that_add_up(
    rule: Rule, values: Mapping[str, Real], usual: Mapping[str, Printed], result: Real, places: int
) -> dict[str, PrintedOperand]:
    """The operands with the fewest further digits that give the printed result on a calculator."""
    if not (inexact := [id for id, printed in usual.items() if printed.value != values[id]]):
        return dict(usual)
    target = rounded(result, places)

    @cache
    def longer(id: str, digits: int) -> tuple[Printed, Real]:
        printed = Printed.of(values[id], usual[id].places + digits)
        return printed, printed.value

    def lengthened(extra: Mapping[str, int]) -> dict[str, PrintedOperand]:
        return {**usual, **{id: longer(id, digits)[0] for id, digits in extra.items()}}

    def adds_up(extra: Mapping[str, int]) -> bool:
        keyed = apply(
            rule, {**values, **{id: longer(id, digits)[1] for id, digits in extra.items()}}.__getitem__
        )
        return isinstance(keyed, Real) and rounded(keyed, places) == target

    forms = [closed_form(values[id]) for id in inexact]
    readable = all(form and len(form) <= _READABLE_FRACTION for form in forms)
    for digits in range(1 + (_EXTRA_DIGITS if readable else _MOST_EXTRA_DIGITS)):
        extra = dict.fromkeys(inexact, digits)
        if adds_up(extra):
            for id in inexact if 1 < len(inexact) <= 6 else ():
                extra[id] = next((fewer for fewer in range(digits) if adds_up({**extra, id: fewer})), digits)
            return lengthened(extra)
    # An exact tie: rounded operands fall on the wrong side of it, however long they are.
    in_closed_form = {id: values[id] for id, form in zip(inexact, forms, strict=True) if form}
    return lengthened(extra) | in_closed_form

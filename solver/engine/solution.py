"""A set of quantities solved: the exact values, the hand values, and the steps as they are printed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from .column import Column
from .evaluation import DIVISION_BY_ZERO, Evaluation, cell_of
from .numbers import Real, Undefined, magnitude
from .quantity import Quantities, Quantity, Trait, original
from .rounding import Precision, Printed, exact_places, printed_column
from .rules import ColumnFormula, Formula, Lookup, Rule, Value
from .step import PrintedOperand, Result, Step, operands_that_add_up, value_of

Damage = Literal["no value", "impossible", "far off", "other decision"]
_FAR_OFF = Fraction(1, 10)
_SHORT_DENOMINATOR = 1000


@dataclass(frozen=True, eq=False)
class Solution:
    quantities: Quantities
    inputs: Mapping[str, Value]
    precision: Precision = field(default_factory=Precision)
    by_hand: bool = False
    exact_from: Evaluation | None = None  # to share what has been worked out already

    @cached_property
    def exact(self) -> Evaluation:
        return self.exact_from or Evaluation(self.quantities, self.inputs)

    @cached_property
    def working(self) -> Evaluation:
        """The values that the sheet works with: the exact ones, or by hand the rounded ones."""
        return Evaluation(self.quantities, self.inputs, carry=self._carry) if self.by_hand else self.exact

    @cached_property
    def unrounded(self) -> Solution:
        """The exact solution, for the tables that are exact however the steps are rounded."""
        if not self.by_hand:
            return self
        precision = replace(self.precision, never_coarse=True)
        return replace(self, by_hand=False, exact_from=self.exact, precision=precision)

    def overriding(self, values: Mapping[str, Value] = {}, rules: Mapping[str, Rule] = {}) -> Solution:
        """The solution that follows from other values or other formulas for some quantities."""
        changed: dict[str, Rule | None] = {**rules, **dict.fromkeys(values)}
        quantities = {
            id: quantity._replace(rule=changed[id]) if id in changed else quantity
            for id, quantity in self.quantities.items()
        }
        return replace(self, quantities=quantities, inputs={**self.inputs, **values}, exact_from=None)

    def _carry(self, quantity: Quantity, value: Value) -> Value:
        return self.precision.carry(quantity, self._unless_undefined(quantity.id, value))

    def _unless_undefined(self, id: str, value: Value) -> Value:
        """Rounding neither gives a value to what has none, nor takes the data's reason for having none."""
        if isinstance(exact := self.exact[id], Undefined):
            return exact
        if isinstance(value, Undefined) and value.reason == self.quantities[id].undefined:
            return DIVISION_BY_ZERO
        return value

    def _result(self, id: str) -> Any:
        return self._unless_undefined(id, self.working.result(id))

    def places(self, id: str) -> int:
        id = original(self.quantities, id)
        return self._places.get(id) or self._places.setdefault(
            id, self.precision.places(self.quantities[id], self._result(id))
        )

    @cached_property
    def _places(self) -> dict[str, int]:
        return {}

    def shown(self, id: str, row: int | None = None) -> Result:
        """A quantity, or its cell at a position, as the sheet prints it."""
        id = original(self.quantities, id)
        value = self._result(id)
        if isinstance(value, Column):
            assert row is not None
            if value.typed:
                return Printed(value.typed[row] or value.typed[row].copy_abs())
            value = value[row]
        return Printed.of(value, self.places(id)) if isinstance(value, Real) else value

    def cells(self, id: str, rows: Sequence[int]) -> list[Printed | None]:
        """A column as a table prints it: data as it was typed, and worked cells to the same places."""
        column = self._result(id)
        if not isinstance(column, Column):
            return [None] * len(rows)
        if column.typed:
            return [Printed(column.typed[row] or column.typed[row].copy_abs()) for row in rows]
        chosen = Column([column.numerators[row] for row in rows], column.denominator, column.exact)
        printed = printed_column(chosen, self.places(id))
        return [None if row in column.holes else cell for row, cell in zip(rows, printed, strict=True)]

    def steps_alike(self, id: str, rows: Sequence[int]) -> list[Step] | None:
        """A column's steps, with each number that they share written one way. None if that cannot add up."""
        shared = [need for need in self.quantities[id].needs if not self.quantities[need].is_column]
        longest: dict[str, Printed] = {}
        while True:
            steps = [self.step(id, row, longest) for row in rows]
            used = [(need, step.operands[need]) for step in steps if step.operands for need in shared]
            printed = [(need, operand) for need, operand in used if isinstance(operand, Printed)]
            if len(printed) < len(used):
                return None
            longest = dict(sorted(printed, key=lambda pair: pair[1].places))
            if all(operand == longest[need] for need, operand in printed):
                return steps

    def step(self, id: str, row: int | None = None, at_least: Mapping[str, Printed] = {}) -> Step:
        rule, result = self.quantities[id].rule, self.shown(id, row)
        if rule is None or not isinstance(rule, Formula | Lookup | ColumnFormula):
            return Step(id, rule, result)
        usual = {need: shown for need in rule.needs if isinstance(shown := self.shown(need, row), Printed)}
        if len(usual) < len(rule.needs):
            return Step(id, rule, result)
        usual |= at_least
        values: dict[str, Any] = {need: self.working.cell(need, row) for need in rule.needs}
        operands: Mapping[str, PrintedOperand] = usual
        value = cell_of(self._result(id), row)
        if isinstance(value, Real) and not isinstance(rule, Lookup):
            operands = operands_that_add_up(rule, values, usual, value, self.places(id))
        exact = all(value_of(operand) == values[need] for need, operand in operands.items())
        return Step(id, rule, result, operands, exact, None if self.by_hand else _short_fraction(value))

    def differs(self, id: str, row: int | None = None) -> bool:
        """Whether carrying rounded values has changed the digits shown."""
        hand, exact = self.shown(id, row), self.exact.cell(id, row)
        if isinstance(hand, Printed) and isinstance(exact, Real):
            is_ruined = bool(damage(self.quantities[id], hand.value, exact))
            return is_ruined or hand.decimal != Printed.of(exact, self.places(id)).decimal
        return bool(hand != exact)

    def damaged(self, ids: Iterable[str]) -> dict[str, Damage]:
        """Those of these quantities that carrying rounded values has ruined."""
        found = {id: damage(self.quantities[id], self.working[id], self.exact[id]) for id in ids}
        return {id: how for id, how in found.items() if how}


def damage(quantity: Quantity, carried: Value, exact: Value) -> Damage | None:
    """How rounding has ruined a value, if it has."""
    if isinstance(exact, str | Real) and isinstance(carried, Undefined):
        return "no value"
    if isinstance(exact, str):
        return "other decision" if carried != exact else None
    if not isinstance(exact, Real) or not isinstance(carried, Real) or not exact:
        return None
    if not quantity.allows(carried):
        return "impossible"
    # A small p-value moves by a large share of itself when t hardly moves; what counts is the decision.
    if Trait.PROBABILITY not in quantity.traits and magnitude(carried / exact - 1) > _FAR_OFF:
        return "far off"
    return None


def _short_fraction(value: Value) -> Fraction | None:
    if isinstance(value, Fraction) and exact_places(value) is None:
        is_short = value.denominator < _SHORT_DENOMINATOR and abs(value.numerator) < 100 * _SHORT_DENOMINATOR
        return value if is_short else None
    return None

"""Working a set of quantities out: exactly, as by hand, or with a value or a formula overridden."""

from collections.abc import Callable, Mapping

from .column import Column
from .numbers import NegativeRootError, Real, Undefined
from .quantity import Quantities, Quantity
from .rules import Operands, Rule, Same, Value

Carry = Callable[[Quantity, Value], Value]
DIVISION_BY_ZERO = Undefined("its formula divides by 0")
NEGATIVE_ROOT = Undefined("its formula takes the square root of a negative number")


def apply(rule: Rule, get: Operands, reason: str = "") -> Value:
    """The rule's result. If an operand has no value neither has the result, for the same reason."""
    for need in rule.needs:
        if isinstance(operand := get(need), Undefined):
            return operand
    try:
        return rule.compute(get)
    except ZeroDivisionError:
        return Undefined(reason) if reason else DIVISION_BY_ZERO
    except NegativeRootError:
        return NEGATIVE_ROOT


def cell_of(value: Value, row: int | None) -> Value:
    return value[row] if isinstance(value, Column) and row is not None else value


class Evaluation:
    """Each quantity's value, worked out when it is first asked for.

    `values` holds the problem's data and any overridden values, `rules` any overridden formulas.
    `carry` turns each result into what later steps use: for a hand calculation, it rounds.
    """

    def __init__(
        self,
        quantities: Quantities,
        values: Mapping[str, Value],
        rules: Mapping[str, Rule] | None = None,
        carry: Carry | None = None,
    ) -> None:
        self.quantities = quantities
        self._rules = rules or {}
        self._carry = carry
        self._carried = dict(values)
        self._results: dict[str, Value] = {}

    def rule(self, id: str) -> Rule | None:
        return self._rules.get(id) or self.quantities[id].rule

    def result(self, id: str) -> Value:
        """What the quantity's rule gives from its carried operands, before any rounding of its own."""
        if id not in self._results:
            rule = self.rule(id)
            if rule is None:
                return self._carried[id]
            self._results[id] = self._apply(id, rule, [self[need] for need in rule.needs])
        return self._results[id]

    def _apply(self, id: str, rule: Rule, operands: list[Value]) -> Value:
        return apply(rule, self._carried.__getitem__, self.quantities[id].undefined)

    def number(self, id: str) -> Real:
        """For a quantity that is known to have a value."""
        value = self[id]
        assert isinstance(value, Real)
        return value

    def column(self, id: str) -> Column:
        """For a column that is known to have values."""
        value = self[id]
        assert isinstance(value, Column)
        return value

    def cell(self, id: str, row: int | None) -> Value:
        """A column's cell at a position, or the value of anything else."""
        return cell_of(self[id], row)

    def __getitem__(self, id: str) -> Value:
        value = self._carried.get(id)
        if value is None:
            value = self.result(id)
            if self._carry and not isinstance(self.rule(id), Same):
                value = self._carry(self.quantities[id], value)
            self._carried[id] = value
        return value

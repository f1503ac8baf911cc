"""Refusing summary figures that no data could give, while allowing for their rounding."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import islice, product

from solver.engine.distributions import MOST_FREEDOM
from solver.engine.evaluation import Evaluation, apply
from solver.engine.numbers import Real, Undefined, magnitude
from solver.engine.quantity import Quantities, Quantity, Trait, with_needs
from solver.engine.rounding import Printed, rounded, usual_places
from solver.engine.rules import Value
from solver.errors import InputError
from solver.problem.typed import Typed
from solver.topics.given import Way
from solver.wording import listed

TOO_ROUNDED = Undefined("the figures given are rounded too far to settle it")
_MOST_CORNERS = 1024
_NOTHING = Fraction(1, 10**25)  # the last digits of two routes through square roots
Gap = Callable[[Evaluation], Value]


class Consistency:
    def __init__(
        self, quantities: Quantities, inputs: Mapping[str, Value], typed: Mapping[str, Typed]
    ) -> None:
        self._quantities, self._inputs, self._typed = quantities, inputs, typed
        self._as_given = Evaluation(quantities, inputs)

    def settled(self, ways: list[Way]) -> dict[str, Value]:
        """Values to put in place of those that only the figures' rounding has made impossible."""
        settled: dict[str, Value] = {}
        for id in with_needs(self._quantities, self._quantities):
            quantity, value = self._quantities[id], self._as_given[id]
            if isinstance(value, Real) and Trait.WHOLE in quantity.traits and value > MOST_FREEDOM:
                raise InputError(f"These figures put {id} past the limit of {MOST_FREEDOM:,}.", "given")
            if not isinstance(value, Real) or _is_possible(quantity, value):
                continue
            nearest = _nearest_possible(quantity, value)
            if id in self._typed:
                raise InputError(f"No data could give {id} = {_text(value)}: {_rule_for(quantity)}.", "given")
            if not self._can_reach(id, nearest):
                raise self._refusal([id], f"{id} = {_text(value)}, but {_rule_for(quantity)}")
            settled[id] = nearest if Trait.WHOLE in quantity.traits else TOO_ROUNDED
            self._as_given = Evaluation(self._quantities, {**self._inputs, **settled})
        for way in ways:
            self._check_agreement(way)
        for id in ("ss_xx", "s_x"):
            if id in self._quantities and self._as_given[id] == 0:
                raise self._refusal([id], f"{id} = 0, so every x is the same and no line can be fitted")
        self._check_freedom()
        return settled

    def _check_freedom(self) -> None:
        """With as many coefficients as rows, the fit passes through every point."""
        if "df_err" not in self._quantities or self._as_given["df_err"] != 0:
            return
        for id, perfect in (("sse", Fraction(0)), ("r2", Fraction(1))):
            if id in self._quantities and not self._can_reach(id, perfect):
                found = f"df_err = 0 and {id} = {_text(self._as_given[id])}"
                raise self._refusal(["df_err", id], f"{found}, but so few rows are always fitted perfectly")

    def _can_reach(self, id: str, value: Real) -> bool:
        return self._can_vanish([id], lambda at: _less(at[id], value))

    def _check_agreement(self, way: Way) -> None:
        id, rule = way
        ids = [id, *rule.needs]
        if rule == getattr(self._quantities.get(id), "rule", None) or not all(
            n in self._quantities for n in ids
        ):
            return
        if not self._can_vanish(ids, lambda at: _less(apply(rule, at.__getitem__), at[id])):
            one, other = self._as_given[id], apply(rule, self._as_given.__getitem__)
            raise self._refusal(ids, f"{id} = {_text(one)} one way and {_text(other)} another")

    def _can_vanish(self, ids: list[str], gap: Gap) -> bool:
        """Whether the gap reaches 0 somewhere among the values that round to the figures given."""
        first = gap(self._as_given)
        if not isinstance(first, Real) or magnitude(first) < _NOTHING:
            return True
        gaps = (gap(corner) for corner in self._corners(ids))
        return any(not isinstance(other, Real) or not other or (other < 0) != (first < 0) for other in gaps)

    def _corners(self, ids: list[str]) -> Iterator[Evaluation]:
        ranges = {
            id: _rounding_to(typed.value, typed.places)
            for id in self._behind(ids)
            if (typed := self._typed[id]).places is not None
            and Trait.WHOLE not in self._quantities[id].traits
        }
        for ends in islice(product(*ranges.values()), _MOST_CORNERS):
            yield Evaluation(self._quantities, {**self._inputs, **dict(zip(ranges, ends, strict=True))})

    def _behind(self, ids: list[str]) -> list[str]:
        return [id for id in self._typed if id in with_needs(self._quantities, ids)]

    def _refusal(self, ids: list[str], result: str) -> InputError:
        figures = listed(f"{id} = {_text(self._typed[id].value)}" for id in self._behind(ids))
        return InputError(f"No data could give {figures}: that makes {result}. Check the figures.", "given")


def _rounding_to(value: Fraction, places: int) -> tuple[Fraction, Fraction]:
    """The least and greatest such values. A half goes away from zero, so 20.5 is never written 20."""
    half = Fraction(1, 2) / Fraction(10) ** places
    short = half * (1 - _NOTHING)
    return value - (half if value > 0 else short), value + (half if value < 0 else short)


def _less(value: Value, other: Value) -> Value:
    return value - other if isinstance(value, Real) and isinstance(other, Real) else TOO_ROUNDED


def _is_possible(quantity: Quantity, value: Real) -> bool:
    return _nearest_possible(quantity, value) == value


def _nearest_possible(quantity: Quantity, value: Real) -> Real:
    low, high = quantity.bounds
    if not quantity.allows(value):
        return Fraction(low if low is not None and value < low else high or 0)
    return Fraction(rounded(value, 0)) if Trait.WHOLE in quantity.traits else value


def _rule_for(quantity: Quantity) -> str:
    low, high = quantity.bounds
    if Trait.WHOLE in quantity.traits:
        return f"it is a whole number, at least {low}"
    if high is None:
        return "it is never negative"
    return f"it is at most {high}" if low is None else f"it lies between {low} and {high}"


def _text(value: Value) -> str:
    return str(Printed.of(value, usual_places(value))) if isinstance(value, Real) else str(value)

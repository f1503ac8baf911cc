"""Telling when two parts of a problem mean the same number by one name."""

from collections.abc import Hashable

from solver.topics.regression import Regression


class Signatures:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[tuple[Regression, str], int] = {}

    def __call__(self, regression: Regression, id: str) -> int:
        """The same for two parts if, and only if, they work the quantity from the same figures."""
        if (regression, id) not in self._known:
            rule = regression.quantities[id].rule
            needs = tuple(self(regression, need) for need in rule.needs) if rule else ()
            key = (regression.model, id, rule or regression.solution.inputs[id], needs)
            self._known[regression, id] = self._numbers.setdefault(key, len(self._numbers))
        return self._known[regression, id]

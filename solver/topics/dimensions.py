"""Each answer's unit: one more reading of its formula, in pint's algebra of units."""

from fractions import Fraction
from functools import reduce
from operator import mul
from typing import Any

from solver.engine.expression import Expr, parse, shape
from solver.engine.quantity import Quantities
from solver.engine.rules import Written
from solver.problem.model import Model
from solver.problem.units import Unit
from solver.wording import superscript

_KEEP_THEIR_UNIT = ("abs", "signed", "change")


class Dimensions:
    """Each column's unit is a dimension of its own, so that dollars and passengers never cancel."""

    def __init__(self, model: Model, quantities: Quantities) -> None:
        self._quantities = quantities
        self._units: dict[str, Unit] = {}
        self._nameless: dict[str, str] = {}
        self._found: dict[str, Any] = {}
        self._keys = {"y": self._key(model.response.unit, model.response.name)}
        for term in model.terms:
            if term.power == 1 and term.level is None:
                unit = model.step_unit if term.variable.is_time else term.variable.unit
                self._keys[term.id] = self._key(unit, term.variable.name)

    def _key(self, unit: Unit, name: str) -> str:
        if unit.label:
            self._units[unit.label] = unit
            return unit.label
        self._nameless[f"[{name}]"] = name
        return f"[{name}]"

    def unit(self, id: str) -> str:
        """In words; nothing for a pure number, or where a column that it depends on has no unit."""
        powers = dict(self._of(id)) if self._units else {}
        above = {key: power for key, power in powers.items() if power > 0}
        if not above or above.keys() & self._nameless.keys():
            return ""
        words = " × ".join(_raised(key, power) for key, power in above.items())
        return words + "".join(f" per {self._one(key, -power)}" for key, power in powers.items() if power < 0)

    def _one(self, key: str, power: Fraction) -> str:
        if key in self._nameless:
            return f"{_raised('unit', power)} of {self._nameless[key]}"
        return _raised("percentage point" if self._units[key].rest == "%" else self._units[key].one, power)

    def _of(self, id: str) -> Any:
        from pint.util import UnitsContainer  # most of a small job's time is imports

        if id not in self._found:
            quantity = self._quantities[id]
            if id in self._keys:
                self._found[id] = UnitsContainer({self._keys[id]: 1})
            elif quantity.unit:
                self._found[id] = self._read(parse(quantity.unit))
            else:
                rule = quantity.rule
                self._found[id] = self._read(rule.expr) if isinstance(rule, Written) else UnitsContainer()
        return self._found[id]

    def _read(self, expr: Expr) -> Any:
        kind, parts = shape(expr)
        if kind == "name":
            return self._of(parts[0])
        if kind in ("sum", "negative"):
            return self._read(parts[0])
        if kind == "product":
            return reduce(mul, map(self._read, parts))
        if kind == "quotient":
            return self._read(parts[0]) / self._read(parts[1])
        if kind in ("power", "root"):
            return self._read(parts[0]) ** (parts[1] if kind == "power" else 0.5)
        return self._read(parts[1]) if kind == "call" and parts[0] in _KEEP_THEIR_UNIT else self._of("one")


def _raised(label: str, power: Fraction) -> str:
    if power == 1:
        return label
    return (label if label.isalpha() else f"({label})") + superscript(int(power))

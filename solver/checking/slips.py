"""A mistake made on one problem: its ways, turned into rules for that problem's quantities."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from solver.checking import mistakes
from solver.checking.mistakes import Mistake
from solver.engine.quantity import Quantities, Quantity, Trait
from solver.engine.rules import ColumnFormula, Formula, Operands, Rule, Value
from solver.topics.catalogue import is_circular
from solver.topics.regression import Regression

RIGHT = "right_"
_NAME = re.compile(r"\b[a-z_][a-z_0-9]*\b(?!\()")


@dataclass(frozen=True)
class _Renamed(Rule):
    """A quantity's own rule, reading the right values of whatever the slip has replaced."""

    rule: Rule
    replaced: frozenset[str]

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return tuple(map(self._name, self.rule.needs))

    def _name(self, id: str) -> str:
        return RIGHT + id if id in self.replaced else id

    def compute(self, get: Operands) -> Value:
        return self.rule.compute(lambda id: get(self._name(id)))


@dataclass(frozen=True, eq=False)
class Slip:
    mistake: Mistake
    formulas: Mapping[str, str]
    regression: Regression

    @cached_property
    def quantities(self) -> dict[str, Quantity]:
        """Those that it replaces, and the right versions that its formulas name."""
        own = self.regression.quantities
        changed = {
            id: own[id]._replace(rule=(ColumnFormula if own[id].is_column else Formula)(how), routes={})
            for id, how in self.formulas.items()
        }
        wanted = [need for quantity in changed.values() for need in quantity.needs]
        while wanted:
            if (name := wanted.pop()).startswith(RIGHT) and name not in changed:
                right = own[name.removeprefix(RIGHT)]
                rule = _Renamed(right.rule, frozenset(self.formulas)) if right.rule else None
                changed[name] = right._replace(
                    id=name, rule=rule, traits=right.traits | Trait.UNROUNDED, routes={}
                )
                wanted += changed[name].needs
        return changed


def slips_for(regression: Regression) -> list[Slip]:
    """Every way of every mistake that this problem leaves room for."""
    return [
        Slip(mistake, formulas, regression)
        for mistake in mistakes.MISTAKES
        for way in mistake.ways
        for formulas in _spelled_out(way, regression)
    ]


def _spelled_out(way: Mapping[str, str], regression: Regression) -> Iterator[dict[str, str]]:
    """For all the slopes or points at once, since someone who slips on one slips on each."""
    model, quantities = regression.model, regression.quantities
    fillings = [{"j": 1, "p": ""}]
    if "{j}" in "".join(way):
        fillings = [{"j": j, "p": ""} for j in range(1, model.k + 1)]
    elif "{p}" in "".join(way):
        fillings = [{"j": 1, "p": point.named("")} for point in regression.points]
    first = model.terms[0].variable
    numbers = {"x_scale": str(first.unit.scale)}
    if first.is_calendar and first.numbers is not None and not model.coding:
        numbers["year_before"] = str(first.numbers.extremes[0] - 1)
    formulas = {
        id.format_map(filling): _NAME.sub(lambda name: numbers.get(name[0], name[0]), how.format_map(filling))
        for filling in fillings
        for id, how in way.items()
    }
    names = [
        *formulas,
        *(name.removeprefix(RIGHT) for how in formulas.values() for name in _NAME.findall(how)),
    ]
    is_stated = any(id in regression.given for id in formulas)
    is_renamed = "t_test" in formulas and not regression.settings.null_slope  # it is then t_b1
    if formulas and not is_stated and not is_renamed and all(name in quantities for name in names):
        yield formulas


def with_slips(quantities: Quantities, slips: tuple[Slip, ...]) -> Quantities | None:
    changed = dict(quantities)
    for slip in slips:
        changed |= slip.quantities
    return None if is_circular(changed, [id for slip in slips for id in slip.formulas]) else changed

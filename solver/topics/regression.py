"""One regression, solved: the model, the book's quantities for it, and what was asked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solver.engine.display import display
from solver.engine.nodes import SIGMA, Node, guarded, row
from solver.engine.quantity import Quantities, Trait, with_needs
from solver.engine.rules import Rule, Total, Written
from solver.engine.solution import Solution
from solver.problem.typed import Typed
from solver.topics.definitions import Context
from solver.topics.dimensions import Dimensions


@dataclass(frozen=True, eq=False)
class Regression(Context):
    defined: Quantities  # as the book defines them from data, whether or not there is any
    solution: Solution
    topics: tuple[str, ...]  # those asked for whole
    asked: tuple[str, ...]  # the quantities to find
    cells: tuple[tuple[str, int], ...] = ()  # single cells asked for: a column, and a row of the file
    given: Mapping[str, Typed] = field(default_factory=dict)

    @property
    def quantities(self) -> Quantities:
        return self.solution.quantities

    @cached_property
    def shown(self) -> tuple[str, ...]:
        """What the sheet sets out to show: what was asked, and the topics' asides."""
        asides = [
            id for id, q in self.quantities.items() if Trait.ASIDE in q.traits and q.topic in self.topics
        ]
        return tuple(dict.fromkeys((*self.asked, *(id for id, _ in self.cells), *asides)))

    def tabulated(self, topic: str) -> list[str]:
        """What the ANOVA table or the printouts hold. Each of their numbers has its step."""
        ids = ["sse", "sst", "ssr", "df_reg", "df_err", "df_total", "msr", "mse", "f", "p_f"]
        if topic == "printout":
            numbers = self.model.coefficients
            ids = [f"b{j}" for j in reversed(numbers)] + ids + ["se", "r2", "adj_r2", "r"]
            ids += [f"{kind}_b{j}" for kind in ("se", "t", "p", "vif") for j in numbers]
            ids += [f"b{j}_{end}" for j in numbers for end in ("low", "high")]
            ids += ["leverage", "std_residual", "excel_residual"]
        return [id for id in ids if id in self.quantities and topic in self.topics]

    @cached_property
    def needed(self) -> frozenset[str]:
        wanted = (*self.shown, *self.tabulated("f_test"), *self.tabulated("printout"))
        return frozenset(with_needs(self.quantities, wanted))

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """Every number that the problem defines or, with --ask, those asked and those they need."""
        hidden = Trait.INTERNAL | Trait.COLUMN
        return tuple(
            id
            for id, quantity in self.quantities.items()
            if not quantity.traits & hidden or (id in self.asked and not quantity.is_column)
            if id in self.needed or not (self.settings.ask or Trait.ON_REQUEST in quantity.traits)
        )

    def unit(self, id: str) -> str:
        return self._dimensions.unit(id)

    @cached_property
    def _dimensions(self) -> Dimensions:
        return Dimensions(self.model, self.defined)

    def symbol(self, id: str) -> Node:
        if id not in self._symbols:
            quantity = self.defined[id]
            self._symbols[id] = (
                self.book.written(quantity.symbol) if quantity.symbol else self.formula(quantity.rule)
            )
        return self._symbols[id]

    @cached_property
    def _symbols(self) -> dict[str, Node]:
        return {}

    def formula(self, rule: Rule | None) -> Node:
        """A rule in the book's symbols."""
        assert isinstance(rule, Written)
        written = display(rule.expr, self.symbol)
        return row(SIGMA, guarded(written)) if isinstance(rule, Total) else written

    @cached_property
    def years(self) -> frozenset[str]:
        """The quantities that are calendar years."""
        columns = {self.model.source(term) for term in self.model.terms if term.variable.is_calendar}
        at_points = {id + point.named("_at") for id in columns for point in self.points}
        return frozenset(
            columns | at_points | {"first_time" if id == "time" else f"mean_{id}" for id in columns}
        )

"""A named quantity, and what the book says about it."""

from collections.abc import Iterable, Mapping
from enum import Flag, auto
from typing import NamedTuple

from .numbers import Real
from .rules import Rule, Same

Bounds = tuple[int | None, int | None]
NOT_NEGATIVE: Bounds = (0, None)
PROPORTION: Bounds = (0, 1)


class Trait(Flag):
    NONE = 0
    ANSWER = auto()  # its topic sets out to find it; the rest is working
    ASIDE = auto()  # worked with its topic, as a check or for a table, but never set as a question
    UNROUNDED = auto()  # sums of the data, their squares and their products
    WHOLE = auto()  # a count
    PROBABILITY = auto()
    COLUMN = auto()  # a cell for each row
    INTERNAL = auto()  # not listed among the answers
    ON_REQUEST = auto()  # costly, so worked out only when asked for


class Quantity(NamedTuple):
    id: str
    symbol: str | None  # None: its formula is its symbol, as for Σ(y − ŷ)²
    rule: Rule | None = None  # None: it comes with the problem
    traits: Trait = Trait.NONE
    bounds: Bounds = (None, None)
    routes: Mapping[str, Rule] = {}  # every way to it, by name
    undefined: str = ""  # why it has no value when its own rule fails
    unit: str | None = None  # a formula in the columns, where the rule does not settle the unit
    topic: str = ""
    family: str = ""  # the name that it shares with its like: se_b for se_b1 and se_b2
    number: int = 0  # which of the family: a coefficient's or a point's number

    @property
    def kind(self) -> str:
        return self.family or self.id

    @property
    def needs(self) -> tuple[str, ...]:
        return self.rule.needs if self.rule else ()

    @property
    def is_column(self) -> bool:
        return Trait.COLUMN in self.traits

    def allows(self, value: Real) -> bool:
        low, high = self.bounds
        return (low is None or value >= low) and (high is None or value <= high)


Quantities = Mapping[str, Quantity]


def original(quantities: Quantities, id: str) -> str:
    """The quantity that is really worked out, if `id` is only another name for it."""
    while isinstance(rule := quantities[id].rule, Same):
        id = rule.needs[0]
    return id


def with_needs(quantities: Quantities, ids: Iterable[str]) -> list[str]:
    """These quantities and all that they depend on, each after its operands."""
    order: dict[str, None] = {}

    def visit(id: str) -> None:
        if id not in order:
            for need in quantities[id].needs:
                visit(need)
            order[id] = None

    for id in ids:
        visit(id)
    return list(order)

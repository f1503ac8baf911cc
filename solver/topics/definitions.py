"""The few words that the topics are written in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from solver.engine.quantity import Quantity, Trait
from solver.engine.rules import ColumnFormula, Formula, Lookup, Rule, Same, Total, Written
from solver.problem.model import Model
from solver.problem.points import Point
from solver.problem.settings import Settings
from solver.topics.books import Book

ANSWER, ASIDE, INTERNAL, NONE = Trait.ANSWER, Trait.ASIDE, Trait.INTERNAL, Trait.NONE
UNROUNDED, WHOLE, PROBABILITY = Trait.UNROUNDED, Trait.WHOLE, Trait.PROBABILITY
ON_REQUEST, DATA = Trait.ON_REQUEST, Trait.COLUMN | Trait.INTERNAL
Routes = Mapping[str, str | Rule]


@dataclass(frozen=True, eq=False)
class Context:
    """All that the formulas may depend on."""

    model: Model
    book: Book
    settings: Settings
    points: tuple[Point, ...]


def _maker(kind: type[Written]) -> Callable[..., Quantity]:
    def make(
        id: str, symbol: str | None, how: str | Rule | Routes, traits: Trait = NONE, **more: Any
    ) -> Quantity:
        ways = how if isinstance(how, Mapping) else {"": how}
        rules = {name: kind(way) if isinstance(way, str) else way for name, way in ways.items()}
        traits |= Trait.COLUMN if kind is ColumnFormula else NONE
        return Quantity(
            id, symbol, next(iter(rules.values())), traits, routes=rules if len(rules) > 1 else {}, **more
        )

    return make


# Each takes a name, a symbol, and a formula or several by the names of their routes, the usual one first.
formula, same, column, total, lookup = map(_maker, (Formula, Same, ColumnFormula, Total, Lookup))


def stated(id: str, symbol: str, traits: Trait = INTERNAL, **more: Any) -> Quantity:
    """What comes with the problem: data, a level, a point to predict at."""
    return Quantity(id, symbol, None, traits, **more)


def member(family: str, number: int) -> dict[str, Any]:
    """Marks one of several like quantities, which share their sentences."""
    return {"family": family, "number": number}

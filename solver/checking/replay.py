"""Replaying one way of working a problem: its routes, rounding and slips, and the student's own values."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from solver.checking.habits import Habit, round_to
from solver.checking.slips import RIGHT, Slip, slips_for, with_slips
from solver.engine.column import Column
from solver.engine.evaluation import Evaluation, cell_of
from solver.engine.numbers import Real
from solver.engine.quantity import Quantities, Quantity
from solver.engine.rounding import is_unrounded, places_for_figures
from solver.engine.rules import Rule, Value
from solver.topics.books import BOOKS, book_for
from solver.topics.catalogue import is_circular
from solver.topics.regression import Regression

Routes = tuple[tuple[str, str], ...]  # those that differ from the key's
Place = tuple[str, int | None]  # a quantity and, for a cell, its place in the column
Own = tuple[tuple[Place, Fraction], ...]
_CELLS_TO_AN_OPERAND = 25
_OF_THE_LINE = ("ss_xx", "ss_xy", "b0")


class Method(NamedTuple):
    routes: Routes = ()
    habit: Habit | None = None
    slips: tuple[Slip, ...] = ()
    own: Own = ()  # the student's values, used as they were typed


class Replay(Evaluation):
    """An evaluation that shares each result with every replay that reaches it from the same operands."""

    def __init__(self, replays: Replays, method: Method, quantities: Quantities) -> None:
        self.method, self._replays = method, replays
        self._behind: dict[str, list[str]] = {}
        self._sizes: dict[str, list[tuple[Quantity, int | None]]] = {}
        self._cells = [(id, place, value) for (id, place), value in method.own if place is not None]
        self.typed = {id: value for (id, place), value in method.own if place is None}
        inputs = replays.regression.solution.inputs
        values = {id: inputs[id.removeprefix(RIGHT)] for id in replays.stated(quantities)}
        super().__init__(
            quantities, values | self.typed, carry=self._rounded if method.habit or self._cells else None
        )

    def _apply(self, id: str, rule: Rule, operands: list[Value]) -> Value:
        return self._replays.shared(rule, operands, lambda: Evaluation._apply(self, id, rule, operands))

    def _rounded(self, quantity: Quantity, value: Value) -> Value:
        habit = self.method.habit
        if habit and isinstance(value, Real | Column) and (precision := habit.precision(quantity)):
            unrounded = value
            value = self._replays.shared(
                precision, [value], lambda: self._replays.one_of(round_to(unrounded, *precision), unrounded)
            )
        cells = {place: cell for id, place, cell in self._cells if id == quantity.id}
        return value.with_cells(cells) if cells and isinstance(value, Column) else value

    def at(self, place: Place, *, carried: bool = False) -> Value:
        return cell_of(self[place[0]] if carried else self.result(place[0]), place[1])

    def behind(self, id: str) -> list[str]:
        """What went into a quantity, operands first. The student's own values are taken as they stand."""
        found: dict[str, None] = {}

        def visit(need: str) -> None:
            if need not in found:
                rule = None if need in self.typed else self.rule(need)
                for inner in rule.needs if rule else ():
                    visit(inner)
                found[need] = None

        if id not in self._behind:
            visit(id)
            self._behind[id] = list(found)
        return self._behind[id]

    def places_under(self, habit: Habit, id: str) -> list[object]:
        """How a habit would round each value that goes into a quantity."""
        if id not in self._sizes:
            values = [
                (self.quantities[need], self[need]) for need in self.behind(id)[:-1] if need not in self.typed
            ]
            self._sizes[id] = [
                (quantity, places_for_figures(value, 0) if isinstance(value, Real) else None)
                for quantity, value in values
                if isinstance(value, Real | Column) and not is_unrounded(quantity)
            ]
        return [habit.places(quantity, size) for quantity, size in self._sizes[id]]


class Replays:
    """All the replays of one regression."""

    def __init__(self, regression: Regression) -> None:
        self.regression = regression
        self._allowance = 0
        self._replays: dict[Hashable, Replay] = {}
        self._catalogues: dict[tuple[Routes, tuple[Slip, ...]], Quantities | None] = {}
        self._stated: dict[int, list[str]] = {}
        self._results: dict[Hashable, tuple[Any, Any, Value]] = {}
        self._values: dict[Real, Real] = {}

    def __call__(self, method: Method) -> Replay | None:
        """None if its formulas would go round in a circle."""
        key = (*method[:3], id(method.own))  # hashing the fractions would cost more than the replay
        if key not in self._replays:
            if (quantities := self._catalogue(method.routes, method.slips)) is None:
                return None
            self._replays[key] = Replay(self, method, quantities)
        return self._replays[key]

    def unless_repeated(self, method: Method, id: str, tried: dict[object, Replay | None]) -> Replay | None:
        """Many habits round the same quantities to the same places, and one replay does for them all."""
        habit = method.habit
        if habit is None or (plain := self(method._replace(habit=None))) is None:
            return self(method)
        self._allowance -= 2
        key = (plain, *plain.places_under(habit, id))
        if key not in tried:
            tried[key] = self(method)
        return tried[key]

    def allow(self, effort: int) -> None:
        """Every search is bounded: past so many operands, only the plainest workings are tried."""
        self._allowance = effort

    @property
    def is_spent(self) -> bool:
        return self._allowance <= 0

    def shared(self, how: Rule | tuple[Any, ...], operands: list[Value], work: Any) -> Value:
        key = (how if isinstance(how, tuple) else id(how), *map(id, operands))
        self._allowance -= 1
        if key not in self._results:
            result = work()
            self._results[key] = (how, operands, result)  # kept alive, so that their ids stay theirs
            cells = len(result) if isinstance(result, Column) else 0
            self._allowance -= len(operands) * (1 + cells // _CELLS_TO_AN_OPERAND)
        return self._results[key][2]

    def one_of(self, rounded: Real | Column, unrounded: Real | Column) -> Real | Column:
        """Equal numbers become one object, so that all that follows from them is shared."""
        if isinstance(rounded, Column):
            return rounded
        return unrounded if rounded == unrounded else self._values.setdefault(rounded, rounded)

    def stated(self, quantities: Quantities) -> list[str]:
        if id(quantities) not in self._stated:
            self._stated[id(quantities)] = [
                name for name, quantity in quantities.items() if quantity.rule is None
            ]
        return self._stated[id(quantities)]

    def _catalogue(self, routes: Routes, slips: tuple[Slip, ...]) -> Quantities | None:
        if (routes, slips) not in self._catalogues:
            own = self.regression.quantities
            if slips:
                plain = self._catalogue(routes, ())
                found = plain and with_slips(plain, slips)
            else:
                rerouted = {
                    id: own[id]._replace(rule=self.regression.defined[id].routes[name]) for id, name in routes
                }
                found = {**own, **rerouted}
                found = None if is_circular(found, rerouted) else found
            self._catalogues[routes, slips] = found
        return self._catalogues[routes, slips]

    @cached_property
    def slips(self) -> list[Slip]:
        return slips_for(self.regression)

    @cached_property
    def _other_routes(self) -> Mapping[str, list[str]]:
        """Each quantity's routes that the key does not take, and that the figures at hand allow."""
        own = self.regression.quantities
        return {
            id: [
                name
                for name, rule in quantity.routes.items()
                if rule != own[id].rule and {*rule.needs} <= own.keys()
            ]
            for id, quantity in self.regression.defined.items()
            if quantity.routes and id in own and own[id].rule
        }

    @cached_property
    def books_routes(self) -> list[Routes]:
        """The key's routes, then each whole way of working that a book prints."""
        found: dict[Routes, None] = {(): None}
        for name in BOOKS:
            usual = book_for(name, self.regression.model).routes
            wanted = {
                id: usual.get(id) or next(iter(self.regression.defined[id].routes))
                for id in self._other_routes
            }
            found[tuple((id, route) for id, route in wanted.items() if route in self._other_routes[id])] = (
                None
            )
        for name in ("means", "deviations"):  # who takes one for the slope takes it for each of its sums
            found[tuple((id, name) for id in _OF_THE_LINE if name in self._other_routes.get(id, ()))] = None
        return list(found)

    def single_routes(self, ids: list[str], *, with_shortcut: bool) -> Iterator[Routes]:
        """One other route at a time."""
        for id in reversed(ids):
            for name in self._other_routes.get(id, ()):
                if name != "shortcut" or with_shortcut:
                    yield ((id, name),)

"""Which workings to try for one answer, the simplest first.

The search is narrow, since a wide one explains anything.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

from solver.checking.answers import Answer
from solver.checking.habits import EVERY, SIMPLE, Habit, Precision, Scope, fitting, habits
from solver.checking.replay import Method, Own, Place, Replay, Replays, Routes
from solver.checking.slips import Slip
from solver.engine.column import Column
from solver.engine.numbers import Real, to_fraction
from solver.engine.quantity import original
from solver.engine.rounding import places_for_figures

_SCOPES: tuple[Scope, ...] = ("coefficients", "answers", "written", "numbers", "all but squares", "all")
_TABLES, _BOOK = Habit("tables"), Habit("book")
_NEAR, _CLOSE = Fraction(1, 4), Fraction(1, 250)
_IN_THE_BOOK = ("b0", "sum_residual", "sse", "se", "r2", "t_b1", "t_test", "f", "y_hat")
_TELLING_FIGURES = 5
_MOST_LOOSE, _MOST_MIXED = 3, 8


class Match(NamedTuple):
    replay: Replay
    cut_off: bool = False


class Background(NamedTuple):
    """What the student's earlier answers say about this one."""

    written: Own  # their values, as they were typed
    unexplained: Own  # those that are wrong, with no slip known
    places: Mapping[Place, int | None]
    charged: tuple[Slip, ...]
    methods: tuple[Method, ...]  # the workings behind their latest answers


@dataclass(frozen=True)
class Search:
    replays: Replays
    place: Place
    answer: Answer
    background: Background
    suspected: tuple[Slip, ...] = ()  # one slip more, to try in every working
    routes: Routes = ()  # to start from
    _tried: dict[object, Replay | None] = field(default_factory=dict)

    def suspecting(self, slip: Slip, routes: Routes = ()) -> Search:
        return replace(self, suspected=(slip,), routes=routes)

    @cached_property
    def _from_paper(self) -> list[Method]:
        """Going on from the values written down."""
        slips = dict.fromkeys((self.suspected, (*self.background.charged, *self.suspected)))
        return [Method(self.routes, own=self.background.written, slips=made) for made in slips]

    @cached_property
    def _from_memory(self) -> Method:
        """Going on from the values still in the calculator, which hold the errors made so far."""
        slips = (*self.background.charged, *self.suspected)
        return Method(self.routes, own=self.background.unexplained, slips=slips)

    @cached_property
    def starts(self) -> list[Method]:
        starts = [*self._from_paper, self._from_memory, Method(self.routes, slips=self.suspected)]
        return list({(id(start.own), start.slips): start for start in starts}.values())

    def behind(self, method: Method) -> list[str]:
        replay = self.replays(method)
        return replay.behind(self.place[0]) if replay else []

    def differs(self, method: Method, replay: Replay) -> bool:
        """Whether working by `method` would not give the replay's answer."""
        other = self.replays(method)
        return not other or other.at(self.place) != replay.at(self.place)

    def unrounded(self) -> Iterator[Match]:
        return self._matches(self.starts)

    def rerouted(self) -> Iterator[Match]:
        return self._matches(self._by_other_routes())

    def usual(self) -> Iterator[Match]:
        yield from self._matches(chain(self._plain(), self._usual()))
        # Cutting off doubles the numbers that would pass, so it needs a plain working or a telling answer.
        yield from self._matches(
            chain(self._plain(), self._usual() if self._is_telling else ()), cut_off=True
        )

    def rarer(self) -> Iterator[Match]:
        return self._matches(self._rarer() if self._is_telling else ())

    def _plain(self) -> Iterator[Method]:
        """With no rounding but that of the answers given, or just as the student has worked so far."""
        yield from self.starts
        for start in self.starts:
            yield from [start._replace(habit=_TABLES)] * ("t_interval" in self.behind(start))
        for start, before in product(self._from_paper, self.background.methods):
            yield start._replace(habit=before.habit, routes=before.routes)
            yield start._replace(habit=before.habit)
        yield from self._by_other_routes()
        yield from self._with_other_operands_right()

    def _with_other_operands_right(self) -> Iterator[Method]:
        """t from a wrong slope and the right standard error, say, which was found another way."""
        solution, start = self.replays.regression.solution, self._from_paper[0]
        typed = {id for (id, _), _ in start.own}
        needs = solution.quantities[original(solution.quantities, self.place[0])].needs
        others = [
            ((id, None), value)
            for id in needs
            if id not in typed and isinstance(value := solution.exact[id], Real)
        ]
        if others and typed & {*needs} and not self.suspected:
            yield start._replace(own=(*start.own, *((place, to_fraction(value)) for place, value in others)))

    def _by_other_routes(self) -> Iterator[Method]:
        for start in self.starts:
            if start.own or start.slips:  # on exact values, every route gives the same
                yield from (start._replace(routes=routes) for routes in self._routes(start, unrounded=True))

    def _usual(self) -> Iterator[Method]:
        """With a habit that suits the digits typed."""
        for start in self.starts:
            if "residual" in self.behind(start := self._with_residuals(start)):
                precisions = [*self._mild_for_residuals, *self._precisions]
                yield from self._rounding(start, habits(("residuals",), precisions))
        as_in_the_book = [_BOOK] * (self.place[0] in _IN_THE_BOOK)
        for start in self._from_paper:
            yield from self._rounding(start, chain(habits(_SCOPES, self._precisions), as_in_the_book))
        careful = [(places, figures) for places, figures in self._precisions if places != 1 and figures != 2]
        for start in self._from_paper:
            for routes in self._routes(start):
                yield from self._rounding(start._replace(routes=routes), habits(("all",), careful))

    @cached_property
    def _mild_for_residuals(self) -> list[Precision]:
        """Places that leave the residuals three figures move little, so they need not suit the answer's."""
        residuals = self.replays.regression.solution.exact["residual"]
        least = places_for_figures(residuals, 3) if isinstance(residuals, Column) else 0
        return [(places, None) for places in range(max(least, 2), 7)]

    def _rarer(self) -> Iterator[Method]:
        """With any habit, and any mixture of values written and remembered."""
        for start in self.starts:
            yield from self._rounding(self._with_residuals(start), habits(("residuals",), EVERY))
            yield from self._rounding(start, habits(("coefficients",), SIMPLE))
            yield from self._rounding(start, chain(habits(("all", "written"), EVERY), [_BOOK]))
        yield from self._partly_written()
        for start in self.starts:
            for routes in self._routes(start):
                rerouted = self._with_residuals(start._replace(routes=routes))
                yield from self._rounding(rerouted, habits(("residuals", "written"), self._precisions))
        for start in self._from_paper:
            for routes in self._routes(start):
                yield from self._rounding(start._replace(routes=routes), habits(("all",), EVERY))

    def _partly_written(self) -> Iterator[Method]:
        behind, start = self.behind(Method()), self._from_paper[-1]
        used = [entry for entry in start.own if entry[0][0] in behind and entry[0][1] is None]
        if 1 < len(used) <= _MOST_MIXED:
            yield from (start._replace(own=(entry,)) for entry in used)
            yield from (
                start._replace(own=tuple(other for other in used if other is not entry)) for entry in used
            )

    def _routes(self, start: Method, *, unrounded: bool = False) -> list[Routes]:
        # The shortcut for SSE turns small roundings into any number at all, so it needs the student's own.
        typed = {id for (id, _), _ in start.own}
        coefficients = {f"b{j}" for j in self.replays.regression.model.coefficients}
        with_shortcut = coefficients <= typed or (unrounded and not coefficients & typed)
        worked = [id for id in self.behind(start) if id not in typed]
        books = [routes for routes in self.replays.books_routes[1:] if any(id in worked for id, _ in routes)]
        return [*books, *self.replays.single_routes(worked, with_shortcut=with_shortcut)]

    def _with_residuals(self, method: Method) -> Method:
        """One book squares y − ŷ in one step, which leaves no residual to round."""
        if "residual_sq" not in self.replays.regression.book.routes:
            return method
        return method._replace(routes=tuple((dict(method.routes) | {"residual_sq": "residuals"}).items()))

    def _rounding(self, start: Method, ways: Iterable[Habit]) -> Iterator[Method]:
        is_interval = "t_interval" in self.behind(start)[:-1]
        for habit in ways:
            if self.replays.is_spent:
                return
            yield from (
                start._replace(habit=way) for way in (habit.for_intervals() if is_interval else [habit])
            )

    @cached_property
    def _precisions(self) -> list[Precision]:
        answer = self.answer
        is_loose = answer.places is None or answer.bound
        return SIMPLE if is_loose else fitting(answer.places or 0, answer.possible_figures)

    def _matches(self, methods: Iterable[Method], *, cut_off: bool = False) -> Iterator[Match]:
        test = self.answer.is_cut_from if cut_off else self.answer.agrees
        for method in methods:
            if method.routes and self.replays.is_spent:
                continue
            replay = self.replays.unless_repeated(method, self.place[0], self._tried)
            if replay and test(replay.at(self.place)):
                yield Match(replay, cut_off)

    @cached_property
    def _is_telling(self) -> bool:
        """Whether a wide search is safe: the answer is all but right, or too long to match by chance."""
        is_long = min(self.answer.possible_figures, default=0) >= _TELLING_FIGURES
        return self.gap <= (_NEAR if is_long else _CLOSE)

    @property
    def is_near(self) -> bool:
        """Whether rounding might close the gap."""
        return self.gap <= _NEAR

    @cached_property
    def gap(self) -> Fraction:
        """How far the nearest unrounded working is from the answer, as a share of it."""
        typed = self.answer.value
        if isinstance(typed, str) or self.answer.bound:
            return Fraction(0)
        values = [replay.at(self.place) for replay in map(self.replays, self.starts) if replay]
        numbers = [to_fraction(value) for value in values if isinstance(value, Real)]
        gaps = (
            abs(number - typed) / max(abs(typed), abs(number)) if number else number for number in numbers
        )
        return min(gaps, default=Fraction(1))

    def within_last_digits(self) -> Iterator[Match]:
        """A wrong value may have been carried on with more digits than were written down."""
        start = self._from_memory
        ends = [
            [(place, value - half), (place, value + half)]
            for place, value in start.own
            if place[0] in self.behind(start) and (places := self.background.places[place]) is not None
            if (half := Fraction(1, 2) / Fraction(10) ** places)
        ]
        if not 0 < len(ends) <= _MOST_LOOSE or not isinstance(typed := self.answer.value, Fraction):
            return
        replays = [self.replays(start._replace(own=corner)) for corner in product(*ends)]
        values = [value for replay in replays if replay and isinstance(value := replay.at(self.place), Real)]
        is_between = bool(values) and min(values) < typed < max(values)
        if (is_between or any(map(self.answer.agrees, values))) and (replay := self.replays(start)):
            yield Match(replay)

"""Which workings to try for one answer, the simplest first.

The search is narrow, since a wide one explains anything.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import chain, product

from solver.checking.answers import Answer
from solver.checking.habits import EVERY, SIMPLE, Habit, Precision, Scope, fitting, habits
from solver.checking.replay import Method, Place, Replay, Replays, Routes
from solver.checking.slips import Slip
from solver.engine.numbers import Real, to_fraction

_SCOPES: tuple[Scope, ...] = ("coefficients", "answers", "written", "numbers", "all but squares", "all")
_TABLES, _BOOK = Habit("tables"), Habit("book")
_NEAR, _CLOSE = Fraction(1, 4), Fraction(1, 250)
_TELLING_FIGURES = 5
_MOST_LOOSE = 3
_MOST_MIXED = 8
Own = tuple[tuple[Place, Fraction], ...]


@dataclass(frozen=True)
class Search:
    replays: Replays
    place: Place
    answer: Answer
    earlier: Mapping[Place, Answer]  # the student's answers so far
    charged: tuple[Slip, ...] = ()  # the slips that explain some of them
    unexplained: frozenset[Place] = frozenset()  # wrong, and no slip is known for it
    so_far: tuple[Method, ...] = ()  # the workings behind their latest answers
    _tried: dict[object, Replay | None] = field(default_factory=dict)

    def _own(self, places: Iterable[Place]) -> Own:
        values = ((place, self.earlier[place].value) for place in places)
        return tuple((place, value) for place, value in values if isinstance(value, Fraction))

    def _behind(self, method: Method) -> list[str]:
        replay = self.replays(method)
        return replay.behind(self.place[0]) if replay else []

    @cached_property
    def _written(self) -> Method:
        """Going on from the values written down."""
        return Method(own=self._own(self.earlier))

    @cached_property
    def _remembered(self) -> Method:
        """Going on from the values still in the calculator, which hold the errors made so far."""
        wrong = self._own(place for place in self.earlier if place in self.unexplained)
        return Method(own=wrong, slips=self.charged)

    @cached_property
    def _as_written(self) -> list[Method]:
        return list(dict.fromkeys([self._written, self._written._replace(slips=self.charged)]))

    @cached_property
    def starts(self) -> list[Method]:
        return list(dict.fromkeys([*self._as_written, self._remembered, Method()]))

    @cached_property
    def _precisions(self) -> list[Precision]:
        answer = self.answer
        is_loose = answer.places is None or answer.bound
        return SIMPLE if is_loose else fitting(answer.places or 0, answer.possible_figures)

    def _other_routes(self, start: Method) -> list[Routes]:
        # The shortcut for SSE turns small roundings into any number at all, so it needs the student's own.
        typed, behind = {id for (id, _), _ in start.own}, self._behind(start)
        with_shortcut = all(f"b{j}" in typed for j in self.replays.regression.model.coefficients)
        worked = [id for id in behind if id not in typed]
        books = [routes for routes in self.replays.books_routes[1:] if any(id in worked for id, _ in routes)]
        return [*books, *self.replays.single_routes(worked, with_shortcut=with_shortcut)]

    def _rounding(self, start: Method, ways: Iterable[Habit]) -> Iterator[Method]:
        for habit in ways:
            yield start._replace(habit=habit)
            if habit.scope in ("numbers", "all") and self.place[0].endswith(("low", "high", "margin")):
                yield start._replace(habit=habit._replace(from_tables=False))

    def _fitting(self, scopes: tuple[Scope, ...]) -> Iterator[Habit]:
        return habits(scopes, self._precisions)

    def plain_workings(self) -> Iterator[Method]:
        """With no rounding but that of the answers given, or just as the student has worked so far."""
        yield from self.starts
        for start in self.starts:
            yield from [start._replace(habit=_TABLES)] * ("t_interval" in self._behind(start))
        for start in self._as_written:
            for before in self.so_far:
                yield start._replace(habit=before.habit, routes=before.routes)
                yield start._replace(habit=before.habit)
        for start in self._as_written if self._written.own else ():
            yield from (start._replace(routes=routes) for routes in self._other_routes(start))

    def usual_workings(self) -> Iterator[Method]:
        """With a habit that suits the digits typed."""
        yield from self.plain_workings()
        for start in self.starts:
            # Rounding the residuals alone moves little, so it may be to any usual precision.
            if "residual" in self._behind(start := start._replace(routes=self._squaring_residuals)):
                precisions = SIMPLE if self.is_telling else self._precisions + SIMPLE[1:5]
                yield from self._rounding(start, habits(("residuals",), precisions))
        for start in self._as_written:
            yield from self._rounding(start, chain(self._fitting(_SCOPES), [_BOOK]))
        for start in self._as_written:
            for routes in self._other_routes(start):
                yield from self._rounding(start._replace(routes=routes), self._fitting(("all",)))

    def rarer_workings(self) -> Iterator[Method]:
        """With any habit, and any mixture of values written and remembered."""
        for start in self.starts:
            yield from self._rounding(start, habits(("coefficients",), SIMPLE))
            yield from self._rounding(start, chain(habits(("all", "written"), EVERY), [_BOOK]))
            yield from self._rounding(
                start._replace(routes=self._squaring_residuals), habits(("residuals",), EVERY)
            )
        yield from self._partly_written()
        for start in self.starts:
            for routes in self._other_routes(start):
                rerouted = start._replace(routes=tuple(dict((*routes, *self._squaring_residuals)).items()))
                yield from self._rounding(rerouted, self._fitting(("residuals", "written")))
        for start in self._as_written:
            for routes in self._other_routes(start):
                yield from self._rounding(start._replace(routes=routes), habits(("all",), EVERY))

    @cached_property
    def _squaring_residuals(self) -> Routes:
        return (("residual_sq", "residuals"),) * ("residual_sq" in self.replays.regression.book.routes)

    @cached_property
    def is_telling(self) -> bool:
        """Whether a wide search is safe: the answer is all but right, or too long to match by chance."""
        if not any(map(self.is_near, self.starts)):
            return False
        is_long = min(self.answer.possible_figures, default=0) >= _TELLING_FIGURES
        return is_long or any(self.is_near(start, _CLOSE) for start in self.starts)

    def _partly_written(self) -> Iterator[Method]:
        """Some values as they were written, and the others from the calculator's memory."""
        behind = self._behind(Method())
        used = [place for place in self.earlier if place[0] in behind and place[1] is None]
        if 1 < len(used) <= _MOST_MIXED:
            yield from (Method(own=self._own([place])) for place in used)
            yield from (Method(own=self._own(other for other in used if other != place)) for place in used)

    def matches(self, methods: Iterable[Method], *, cut_off: bool = False) -> Iterator[Replay]:
        """The replays that give the student's digits."""
        test = self.answer.is_cut_from if cut_off else self.answer.agrees
        seen: set[int] = set()
        for method in methods:
            replay = self.replays.unless_repeated(method, self.place[0], self._tried)
            if replay and id(result := replay.result(self.place[0])) not in seen:
                seen.add(id(result))
                if test(replay.at(self.place)):
                    yield replay

    def is_near(self, method: Method, within: Fraction = _NEAR) -> bool:
        """Whether rounding might close the gap between this working and the answer."""
        replay, typed = self.replays(method), self.answer.value
        value = replay.at(self.place) if replay else None
        if isinstance(typed, str) or self.answer.bound or value == 0:
            return True
        if not isinstance(value, Real):
            return False
        number = to_fraction(value)
        return abs(number - typed) <= max(abs(typed), abs(number)) * within

    def within_last_digits(self) -> Replay | None:
        """A wrong value may have been carried on with more digits than were written down."""
        behind = self._behind(self._remembered)
        own = [
            (place, value, Fraction(1, 2) / Fraction(10) ** places)
            for place, value in self._remembered.own
            if place[0] in behind and (places := self.earlier[place].places) is not None
        ]
        if not 0 < len(own) <= _MOST_LOOSE or not isinstance(self.answer.value, Fraction):
            return None
        ends = [[(place, value - half), (place, value + half)] for place, value, half in own]
        replays = [self.replays(self._remembered._replace(own=corner)) for corner in product(*ends)]
        values = [value for replay in replays if replay and isinstance(value := replay.at(self.place), Real)]
        if values and (min(values) < self.answer.value < max(values) or any(map(self.answer.agrees, values))):
            return self.replays(self._remembered)
        return None

    def slipped(self) -> list[Method]:
        """The unrounded workings with one slip more than has been charged."""
        # A slip behind an answer that was right cannot have been made.
        since = set(self._behind(self._written)) - {id for (id, _), _ in self._written.own}
        starts = (
            self._as_written if self.unexplained else dict.fromkeys([*self._as_written, self._remembered])
        )
        methods = [
            (self.replays(start), start._replace(slips=(*start.slips, slip)))
            for slip in self.replays.slips
            if slip not in self.charged and not since.isdisjoint(slip.formulas)
            for start in starts
        ]
        return [
            method
            for plain, method in methods
            if plain and (replay := self.replays(method)) and replay.at(self.place) != plain.at(self.place)
        ]

    def slipped_and_rounded(self, slipped: list[Method]) -> Iterator[Replay]:
        near = [method for method in slipped if self.is_near(method)]
        so_far = [before.habit for before in self.so_far if before.habit]
        fitting = self._fitting(("all", "written", "residuals", "coefficients"))
        for habit in (_TABLES, *so_far, *fitting, _BOOK):
            yield from self.matches(way for method in near for way in self._rounding(method, [habit]))
        yield from self.matches(near, cut_off=True)
        for method in near:
            for routes in self._other_routes(method):
                yield from self.matches(
                    self._rounding(method._replace(routes=routes), [*so_far, *self._fitting(("all",))])
                )
        for method in near:
            yield from self.matches(self._rounding(method, self._fitting(("all",))), cut_off=True)
            if self.is_near(method, _CLOSE):
                yield from self.matches(self._rounding(method, habits(("all", "written"), EVERY)))

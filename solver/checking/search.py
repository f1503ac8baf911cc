"""Which workings to try for one answer, the simplest first. The search is narrow, since a wide one explains anything."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain, product

from solver.checking.answers import Answer
from solver.checking.habits import Habit, Scope, coarser, finer, fitting, habits
from solver.checking.replay import Method, Place, Replay, Replays, Routes
from solver.checking.slips import Slip
from solver.engine.numbers import Real, to_fraction
from solver.engine.rules import Value

_EVERY_SCOPE: tuple[Scope, ...] = (
    "residuals",
    "coefficients",
    "answers",
    "written",
    "numbers",
    "all but squares",
    "all",
)
_USUAL_SCOPES: tuple[Scope, ...] = ("written", "all")
_TABLES, _BOOK = Habit("tables"), Habit("book")
_NEAR = Fraction(1, 4)
_MOST_LOOSE = 3
Own = tuple[tuple[Place, Fraction], ...]


@dataclass(frozen=True)
class Search:
    replays: Replays
    place: Place
    answer: Answer
    earlier: Mapping[Place, Answer]  # the student's answers so far
    charged: tuple[Slip, ...] = ()  # the slips that explain some of them
    unexplained: frozenset[Place] = frozenset()  # wrong, and no slip is known for it

    def _own(self, places: Iterable[Place]) -> Own:
        return tuple(
            (place, value) for place in places if isinstance(value := self.earlier[place].value, Fraction)
        )

    @cached_property
    def _plain(self) -> Replay:
        replay = self.replays(Method())
        assert replay is not None
        return replay

    @cached_property
    def _behind(self) -> list[str]:
        return self._plain.behind(self.place[0])

    @cached_property
    def starts(self) -> list[Method]:
        """Where the student may have gone on from: the values written down, or those still in the calculator."""
        written, wrong = (
            self._own(self.earlier),
            self._own(place for place in self.earlier if place in self.unexplained),
        )
        found = [
            Method(own=written),
            Method(own=written, slips=self.charged),
            Method(own=wrong, slips=self.charged),
        ]
        return list(dict.fromkeys([*found, Method(own=wrong), Method()]))

    @cached_property
    def _digits(self) -> tuple[int, int]:
        answer = self.answer
        return (4, 4) if answer.places is None or answer.bound else (answer.places, answer.figures)

    def _other_routes(self, start: Method) -> list[Routes]:
        # The shortcut for SSE turns small roundings into any number at all, so it needs the student's own.
        typed = {id for (id, _), _ in start.own}
        with_shortcut = all(f"b{j}" in typed for j in self.replays.regression.model.coefficients)
        return [
            *self.replays.books_routes[1:],
            *self.replays.single_routes(self._behind, with_shortcut=with_shortcut),
        ]

    def _habits(self, scopes: tuple[Scope, ...]) -> Iterator[Habit]:
        for habit in habits(scopes, fitting(*self._digits)):
            yield habit
            if "t_interval" in self._behind[:-1] and habit.scope in ("numbers", "all"):
                yield habit._replace(from_tables=False)

    def _partly_own(self) -> Iterator[Method]:
        """Some values as they were written, and the others from the calculator's memory."""
        used = [place for place in self.earlier if place[0] in self._behind and place[1] is None]
        if 1 < len(used) <= 12:
            yield from (Method(own=self._own([place])) for place in used)
            yield from (Method(own=self._own(other for other in used if other != place)) for place in used)

    def plain_workings(self) -> Iterator[Method]:
        for start in self.starts:
            yield from (start, start._replace(habit=_TABLES))

    def usual_workings(self) -> Iterator[Method]:
        yield from self.plain_workings()
        for start in self.starts:
            yield from (
                start._replace(routes=routes) for routes in self._other_routes(start) if start != Method()
            )
        digits = self._digits
        for start in self.starts:
            # Rounding the residuals alone moves little, so it may be to any usual precision.
            in_residuals = habits(("residuals",), [*coarser(*digits), *fitting(*digits), *finer(*digits)])
            by_deviations = ("residual_sq", "residuals") in chain(*self.replays.books_routes)
            routes = (("residual_sq", "residuals"),) * by_deviations
            yield from (
                start._replace(habit=habit, routes=routes)
                for habit in in_residuals
                if "residual_sq" in self._behind or "residual" in self._behind
            )
        for start in self.starts:
            in_steps = chain(
                self._habits(_EVERY_SCOPE[1:]), habits(("coefficients",), finer(*digits)), [_BOOK]
            )
            yield from (start._replace(habit=habit) for habit in in_steps)

    def rarer_workings(self) -> Iterator[Method]:
        yield from self._partly_own()
        for start in self.starts:
            in_steps = chain(
                habits(_USUAL_SCOPES, finer(*self._digits)), habits(("coefficients",), coarser(*self._digits))
            )
            yield from (start._replace(habit=habit) for habit in in_steps)
        for start in self.starts:
            for routes in self._other_routes(start):
                yield from (
                    start._replace(routes=routes, habit=habit) for habit in self._habits(_USUAL_SCOPES)
                )

    def matches(self, methods: Iterable[Method], *, cut_off: bool = False) -> Iterator[Replay]:
        """The replays that give the student's digits."""
        test = self.answer.is_cut_from if cut_off else self.answer.agrees
        seen: set[int] = set()
        for method in methods:
            if method.habit and method.habit is not _TABLES and self.replays.is_spent:
                continue
            if (replay := self.replays(method)) and id(result := replay.result(self.place[0])) not in seen:
                seen.add(id(result))
                if test(replay.at(self.place)):
                    yield replay

    def is_near(self, value: Value) -> bool:
        """Whether rounding might close the gap."""
        typed = self.answer.value
        if isinstance(typed, str) or not isinstance(value, Real) or self.answer.bound:
            return isinstance(typed, str)
        return (
            abs(to_fraction(value) - typed) <= _NEAR * max(abs(typed), abs(to_fraction(value)))
            or self.place[0][:2] == "p_"
        )

    def within_last_digits(self) -> Replay | None:
        """A wrong value may have been carried on with more digits than were written down."""
        loose = [
            place
            for place in self.earlier
            if place in self.unexplained and self.earlier[place].places is not None
        ]
        own = self._own(loose[:_MOST_LOOSE])
        if not own or not isinstance(self.answer.value, Fraction):
            return None
        halves = [Fraction(1, 2) / Fraction(10) ** (self.earlier[place].places or 0) for place, _ in own]
        ends = [
            [(place, value - half), (place, value + half)]
            for (place, value), half in zip(own, halves, strict=True)
        ]
        replays = [self.replays(Method(own=corner, slips=self.charged)) for corner in product(*ends)]
        values = [value for replay in replays if replay and isinstance(value := replay.at(self.place), Real)]
        if values and (min(values) < self.answer.value < max(values) or any(map(self.answer.agrees, values))):
            return self.replays(Method(own=own, slips=self.charged))
        return None

    def mistaken_workings(self) -> Iterator[Replay]:
        """Those with one slip more than has been charged: first unrounded, then rounded too."""
        near: list[Method] = []
        for start, slip in self._slips_that_matter():
            method = start._replace(slips=(*start.slips, slip))
            plain, slipped = self.replays(start), self.replays(method)
            if plain and slipped and (value := slipped.at(self.place)) != plain.at(self.place):
                yield from self.matches([method, method._replace(habit=_TABLES)])
                near += [method] * self.is_near(value)
        usual = [
            *self._habits(("coefficients", "written", "numbers", "all")),
            *habits(("all",), finer(*self._digits)),
            _BOOK,
        ]
        for method in near:
            yield from self.matches(method._replace(habit=habit) for habit in usual)
        for method in near:
            yield from self.matches([method], cut_off=True)
            for routes in self.replays.books_routes[1:]:
                yield from self.matches(
                    method._replace(habit=habit, routes=routes) for habit in self._habits(_USUAL_SCOPES)
                )

    def _slips_that_matter(self) -> Iterator[tuple[Method, Slip]]:
        """A slip behind an answer that was right cannot have been made."""
        written = self.replays(self.starts[0])
        assert written is not None
        since = set(written.behind(self.place[0])) - written.typed.keys()
        for slip in self.replays.slips:
            if slip not in self.charged and since & slip.formulas.keys():
                yield from (
                    (start, slip)
                    for start in self.starts[:3]
                    if start.own or start.slips or not self.unexplained
                )

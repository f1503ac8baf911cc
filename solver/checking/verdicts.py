"""The verdict on one answer, given those before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice

from solver.checking.answers import Answer, read_answer
from solver.checking.mistakes import ROUNDED_TOO_EARLY
from solver.checking.replay import Place, Replay, Replays
from solver.checking.results import Result
from solver.checking.search import Search
from solver.engine.column import Column
from solver.engine.numbers import Real, magnitude
from solver.engine.quantity import Trait, original
from solver.engine.rounding import Printed
from solver.engine.rules import Same, Value
from solver.engine.solution import damage
from solver.topics.exercises import Question
from solver.topics.regression import Regression
from solver.topics.signatures import Signatures

_LEAST_FIGURES = 2
_WIDEST_BOUND = Fraction(1, 10)
_MOST_MATCHES = _MOST_REMEMBERED = 3


def exact_value(question: Question) -> Value:
    value = question.regression.solution.exact[question.id]
    return value[question.place] if isinstance(value, Column) and question.place is not None else value


def as_typed(question: Question, text: str) -> Result:
    """Read, and not yet judged."""
    answer = read_answer(text, question.regression, question.id, exact_value(question))
    return Result(question, text, answer, "correct" if answer else "unreadable")


class Judge:
    def __init__(self, *, names_mistakes: bool = True) -> None:
        self._names_mistakes = names_mistakes
        self._replays: dict[Regression, Replays] = {}
        self._signature = Signatures()

    def verdict(self, typed: Result, before: Sequence[Result]) -> Result:
        question, answer = typed.question, typed.answer
        exact = exact_value(question)
        if answer is None:
            says_so = not isinstance(exact, Real | str) and typed.given.strip().lower() in (
                "undefined",
                "none",
                "n/a",
            )
            return replace(typed, verdict="correct") if says_so else typed
        is_key = _is_key(question, answer)
        if answer.agrees(exact):
            return replace(
                typed, verdict="too_coarse" if not is_key and _is_coarse(question, answer) else "correct"
            )
        earlier = self._earlier(question, before)
        search = self._search(question, answer, earlier)
        honest = _Honest(typed, search, earlier)
        if is_key:
            return replace(
                typed, verdict="rounding", replay=next(search.matches(search.usual_workings()), None)
            )
        found = honest.find()
        if found and found.verdict != "wrong":
            return found
        if not self._names_mistakes:
            return replace(typed, verdict="wrong")
        search.replays.renew()
        slipped = search.slipped()
        # A slip that needs no rounding to fit makes those that do needless.
        if mistaken := list(search.matches(slipped)) or list(
            islice(search.slipped_and_rounded(slipped), _MOST_MATCHES)
        ):
            slips = [replay.method.slips[-1] for replay in mistaken]
            name, *also = dict.fromkeys(slip.mistake.name for slip in slips)
            if same := [r.question.name for r in earlier.values() if {r.mistake, *r.also} & {name, *also}]:
                return replace(
                    typed, verdict="carried", replay=mistaken[0], slips=(slips[0],), follows=(same[0],)
                )
            own_ways = tuple(dict.fromkeys(slip for slip in slips if slip.mistake.name == name))
            return replace(
                typed, verdict="wrong", mistake=name, also=tuple(also), replay=mistaken[0], slips=own_ways
            )
        return found or replace(typed, verdict="wrong")

    def _earlier(self, question: Question, before: Sequence[Result]) -> dict[Place, Result]:
        """The answers that this one can build on, under each name that they go by."""
        regression, found = question.regression, {}
        for result in before:
            other, id = result.question, result.question.id
            if (
                not result.answer
                or id not in regression.quantities
                or other.regression.model is not regression.model
            ):
                continue
            if self._signature(regression, id) == self._signature(other.regression, id):
                found[id, other.place] = result
                while isinstance(rule := regression.quantities[id].rule, Same):
                    found.setdefault((id := rule.needs[0], None), result)
        found.pop((question.id, question.place), None)
        return found

    def _search(self, question: Question, answer: Answer, earlier: dict[Place, Result]) -> Search:
        regression = question.regression
        replays = self._replays.get(regression) or self._replays.setdefault(regression, Replays(regression))
        replays.renew()
        charged = {
            slip: None
            for result in earlier.values()
            for slip in result.slips[:1]
            if slip.formulas.keys() <= regression.quantities.keys()
        }
        methods = [
            result.replay.method for result in earlier.values() if result.replay and result.earns_marks
        ]
        return Search(
            replays,
            (question.id, question.place),
            answer,
            {
                place: result.answer
                for place, result in earlier.items()
                if result.answer and not result.answer.bound
            },
            tuple(charged),
            frozenset(
                place
                for place, result in earlier.items()
                if result.verdict == "wrong" and result.mistake in (None, ROUNDED_TOO_EARLY.name)
            ),
            tuple(method for method in reversed(methods) if method.habit or method.routes)[:_MOST_REMEMBERED],
        )


class _Honest:
    """The search for a working with no new mistake in it."""

    def __init__(self, typed: Result, search: Search, earlier: dict[Place, Result]) -> None:
        self._typed, self._search, self._earlier = typed, search, earlier

    def find(self) -> Result | None:
        search = self._search
        rarer = search.rarer_workings() if search.is_telling else ()
        # Cutting off doubles the numbers that would pass, so it needs a plain working or a telling answer.
        before_cutting = chain(search.plain_workings(), search.usual_workings() if search.is_telling else ())
        candidates = chain(
            ((replay, False) for replay in search.matches(search.usual_workings())),
            ((replay, True) for replay in search.matches(before_cutting, cut_off=True)),
            ((replay, False) for replay in search.matches(rarer)),
        )
        if found := next(candidates, None):
            return self._judged(*found)
        replay = search.within_last_digits()
        return self._judged(replay, False) if replay and self._errors_in(replay) else None

    def _judged(self, replay: Replay, cut_off: bool) -> Result:
        result = replace(self._typed, replay=replay, cut_off=cut_off)
        question, answer = result.question, self._search.answer
        if errors := self._errors_in(replay):
            return replace(result, verdict="carried", follows=errors)
        quantity, exact = question.regression.quantities[question.id], exact_value(question)
        if damage(quantity, replay.at(self._search.place), exact) in (
            None,
            "other decision",
        ) or _is_small_cell(question, answer):
            return replace(result, verdict="too_coarse" if _is_coarse(question, answer) else "rounding")
        charged = [
            r
            for r in self._earlier.values()
            if r.mistake == ROUNDED_TOO_EARLY.name or r.verdict == "too_coarse"
        ]
        if charged:
            return replace(result, verdict="carried", follows=(charged[0].question.name,))
        return replace(result, verdict="wrong", mistake=ROUNDED_TOO_EARLY.name)

    def _errors_in(self, replay: Replay) -> tuple[str, ...]:
        """The names of the earlier answers whose errors have gone into this working."""
        search = self._search
        behind = set(replay.behind(search.place[0]))
        used = [self._earlier[place] for place, _ in replay.method.own if place[0] in behind]
        errors = [result for result in used if result.verdict in ("wrong", "carried")]
        without = search.replays(replay.method._replace(slips=()))
        if not without or without.at(search.place) != replay.at(search.place):
            errors += [
                result for result in self._earlier.values() if {*result.slips} & {*replay.method.slips}
            ]
        return tuple(dict.fromkeys(result.question.name for result in errors))


def _is_key(question: Question, answer: Answer) -> bool:
    """The key is always right, to its own digits or to fewer."""
    solution = question.regression.solution
    key = solution.shown(question.id, question.place)
    if not isinstance(key, Printed):
        return key == answer.value
    return key.value == answer.value or (
        solution.by_hand and answer.figures >= _LEAST_FIGURES and answer.agrees(key.value)
    )


def _is_small_cell(question: Question, answer: Answer) -> bool:
    """A cell near 0 is judged by the size of its column, as its places are."""
    column, exact = question.regression.solution.exact[question.id], exact_value(question)
    if not isinstance(column, Column) or not isinstance(exact, Real) or isinstance(answer.value, str):
        return False
    return magnitude(exact - answer.value) * 10 <= column.largest


def _is_coarse(question: Question, answer: Answer) -> bool:
    regression, exact = question.regression, exact_value(question)
    if answer.bound:
        return isinstance(answer.value, Fraction) and answer.bound == "<" and answer.value > _WIDEST_BOUND
    if answer.places is None or answer.figures >= _LEAST_FIGURES or answer.value == exact or exact == 0:
        return False
    if Trait.PROBABILITY in regression.defined[question.id].traits:
        return answer.places < 2 and not replace(answer, places=3).agrees(exact)
    precision = regression.solution.precision
    asked = precision.named.get(original(regression.quantities, question.id), precision.everywhere)
    return asked is None or answer.places < asked

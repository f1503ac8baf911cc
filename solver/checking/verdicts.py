"""The verdict on one answer, given those before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from solver.checking.answers import read_answer
from solver.checking.mistakes import ROUNDED_TOO_EARLY, kin
from solver.checking.replay import Place, Replay, Replays
from solver.checking.results import Result
from solver.checking.search import Background, Match, Search
from solver.checking.standards import is_coarse, is_key, is_ruined
from solver.checking.suspects import mistakes_behind
from solver.engine.numbers import Undefined
from solver.engine.rules import DO_NOT_REJECT, REJECT, Same
from solver.topics.exercises import Question
from solver.topics.regression import Regression
from solver.topics.signatures import Signatures

# The work that one search may do, in operands. It shrinks with each answer that nothing explains.
EFFORT, _LEAST_EFFORT = 12_000, 100
_MOST_REMEMBERED = 3
_P_VALUES = {"decision_t": "p_test"}
_NO_VALUE = ("undefined", "none", "n/a")
Earlier = dict[Place, Result]


def as_typed(question: Question, text: str) -> Result:
    """Read, and not yet judged."""
    answer = read_answer(text, question.regression, question.id, question.exact)
    return Result(question, text, answer, "correct" if answer else "unreadable")


class Judge:
    def __init__(self, *, effort: int = EFFORT, patience: int = 1) -> None:
        """`patience` scales the search for a mistake; 0 leaves it out."""
        self._effort, self._patience = effort, patience
        self._replays: dict[Regression, Replays] = {}
        self._signature = Signatures()

    def verdict(self, typed: Result, before: Sequence[Result]) -> Result:
        question, answer, exact = typed.question, typed.answer, typed.question.exact
        if answer is None:
            says_so = isinstance(exact, Undefined) and typed.given.strip().lower() in _NO_VALUE
            return replace(typed, verdict="correct") if says_so else typed
        if answer.agrees(exact):
            is_enough = is_key(question, answer) or not is_coarse(question, answer)
            return replace(typed, verdict="correct" if is_enough else "too_coarse")

        earlier, regression = self._earlier(question, before), question.regression
        replays = self._replays.get(regression) or self._replays.setdefault(regression, Replays(regression))
        place = (question.id, question.place)
        search = Search(replays, place, answer.for_a_search(), _background(regression, earlier))
        replays.allow(self._effort)
        if isinstance(answer.value, str) and not is_key(question, answer):
            return _by_its_test(typed, search, earlier)
        match = next(chain(search.usual(), search.rarer(), search.within_last_digits()), None)
        if is_key(question, answer):
            is_honest = match is not None and not _errors_in(match.replay, search, earlier)
            return replace(typed, verdict="rounding", replay=match.replay if match and is_honest else None)
        honest = _by_its_working(typed, match, search, earlier) if match else None
        if honest and honest.verdict != "wrong":
            return honest
        replays.allow(self._effort * self._patience)
        if self._patience and (matches := mistakes_behind(search)):
            return _by_its_mistake(typed, matches, earlier)
        self._effort = max(self._effort // 8, _LEAST_EFFORT)
        return honest or replace(typed, verdict="wrong")

    def _earlier(self, question: Question, before: Sequence[Result]) -> Earlier:
        """The answers that this one can build on, under each name that they go by."""
        regression, found = question.regression, {}
        for result in before:
            other, id = result.question, result.question.id
            if not result.answer or id not in regression.quantities:
                continue
            if self._signature(regression, id) == self._signature(other.regression, id):
                found[id, other.place] = result
                while isinstance(rule := regression.quantities[id].rule, Same):
                    found.setdefault((id := rule.needs[0], None), result)
        found.pop((question.id, question.place), None)
        return found


def _background(regression: Regression, earlier: Earlier) -> Background:
    results = list(earlier.values())
    written = tuple((place, r.value) for place, r in earlier.items() if isinstance(r.value, Fraction))
    slips = dict.fromkeys(slip for result in results for slip in result.slips[:1])
    methods = [result.replay.method for result in results if result.replay]
    return Background(
        written,
        tuple(
            entry for entry in written if earlier[entry[0]].verdict == "wrong" and not earlier[entry[0]].slips
        ),
        {place: result.answer.places for place, result in earlier.items() if result.answer},
        tuple(slip for slip in slips if slip.regression is regression),
        tuple(method for method in reversed(methods) if method.habit or method.routes)[:_MOST_REMEMBERED],
    )


def _by_its_test(typed: Result, search: Search, earlier: Earlier) -> Result:
    """With only two decisions, some slip would give either. So it must follow from the values written."""
    regression, written = typed.question.regression, search.replays(search.starts[0])
    chance = earlier.get(
        (_P_VALUES.get(typed.question.id) or typed.question.id.replace("decision", "p"), None)
    )
    if written and search.answer.agrees(written.at(search.place)):
        return _by_its_working(typed, Match(written), search, earlier)
    if chance and not chance.is_right and isinstance(chance.value, Fraction):
        by_p_value = REJECT if chance.value < regression.settings.alpha else DO_NOT_REJECT
        if by_p_value == search.answer.value:
            return replace(typed, verdict="carried", follows=(chance.question,))
    return replace(typed, verdict="wrong")


def _by_its_working(typed: Result, match: Match, search: Search, earlier: Earlier) -> Result:
    """For a number that needs no new mistake to explain it."""
    result, question = replace(typed, replay=match.replay, cut_off=match.cut_off), typed.question
    if errors := _errors_in(match.replay, search, earlier):
        return replace(result, verdict="carried", follows=errors)
    if not is_ruined(question, match.replay.at(search.place)):
        return replace(result, verdict="too_coarse" if is_coarse(question, search.answer) else "rounding")
    for other in earlier.values():
        if other.mistake == ROUNDED_TOO_EARLY.name or other.verdict == "too_coarse":
            return replace(result, verdict="carried", follows=(other.question,))
    return replace(result, verdict="wrong", mistake=ROUNDED_TOO_EARLY.name)


def _by_its_mistake(typed: Result, matches: list[Match], earlier: Earlier) -> Result:
    slips = [match.replay.method.slips[-1] for match in matches]
    name, *also = dict.fromkeys(slip.mistake.name for slip in slips)
    result = replace(typed, replay=matches[0].replay, slips=(slips[0],))
    for other in earlier.values():  # the same slip, made in another of its ways
        if {other.mistake, *other.also} & {*kin(name), *also}:
            return replace(result, verdict="carried", follows=(other.question,))
    return replace(result, verdict="wrong", mistake=name, also=tuple(also))


def _errors_in(replay: Replay, search: Search, earlier: Earlier) -> tuple[Question, ...]:
    """The earlier answers whose errors have gone into a working."""
    method, behind = replay.method, set(replay.behind(search.place[0]))
    faulty = {place: result for place, result in earlier.items() if result.verdict in ("wrong", "carried")}
    errors = [faulty[place] for place, _ in method.own if place[0] in behind and place in faulty]
    sound = tuple(entry for entry in method.own if entry[0] not in faulty)
    if errors and not search.differs(method._replace(own=sound, slips=()), replay):
        errors = []  # as when a wrong coefficient is multiplied by 0
    if search.differs(method._replace(slips=()), replay):
        errors += [result for result in earlier.values() if {*result.slips} & {*method.slips}]
    return tuple(dict.fromkeys(result.question for result in errors))

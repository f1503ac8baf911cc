"""Why an answer got its verdict, as a sentence with numbers."""

from fractions import Fraction
from typing import Any

from solver.checking.mistakes import advice_for
from solver.checking.replay import Replay
from solver.checking.results import Result
from solver.engine.column import Column
from solver.engine.linear import as_text, digits
from solver.engine.numbers import Real, Undefined, to_fraction
from solver.engine.rounding import Printed, usual_places
from solver.engine.rules import Formula, Value
from solver.sheets.equations import figure, has_symbol
from solver.sheets.model import Math, Text
from solver.sheets.sentences import series
from solver.sheets.voice import Voice
from solver.topics.exercises import Question
from solver.topics.names import is_decision
from solver.topics.regression import Regression
from solver.wording import counted

_MOST_NAMED = 4
_COLUMNS = {
    "residual": "the residuals",
    "fitted": "the fitted values",
    "residual_sq": "the squared residuals",
}


def explanation(result: Result, reveal: bool = True) -> Text:
    """With `reveal` off, it never holds the right answer."""
    question, answer, replay = result.question, result.answer, result.replay
    regression, exact = question.regression, question.exact
    places = answer.places if answer and answer.places is not None and not answer.bound else None
    slip = result.data_slip
    facts: dict[str, Any] = {
        "result": result,
        "reveal": reveal,
        "is_decision": is_decision(question.id),
        "is_exact": bool(answer) and result.value == exact,
        "undefined": exact.reason if isinstance(exact, Undefined) else "",
        "right": _number(
            regression, question.id, exact, _enough(exact, places, result.verdict == "rounding")
        ),
        "gives": _number(regression, question.id, result.value, places)
        if result.value is not None
        else result.given,
        "advice": advice_for(result.mistake) if result.mistake else "",
        "others": [advice_for(name) for name in result.also],
        "follows": series(_called(other) for other in result.follows[:_MOST_NAMED]),
        "slip": slip
        and {
            **slip._asdict(),
            **{k: digits(v) for k, v in slip._asdict().items() if k in ("in_data", "used") and v is not None},
        },
        "direction": _direction(result, exact),
        **(_working(regression, replay, question.id) if replay else {"own": (), "rounded": (), "route": ""}),
    }
    return Voice(regression).say("report", result.verdict, **facts)


def _called(question: Question) -> Text:
    regression, id = question.regression, question.id
    name = (Math(regression.symbol(id)),) if has_symbol(regression, id) else Voice(regression).name(id)
    return (*name, f" in row {question.row}" * bool(question.row))


def _enough(value: Value, places: int | None, to_match: bool) -> int | None:
    if not isinstance(value, Real) or places is None:
        return None
    return max(places, usual_places(value) if not to_match else min(places + 1, usual_places(value)))


def _number(regression: Regression, id: str, value: Value, places: int | None = None) -> Math | str:
    if not isinstance(value, Real):
        return value if isinstance(value, str) else ""
    printed = Printed.of(value, usual_places(value) if places is None else places)
    return Math(figure(regression, id, printed))


def _direction(result: Result, exact: Value) -> str:
    """All that can be told of a wrong number that no slip explains."""
    value, quantity = result.value, result.question.regression.defined[result.question.id]
    if not isinstance(exact, Real) or not isinstance(value, Real):
        return ""
    if not quantity.allows(value):
        return "impossible"
    return "sign" if result.answer and result.answer.agrees(-exact) else "high" if value > exact else "low"


def _working(regression: Regression, replay: Replay, id: str) -> dict[str, Any]:
    """What the student took from earlier answers, what they rounded, and by which formula."""
    behind = [need for need in replay.behind(id)[:-1] if need in regression.defined]
    exact = regression.solution.exact
    own = [
        (
            Math(regression.symbol(need)),
            " = ",
            Math(figure(regression, need, Printed.in_full(replay.typed[need]))),
        )
        for need in behind
        if need in replay.typed and _differs(replay.typed[need], exact[need])
    ]
    if any(place is not None and column in behind for (column, place), _ in replay.method.own):
        own.append(("table",))  # type: ignore[arg-type]
    changed = [need for need in behind if need not in replay.typed and _was_rounded(replay, need)]
    routes = [
        (need, name)
        for need, name in replay.method.routes
        if need in (*behind, id) and need not in replay.typed
    ]
    by_route = [
        need
        for need, name in routes
        if isinstance(rule := replay.rule(need), Formula) and rule == regression.defined[need].routes[name]
        if as_text(regression.formula(rule)) != as_text(regression.symbol(need))
    ]
    return {
        "own": series(own[:_MOST_NAMED]),
        "rounded": _roundings(regression, replay, changed),
        "route": (
            Math(regression.symbol(by_route[-1])),
            " = ",
            Math(regression.formula(replay.rule(by_route[-1]))),
        )
        if by_route
        else "",
    }


def _differs(typed: Fraction, exact: Value) -> bool:
    return not isinstance(exact, Real) or typed != to_fraction(exact)


def _was_rounded(replay: Replay, id: str) -> bool:
    before, after = replay.result(id), replay[id]
    if isinstance(before, Column) and isinstance(after, Column):
        return any((before - after).numerators)
    return before != after


def _roundings(regression: Regression, replay: Replay, ids: list[str]) -> Text:
    habit = replay.method.habit
    if not habit or not ids:
        return ()
    if len(ids) > _MOST_NAMED and habit.scope != "book":
        return (f"each step to {_precision(habit.decimals, habit.figures)}",)
    named: list[object] = []
    for id in ids:
        value = replay[id]
        if isinstance(value, Real):
            named.append(
                (Math(regression.symbol(id)), " to ", Math(figure(regression, id, Printed.in_full(value))))
            )
        elif precision := habit.precision(regression.defined[id]):
            named.append((_COLUMNS.get(id) or Math(regression.symbol(id)), f" to {_precision(*precision)}"))
    return series(named)


def _precision(decimals: int | None, figures: int | None) -> str:
    places = counted(decimals or 0, "place")
    return (
        places
        if figures is None
        else f"{figures} figures"
        if decimals is None
        else f"{places} or at least {figures} figures"
    )

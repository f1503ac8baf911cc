"""Why an answer got its verdict, as a sentence with numbers and as their line beside the right one."""

from dataclasses import replace
from typing import Any

from solver.checking.mistakes import advice_for
from solver.checking.replay import Replay
from solver.checking.results import Result
from solver.checking.slips import RIGHT
from solver.checking.standards import exact_value
from solver.engine.column import Column
from solver.engine.display import Node, display
from solver.engine.linear import digits
from solver.engine.numbers import Real, Undefined
from solver.engine.quantity import Quantity, original
from solver.engine.rounding import Printed, usual_places
from solver.engine.rules import ColumnFormula, Formula, Lookup, Same, Value, Written
from solver.engine.solution import Solution
from solver.sheets.equations import figure, relation, worked_line
from solver.sheets.model import Block, Equation, Math, Side, Text
from solver.sheets.sentences import series
from solver.sheets.voice import Voice
from solver.topics.regression import Regression

_MOST_NAMED = 4
_COLUMNS = {
    "residual": "the residuals",
    "fitted": "the fitted values",
    "residual_sq": "the squared residuals",
}


def explanation(result: Result, reveal: bool = True) -> Text:
    """With `reveal` off, it never holds the right answer."""
    question, answer, replay = result.question, result.answer, result.replay
    regression, exact = question.regression, exact_value(question)
    places = answer.places if answer and answer.places is not None and not answer.bound else None
    slip = result.data_slip
    facts: dict[str, Any] = {
        "result": result,
        "reveal": reveal,
        "is_decision": question.id.startswith("decision"),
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
        "follows": series(result.follows[:_MOST_NAMED]),
        "slip": slip
        and {
            **slip._asdict(),
            **{k: digits(v) for k, v in slip._asdict().items() if k in ("in_data", "used") and v is not None},
        },
        "direction": _direction(result, exact),
        **(_working(regression, replay, question.id) if replay else {"own": (), "rounded": (), "route": ""}),
    }
    return Voice(regression).say("report", result.verdict, **facts)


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
        if need in replay.typed and replay.typed[need] != exact[need]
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
    places = f"{decimals} place{'s' * (decimals != 1)}"
    return (
        places
        if figures is None
        else f"{figures} figures"
        if decimals is None
        else f"{places} or at least {figures} figures"
    )


def side_by_side(result: Result) -> list[Block]:
    """For a wrong answer: the student's line where a slip explains it, and the right line."""
    question, replay = result.question, result.replay
    regression = question.regression
    if result.verdict != "wrong" or result.data_slip or question.id.startswith("decision"):
        return []
    id, place = original(regression.quantities, question.id), question.place
    theirs: list[Block] = []
    if replay and result.slips:
        replaced = [
            need
            for need in replay.behind(question.id)
            if need in result.slips[0].formulas and need not in replay.typed
        ]
        if replaced and (not regression.defined[replaced[0]].is_column or replaced[0] == question.id):
            id = replaced[0]
    place = place if regression.defined[id].is_column else None
    if replay and (line := _their_line(regression, replay, id, place)):
        theirs.append(replace(line, label=("Yours:",)))
    right = regression.solution.step(original(regression.quantities, id), place)
    return (
        [*theirs, replace(worked_line(regression, right), label=("Right:",))]
        if isinstance(right.result, Printed)
        else []
    )


def _their_line(regression: Regression, replay: Replay, id: str, place: int | None) -> Equation | None:
    while isinstance(rule := replay.rule(id), Same) and rule.needs[0] not in replay.typed:
        id = rule.needs[0]
    if not isinstance(rule, Formula | Lookup | ColumnFormula) or id not in regression.defined:
        return None
    operands = {need: replay.at((need, place), carried=True) for need in rule.needs}
    quantities = {need: Quantity(need, None) for need in operands} | {
        id: replace(regression.defined[id], rule=Formula(rule.expr))
    }
    step = Solution(quantities, operands).step(id)
    if not isinstance(step.result, Printed):
        return None

    def leaf(of: Any) -> Node:
        assert isinstance(rule, Written)
        return display(rule.expr, of)

    sides = [
        Side("", regression.symbol(id)),
        Side("=", leaf(lambda need: regression.symbol(need.removeprefix(RIGHT)))),
        Side(
            relation(step.operands_exact),
            leaf(lambda need: figure(regression, need.removeprefix(RIGHT), step.operands[need])),
        ),
        Side(relation(step.result_exact), figure(regression, id, step.result)),
    ]
    # A slip that is written in terms of the right value has no formula of its own to show.
    is_relative = any(need.startswith(RIGHT) for need in rule.needs)
    return Equation((sides[0], sides[3]) if is_relative else tuple(sides))

"""A student's line beside the right one."""

from dataclasses import replace

from solver.checking.replay import Replay
from solver.checking.results import Result
from solver.checking.slips import RIGHT
from solver.engine.display import display
from solver.engine.quantity import Quantity, original
from solver.engine.rounding import Printed
from solver.engine.rules import ColumnFormula, Formula, Lookup, Same
from solver.engine.solution import Solution
from solver.sheets.equations import figure, relation, without_repeats, worked_line
from solver.sheets.model import Block, Equation, Side
from solver.topics.names import is_decision
from solver.topics.regression import Regression


def side_by_side(result: Result) -> list[Block]:
    """For a wrong answer: the student's line where a slip explains it, and the right line."""
    question, replay = result.question, result.replay
    regression = question.regression
    if result.verdict != "wrong" or result.data_slip or is_decision(question.id):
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
        id: regression.defined[id]._replace(rule=Formula(rule.expr))
    }
    step = Solution(quantities, operands).step(id)
    if not isinstance(step.result, Printed):
        return None

    symbols = display(rule.expr, lambda need: regression.symbol(need.removeprefix(RIGHT)))
    numbers = display(
        rule.expr, lambda need: figure(regression, need.removeprefix(RIGHT), step.operands[need])
    )
    sides = [
        Side("", regression.symbol(id)),
        Side("=", symbols),
        Side(relation(step.operands_exact), numbers),
        Side(relation(step.result_exact), figure(regression, id, step.result)),
    ]
    # A slip that is written in terms of the right value has no formula of its own to show.
    is_relative = any(need.startswith(RIGHT) for need in rule.needs)
    return Equation((sides[0], sides[3]) if is_relative else without_repeats(sides))

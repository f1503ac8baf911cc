"""A step as one line: symbol = formula = numbers = result."""

from dataclasses import replace
from fractions import Fraction

from solver.engine.display import display, number, probability
from solver.engine.expression import names
from solver.engine.linear import as_text
from solver.engine.nodes import PLUS, Letters, Node, Operator, guarded, joined, row
from solver.engine.quantity import Trait
from solver.engine.rounding import Printed
from solver.engine.rules import Same, Total, Written
from solver.engine.step import PrintedOperand, Step
from solver.sheets.model import Blank, Equation, Side
from solver.topics.names import is_decision
from solver.topics.regression import Regression

_MOST_ADDED_INLINE = 12
_ROOM_FOR_A_NUMBER, _LEAST_ROOM, _MOST_ROOM = 4.5, 13, 36  # ems of handwriting


def figure(regression: Regression, id: str, value: PrintedOperand) -> Node:
    """A quantity's number, as such a quantity is written."""
    if not isinstance(value, Printed):
        return number(value)
    if Trait.PROBABILITY in regression.defined[id].traits:
        return probability(value)
    return Letters(str(value)) if id in regression.years and value.decimal > 0 else number(value)


def has_symbol(regression: Regression, id: str) -> bool:
    """A decision or a limit has only words, which would repeat its name."""
    return not is_decision(id) and not regression.defined[id].kind.endswith(("_low", "_high"))


def unit_after(regression: Regression, id: str) -> str:
    """A unit such as $1,000 would run into the number before it."""
    unit = regression.unit(id)
    if unit.startswith("(") and unit.endswith(")²") and unit.count("(") == 1:
        return f"(in {unit[1:-2]}, squared)"
    return unit if not unit or unit[0].isalpha() or unit[0] in "°%" else f"(in {unit})"


def substituted(regression: Regression, step: Step) -> Node | None:
    """The formula with its numbers."""
    if not isinstance(step.rule, Written) or not step.operands:
        return None
    return display(step.rule.expr, lambda id: figure(regression, id, step.operands[id]))


def in_symbols(regression: Regression, step: Step) -> list[Side]:
    sides = [Side("", regression.symbol(step.id))]
    return [*sides, Side("=", regression.formula(step.rule))] if isinstance(step.rule, Written) else sides


def worked_line(regression: Regression, step: Step, *, boxed: bool = False) -> Equation:
    sides = in_symbols(regression, step)
    if numbers := substituted(regression, step) or _added_up(regression, step):
        sides.append(Side(relation(step.operands_exact), numbers))
    if not isinstance(step.result, Printed):
        return Equation(without_repeats(sides))
    if step.fraction and step.operands_exact:
        sides.append(Side("=", number(step.fraction)))
    sides.append(Side(relation(step.result_exact), figure(regression, step.id, step.result)))
    return Equation(
        without_repeats(sides), "result" if boxed else "", unit_after(regression, step.id) * boxed
    )


def column_formula(regression: Regression, id: str) -> list[Equation]:
    """Nothing, where the formula is the column's only name."""
    sides = without_repeats(in_symbols(regression, Step(id, regression.quantities[id].rule, "")))
    return [Equation(sides)] if sides[1:] else []


def row_line(regression: Regression, id: str, place: int) -> Equation:
    """One row's working, to show how a column is filled in."""
    line = worked_line(regression, regression.solution.step(id, place))
    return replace(line, label=(f"Row {regression.model.rows[place]}:",))


def restated(regression: Regression, id: str, result: Printed, *, boxed: bool = False) -> Equation:
    sides = (Side("", regression.symbol(id)), Side(relation(result.exact), figure(regression, id, result)))
    return Equation(sides, "result" if boxed else "", unit_after(regression, id) * boxed)


def room_for(numbers: int) -> Blank:
    return Blank(min(max(_ROOM_FOR_A_NUMBER * numbers, _LEAST_ROOM), _MOST_ROOM))


def line_to_fill_in(regression: Regression, id: str, *, boxed: bool, with_formula: bool = True) -> Equation:
    """Made from the rule alone, so that it cannot give an answer away."""
    rule = regression.quantities[id].rule if with_formula else None
    sides = list(without_repeats(in_symbols(regression, Step(id, rule, ""))))
    if isinstance(rule, Written) and not isinstance(rule, Same | Total):
        sides.append(Side("=", room_for(len(names(rule.expr)))))
    return Equation(
        (*sides, Side("=", Blank())), "result" if boxed else "", unit_after(regression, id) * boxed
    )


def relation(is_exact: bool) -> str:
    return "=" if is_exact else "≈"


def on_one_line(*sides: Side) -> Node:
    """For a table's cell or a sentence."""
    return row(
        *[
            part
            for side in sides
            for part in (Operator(side.relation), side.content)
            if part != Operator("") and not isinstance(part, Blank)
        ]
    )


def _added_up(regression: Regression, step: Step) -> Node | None:
    """A short column of data is added up in the line itself."""
    rule, count = step.rule, len(regression.model.rows)
    if not isinstance(rule, Total) or not rule.expr.is_Symbol or count > _MOST_ADDED_INLINE:
        return None
    if regression.quantities[id := rule.needs[0]].rule is not None:
        return None
    cells = [regression.solution.shown(id, place) for place in range(count)]
    return joined(
        (guarded(figure(regression, id, cell)) for cell in cells if isinstance(cell, Printed | Fraction)),
        PLUS,
    )


def without_repeats(sides: list[Side]) -> tuple[Side, ...]:
    texts = [None if isinstance(side.content, Blank) else as_text(side.content) for side in sides]
    return tuple(side for place, side in enumerate(sides) if not place or texts[place] != texts[place - 1])

"""The normal equations: set up with their numbers, and solved at a length that a reader can follow."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from solver.engine.display import display, number
from solver.engine.matrix import Matrix
from solver.engine.nodes import MINUS, PLUS, TIMES, Letters, Node, Number, row
from solver.engine.notation import notation
from solver.engine.quantity import Quantity
from solver.engine.rounding import Precision, Printed, usual_places
from solver.engine.rules import Formula, LinearSolve, Total
from solver.engine.solution import Solution
from solver.sheets.equations import relation
from solver.sheets.model import Block, Equation, Math, Paragraph, Side, Space, Table, TableColumn, Text
from solver.topics.sums import MOST_TERMS_TABULATED

if TYPE_CHECKING:
    from solver.sheets.working import Working

MOST_SOLVED_IN_FULL = 6
_MOST_TABULATED = 12
_ELIMINATION_DIGITS = 3  # beyond the usual, since the equations lose digits to each other


def work(working: Working, id: str) -> None:
    rule = working.quantities["normal_equations"].rule
    assert isinstance(rule, LinearSolve)
    if id == "inverse":
        working.work("normal_equations")
        _inverse(working, len(rule.left))
        return
    _sums(working, rule)
    say, size = working.voice.say, len(rule.left)
    blocks: list[Block] = []
    if size <= MOST_SOLVED_IN_FULL:
        blocks += _in_symbols(working, rule)
        blocks += [Space(size + 1)] if working.draft.is_worksheet else _with_numbers(working, rule)
    working.item(
        say("line", "normal_equations", "title"), blocks, say("line", "normal_equations", "why"), [id]
    )
    if size <= MOST_SOLVED_IN_FULL:
        lines = [Space(2 * size + 2)] if working.draft.is_worksheet else _solved(working, size)
        working.item(say("line", "elimination", "title"), lines, say("line", "elimination", "why"))


def _sums(working: Working, rule: LinearSolve) -> None:
    """A few come from the table of products. More stand in a table of their own."""
    regression, say = working.regression, working.voice.say
    sums = [id for id in rule.needs if isinstance(working.quantities[id].rule, Total)]
    if regression.model.k <= MOST_TERMS_TABULATED:
        working.work_all(sums)
        return
    working.work_all(term.id for term in regression.model.terms)
    names = [*(_variable(working, j) for j in regression.model.coefficients), regression.symbol("y")]
    grid = [(*left, right) for left, right in zip(rule.left, rule.right, strict=True)]
    if len(grid) > _MOST_TABULATED:  # the whole would run to many pages
        grid = [(line[0], line[place], line[-1]) for place, line in enumerate(grid)]
        headings = [names[0], Letters("itself"), names[-1]]
    else:
        headings = names
    cells = [
        [() if working.draft.is_worksheet else (working.voice.shown(id, working.solution),) for id in line]
        for line in grid
    ]
    table = _grid(
        say("tables", "cross_products", "caption"), names[:-1], headings, cells, working.draft.is_worksheet
    )
    title, why = (say("tables", "cross_products", key) for key in ("title", "why"))
    working.item(title, [working.table(table)], why, sums)


def _variable(working: Working, j: int) -> Node:
    return working.regression.symbol(working.regression.model.terms[j - 1].id if j else "one")


def _grid(
    caption: Text,
    rows: Sequence[Node],
    headings: Sequence[Node],
    cells: Sequence[Sequence[Text]],
    is_blank: bool = False,
) -> Table:
    stub = TableColumn((), tuple((Math(name),) for name in rows), align="left")
    columns = [
        TableColumn((), tuple(line[place] for line in cells), name) for place, name in enumerate(headings)
    ]
    return Table(caption, (stub, *columns), stub=1, style="to fill in" if is_blank else "book")


def _unknowns(working: Working) -> list[Node]:
    return [working.regression.symbol(f"b{j}") for j in working.regression.model.coefficients]


def _in_symbols(working: Working, rule: LinearSolve) -> list[Block]:
    symbol, lines = working.regression.symbol, []
    for left, right in zip(rule.left, rule.right, strict=True):
        terms = [
            (PLUS, unknown, TIMES, symbol(id)) for unknown, id in zip(_unknowns(working), left, strict=True)
        ]
        lines.append(
            Equation(
                (Side("", row(*[part for term in terms for part in term][1:])), Side("=", symbol(right)))
            )
        )
    return [*lines] if len(lines) <= 3 else []


def _with_numbers(working: Working, rule: LinearSolve) -> list[Block]:
    sums = {id: value for id in rule.needs if isinstance(value := working.solution.exact[id], Fraction)}
    sides = zip(rule.left, rule.right, strict=True)
    rows = [[Printed.in_full(sums[id]) for id in (*left, right)] for left, right in sides]
    lead = [Paragraph(working.voice.say("line", "normal_equations", "numbers"))] * (len(rows) <= 3)
    return [*lead, *(_equation(_unknowns(working), cells) for cells in rows)]


def _equation(unknowns: Sequence[Node], cells: Sequence[Printed]) -> Equation:
    items: list[Node] = []
    for unknown, cell in zip(unknowns, cells, strict=False):
        if cell.decimal:
            sign = [MINUS if cell.decimal < 0 else PLUS] if items else []
            items += [*sign, Number(cell.decimal.copy_abs() if items else cell.decimal), TIMES, unknown]
    return Equation(
        (Side("", row(*items)), Side(relation(all(cell.exact for cell in cells)), number(cells[-1])))
    )


def _solved(working: Working, size: int) -> list[Block]:
    """The triangular equations, then each unknown from the last one up."""
    upper, numbers = working.solution.exact["elimination"], working.regression.model.coefficients
    assert isinstance(upper, Matrix)
    entries = {f"u_{i}_{j}": upper[i, j] for i in range(size) for j in range(size + 1)}
    printed = {
        id: Printed.of(value, usual_places(value) + _ELIMINATION_DIGITS * (abs(value) < 1000))
        for id, value in entries.items()
    }
    blocks: list[Block] = [
        _equation(_unknowns(working), [printed[f"u_{i}_{j}"] for j in range(size + 1)]) for i in range(size)
    ]
    blocks.append(Paragraph(working.voice.say("line", "elimination", "back")))

    quantities = {id: Quantity(id, None) for id in entries}
    for i in reversed(range(size)):
        known = [f" - u_{i}_{j}*b{numbers[j]}" for j in range(i + 1, size) if upper[i, j]]
        rule = Formula(f"(u_{i}_{size}{''.join(known)})/u_{i}_{i}")
        quantities[f"b{numbers[i]}"] = Quantity(f"b{numbers[i]}", None, rule)
    places = {id: cell.places for id, cell in printed.items()} | {
        f"b{j}": working.solution.places(f"b{j}") for j in numbers
    }
    back = Solution(quantities, entries, Precision(named=places))
    for j in reversed(numbers):
        step = back.step(f"b{j}")
        assert isinstance(step.rule, Formula) and isinstance(step.result, Printed)
        substituted = display(step.rule.expr, lambda id: number(step.operands[id]))  # noqa: B023
        sides = (
            Side(relation(step.operands_exact), substituted),
            Side(relation(step.result_exact), number(step.result)),
        )
        blocks.append(Equation((Side("", working.regression.symbol(f"b{j}")), *sides)))
    return blocks


def _inverse(working: Working, size: int) -> None:
    say, numbers = working.voice.say, working.regression.model.coefficients
    blocks: list[Block] = []
    if size <= MOST_SOLVED_IN_FULL:
        is_blank, inverse = working.draft.is_worksheet, working.solution.exact["inverse"]
        assert isinstance(inverse, Matrix)
        cells = [[() if is_blank else _entry(inverse[i, j]) for j in range(size)] for i in range(size)]
        names = [notation(str(j)) for j in numbers]
        blocks += [Space(2 * size)] * is_blank
        blocks.append(
            working.table(_grid(say("tables", "inverse", "caption"), names, names, cells, is_blank))
        )
    diagonal = [f"c_{j}" for j in numbers if size <= MOST_SOLVED_IN_FULL]
    title, why = (say("tables", "inverse", key) for key in ("title", "why"))
    working.item(title, blocks, why, ["inverse", *diagonal])


def _entry(value: Fraction) -> Text:
    return (Math(number(Printed.of(value, usual_places(value)))),)

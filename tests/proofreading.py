"""Reading a finished sheet as a sceptic would: with a calculator, line by line."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

from calculator import calculate, is_arithmetic, is_equal, rounds_to
from pypdf import PdfReader

import solver
from solver.engine.linear import as_calculation
from solver.engine.nodes import Operator, Row, row
from solver.sheets.model import Blank, Equation, Item, Math, Sheet, Side, Table, walk

_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_NEVER_PRINTED = re.compile(
    r"\b(nan|zoo|inf|None|Undefined|Fraction|Decimal|Irrational)\b|[−-]0\.0{1,30}(?!\d)"
)


def blocks_of(sheet: Sheet, kind: type) -> list:
    return [block for block in walk(sheet.blocks) if isinstance(block, kind)]


def words_in(document: solver.Document, format: str) -> str:
    """What can be read in the written file, on one line. For HTML that is its whole source."""
    written = document.render(format)
    if format == "pdf":
        text = " ".join(page.extract_text() for page in PdfReader(BytesIO(written)).pages)
    elif format == "docx":
        text = ZipFile(BytesIO(written)).read("word/document.xml").decode()
    else:
        text = re.sub(r"(?m)base64,[\w+/=]+|^ *[|:!] ", "", written.decode())
    return " ".join(text.split())


def step_numbers(sheet: Sheet) -> list[int]:
    return [item.number for item in blocks_of(sheet, Item) if item.number]


def lines(sheet: Sheet) -> Iterator[tuple[Side, ...]]:
    """Every equation, and every table cell that shows its working."""
    yield from (equation.sides for equation in blocks_of(sheet, Equation))
    for table in blocks_of(sheet, Table):
        for cell in (cell for column in table.columns for cell in column.cells):
            yield from (_sides(p.node) for p in cell if isinstance(p, Math) and isinstance(p.node, Row))


def _sides(line: Row) -> tuple[Side, ...]:
    groups: list[tuple[str, list]] = [("", [])]
    for item in line.items:
        if item in (Operator("="), Operator("≈")):
            groups.append((item.sign, []))
        else:
            groups[-1][1].append(item)
    return tuple(Side(relation, row(*items)) for relation, items in groups)


def sums_on(sheet: Sheet) -> list[tuple[str, str, str]]:
    """Each pair of neighbouring sides that hold only numbers, with the sign between them."""
    found = []
    for sides in lines(sheet):
        keyed = [
            (side.relation, "" if isinstance(side.content, Blank) else as_calculation(side.content))
            for side in sides
        ]
        found += [
            (left, relation, right)
            for (_, left), (relation, right) in pairwise(keyed)
            if is_arithmetic(left) and is_arithmetic(right)
        ]
    return found


def _holds(left: str, relation: str, right: str) -> bool:
    if relation == "≈" and _NUMBER.fullmatch(right):
        return rounds_to(calculate(left), right)
    return is_equal(calculate(left), calculate(right))


def faults(solution: solver.Solution) -> list[str]:
    """Lines that do not add up, on the sheet or in the JSON, and anything else that must never be printed."""
    steps = solution.as_dict()["steps"]
    keyed = [(step["calculation"], "≈", step["shown"]) for step in steps if step["calculation"]]
    found = [" ".join(line) for line in (*sums_on(solution.sheet), *keyed) if not _holds(*line)]
    found += [line for line in str(solution).splitlines() if _NEVER_PRINTED.search(line)]
    numbers = step_numbers(solution.sheet)
    if numbers != list(range(1, len(numbers) + 1)):
        found.append(f"the steps are numbered {numbers}")
    return found + [f"{step['id']} is at no step" for step in steps if step["step"] not in numbers]

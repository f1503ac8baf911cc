import re

import pytest

import solver
from solver.problem.examples import examples
from solver.sheets.model import Item, Table, plain, walk


@pytest.mark.parametrize("level", ["guided", "tables", "questions"])
def test_a_worksheets_tables_are_numbered_without_gaps(level):
    text = str(solver.worksheet("jenny-wilson", ask="correlation,diagnostics", level=level))
    numbers = [int(number) for number in re.findall(r"Table (\d+)\.", text)]
    assert numbers == list(range(1, max(numbers) + 1))


def numbered(document):
    blocks = list(walk(document.sheet.blocks))
    steps = [plain(block.title) for block in blocks if isinstance(block, Item) and block.number]
    captions = [plain(block.caption) for block in blocks if isinstance(block, Table)]
    return steps, [caption for caption in captions if caption.startswith("Table")]


@pytest.mark.parametrize("book", ["black", "render"])
@pytest.mark.parametrize("example", examples())
def test_a_worksheet_numbers_its_steps_and_tables_as_its_key_does(example, book):
    assert numbered(solver.worksheet(example, book=book)) == numbered(solver.solve(example, book=book))

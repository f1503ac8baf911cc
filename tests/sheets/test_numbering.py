import re

import pytest

import solver


@pytest.mark.parametrize("level", ["guided", "tables", "questions"])
def test_a_worksheets_tables_are_numbered_without_gaps(level):
    text = str(solver.worksheet("jenny-wilson", ask="correlation,diagnostics", level=level))
    numbers = [int(number) for number in re.findall(r"Table (\d+)\.", text)]
    assert numbers == list(range(1, max(numbers) + 1))

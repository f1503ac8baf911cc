import re
from random import Random

import pytest
from render.sample_sheets import SUMS, big_table, cells

import solver
from solver.render.columns import SMALL, fit
from solver.render.decimal_point import after_point
from solver.render.layout import ROOM
from solver.render.measure import width_of
from solver.render.text_table import table_lines
from solver.sheets.model import Key, Table, TableColumn, plain


@pytest.mark.parametrize(
    ("cell", "tail"),
    [
        ("1,063", ""),
        ("2 + 1.25(3) = 5.75", ".75"),
        ("89.9%", ".9%"),
        ("2.7E-06", ".7E-06"),
        ("2.7 × 10⁻¹²", ".7 × 10⁻¹²"),
    ],
)
def test_the_point_is_that_of_the_last_number(cell, tail):
    assert plain(after_point((cell,))) == tail


def test_points_line_up_whatever_follows_them():
    numbers = (*cells("-12.5", "3", "1000.1234"), ("0.25", Key(12)))
    [part] = fit(Table((), (TableColumn(("A long heading",), numbers, foot=(("Σ = 991.8",),)),)))
    [column] = part.columns
    behind = [
        width_of(line) - width_of(cell) + width_of(after_point(cell))
        for line, cell in zip([*column.cells, *column.foot], [*numbers, ("991.8",)], strict=True)
    ]
    behind[-1] -= width_of(("Σ = ",))
    assert max(behind) - min(behind) < 0.05  # half a point


def test_left_out_rows_are_marked_in_every_column():
    assert {plain(column.cells[2]).strip() for column in fit(SUMS)[0].columns} == {"⋮"}


def test_a_wide_table_is_split_evenly_and_repeats_its_stub():
    parts = fit(big_table(30, 2))
    counts = [len(part.columns) - 1 for part in parts]
    assert sum(counts) == 30
    assert max(counts) - min(counts) <= 2
    assert {plain(part.columns[0].heading[0]) for part in parts} == {"Row"}
    assert all(sum(column.width for column in part.columns) * SMALL <= ROOM + 0.01 for part in parts)
    assert plain(parts[1].caption) == "Many numbers (continued)"


def test_a_heading_breaks_before_its_unit():
    [column] = fit(Table((), (TableColumn(("Sales ($ millions)",), cells(1)),)))[0].columns
    assert [plain(line).strip() for line in column.heading] == ["Sales", "($ millions)"]


@pytest.mark.parametrize("heading", ["Average monthly cost of running the warehouse", "W" * 90])
def test_a_long_heading_wraps(heading):
    [column] = fit(Table((), (TableColumn((heading,), cells(1)),)))[0].columns
    assert len(column.heading) > 1
    assert column.width < ROOM / 1.5


@pytest.mark.parametrize("predictors", [1, 2, 3, 8])
def test_a_split_data_table_keeps_each_value_beside_its_own_row(predictors):
    names = [f"Mean overnight air temperature at the harbour station {j}" for j in range(predictors + 1)]
    random = Random(1)
    # Each value starts with its row's number.
    data = {name: [f"{row}.{random.randint(11, 99)}" for row in range(1, 41)] for name in names}
    solution = solver.solve(data, y=names[0], x=names[1:], ask="b1")
    table = next(block for block in solution.sheet.blocks if isinstance(block, Table))
    parts = fit(table)
    on_paper = [
        " ".join(map(plain, line))
        for part in parts
        for line in zip(*(column.cells for column in part.columns), strict=True)
    ]
    in_text = [line for line in table_lines(table, 60) if re.search(r"\d\.\d\d", line)]
    for lines in (on_paper, in_text):
        seen = 0
        for line in lines:
            row = None
            for cell in re.findall(r"[\d.]+", line):
                row = row if "." in cell else cell
                seen += "." in cell
                assert cell.partition(".")[0] == row
        assert seen == 40 * len(names)

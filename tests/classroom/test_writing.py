import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver.problem.examples import examples
from solver.problem.problem import Problem
from solver.problem.sources import from_contents
from solver.problem.writing import as_toml


def read_back(stated):
    return from_contents(as_toml(stated).encode(), "stored.toml", {})


def contents(table):
    return [
        (field.heading, field.unit, list(field.rows), field.numbers() if field.is_numeric else field.labels())
        for field in table.fields
    ]


@pytest.mark.parametrize("name", examples())
def test_an_example_reads_back_as_the_same_solution(name):
    stated = solver.load(name)
    assert str(solver.solve(read_back(stated))) == str(solver.solve(stated))


@pytest.mark.parametrize(
    "data",
    [
        {"1990": [1, 2, 4], "2000": [3, 5, 8]},
        {'a|b "c"': [1, 2, 4], "\\n ''' \"\"\" *d*": [3, 5, 8]},
        {"Total": ["01", "a*", "x|y"], "y": ["1.50", None, "1e-5"]},
        "x,x,y\n1,2,3\n2,5,4\n4,1,9\n",
        "x;y\n1.200,5;€4,280\n950,25;€3,1\n1.700;€5\n",
        "Town,x,y\nAsh,3,7\nElm,8,9\nSubtotal,11,16\nOak,11,23\nYew,6,11\nTotal,28,50\n",
    ],
)
def test_odd_tables_keep_their_headings_numbers_and_row_numbers(data):
    stated = solver.load(data)
    assert contents(read_back(stated).table) == contents(stated.table)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.text(max_size=12), st.text(max_size=30))
def test_any_heading_and_story_read_back(heading, story):
    table = solver.load({heading: [1, 2, 4], "the other column": [3, 5, 8]}).table
    again = read_back(Problem(table, story=f"a\u2028{story}z"))
    assert contents(again.table) == contents(table)
    assert again.story == f"a\u2028{story}z".replace("\r\n", "\n")


def test_options_for_reading_another_file_are_left_behind():
    stated = solver.load("skip,me\nx,y\n1,3\n2,5\n4,8\n", range="A2:B5")
    assert contents(read_back(stated).table) == contents(stated.table)

"""Exact scalars and columns, against Python's own fractions."""

from decimal import Decimal
from fractions import Fraction
from operator import add, mul, sub
from random import Random

import pytest

from solver.engine.column import Column
from solver.engine.matrix import Matrix
from solver.engine.numbers import Irrational, NegativeRootError, Undefined, closed_form, square_root

ROOT_2, ROOT_8 = square_root(Fraction(2)), square_root(Fraction(8))


@pytest.mark.parametrize(
    ("value", "form"),
    [
        (square_root(Fraction(9, 4)), "3/2"),
        (ROOT_2, "sqrt(2)"),
        (ROOT_2**2, "2"),
        (ROOT_2 * ROOT_8, "4"),
        (-ROOT_8 / ROOT_2, "-2"),
        (Fraction(-1, 3) * ROOT_2, "-sqrt(2/9)"),
        (1 / ROOT_2, "sqrt(1/2)"),
        (ROOT_2 - ROOT_2, "0"),
        (ROOT_2 + 1, None),
    ],
)
def test_roots_keep_a_closed_form_where_there_is_one(value, form):
    assert closed_form(value) == form


def test_a_root_has_fifty_digits_and_more():
    assert str(ROOT_2.decimal).startswith("1.41421356237309504880168872420969807856967187537694")


def test_a_number_too_long_for_str_has_a_closed_form():
    assert closed_form(Fraction(10**5000)) == "1" + "0" * 5000


def test_a_negative_number_has_no_root():
    with pytest.raises(NegativeRootError):
        square_root(Fraction(-1))


def column(*cells):
    return Column.of([Decimal(cell) for cell in cells])


@pytest.mark.parametrize("operation", [add, sub, mul])
@pytest.mark.parametrize("seed", range(4))
def test_a_column_works_as_its_cells_do(seed, operation):
    random = Random(seed)
    left, right = (
        [Decimal(random.randint(-999, 999)).scaleb(random.randint(-40, 40)) for _ in range(6)] for _ in "ab"
    )
    constant, exact = Fraction(random.randint(-99, 99), 7), [*map(Fraction, left)]
    assert [*operation(column(*left), column(*right))] == [*map(operation, exact, map(Fraction, right))]
    assert [*operation(constant, column(*left))] == [operation(constant, cell) for cell in exact]
    assert (column(*left) ** 2).total() == sum(cell**2 for cell in exact)


def test_a_division_by_zero_spoils_its_own_cell_and_the_total():
    quotients = column(1, 2, 3) / column(3, 0, 1)
    assert [type(cell) for cell in quotients] == [Irrational, Undefined, Irrational]
    assert float(quotients[0]) == pytest.approx(1 / 3)
    assert isinstance(quotients.total(), Undefined)


def test_a_columns_changes_and_largest_cell():
    assert [*column(1, -7, "2.5").changes()] == [0, -8, 9.5]
    assert column(1, -7, "2.5").largest == 7


def test_a_hilbert_matrix_is_solved_exactly():
    hilbert = [[Fraction(1, i + j + 1) for j in range(12)] for i in range(12)]
    solved = Matrix.of(hilbert).solve(Matrix.of([[sum(row)] for row in hilbert]))
    assert [solved[i, 0] for i in range(12)] == [1] * 12


def test_a_singular_matrix_tells_how_its_columns_are_tied():
    singular = Matrix([[1, 0, 2], [0, 1, 3], [2, 3, 13]])
    assert singular.dependence() == [-2, -3, 1]
    with pytest.raises(ZeroDivisionError):
        singular.solve(Matrix([[1], [1], [1]]))

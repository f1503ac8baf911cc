"""One cell of the data copied wrongly, or one row left out."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

import numpy

from .student import Student
from .textbook import Formulas
from .working import split_cell


@dataclass(frozen=True)
class Miscopy:
    kind: str
    row: int
    column: str
    used: str | None  # None for a row left out

    def replace(self, student: Student) -> Formulas:
        right = student.formulas
        names = dict(zip(student.problem.predictors, ["x", "x2"], strict=False)) | {"y": "y"}
        if self.used is None:
            columns = {name: numpy.delete(right[name](), self.row - 1) for name in names.values()}
        else:
            column = right[names[self.column]]().copy()
            column[self.row - 1] = Fraction(self.used)
            columns = {names[self.column]: column}
        return {name: _constant(column) for name, column in columns.items()}

    def renumbers_an_answer(self, student: Student) -> bool:
        """Below a row that is left out, the student's cells no longer line up with the problem's."""
        indexes = (split_cell(question)[1] for question in student.handed_in)
        return self.used is None and any(index is not None and index >= self.row - 1 for index in indexes)


def _constant(column: numpy.ndarray):
    return lambda: column


def _wrong_digit(random: Random, cell: str) -> str:
    index = random.choice([index for index, character in enumerate(cell) if character.isdigit()])
    return cell[:index] + random.choice("0123456789".replace(cell[index], "")) + cell[index + 1 :]


def _digits_exchanged(random: Random, cell: str) -> str:
    pairs = [index for index in range(len(cell) - 1) if cell[index : index + 2].isdigit()]
    if not pairs:
        return cell
    index = random.choice(pairs)
    return cell[:index] + cell[index + 1] + cell[index] + cell[index + 2 :]


CHANGES = {
    "wrong digit": _wrong_digit,
    "digits exchanged": _digits_exchanged,
    "shifted point": lambda random, cell: f"{cell}e{random.choice([-1, 1])}",
    "lost sign": lambda random, cell: cell.lstrip("-"),
    "row left out": lambda random, cell: None,
}


def draw_miscopy(random: Random, student: Student, kind: str) -> Miscopy:
    """It may change nothing, as when a positive cell loses its sign."""
    problem = student.problem
    column = "y" if problem.trend else random.choice(list(problem.columns))
    row = random.randint(1, problem.rows)
    return Miscopy(kind, row, column, CHANGES[kind](random, problem.columns[column][row - 1]))

"""Seeded data for the benchmark, unlike any of the examples."""

import csv
from pathlib import Path
from random import Random


def rows(count, predictors=1):
    chance = Random(count + predictors)
    yield [*(f"x{number}" for number in range(1, predictors + 1)), "y"] if predictors > 1 else ["x", "y"]
    for _ in range(count):
        xs = [round(chance.uniform(5, 500), 2) for _ in range(predictors)]
        yield [*xs, round(40 + 0.7 * sum(xs) + chance.gauss(0, 30), 3)]


def as_csv(path: Path, table) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(table)
    return path


def as_workbook(path: Path, table) -> Path:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in table:
        sheet.append(row)
    book.save(path)
    return path


def sheet_of_answers(solution, chance, share_wrong):
    """The key, with some numbers 1% to 9% off."""
    answers = {}
    for question in solution.exercise.questions:
        answer = solution[question.name]
        is_spoiled = answer.decimal is not None and chance.random() < share_wrong
        answers[question.name] = (
            f"{float(answer) * chance.uniform(1.01, 1.09):.4g}" if is_spoiled else answer.shown
        )
    return answers


def class_answers(folder: Path) -> Path:
    """A class in which three students in ten have a wrong answer or more."""
    import solver

    chance, table = Random(0), []
    for file in sorted((folder / "problems").glob("*.toml")):
        answers = sheet_of_answers(solver.solve(file), chance, 0.1 if chance.random() < 0.3 else 0)
        table.append([file.stem, *answers.values()])
    return as_csv(folder.with_suffix(".csv"), [["student", *answers], *table])

"""Seeded homework problems on varied data."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, log10, sqrt
from random import Random
from statistics import StatisticsError, correlation, mean, stdev

from .digits import write


@dataclass(frozen=True)
class Problem:
    book: str
    columns: dict[str, list[str]]  # the predictors, then y
    at: tuple[str, ...]
    trend: bool = False
    code_time: bool = False
    in_thousands: bool = False

    @property
    def predictors(self) -> list[str]:
        return list(self.columns)[:-1]

    @property
    def rows(self) -> int:
        return len(self.columns["y"])

    def options(self) -> dict:
        """The problem as the keywords of `solver.check`."""
        if len(self.predictors) > 1:
            at = [f"{name}={value}" for name, value in zip(self.predictors, self.at, strict=True)]
            return {"y": "y", "x": self.predictors, "book": self.book, "at": at}
        at = f"${Fraction(self.at[0]) * 1000}" if self.in_thousands else self.at[0]
        options = {"y": "y", "x": self.predictors[0], "book": self.book, "at": at}
        return options | {name: True for name in ("trend", "code_time") if getattr(self, name)}


def draw_problem(random: Random) -> Problem:
    draw = random.choices([_one_predictor, _trend, _two_predictors], [70, 15, 15])[0]
    while True:
        problem = draw(random, random.randint(5, 30))
        if _worth_setting(problem):
            return problem


def _one_predictor(random: Random, rows: int) -> Problem:
    signal = _noise(random, rows)
    x = _measured(random, signal)
    in_thousands = random.random() < 0.2
    columns = {"x ($1,000)" if in_thousands else "x": x, "y": _response(random, signal)}
    return Problem(_book(random), columns, (_within(random, x),), in_thousands=in_thousands)


def _trend(random: Random, rows: int) -> Problem:
    first = random.randint(1980, 2025 - rows)
    years = range(first, first + rows)
    signal = [(year - mean(years)) / stdev(years) for year in years]
    columns = {"Year": [str(year) for year in years], "y": _response(random, signal)}
    at = (str(years[-1] + random.randint(1, 3)),)
    return Problem(_book(random), columns, at, trend=True, code_time=random.random() < 0.5)


def _two_predictors(random: Random, rows: int) -> Problem:
    first, second = _noise(random, rows), _noise(random, rows)
    weight = random.choice([-0.6, 0.6])
    signal = [0.8 * one + weight * other for one, other in zip(first, second, strict=True)]
    x1, x2 = _measured(random, first), _measured(random, second)
    columns = {"x1": x1, "x2": x2, "y": _response(random, signal)}
    return Problem("render", columns, (_within(random, x1), _within(random, x2)))


def _book(random: Random) -> str:
    return random.choices(["black", "render", "a-level"], [45, 35, 20])[0]


def _noise(random: Random, rows: int) -> list[float]:
    return [random.gauss(0, 1) for _ in range(rows)]


def _response(random: Random, signal: list[float]) -> list[str]:
    r = random.choice([-1, 1]) * random.uniform(0.2, 0.99)
    return _measured(random, [r * value + sqrt(1 - r * r) * random.gauss(0, 1) for value in signal])


def _measured(random: Random, scores: list[float]) -> list[str]:
    """Standard scores as a column of data, with enough decimals that it still varies."""
    scale = 10 ** random.uniform(-2, 5)
    centre = scale * random.choices([1, -1, 0], [80, 10, 10])[0]
    spread = scale * random.uniform(0.1, 0.5)
    places = random.randint(min(3, max(0, 1 - floor(log10(spread)))), 3)
    return [write(Fraction(centre + spread * score), places) for score in scores]


def _within(random: Random, column: list[str]) -> str:
    values = [float(cell) for cell in column]
    return write(Fraction(random.uniform(min(values), max(values))), len(column[0].partition(".")[2]))


def _worth_setting(problem: Problem) -> bool:
    """No constant column, and no pair of columns that is unrelated or on a perfect line."""
    columns = [[float(cell) for cell in column] for column in problem.columns.values()]
    try:
        return all(
            0.001 < abs(correlation(column, other)) < 0.999
            for index, column in enumerate(columns)
            for other in columns[:index]
        )
    except StatisticsError:
        return False

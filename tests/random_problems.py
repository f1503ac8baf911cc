"""Seeded data and options, with the design matrix that another program would fit for them."""

from dataclasses import dataclass
from decimal import Decimal
from random import Random

import solver

BOOKS = ("black", "render", "a-level")
ROUNDINGS = ("exact", "hand")
SHAPES = ("line", "trend", "coded", "origin", "curve", "plane", "plane through 0", "dummies", "two groups")
_TOPICS = ("correlation", "line", "residuals", "fit", "tests", "intervals", "diagnostics", "printout")
_NAMES = ("b1", "sse", "r2", "se", "f", "t_test", "decision_t", "p_f", "pi_low", "residual[2]", "leverage")
_ROUTES = {
    "b1": ("sums", "means", "deviations"),
    "b0": ("sums", "means"),
    "r": ("sums", "deviations", "ss"),
    "r2": ("unexplained", "explained", "slope"),
    "f": ("t", "mean-squares"),
}
_ROUTES_OF_ANY_MODEL = {
    "sse": ("residuals", "shortcut"),
    "ssr": ("difference", "deviations"),
    "se": ("sse", "mean-squares"),
}


@dataclass(frozen=True)
class RandomProblem:
    data: dict[str, list]
    options: dict
    terms: list[list[float]]  # a column for each of b1, b2 and so on
    point: list[float]

    def solve(self, **changes: object) -> solver.Solution:
        return solver.solve(self.data, **{**self.options, **changes})


def random_problem(seed: int) -> RandomProblem:
    random, shape = Random(seed), SHAPES[seed % len(SHAPES)]
    n = random.randint(7, 12)
    data, options, terms, point = _predictors(random, shape, n)
    weights = [random.uniform(-2, 2) / (max(term) - min(term)) for term in terms]
    signal = [sum(w * (term[i] - term[0]) for w, term in zip(weights, terms, strict=True)) for i in range(n)]
    power = random.choice((-5, -2, -1, 0, 0, 3))
    ys = [Decimal(round(100 * value + random.gauss(40, 30))).scaleb(power) for value in signal]
    options |= {"y": "Yield", "x": list(data), **_settings(random, shape)}
    return RandomProblem({**data, "Yield": ys}, options, terms, point)


def _numbers(random: Random, n: int) -> list[Decimal]:
    start, power = random.choice((-30, 0, 1, 200)), random.choice((-2, -1, 0, 0, 2))
    return [Decimal(number).scaleb(power) for number in random.sample(range(start, start + 60), n)]


def _predictors(random: Random, shape: str, n: int) -> tuple[dict, dict, list[list[float]], list[float]]:
    if shape in ("trend", "coded"):
        step = random.choice((1, 5, 10))
        years = [1950 + step * i for i in range(n + 1)]
        *term, next_one = range(1, n + 2) if shape == "coded" else years
        options = {"trend": True, "code_time": shape == "coded", "at": years[-1]}
        return {"Year": years[:-1]}, options, [term], [next_one]
    count = {"plane": random.choice((2, 3, 4)), "plane through 0": 2, "two groups": 0}.get(shape, 1)
    drawn = {name: _numbers(random, n + 1) for name in ("Rain", "Sun", "Wind", "Frost")[:count]}
    data, at = {name: xs[:-1] for name, xs in drawn.items()}, {name: xs[-1] for name, xs in drawn.items()}
    degree = random.choice((2, 3)) if shape == "curve" else 1
    columns = [[float(x) ** power for x in xs] for xs in drawn.values() for power in range(1, degree + 1)]
    if shape in ("dummies", "two groups"):
        levels = ["clay", "loam", "sand"][: 3 if shape == "dummies" else 2]
        *data["Soil"], at["Soil"] = soils = levels * 2 + random.choices(levels, k=n + 1 - 2 * len(levels))
        columns += [[float(soil == level) for soil in soils] for level in levels[1:]]
    options = {"at": at, "degree": degree, "no_intercept": shape in ("origin", "plane through 0")}
    return data, options, [column[:-1] for column in columns], [column[-1] for column in columns]


def _settings(random: Random, shape: str) -> dict:
    routes = _ROUTES_OF_ANY_MODEL | (_ROUTES if shape in ("line", "trend", "coded", "two groups") else {})
    return {
        "book": random.choice(BOOKS),
        "rounding": random.choice(ROUNDINGS),
        "places": random.choice((None, None, 0, 2, 6, "b1=3", ["sse=1", "se=2"])),
        "route": {id: random.choice(names) for id, names in routes.items() if random.random() < 0.3},
        "alpha": random.choice(("0.05", "0.01", "0.1")),
        "confidence": random.choice(("0.95", "0.99", "0.9")),
        "tail": random.choice(("two", "two", "left", "right")),
        "null_slope": random.choice(("0", "0", "-0.5", "2")),
        "ask": random.choice((None, None, random.sample(_TOPICS, 3), random.sample(_TOPICS + _NAMES, 2))),
    }

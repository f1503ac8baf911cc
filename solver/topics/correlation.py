"""The correlation coefficient and its test; with several terms, how they overlap."""

from collections.abc import Iterator
from itertools import combinations

from solver.engine.quantity import NOT_NEGATIVE, PROPORTION, Quantity
from solver.problem.settings import Settings
from solver.topics.definitions import ANSWER, ASIDE, INTERNAL, PROBABILITY, Context, formula, lookup, member
from solver.topics.fit import CONSTANT_Y
from solver.topics.sums import product_sum

_EITHER_SIGN = (-1, 1)


def correlation(context: Context) -> Iterator[Quantity]:
    if context.model.is_simple:
        yield from _one_predictor(context.settings)
    elif context.model.intercept and context.model.rows:
        yield from _between_predictors(context.model.k)


def _one_predictor(settings: Settings) -> Iterator[Quantity]:
    routes = {
        "sums": "(sum_xy - sum_x*sum_y/n)/sqrt((sum_x2 - sum_x**2/n)*(sum_y2 - sum_y**2/n))",
        "deviations": "sum_dxdy/sqrt(sum_dx2*sum_dy2)",
        "ss": "ss_xy/sqrt(ss_xx*ss_yy)",
        "r2": "signed(sqrt(r2), b1)",
    }
    perfect = "the points lie exactly on a line, so 1 − r² is 0"
    yield formula("r", "r", routes, ANSWER, bounds=_EITHER_SIGN, undefined=CONSTANT_Y)
    yield formula("t_r", "t_r", "r*sqrt((n - 2)/(1 - r**2))", ASIDE, undefined=perfect)
    yield lookup("p_r", "p", "t_two_tails(t_r, n - 2)", ASIDE | PROBABILITY, bounds=PROPORTION)
    if settings.tail != "two" and not settings.null_slope:  # the same test as the slope's
        chance = f"t_{settings.tail}_tail(t_r, n - 2)"
        yield lookup("p_r_one_tail", "p", chance, ASIDE | PROBABILITY, bounds=PROPORTION)


def _between_predictors(k: int) -> Iterator[Quantity]:
    numbers = range(1, k + 1)
    for j in numbers:
        spread = f"{product_sum(j, j)} - {product_sum(0, j)}**2/n"
        yield formula(f"ss_x_{j}", f"SS_{j}", spread, INTERNAL, bounds=NOT_NEGATIVE, **member("ss_term", j))
    for i, j in combinations(numbers, 2):
        how = f"({product_sum(i, j)} - sum_x_{i}*sum_x_{j}/n)/sqrt(ss_x_{i}*ss_x_{j})"
        yield formula(f"r_{i}_{j}", f"r_{{{i},{j}}}", how, ASIDE, bounds=_EITHER_SIGN, family="r_between")
    for j in numbers:
        how = f"(sum_x_{j}_y - sum_x_{j}*sum_y/n)/sqrt(ss_x_{j}*ss_yy)"
        yield formula(
            f"r_y_{j}", f"r_{{y,{j}}}", how, bounds=_EITHER_SIGN, undefined=CONSTANT_Y, family="r_with_y"
        )
    for j in numbers:
        yield formula(
            f"vif_b{j}", f"VIF_{j}", f"c_{j}*ss_x_{j}", ASIDE, bounds=NOT_NEGATIVE, **member("vif", j)
        )

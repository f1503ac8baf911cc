"""The t tests of the coefficients, and the F test of the model."""

from collections.abc import Iterator

from solver.engine.quantity import NOT_NEGATIVE, PROPORTION, Quantity
from solver.engine.rules import Entry, Same
from solver.problem.model import Model
from solver.topics.definitions import (
    ANSWER,
    INTERNAL,
    NONE,
    PROBABILITY,
    Context,
    formula,
    lookup,
    member,
    stated,
)
from solver.topics.fit import CONSTANT_Y, NO_FREEDOM

_TWO_TAILED = "t_critical(alpha/2, df_err)"
_TAILS = {  # the critical value, the p-value and the decision
    "two": (_TWO_TAILED, "t_two_tails(t_test, df_err)", "reject_if_above(abs(t_test), t_crit)"),
    "right": ("t_critical(alpha, df_err)", "t_right_tail(t_test, df_err)", "reject_if_above(t_test, t_crit)"),
    "left": ("-t_critical(alpha, df_err)", "t_left_tail(t_test, df_err)", "reject_if_above(t_crit, t_test)"),
}


def _no_error(model: Model, consequence: str) -> str:
    ys = model.response.numbers
    is_constant = ys is not None and ys.extremes[0] == ys.extremes[1] and model.intercept
    return CONSTANT_Y if is_constant else f"the fit is perfect, so {consequence}"


def t_tests(context: Context) -> Iterator[Quantity]:
    yield stated("alpha", "α")
    yield stated("null_slope", "β_1", unit="b1")
    yield from _standard_errors(context.model)
    yield from _against_zero(context)
    yield from _slope_test(context)


def _standard_errors(model: Model) -> Iterator[Quantity]:
    for place, j in enumerate(model.coefficients):
        if model.k > 1:
            unit = f"1/x_{j}**2" if j else "1"
            entry = Entry("inverse", place, place)
            yield formula(f"c_{j}", f"c_{{{j},{j}}}", entry, INTERNAL, unit=unit, **member("c", j))
            how = f"se*sqrt(c_{j})"
        elif j:
            how = "se/sqrt(ss_xx)" if model.intercept else "se/sqrt(sum_x2)"
        else:
            how = "se*sqrt(1/n + mean_x**2/ss_xx)"
        symbol = "s_b" if model.k == j == 1 else f"s_{{b_{j}}}"
        yield formula(
            f"se_b{j}", symbol, how, ANSWER if j else NONE, bounds=NOT_NEGATIVE, **member("se_b", j)
        )


def _against_zero(context: Context) -> Iterator[Quantity]:
    model = context.model
    several = model.k > 1
    for j in model.coefficients:
        perfect = _no_error(model, f"the {'slope' if j else 'intercept'}'s standard error is 0")
        symbol = "t" if model.k == j == 1 else f"t_{j}"
        traits = ANSWER if several and j else NONE
        yield formula(f"t_b{j}", symbol, f"b{j}/se_b{j}", traits, undefined=perfect, **member("t_b", j))
    for j in model.coefficients:
        symbol, how = "p" if model.k == j == 1 else f"p_{j}", f"t_two_tails(t_b{j}, df_err)"
        traits = PROBABILITY | (ANSWER if several and j else NONE)
        yield lookup(f"p_b{j}", symbol, how, traits, bounds=PROPORTION, **member("p_b", j))
    if several:
        critical = Same("t_crit") if context.settings.tail == "two" else _TWO_TAILED
        yield lookup("t_crit_two", 't_{"crit"}', critical, INTERNAL, undefined=NO_FREEDOM, family="t_crit")
        for j in range(1, model.k + 1):
            how = f"reject_if_above(abs(t_b{j}), t_crit_two)"
            yield lookup(f"decision_b{j}", f'"decision on "b_{j}', how, ANSWER, **member("decision_b", j))


def _slope_test(context: Context) -> Iterator[Quantity]:
    """The test of b1 with the tail and the null value that were stated."""
    model, settings = context.model, context.settings
    is_usual = settings.tail == "two" and not settings.null_slope
    traits = NONE if model.k > 1 and is_usual else ANSWER
    critical, chance, decision = _TAILS[settings.tail]
    statistic = "(b1 - null_slope)/se_b1" if settings.null_slope else Same("t_b1")
    perfect = _no_error(model, "the slope's standard error is 0")
    yield formula("t_test", "t", statistic, traits, undefined=perfect)
    yield lookup("t_crit", 't_{"crit"}', critical, traits, undefined=NO_FREEDOM)
    yield lookup("p_test", "p", Same("p_b1") if is_usual else chance, traits | PROBABILITY, bounds=PROPORTION)
    yield lookup("decision_t", '"decision"', decision, traits)


def f_test(context: Context) -> Iterator[Quantity]:
    model = context.model
    routes = {"t": "t_b1**2", "mean-squares": "msr/mse"} if model.k == 1 else "msr/mse"
    perfect = _no_error(model, "the mean square error is 0")
    yield formula("f", "F", routes, ANSWER, bounds=NOT_NEGATIVE, undefined=perfect)
    yield lookup("f_crit", 'F_{"crit"}', "f_critical(alpha, df_reg, df_err)", ANSWER, undefined=NO_FREEDOM)
    yield lookup("p_f", "p", "f_tail(f, df_reg, df_err)", ANSWER | PROBABILITY, bounds=PROPORTION)
    yield lookup("decision_f", '"decision"', "reject_if_above(f, f_crit)", ANSWER)

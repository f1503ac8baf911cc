"""What the residuals say about the assumptions, and the further figures that software prints."""

from collections.abc import Iterator

from solver.engine.quantity import NOT_NEGATIVE, Quantity
from solver.topics.definitions import (
    ANSWER,
    ASIDE,
    INTERNAL,
    ON_REQUEST,
    Context,
    column,
    formula,
    member,
    total,
)
from solver.topics.intervals import leverage_formula

_PERFECT = "the fit is perfect, so every residual is 0"


def diagnostics(context: Context) -> Iterator[Quantity]:
    model = context.model
    yield column("leverage", "h", leverage_formula(model), ASIDE, unit="1")
    yield column("std_residual", "z", "residual/(se*sqrt(1 - leverage))", ASIDE)
    yield formula(
        "leverage_limit", 'h_{"high"}', "3*(k + 1)/n" if model.intercept else "3*k/n", ASIDE | INTERNAL
    )
    if model.is_trend:
        yield column("residual_change", '"Δ"e', "change(residual)")
        yield column("change_sq", None, "residual_change**2")
        yield total("sum_change_sq", None, "change_sq", INTERNAL)
        yield formula("durbin_watson", "D", "sum_change_sq/sse", ANSWER, bounds=(0, 4), undefined=_PERFECT)


def printout(context: Context) -> Iterator[Quantity]:
    model, extra = context.model, ASIDE | ON_REQUEST
    if not model.rows:
        return
    yield formula("s_residual", 's_{"res"}', "sqrt(sse/df_total)", extra)
    yield column("excel_residual", None, "residual/s_residual", undefined=_PERFECT)
    for j in range(1, model.k + 1):
        how = f"b{j}**2/c_{j}" if model.k > 1 else "b1**2*ss_xx" if model.intercept else "b1**2*sum_x2"
        yield formula(f"adj_ss_b{j}", f'"Adj SS"_{j}', how, extra, **member("adj_ss", j))
    for j in range(1, model.k + 1):
        yield formula(f"f_b{j}", f"F_{j}", f"adj_ss_b{j}/mse", extra, undefined=_PERFECT, **member("f_b", j))

    yield column("deleted_sq", None, "(residual/(1 - leverage))**2")
    yield total("press", "PRESS", "deleted_sq", ON_REQUEST, bounds=NOT_NEGATIVE)
    yield formula("pred_r2", 'r_{"pred"}²', "1 - press/sst", extra, bounds=(None, 1))

    yield column("abs_residual", None, "abs(residual)")
    yield column("percent_error", None, "100*abs(residual/y)")
    yield total("sum_abs_residual", None, "abs_residual", ON_REQUEST | INTERNAL)
    yield total("sum_percent_error", None, "percent_error", ON_REQUEST | INTERNAL)
    for id, symbol, summed in (
        ("bias", '"bias"', "sum_residual"),
        ("mad", "MAD", "sum_abs_residual"),
        ("forecast_mse", 'MSE_{"QM"}', "sse"),
        ("mape", "MAPE", "sum_percent_error"),
    ):
        yield formula(id, symbol, f"{summed}/n", extra, family="forecast_error")

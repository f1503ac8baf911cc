"""Residuals, the sums of squares, the standard error and r²."""

from collections.abc import Iterator

from solver.engine.quantity import NOT_NEGATIVE, PROPORTION, Quantity
from solver.engine.rules import Formula, Total
from solver.topics.definitions import (
    ANSWER,
    ASIDE,
    INTERNAL,
    NONE,
    WHOLE,
    Context,
    column,
    formula,
    same,
    total,
)
from solver.topics.sums import product_sum

CONSTANT_Y = "every y is the same, so there is no variation to explain"
NO_FREEDOM = "there are only as many rows as coefficients, so no degrees of freedom are left for error"


def residuals(context: Context) -> Iterator[Quantity]:
    model, book = context.model, context.book
    tabulated = not (book.by_deviations and model.is_simple) or "residuals" in context.settings.ask
    yield column("residual", None, "y - fitted")
    yield total("sum_residual", None, "residual", ASIDE if tabulated else NONE)
    yield column("residual_sq", None, {"residuals": "residual**2", "deviations": "(y - fitted)**2"})

    products = ["sum_y", "sum_xy"] if model.k == 1 else [product_sum(j, "y") for j in range(model.k + 1)]
    shortcut = " - ".join(["sum_y2", *(f"b{j}*{products[j]}" for j in model.coefficients)])
    routes = {"residuals": Total("residual_sq"), "shortcut": Formula(shortcut)}
    yield formula("sse", "SSE", routes, ANSWER, bounds=NOT_NEGATIVE)
    if model.k == 1 and model.rows:
        other = "residuals" if context.settings.routes.get("sse") == "shortcut" else "shortcut"
        yield formula("sse_check", "SSE", routes[other], ASIDE | INTERNAL, bounds=NOT_NEGATIVE)


def fit(context: Context) -> Iterator[Quantity]:
    model, book = context.model, context.book
    freedom = (
        "n - k"
        if not model.intercept
        else "n - 2"
        if model.k == 1 and not book.by_deviations
        else "n - k - 1"
    )
    in_total = "n - 1" if model.intercept else "n"
    variation = "ss_yy" if model.intercept else "sum_y2"  # through the origin, it is measured from 0
    no_variation = CONSTANT_Y if model.intercept else "every y is 0, so there is no variation to explain"

    yield same("sst", "SST", variation, ANSWER, bounds=NOT_NEGATIVE)
    yield column("explained_sq", None, "(fitted - mean_y)**2" if model.intercept else "fitted**2")
    explained = {"difference": "sst - sse", "deviations": Total("explained_sq")}
    yield formula("ssr", "SSR", explained, ANSWER, bounds=NOT_NEGATIVE)

    shares = {"unexplained": "1 - sse/sst", "explained": "ssr/sst"}
    if model.is_simple:
        shares |= {"slope": "b1**2*ss_xx/ss_yy", "r": "r**2"}
    yield formula("r2", "r²", shares, ANSWER, bounds=PROPORTION, undefined=no_variation)
    if not model.is_simple:
        yield formula("r", "R", "sqrt(r2)", bounds=PROPORTION, family="multiple_r")

    yield same("df_reg", '"df"_{"reg"}', "k", WHOLE, bounds=(1, None), family="df")
    yield formula("df_err", '"df"_{"err"}', freedom, WHOLE, bounds=NOT_NEGATIVE, family="df")
    yield formula("df_total", '"df"_{"total"}', in_total, WHOLE, bounds=(1, None), family="df")
    yield formula("msr", 'MS_{"reg"}', "ssr/df_reg", bounds=NOT_NEGATIVE)
    on_sheet = ANSWER if book.by_deviations else NONE
    yield formula("mse", 'MS_{"err"}', "sse/df_err", on_sheet, bounds=NOT_NEGATIVE, undefined=NO_FREEDOM)
    errors = {"sse": f"sqrt(sse/({freedom}))", "mean-squares": "sqrt(mse)"}
    yield formula("se", "s_e", errors, ANSWER, bounds=NOT_NEGATIVE, undefined=NO_FREEDOM)

    adjusted = {"r2": f"1 - (1 - r2)*(({in_total})/({freedom}))", "mean-squares": "1 - mse*df_total/sst"}
    on_sheet = ANSWER if model.k > 1 else NONE
    yield formula("adj_r2", 'r_{"adj"}²', adjusted, on_sheet, bounds=(None, 1), undefined=NO_FREEDOM)

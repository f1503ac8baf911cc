"""The layouts of Excel's regression tool, and of the Excel QM add-in."""

from solver.engine.numbers import magnitude
from solver.engine.rounding import Printed
from solver.sheets.columns import places_shown
from solver.sheets.model import Block
from solver.sheets.tables import ANOVA

from .cells import EXCEL_FIGURES, Cells


def excel(cells: Cells) -> list[Block]:
    model, general = cells.model, cells.general
    r = cells.value("r", None)
    size = ("#NUM!",) if r is None else cells.keyed("r", str(Printed.of(magnitude(r), EXCEL_FIGURES)))
    statistics = {
        "R Square": "r2",
        "Adjusted R Square": "adj_r2",
        "Standard Error": "se",
        "Observations": "n",
    }
    level = f"{Printed.in_full(cells.working.regression.settings.confidence * 100)}%"
    places, gap = places_shown(model)
    return [
        cells.table(
            "SUMMARY OUTPUT",
            ("Regression Statistics", ""),
            [[("Multiple R",), size], *([(name,), general(id)] for name, id in statistics.items())],
        ),
        cells.table(
            "ANOVA",
            ("", "df", "SS", "MS", "F", "Significance F"),
            [[(source,), *map(general, ids)] for source, ids in ANOVA.items()],
        ),
        cells.table(
            "",
            (
                "",
                "Coefficients",
                "Standard Error",
                "t Stat",
                "P-value",
                f"Lower {level}",
                f"Upper {level}",
            ),
            [
                [
                    cells.name(j, "Intercept"),
                    *map(general, (f"b{j}", f"se_b{j}", f"t_b{j}", f"p_b{j}", f"b{j}_low", f"b{j}_high")),
                ]
                for j in model.coefficients
            ],
        ),
        cells.table(
            "RESIDUAL OUTPUT",
            ("Observation", f"Predicted {model.response.name}", "Residuals", "Standard Residuals"),
            [
                [
                    (str(model.rows[at]),),
                    *(general(id, at) for id in ("fitted", "residual", "excel_residual")),
                ]
                for at in places
            ],
            gap,
        ),
        *_correlation(cells),
    ]


def _correlation(cells: Cells) -> list[Block]:
    if not cells.model.is_simple:
        return []
    x, y = cells.model.terms[0].name, cells.model.response.name
    return [cells.table("Correlation", ("", x, y), [[(x,), ("1",), ()], [(y,), cells.general("r"), ("1",)]])]


def qm(cells: Cells) -> list[Block]:
    model, general = cells.model, cells.general
    places, gap = places_shown(model)
    columns = ("y", "fitted", "residual", "abs_residual", "residual_sq", "percent_error")
    means = (None, None, "bias", "mad", "forecast_mse", "mape")
    rows = [[(str(model.rows[at]),), *(general(id, at) for id in columns)] for at in places]
    rows += [[("Average",), *map(general, means)], [(), (), (), ("Bias",), ("MAD",), ("MSE",), ("MAPE",)]]
    headings = (
        "Observation",
        model.response.name,
        "Forecast",
        "Error",
        "Absolute",
        "Squared",
        "Abs Pct Err",
    )
    coefficients = [[cells.name(j, "Intercept"), general(f"b{j}")] for j in model.coefficients]
    return [
        cells.table("Coefficients", ("", "Value"), coefficients),
        cells.table("Forecasts and Error Analysis", headings, rows, gap),
    ]

"""The same results in the layouts of Excel, Minitab and Excel QM, each number keyed to its step."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from solver.engine.column import Column
from solver.engine.numbers import Real, magnitude, to_decimal
from solver.engine.rounding import Printed, places_for_figures, rounded
from solver.sheets.columns import places_shown
from solver.sheets.model import Block, Emphasis, Item, Key, Paragraph, Table, Text
from solver.sheets.tables import ANOVA, from_rows
from solver.sheets.working import Working

_EXCEL_FIGURES = 7
_MOST_UNUSUAL = 30


def printouts(working: Working, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
    layout = _Printout(working)
    parts = {"excel": layout.excel(), "minitab": layout.minitab(far, influential), "qm": layout.qm()}
    say = working.voice.say
    return [
        Item(None, say("printout", name, "title"), (Paragraph(say("printout", name, "why")), *blocks))
        for name, blocks in parts.items()
    ]


class _Printout:
    def __init__(self, working: Working) -> None:
        self._working, self._model = working, working.regression.model
        self._exact = working.solution.exact

    def _value(self, id: str, place: int | None) -> Real | None:
        value = self._exact[id] if id in self._working.quantities else None
        value = value[place] if isinstance(value, Column) and place is not None else value
        return value if isinstance(value, Real) else None

    def _keyed(self, id: str, text: str, place: int | None = None) -> Text:
        step = self._working.step_of(id) if id in self._working.quantities and not place else None
        return (text, Key(step)) if step else (text,)

    def _general(self, id: str | None, place: int | None = None) -> Text:
        """As a spreadsheet's General format shows a number."""
        if id is None:
            return ()
        if (value := self._value(id, place)) is None:
            return ("#NUM!",)
        size = to_decimal(value).adjusted()
        if value and not -5 < size < 11:
            digits, power = f"{rounded(value, places_for_figures(value, 3)):.2E}".split("E")
            return self._keyed(id, f"{digits}E{int(power):+03d}", place)
        places = max(0, min(places_for_figures(value, _EXCEL_FIGURES), _EXCEL_FIGURES + 1))
        return self._keyed(id, str(Printed.of(value, places)), place)

    def _fixed(
        self, id: str | None, places: int | None = None, place: int | None = None, percent: bool = False
    ) -> Text:
        """To so many places, or else to about five figures."""
        if id is None:
            return ()
        if (value := self._value(id, place)) is None:
            return ("*",)
        value = max(value, Fraction(0)) * 100 if percent else value
        digits: Decimal = rounded(value, max(0, places_for_figures(value, 5)) if places is None else places)
        return self._keyed(id, f"{digits:f}{'%' * percent}", place)

    def _table(
        self, caption: str, headings: Sequence[str], rows: Sequence[Sequence[Text]], gap: int | None = None
    ) -> Table:
        title = (Emphasis(caption, strong=True),) if caption else ()
        return replace(from_rows(title, headings, rows), style="printout", gap_after=gap)

    def _name(self, j: int, constant: str) -> Text:
        return (self._model.terms[j - 1].name if j else constant,)

    def excel(self) -> list[Block]:
        model, general = self._model, self._general
        r = self._value("r", None)
        size = ("#NUM!",) if r is None else self._keyed("r", str(Printed.of(magnitude(r), _EXCEL_FIGURES)))
        statistics = {
            "R Square": "r2",
            "Adjusted R Square": "adj_r2",
            "Standard Error": "se",
            "Observations": "n",
        }
        level = f"{Printed.in_full(self._working.regression.settings.confidence * 100)}%"
        places, gap = places_shown(model)
        return [
            self._table(
                "SUMMARY OUTPUT",
                ("Regression Statistics", ""),
                [[("Multiple R",), size], *([(name,), general(id)] for name, id in statistics.items())],
            ),
            self._table(
                "ANOVA",
                ("", "df", "SS", "MS", "F", "Significance F"),
                [[(source,), *map(general, ids)] for source, ids in ANOVA.items()],
            ),
            self._table(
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
                        self._name(j, "Intercept"),
                        *map(general, (f"b{j}", f"se_b{j}", f"t_b{j}", f"p_b{j}", f"b{j}_low", f"b{j}_high")),
                    ]
                    for j in model.coefficients
                ],
            ),
            self._table(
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
            *self._correlation_alone("Correlation", ["1"], self._general("r")),
        ]

    def _correlation_alone(self, caption: str, diagonal: list[str], r: Text) -> list[Block]:
        if not self._model.is_simple:
            return []
        x, y = self._model.terms[0].name, self._model.response.name
        return [self._table(caption, ("", x, y), [[(x,), (*diagonal,), ()], [(y,), r, (*diagonal,)]])]

    def minitab(self, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
        model, fixed = self._model, self._fixed
        terms = [f"{fixed(f'b{j}')[0]} {self._name(j, '')[0]}".strip() for j in model.coefficients]
        equation = f"{model.response.name} = {' + '.join(terms).replace('+ -', '- ')}"
        vif = {
            j: fixed(f"vif_b{j}", 2) if model.k > 1 and model.intercept else ("1.00",) * model.is_simple
            for j in range(1, model.k + 1)
        }
        sources: list[Sequence[str | None]] = [
            ["Regression", "df_reg", "ssr", "msr", "f", "p_f"],
            *(
                [
                    f"\u2003{t.name}",
                    "one",
                    f"adj_ss_b{t.number}",
                    f"adj_ss_b{t.number}",
                    f"f_b{t.number}",
                    f"p_b{t.number}",
                ]
                for t in model.terms
            ),
            ["Error", "df_err", "sse", "mse", None, None],
            ["Total", "df_total", "sst", None, None, None],
        ]
        blocks: list[Block] = [
            Paragraph((Emphasis("Regression Equation", strong=True), f"\u2003{equation}")),
            self._table(
                "Coefficients",
                ("Term", "Coef", "SE Coef", "T-Value", "P-Value", "VIF"),
                [
                    [
                        self._name(j, "Constant"),
                        fixed(f"b{j}"),
                        fixed(f"se_b{j}"),
                        fixed(f"t_b{j}", 2),
                        fixed(f"p_b{j}", 3),
                        vif.get(j, ()),
                    ]
                    for j in model.coefficients
                ],
            ),
            self._table(
                "Model Summary",
                ("S", "R-sq", "R-sq(adj)", "R-sq(pred)"),
                [[fixed("se"), *(fixed(id, 2, percent=True) for id in ("r2", "adj_r2", "pred_r2"))]],
            ),
            self._table(
                "Analysis of Variance",
                ("Source", "DF", "Adj SS", "Adj MS", "F-Value", "P-Value"),
                [[(str(name),), *map(fixed, ids, (0, None, None, 2, 3))] for name, *ids in sources],
            ),
            *self._unusual(far, influential),
        ]
        if model.is_simple and self._working.step_of("p_b1"):
            rows = [[(f"{model.response.name}, {model.terms[0].name}",), fixed("r", 3), fixed("p_b1", 3)]]
            blocks.append(self._table("Pearson Correlation", ("Variables", "Correlation", "P-Value"), rows))
        return blocks

    def _unusual(self, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
        model, fixed = self._model, self._fixed
        rows = [
            [
                (str(row),),
                *(fixed(id, None, at) for id in ("y", "fitted", "residual")),
                fixed("std_residual", 2, at),
                (" ".join(["R"] * (row in far) + ["X"] * (row in influential)),),
            ]
            for row in sorted({*far, *influential})[:_MOST_UNUSUAL]
            for at in [model.rows.index(row)]
        ]
        headings = ("Obs", model.response.name, "Fit", "Resid", "Std Resid", "")
        table = self._table("Fits and Diagnostics for Unusual Observations", headings, rows)
        return (
            [replace(table, notes=(self._working.voice.say("printout", "minitab", "flags"),))] if rows else []
        )

    def qm(self) -> list[Block]:
        model, general = self._model, self._general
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
        coefficients = [[self._name(j, "Intercept"), general(f"b{j}")] for j in model.coefficients]
        return [
            self._table("Coefficients", ("", "Value"), coefficients),
            self._table("Forecasts and Error Analysis", headings, rows, gap),
        ]

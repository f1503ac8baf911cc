"""The layout of Minitab."""

from collections.abc import Sequence
from dataclasses import replace

from solver.sheets.model import Block, Emphasis, Paragraph

from .cells import Cells

_MOST_UNUSUAL = 30


def minitab(cells: Cells, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
    model, fixed = cells.model, cells.fixed
    terms = [f"{fixed(f'b{j}')[0]} {cells.name(j, '')[0]}".strip() for j in model.coefficients]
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
        Paragraph((Emphasis("Regression Equation:", strong=True), f" {equation}")),
        cells.table(
            "Coefficients",
            ("Term", "Coef", "SE Coef", "T-Value", "P-Value", "VIF"),
            [
                [
                    cells.name(j, "Constant"),
                    fixed(f"b{j}"),
                    fixed(f"se_b{j}"),
                    fixed(f"t_b{j}", 2),
                    fixed(f"p_b{j}", 3),
                    vif.get(j, ()),
                ]
                for j in model.coefficients
            ],
        ),
        cells.table(
            "Model Summary",
            ("S", "R-sq", "R-sq(adj)", "R-sq(pred)"),
            [[fixed("se"), *(fixed(id, 2, percent=True) for id in ("r2", "adj_r2", "pred_r2"))]],
        ),
        cells.table(
            "Analysis of Variance",
            ("Source", "DF", "Adj SS", "Adj MS", "F-Value", "P-Value"),
            [[(str(name),), *map(fixed, ids, (0, None, None, 2, 3))] for name, *ids in sources],
        ),
        *_unusual(cells, far, influential),
    ]
    if model.is_simple and cells.working.step_of("p_b1"):
        rows = [[(f"{model.response.name}, {model.terms[0].name}",), fixed("r", 3), fixed("p_b1", 3)]]
        blocks.append(cells.table("Pearson Correlation", ("Variables", "Correlation", "P-Value"), rows))
    return blocks


def _unusual(cells: Cells, far: Sequence[int], influential: Sequence[int]) -> list[Block]:
    model, fixed = cells.model, cells.fixed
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
    table = cells.table("Fits and Diagnostics for Unusual Observations", headings, rows)
    return [replace(table, notes=(cells.working.voice.say("printout", "minitab", "flags"),))] if rows else []

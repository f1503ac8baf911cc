"""The layouts of Excel, Minitab and Excel QM, against statsmodels."""

import re
from functools import cache

import pandas
import pytest
from calculator import rounds_to
from proofreading import blocks_of, step_numbers
from statsmodels.api import OLS, add_constant

import solver
from solver.problem.examples import FOLDER
from solver.sheets.model import Key, Table, plain

HOUSES = pandas.read_csv(FOLDER / "jenny_wilson.csv")
PRICES = HOUSES["Selling price ($)"]
FIT = OLS(PRICES, add_constant(HOUSES[["Square footage", "Age"]])).fit()


@cache
def printout(rounding):
    sheet = solver.solve("jenny-wilson", ask="printout", rounding=rounding).sheet
    return sheet, [table for table in blocks_of(sheet, Table) if table.style == "printout"]


def cells(rounding):
    return [cell for table in printout(rounding)[1] for column in table.columns for cell in column.cells]


FIGURES = {
    "Multiple R": FIT.rsquared**0.5,
    "Adjusted R Square": FIT.rsquared_adj,
    "Significance F": FIT.f_pvalue,
    "Lower 95%": FIT.conf_int()[0]["Age"],
    "Standard Residuals": FIT.resid[0] / (FIT.ssr / 13) ** 0.5,
    "Adj SS": FIT.tvalues["Age"] ** 2 * FIT.mse_resid,
    "R-sq(pred)": 100 * (1 - FIT.get_influence().ess_press / FIT.centered_tss),
    "MAD": FIT.resid.abs().mean(),
    "MSE over n": FIT.ssr / 14,
    "MAPE": 100 * (FIT.resid / PRICES).abs().mean(),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_printout_is_exact_even_by_hand(name):
    printed = [
        re.sub("[,%]", "", plain(tuple(part for part in cell if not isinstance(part, Key))))
        .replace("−", "-")
        .strip()
        for cell in cells("hand")
    ]
    telling = [text for text in printed if re.fullmatch(r"-?\d*\.?\d+", text) and len(text.lstrip("-0.")) > 3]
    assert any(rounds_to(FIGURES[name], text) for text in telling)


def test_numbers_are_keyed_to_steps_of_the_sheet():
    keys = {piece.step for cell in cells("exact") for piece in cell if isinstance(piece, Key)}
    assert len(keys) > 8 and keys <= set(step_numbers(printout("exact")[0]))

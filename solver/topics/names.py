"""From a name as people type it (SSxy, r², slope) to a quantity."""

import re
import unicodedata

from solver.engine.quantity import Quantities
from solver.errors import InputError
from solver.wording import quoted, suggestion

_SPELLINGS = {
    "b1": "slope b m gradient",
    "b0": "intercept a constant yintercept",
    "ss_xx": "sxx ssx",
    "ss_yy": "syy ssy",
    "ss_xy": "sxy",
    "mean_x": "xbar xmean",
    "mean_y": "ybar ymean",
    "s_x": "sdx",
    "s_y": "sdy",
    "r": "correlation multipler pmcc",
    "r2": "rsquare rsquared rsq",
    "adj_r2": "r2adj radj2 adjustedr2 adjustedrsquare rsqadj",
    "se": "s syx standarderror",
    "se_b1": "sb sb1",
    "se_b0": "sb0 sa",
    "sse": "sserr sserror ssres",
    "ssr": "ssreg",
    "sst": "sstotal sstot",
    "msr": "msreg",
    "mse": "mserr",
    "df_reg": "df1",
    "df_err": "df df2",
    "t_test": "t tstat tobs",
    "t_crit": "tcritical criticalt",
    "f": "fstat fobs",
    "f_crit": "fcritical criticalf",
    "p_f": "significancef",
    "y_hat": "prediction forecast",
    "residual": "e residuals error",
    "residual_sq": "e2 residual2",
    "durbin_watson": "d dw",
}
_ALIASES = {alias: id for id, aliases in _SPELLINGS.items() for alias in aliases.split()}
_ONE_SLOPE = {"p": "p_test", "pvalue": "p_test", "decision": "decision_t"}
_SEVERAL_SLOPES = {"p": "p_f", "pvalue": "p_f", "decision": "decision_f"}
_MARKS = str.maketrans({"σ": "sum", "∑": "sum", "\u0304": "bar", "\u0305": "bar", "\u0302": "hat"})
_AT_A_POINT = re.compile(r"(yhat|prediction|forecast|[cp]i(low|high|margin))\d{0,3}")


def bare(name: str) -> str:
    """A name without its case, its marks and its spacing."""
    return re.sub(r"[\s_^{}()*-]", "", unicodedata.normalize("NFKD", name).casefold().translate(_MARKS))


def is_decision(id: str) -> bool:
    return id.startswith("decision")


def is_at_a_point(typed: str) -> bool:
    return bool(_AT_A_POINT.fullmatch(bare(typed)))


def lookup_name(typed: str, quantities: Quantities) -> str | None:
    if typed in quantities:
        return typed
    wanted = bare(typed)
    wanted = re.sub(
        r"^(?:(t|p)|(s)e?b)(?=\d+$)", lambda found: f"{found[1] or 'se'}b", wanted
    )  # t₂, as printed
    aliases = _ALIASES | (_SEVERAL_SLOPES if "b2" in quantities else _ONE_SLOPE)
    if wanted in aliases:
        return aliases[wanted] if aliases[wanted] in quantities else None
    return next((id for id in quantities if bare(id) == wanted), None)


def resolve(typed: str, quantities: Quantities, option: str | None = None) -> str:
    if id := lookup_name(typed, quantities):
        return id
    if is_at_a_point(typed):
        raise InputError(f"{typed} needs a point to predict at. Add --at.", option)
    hint = suggestion(typed.lower(), quantities) or " Names look like b1, ss_xy, sse, r2 and t_test."
    raise InputError(f"This problem has no quantity called {quoted(typed)}.{hint}", option)

"""The tables that gather results: ANOVA, correlations, and each of many terms."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from solver.engine.nodes import Node
from solver.engine.notation import notation
from solver.engine.solution import Solution
from solver.sheets.columns import NO_VALUE
from solver.sheets.model import Math, Table, TableColumn, Text
from solver.sheets.working import Working

ANOVA = {
    "Regression": ("df_reg", "ssr", "msr", "f", "p_f"),
    "Residual": ("df_err", "sse", "mse", None, None),
    "Total": ("df_total", "sst", None, None, None),
}
_MOST_TERMS_IN_FULL = 5
_BY_TERM = {
    "t_test": {
        "Coefficient": "b{}",
        "Standard error": "se_b{}",
        "t": "t_b{}",
        "p": "p_b{}",
        "Decision": "decision_b{}",
    },
    "intervals": {"Coefficient": "b{}", "Lower limit": "b{}_low", "Upper limit": "b{}_high"},
    "correlation": {"VIF": "vif_b{}"},
}
Heading = str | Node


def from_rows(
    caption: Text, headings: Sequence[Heading], rows: Sequence[Sequence[Text]], words: Sequence[int] = (0,)
) -> Table:
    """`words` are the places of the columns that hold no numbers."""

    def column(place: int, heading: Heading) -> TableColumn:
        align: Literal["left", "point"] = "left" if place in words else "point"
        cells = tuple(line[place] for line in rows)
        return (
            TableColumn((heading,), cells, align=align)
            if isinstance(heading, str)
            else TableColumn((), cells, heading, align=align)
        )

    return Table(caption, tuple(column(*numbered) for numbered in enumerate(headings)), stub=1)


def _cell(working: Working, id: str | None, solution: Solution) -> Text:
    """On a worksheet, a dash keeps a student from filling in a cell that has no value."""
    if id is None or id not in working.quantities:
        return NO_VALUE * working.draft.is_worksheet
    if working.draft.is_worksheet and id not in working.regression.given:
        return ()
    return (working.voice.shown(id, solution),)


def _of_results(
    working: Working, caption: Text, headings: Sequence[Heading], rows: Sequence[Sequence[Text]]
) -> Table:
    table = from_rows(caption, headings, rows)
    return replace(table, style="to fill in") if working.draft.is_worksheet else table


def anova(working: Working) -> Table:
    exact, say = working.solution.unrounded, working.voice.say
    rows = [[(source,), *(_cell(working, id, exact) for id in ids)] for source, ids in ANOVA.items()]
    headings = ("Source", "DF", "SS", "MS", notation("F"), "Significance F")
    table = _of_results(working, say("tables", "anova", "caption"), headings, rows)
    needs_note = working.solution.by_hand and not working.draft.is_worksheet
    return replace(table, notes=(say("tables", "notes", "exact"),) * needs_note)


def correlations(working: Working) -> Table:
    """Each term with y, and with each term before it."""
    regression, terms = working.regression, working.regression.model.terms
    rows = [
        [
            (Math(regression.symbol(term.id)), f" {term.name}"),
            _cell(working, f"r_y_{term.number}", working.solution),
            *(_cell(working, f"r_{other.number}_{term.number}", working.solution) for other in terms[:-1]),
        ]
        for term in terms
    ]
    headings = ("", regression.symbol("y"), *(regression.symbol(term.id) for term in terms[:-1]))
    return _of_results(working, working.voice.say("tables", "correlations", "caption"), headings, rows)


def gather_terms(working: Working, topic: str) -> None:
    """With many terms, the first is worked in full and a table holds them all."""
    regression, say = working.regression, working.voice.say
    terms, patterns = regression.model.terms, _BY_TERM[topic]
    lines = [[pattern.format(term.number) for pattern in patterns.values()] for term in terms]
    if len(terms) <= _MOST_TERMS_IN_FULL or not {*lines[-1]} <= working.quantities.keys():
        return
    if working.is_done(lines[-1][-1]):
        return
    working.work_all(lines[0])
    rows = [
        [(term.name,), *(_cell(working, id, working.solution) for id in ids)]
        for term, ids in zip(terms, lines, strict=True)
    ]
    table = _of_results(
        working, say("tables", "coefficients", "caption", topic=topic), ("Term", *patterns), rows
    )
    title, why = (say("tables", "coefficients", key) for key in ("title", "why"))
    working.item(title, [working.table(table)], why, chain(*lines))

"""Each topic's section: its steps, with the words and figures that go between them."""

from collections.abc import Callable

from solver.engine.column import Column
from solver.engine.numbers import Real
from solver.engine.quantity import Trait
from solver.sheets import hypotheses, tables
from solver.sheets.equations import room_for
from solver.sheets.figures import Figures
from solver.sheets.fitted import fitted_equation, has_equation, is_equation_asked, longer_coefficients
from solver.sheets.lines import paragraph
from solver.sheets.model import Equation, Figure, Side
from solver.sheets.working import Working
from solver.wording import abridged

_MOST_CORRELATED, _MOST_SPREADS = 12, 5
_MOST_ROWS_NAMED = 12
_LONGEST_IN_A_PANEL = 32


def write(working: Working, topic: str) -> None:
    """A topic asked for whole gets its explanations. Otherwise there are only the steps."""
    if topic in working.regression.topics:
        working.explain(topic, "section")
        if topic in ("t_test", "intervals"):
            tables.gather_terms(working, topic)
        _WHOLE.get(topic, _steps)(working, topic)
    elif topic == "line" and is_equation_asked(working.regression):
        _line(working, topic)
    elif topic in ("t_test", "f_test"):
        _test(working, topic)
    _steps(working, topic)


def _steps(working: Working, topic: str) -> None:
    """Whatever the topic defines is worked here, unless its section has placed it already."""
    regression = working.regression
    # What a later section builds on belongs under its own heading.
    built_on = [id for id in regression.needed if Trait.ANSWER in working.quantities[id].traits]
    shown = {*regression.shown, *built_on, *regression.tabulated("printout")}
    working.work_all(
        id for id, quantity in working.quantities.items() if id in shown and quantity.topic == topic
    )


def _draw(working: Working, draw: Callable[[Figures], Figure], *ids: str, needs_one_x: bool = True) -> None:
    """A figure shows answers, so a worksheet has none. `ids` must all have values."""
    figures = working.figures
    if working.draft.is_worksheet or (needs_one_x and not figures.has_one_x):
        return
    if not all(id in working.quantities and isinstance(working.solution.working[id], Real) for id in ids):
        return
    if working.is_new((draw, *(working.draft.signature(working.regression, id) for id in ids))):
        working.add(working.figure(draw(figures)))


def _overlap(working: Working, topic: str) -> None:
    """With several terms, the first correlation is worked in full and a table holds them all."""
    model = working.regression.model
    pairs = [id for id, quantity in working.quantities.items() if quantity.kind in ("r_between", "r_with_y")]
    if pairs and not working.is_done(pairs[0]):
        working.work_all(["normal_equations", "ss_yy"])
        working.prepare(f"ss_x_{term.number}" for term in model.terms[:_MOST_SPREADS])
        blocks = working.lines(pairs[0])
        if model.k <= _MOST_CORRELATED:
            blocks.append(working.table(tables.correlations(working)))
        title, why = (working.voice.say(topic, "r_between", key) for key in ("title", "why"))
        working.item(title, blocks, why, pairs)
    tables.gather_terms(working, topic)


def _correlation(working: Working, topic: str) -> None:
    if not working.regression.model.is_simple:
        _overlap(working, topic)
        return
    working.work_all(["r"])
    if working.regression.settings.ask:
        _draw(working, Figures.correlation_gallery, needs_one_x=False)
    _steps(working, topic)
    working.explain(topic, "cause", tone="note")


def _line(working: Working, topic: str) -> None:
    regression = working.regression
    if regression.model.is_simple and regression.model.rows and "ss_xy" in regression.needed:
        working.work_all(id for id in ("ss_xy", "ss_xx", "ss_yy") if id in regression.needed)
    _steps(working, topic)
    ids = [f"b{j}" for j in regression.model.coefficients]
    if not all(id in working.quantities for id in ids) or not working.is_new("equation"):
        return
    if working.draft.is_worksheet:
        blocks = [Equation((Side("", regression.symbol("fitted")), Side("=", room_for(2 * len(ids)))), "all")]
    elif has_equation(regression):
        blocks = [fitted_equation(regression)]
    else:
        return
    is_lengthened = not working.draft.is_worksheet and bool(longer_coefficients(regression))
    title, why = (
        working.voice.say(topic, "equation", key, is_lengthened=is_lengthened) for key in ("title", "why")
    )
    working.item(title, blocks, why)
    if not (regression.model.is_trend and regression.points):
        # Half-width panels have room only for short axis titles.
        headings = (regression.model.response.heading, regression.model.predictors[0].heading)
        fits_panels = max(map(len, headings)) <= _LONGEST_IN_A_PANEL
        with_residuals = (
            fits_panels and "residuals" in regression.topics and working.is_new("residual segments")
        )
        _draw(working, Figures.line_and_residuals if with_residuals else Figures.line, *ids)


def _prediction(working: Working, topic: str) -> None:
    _steps(working, topic)
    regression = working.regression
    if regression.points and regression.model.is_trend:
        if regression.solution.by_hand and regression.model.terms[0].variable.is_calendar:
            working.explain(topic, "coding", tone="note")
        _draw(working, Figures.forecast, *(point.named("y_hat") for point in regression.points))


def _residuals(working: Working, topic: str) -> None:
    if "sum_residual" in working.regression.shown:
        working.work("sum_residual")
    working.work_all(["sse"])
    _steps(working, topic)
    if working.is_new("residual segments"):
        _draw(working, Figures.residual_segments)


def _fit(working: Working, topic: str) -> None:
    if working.regression.model.intercept:
        _draw(working, Figures.deviations, "mean_y", "r2")
    _steps(working, topic)


def _test(working: Working, topic: str) -> None:
    test = hypotheses.T_TEST if topic == "t_test" else hypotheses.F_TEST
    regression = working.regression
    if topic == "t_test" and regression.model.k > 1:
        working.work_all(
            id for id in regression.shown if regression.defined[id].topic == topic and id not in test
        )
    is_wanted = test.decision in regression.shown and not working.is_done(test.decision)
    if is_wanted and hypotheses.set_out(working, test):
        curve = Figures.t_curve if topic == "t_test" else Figures.f_curve
        _draw(working, curve, test.statistic, test.critical, test.chance, needs_one_x=False)


def _f_test(working: Working, topic: str) -> None:
    _test(working, topic)
    _steps(working, topic)
    held = working.regression.tabulated(topic)
    if {"ssr", "sse"} <= {*held} and working.is_new("anova"):
        working.work_all(held)
        title, why = (working.voice.say("tables", "anova", key) for key in ("title", "why"))
        working.item(title, [working.table(tables.anova(working))], why)


def _intervals(working: Working, topic: str) -> None:
    _steps(working, topic)
    if working.regression.points and "pi_low" in working.quantities:
        working.explain(topic, "difference", tone="note")
        _draw(working, Figures.bands, "ci_low", "pi_low")


def _diagnostics(working: Working, topic: str) -> None:
    working.work("residual")
    _draw(working, Figures.residual_plots, needs_one_x=False)
    working.explain(topic, "looking")
    _draw(working, Figures.residual_gallery, needs_one_x=False)
    working.work_all(["leverage", "std_residual", "leverage_limit"])
    if not working.draft.is_worksheet:
        rows = {"far": unusual(working, "std_residual"), "influential": unusual(working, "leverage")}
        rows["very_far"] = unusual(working, "std_residual", beyond=3)
        named = {key: abridged(found, _MOST_ROWS_NAMED) for key, found in rows.items()}
        reading = paragraph(working.voice.say(topic, "unusual", "reading", **named), "reading")
        working.item(working.voice.about("leverage_limit", "title"), reading)
    _steps(working, topic)


def unusual(working: Working, id: str, beyond: float = 2) -> list[int]:
    """The rows whose standardized residual is far from 0, or whose leverage is high."""
    exact = working.solution.exact
    column, limit = exact[id], exact["leverage_limit"]
    if not isinstance(column, Column) or not isinstance(limit, Real):
        return []
    bound = min(float(limit), 0.99) if id == "leverage" else beyond
    rows = working.regression.model.rows
    return [
        rows[at] for at, value in enumerate(column.floats()) if abs(value) > bound and at not in column.holes
    ]


def _printout(working: Working, topic: str) -> None:
    from solver.sheets.printouts import printouts

    working.work_all(working.regression.tabulated(topic))
    _steps(working, topic)
    if not working.draft.is_worksheet:
        working.add(*printouts(working, unusual(working, "std_residual"), unusual(working, "leverage")))


_WHOLE: dict[str, Callable[[Working, str], None]] = {
    "correlation": _correlation,
    "line": _line,
    "prediction": _prediction,
    "residuals": _residuals,
    "fit": _fit,
    "t_test": _test,
    "f_test": _f_test,
    "intervals": _intervals,
    "diagnostics": _diagnostics,
    "printout": _printout,
}

"""The figures of a solution. Their curves are the sheet's own formulas, evaluated along x."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from solver import plots
from solver.engine.evaluation import Evaluation
from solver.engine.linear import as_text
from solver.engine.quantity import with_needs
from solver.sheets.model import Figure, Math, plain
from solver.sheets.voice import Voice

_MOST_PANELS = 6


class Figures:
    def __init__(self, voice: Voice) -> None:
        self._voice, self._regression, self._model = voice, voice.regression, voice.regression.model
        self._x = self._model.predictors[0]

    @property
    def has_one_x(self) -> bool:
        return (
            bool(self._model.rows)
            and len(self._model.predictors) == 1
            and self._model.terms[-1].level in (None, self._model.terms[0].level)
        )

    def _figure(self, name: str, *drawn: plots.Plot) -> Figure:
        is_marked = "y_hat" in self._regression.needed
        return Figure(self._voice.say("figures", name, is_marked=is_marked), drawn)

    def _floats(self, id: str) -> list[float]:
        return self._regression.solution.exact.column(id).floats()

    def _number(self, id: str) -> float:
        value = self._regression.solution.working.number(id)
        return float(max(min(value, Fraction(10**300)), Fraction(-(10**300))))

    def _label(self, id: str) -> str:
        shown = self._voice.shown(id, self._regression.solution)
        return as_text(shown.node) if isinstance(shown, Math) else shown

    @cached_property
    def _source(self) -> str:
        return self._model.source(self._model.terms[0])

    @cached_property
    def axes(self) -> tuple[list[float], list[float], str, str]:
        """x and y, and their titles."""
        term = self._model.terms[0]
        title = (
            term.variable.heading
            if term.level is None
            else f"{term.name} (1) or {term.variable.levels[0]} (0)"
        )
        return self._floats(self._source), self._floats("y"), title, self._model.response.heading

    @cached_property
    def _time(self) -> dict[str, Any]:
        labels = dict(zip(self.axes[0], self._x.labels, strict=True)) if self._x.timeline else None
        return {"is_time": self._x.is_time or self._x.is_calendar, "x_labels": labels}

    def _along(self, x: str, *ids: str) -> Callable[[float], tuple[float, ...]]:
        """These quantities as functions of x, with all that does not depend on x held as it is."""
        quantities, exact = self._regression.quantities, self._regression.solution.exact
        moving = {x}
        for id in with_needs(quantities, ids):
            is_per_row = quantities[id].is_column or not quantities[x].is_column
            if is_per_row and not moving.isdisjoint(quantities[id].needs):
                moving.add(id)
        held = {
            need: exact[need] for id in moving - {x} for need in quantities[id].needs if need not in moving
        }

        @cache
        def at(value: float) -> tuple[float, ...]:
            there = Evaluation(quantities, {**held, x: Fraction(value)})
            return tuple(float(there[id]) for id in ids)  # type: ignore[arg-type]

        return at

    @cached_property
    def curve(self) -> Callable[[float], float]:
        fitted = self._along(self._source, "fitted")
        if self._model.is_polynomial:
            return lambda x: fitted(x)[0]
        low, high = min(self.axes[0]), max(self.axes[0])
        low = low if low < high else 0  # through the origin, x may be constant
        [first], [last] = fitted(low), fitted(high)  # two points settle a straight line
        return lambda x: first + (last - first) * ((x - low) / (high - low))

    def scatter(self) -> Figure:
        if self.has_one_x:
            return self._figure("scatter", plots.scatter(*self.axes, joined=self._x.is_time, **self._time))
        _, y, _, title = self.axes
        panels = [
            plots.scatter(
                variable.numbers.floats(),
                y,
                variable.heading,
                title,
                small=True,
                is_time=variable.is_calendar,
            )
            for variable in self._model.predictors
            if variable.numbers is not None
        ]
        return self._figure("scatter", *panels[:_MOST_PANELS])

    def empty_axes(self) -> Figure:
        return self._figure("empty_axes", plots.empty_axes(*self.axes, is_time=self._time["is_time"]))

    def line(self) -> Figure:
        return self._figure(
            "line", plots.scatter(*self.axes, curve=self.curve, marked=self._predictions, **self._time)
        )

    def line_and_residuals(self) -> Figure:
        shared = {"curve": self.curve, "small": True, **self._time}
        line = plots.scatter(*self.axes, marked=self._predictions, **shared)
        return self._figure("line_and_residuals", line, plots.scatter(*self.axes, residuals=True, **shared))

    def forecast(self) -> Figure:
        drawn = plots.scatter(
            *self.axes, curve=self.curve, joined=True, marked=self._predictions, **self._time
        )
        return self._figure("forecast", drawn)

    @property
    def _predictions(self) -> list[tuple[float, float, str]]:
        ids = [(self._source + point.named("_at"), point.named("y_hat")) for point in self._regression.points]
        return [
            (self._number(x), self._number(y), self._label(y)) for x, y in ids if y in self._regression.needed
        ]

    def residual_segments(self) -> Figure:
        return self._figure(
            "residual_segments", plots.scatter(*self.axes, curve=self.curve, residuals=True, **self._time)
        )

    def deviations(self) -> Figure:
        letter = as_text(self._regression.symbol("y"))
        drawn = plots.deviations(
            *self.axes, self.curve, self._number("mean_y"), y_symbol=letter, is_time=self._time["is_time"]
        )
        return self._figure("deviations", drawn)

    def bands(self) -> Figure:
        bands: Any = [
            (
                plain(self._voice.say("figures", "bands", kind)),
                self._along(f"{self._source}_at", f"{kind}_low", f"{kind}_high"),
            )
            for kind in ("ci", "pi")
        ]
        drawn = plots.scatter(
            *self.axes, curve=self.curve, marked=self._predictions, bands=bands, **self._time
        )
        return self._figure("bands", drawn)

    def t_curve(self) -> Figure:
        df, t, critical = map(self._number, ("df_err", "t_test", "t_crit"))
        tail = self._regression.settings.tail
        drawn = plots.t_curve(df, t, critical, tail, self._label("t_test"), self._label("t_crit"))
        return self._figure("t_curve", drawn)

    def f_curve(self) -> Figure:
        df1, df2, f, critical = map(self._number, ("df_reg", "df_err", "f", "f_crit"))
        return self._figure(
            "f_curve", plots.f_curve(df1, df2, f, critical, self._label("f"), self._label("f_crit"))
        )

    def residual_plots(self) -> Figure:
        residuals = self._floats("residual")
        against = [
            plots.residual_plot(
                x.numbers.floats(),
                residuals,
                x.heading,
                "Residual",
                small=True,
                joined=x.is_time,
                is_time=x.is_time or x.is_calendar,
            )
            for x in self._model.predictors
            if x.numbers is not None
        ]
        return self._figure(
            "residual_plots",
            *against[: _MOST_PANELS - 1],
            plots.residual_plot(self._floats("fitted"), residuals, "Fitted value", "Residual", small=True),
            plots.normal_plot(residuals, "Residual", small=True),
            plots.histogram(residuals, "Residual", small=True),
        )

    def residual_gallery(self) -> Figure:
        return self._figure("residual_gallery", *plots.residual_gallery())

    def correlation_gallery(self) -> Figure:
        return self._figure("correlation_gallery", *plots.correlation_gallery())

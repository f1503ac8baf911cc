"""Whatever the data, a plot stays inside its picture and no two labels meet."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from solver import plots
from solver.plots.lettering import width_of
from solver.plots.model import STYLES, Dots, Label, Path

LONG = "Average weekly household expenditure on fresh fruit and vegetables in the region ($1,000)"
RANGES = [
    (61, 97),
    (-5, 3),
    (-900, -200),
    (0.00004, 0.00007),
    (2e9, 9e9),
    (1000000001, 1000000004),
    (1e15 - 2, 1e15 + 2),
    (1e100, 3e100),
    (-1e-100, 4e-100),
]


def box(label):
    width, size = width_of(label.text, label.style, label.italic), STYLES[label.style].width
    before = width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    if label.rotation:
        return label.x - 0.75 * size, label.y + before - width, label.x + 0.2 * size, label.y + before
    return label.x - before, label.y - 0.75 * size, label.x - before + width, label.y + 0.2 * size


def corners(shape):
    if isinstance(shape, Path):
        return [point for line in shape.lines for point in line]
    return shape.points if isinstance(shape, Dots) else [box(shape)[:2], box(shape)[2:]]


def faults(plot):
    outside = [
        shape
        for shape in plot.shapes
        if not all(0 <= x <= plot.width and 0 <= y <= plot.height for x, y in corners(shape))
    ]
    boxes = [(shape.text, box(shape)) for shape in plot.shapes if isinstance(shape, Label)]
    return outside + [
        (first, second)
        for (first, a), (second, b) in combinations(boxes, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


@pytest.mark.parametrize("across", RANGES)
@pytest.mark.parametrize("up", [*RANGES, (4, 4), (0, 0)])
def test_data_plots(across, up):
    chance = Random(str((across, up)))
    (left, right), (low, high) = across, up
    extra = chance.choice([0, 1, 10])
    x = [left, right, *(chance.uniform(left, right) for _ in range(extra))]
    y = [low, high, *(chance.uniform(low, high) for _ in range(extra))]

    def line(at):
        return low + (high - low) * ((at - left) / (right - left))

    def band(at):
        return line(at) - (high - low) / 5, line(at) + (high - low) / 5

    errors = [height - line(at) for at, height in zip(x, y, strict=True)]
    marked = [(at, line(at), "123.45") for at in (right + (right - left) * k / 20 for k in range(1, 5))]
    for name in ("x", LONG, "W" * 500):
        drawn = [
            plots.deviations(x, y, name, name, line, fmean(y), y_symbol="Y"),
            plots.empty_axes(x, y, name, name),
        ]
        for small in (False, True):
            drawn += [
                plots.scatter(x, y, name, name, curve=line, residuals=True, marked=marked, small=small),
                plots.scatter(x, y, name, name, curve=line, bands=[(name, band), ("b", band)], small=small),
                plots.residual_plot(x, errors, name, name, joined=True, small=small),
                plots.normal_plot(errors, name, small=small),
                plots.histogram(errors, name, small=small),
            ]
        assert [fault for plot in drawn for fault in faults(plot)] == []


@pytest.mark.parametrize("df", [1, 2, 10, 200_000])
@pytest.mark.parametrize("critical", [0.05, 0.7, 1.01, 2.228, 12.706, 636.6, 4e11])
def test_curves_of_tests(df, critical):
    for statistic in (0, 0.99 * critical, critical, 1.4 * critical, 1e6 * critical):
        size, limit = f"{statistic:,.3f}", f"{critical:,.3f}"
        drawn = [
            plots.t_curve(df, statistic, critical, "two", size, limit),
            plots.t_curve(df, -statistic, critical, "right", "−" + size, limit),
            plots.t_curve(df, -statistic, -critical, "left", "−" + size, "−" + limit),
            plots.f_curve(1, df, statistic, critical, size, limit),
            plots.f_curve(30, df, statistic, critical, size, limit),
        ]
        assert [fault for plot in drawn for fault in faults(plot)] == []


def test_galleries():
    assert [faults(plot) for plot in plots.correlation_gallery() + plots.residual_gallery()] == [[]] * 8


@pytest.mark.parametrize("periods", [2, 12, 60, 5000])
def test_named_periods(periods):
    x = list(range(1, periods + 1))
    names = {period: f"September {2000 + period}" for period in x}
    assert faults(plots.scatter(x, x, "Month", "Sales", joined=True, x_labels=names, small=True)) == []

"""Each figure shows what it says that it shows."""

from random import Random
from statistics import correlation
from xml.etree import ElementTree

import pytest

from solver import plots
from solver.plots.cloud import MOST_POINTS, cloud_of, thinned_ranks
from solver.plots.lettering import shorten
from solver.plots.model import Label
from solver.plots.svg import as_svg

PAYROLL, SALES = [3, 4, 6, 4, 2, 5], [6, 8, 9, 5, 4.5, 9.5]


def line(x):
    return 2 + 1.25 * x


def styled(plot, style):
    return [shape for shape in plot.shapes if shape.style == style]


def words(plot):
    return [shape.text for shape in plot.shapes if isinstance(shape, Label)]


@pytest.mark.parametrize(("x", "dashed"), [(4.5, 0), (8, 1), (0, 1)])
def test_the_line_is_dashed_only_outside_the_data(x, dashed):
    plot = plots.scatter(PAYROLL, SALES, "x", "y", curve=line, marked=[(x, line(x), "here")])
    assert len(styled(plot, "carried on")) == dashed
    assert "here" in words(plot)


def test_deviations_pick_a_point_whose_parts_add_up_visibly():
    plot = plots.deviations(PAYROLL, SALES, "x", "y", line, 7, y_symbol="Y")
    assert styled(plot, "ring")[0].points[0] == styled(plot, "dot")[0].points[-1]
    assert {"Total", "Explained", "Error"} <= set(words(plot))


def test_a_class_includes_its_lower_limit():
    assert plots.histogram([-2, -1, -1, 0, 0, 0, 1.5], "e").description.endswith("are 1, 2, 3, 1.")


@pytest.mark.parametrize("critical", [2.228, 636.6])
@pytest.mark.parametrize(("ratio", "rejected"), [(0.98, False), (1.02, True)])
def test_the_pointer_is_on_the_right_side_of_the_critical_value(critical, ratio, rejected):
    t = plots.t_curve(10, ratio * critical, critical, "right", "s", "c")
    f = plots.f_curve(1, 10, ratio * critical, critical, "s", "c")
    for plot in (t, f):
        pointer, start = (styled(plot, style)[0].lines[0][0][0] for style in ("fit", "region"))
        assert (pointer > start) == rejected


def test_the_gallery_gives_each_panel_its_true_r():
    for plot in plots.correlation_gallery():
        x, down = zip(*styled(plot, "small dot")[0].points, strict=True)
        stated = next(text for text in words(plot) if text.startswith("="))
        assert -correlation(x, down) == pytest.approx(float(stated[2:].replace("−", "-")), abs=1e-9)


def test_the_hand_frame_maps_data_onto_the_empty_axes():
    frame = plots.hand_frame(PAYROLL, SALES, "x", "y")
    assert frame.upright(4) in styled(plots.empty_axes(PAYROLL, SALES, "x", "y"), "grid")[0].lines


def test_thinning_keeps_extremes_and_outliers():
    chance = Random(1)
    x = [chance.uniform(0, 100) for _ in range(20_000)]
    y = [at + chance.gauss(0, 2) for at in x]
    x[77], y[77] = 50, 90
    for joined in (False, True):
        cloud = cloud_of(x, y, joined)
        assert len(cloud.points) <= MOST_POINTS
        assert (50, 90) in cloud.points
        assert {min(y), max(y)} <= {height for _, height in cloud.points}
        assert "thinned" in cloud.in_words()


@pytest.mark.parametrize("total", [3, 1001, 200_000])
def test_thinned_ranks_keep_both_ends(total):
    ranks = thinned_ranks(total)
    assert (ranks[0], ranks[-1]) == (0, total - 1)
    assert len(ranks) <= MOST_POINTS


def test_a_shortened_title_keeps_its_unit():
    assert shorten("Weekly spending on fresh fruit and vegetables ($)", "title", 100).endswith("… ($)")


def test_svg_is_escaped_and_needs_no_css_or_ids():
    plot = plots.scatter(PAYROLL, SALES, "<b>R&D</b>", "y", curve=line)
    root = ElementTree.fromstring(str(as_svg(plot)))
    assert root.get("role") == "img"
    assert root[0].text == plot.description
    assert "<b>R&D</b>" in [element.text for element in root]
    assert not any({"style", "id"} & set(element.attrib) for element in root.iter())


def test_two_close_forecasts_are_both_named():
    months = list(range(1, 25))
    marked = [(25, 25, "25.00"), (26, 26, "26.00")]
    plot = plots.scatter(months, months, "Month", "Sales", curve=float, marked=marked, small=True)
    assert {"25.00", "26.00"} <= set(words(plot))

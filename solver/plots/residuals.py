"""The plots that check a model's assumptions from its residuals."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from math import fsum, hypot, log2, sqrt

from .cloud import Cloud, cloud_of, thinned_ranks
from .frame import Axis, lay_out, size_of, x_axis
from .model import Path, Plot
from .scale import round_limits


def residual_plot(
    x: Sequence[float],
    residuals: Sequence[float],
    x_title: str,
    y_title: str,
    *,
    joined: bool = False,
    is_time: bool = False,
    small: bool = False,
) -> Plot:
    cloud = cloud_of(x, residuals, joined)
    across = x_axis(x, x_title, is_time)
    frame = lay_out(across, Axis(_about_zero(residuals), y_title), size_of(small))
    description = f"Plot of {y_title} against {x_title}: {cloud.in_words()}, about a line at zero."
    return frame.plot(description, cloud.shapes(frame, [Path("zero", (frame.level(0),))]))


def normal_plot(residuals: Sequence[float], title_of_residuals: str, *, small: bool = False) -> Plot:
    """Sorted residuals against Blom's normal scores, with the line that normal errors would follow."""
    from statistics import NormalDist  # slow to import, and only this plot needs it

    ordered, n = sorted(residuals), len(residuals)
    score = NormalDist().inv_cdf
    cloud = Cloud([(score((rank + 0.625) / (n + 0.25)), ordered[rank]) for rank in thinned_ranks(n)], n)
    mean = fsum(ordered) / n
    spread = hypot(*[residual - mean for residual in ordered]) / sqrt(max(n - 1, 1))
    scores = [cloud.points[0][0], cloud.points[-1][0]]
    expected = [mean + spread * end for end in scores]
    upright = Axis(_about_zero([ordered[0], ordered[-1], *expected]), title_of_residuals)
    frame = lay_out(Axis(scores, "Normal score"), upright, size_of(small))
    line = frame.points(zip(scores, expected, strict=True))
    description = (
        f"Normal probability plot of {title_of_residuals}: {cloud.in_words()}, "
        "with the straight line that normal errors would follow."
    )
    return frame.plot(description, cloud.shapes(frame, [Path("zero", (line,))]))


def histogram(residuals: Sequence[float], x_title: str, *, small: bool = False) -> Plot:
    """Classes of a round width, each of which includes its lower limit."""
    ordered = sorted(residuals)
    sturges_classes = 1 + log2(len(ordered))
    edges = round_limits([ordered[0], ordered[-1]], 1.5 * sturges_classes)
    starts = [0, *(bisect_left(ordered, edge) for edge in edges[1:-1]), len(ordered)]
    counts = [after - before for before, after in pairwise(starts)]

    frame = lay_out(Axis(edges, x_title), Axis([0, *counts], "Frequency", "count"), size_of(small))
    frame = frame._replace(y_scale=frame.y_scale.flush())
    bars = tuple(
        frame.points(((low, 0), (low, count), (high, count), (high, 0)))
        for (low, high), count in zip(pairwise(edges), counts, strict=True)
        if count
    )
    listed = ", ".join(map(str, counts))
    description = f"Histogram of {x_title}: from the lowest class to the highest, the counts are {listed}."
    return frame.plot(description, [Path("area", bars), Path("axis", bars)])


def _about_zero(values: Sequence[float]) -> tuple[float, float]:
    reach = max(-min(values), max(values))
    return -reach, reach

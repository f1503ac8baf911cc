"""The figures, laid out as plain geometry that any writer can draw."""

from .deviations import deviations
from .distributions import f_curve, t_curve
from .frame import Frame
from .galleries import correlation_gallery, residual_gallery
from .model import Plot
from .residuals import histogram, normal_plot, residual_plot
from .scatter import empty_axes, hand_frame, scatter

__all__ = [
    "Frame",
    "Plot",
    "correlation_gallery",
    "deviations",
    "empty_axes",
    "f_curve",
    "hand_frame",
    "histogram",
    "normal_plot",
    "residual_gallery",
    "residual_plot",
    "scatter",
    "t_curve",
]

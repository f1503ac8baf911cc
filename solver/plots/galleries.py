"""Made-up plots that teach what a correlation, or a fault in the residuals, looks like."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import fsum, hypot, sin, sqrt
from random import Random

from .lettering import symbol_and_words, width_of
from .model import Dots, Label, Path, Plot, Shape
from .tracing import evenly

_WIDTH, _HEIGHT = 225, 125
_LEFT, _TOP, _RIGHT, _BOTTOM = 22, 19, 213, 109
_INSET = 8
_POINTS = 40
_CORRELATIONS = {
    0.95: "Strong positive",
    0.5: "Moderate positive",
    0: "No correlation",
    -0.8: "Strong negative",
}


@cache
def correlation_gallery() -> tuple[Plot, ...]:
    """Mixing x with noise that is uncorrelated with it gives each panel exactly the r in its title."""
    x = _standardised([place + 0.04 * jitter for place, jitter in zip(_places(), _noise(1), strict=True)])
    panels = []
    for seed, (r, name) in enumerate(_CORRELATIONS.items(), start=2):
        noise = _standardised(_without(x, _noise(seed)))
        y = [r * along + sqrt(1 - r * r) * off for along, off in zip(x, noise, strict=True)]
        words = f"= {r:.2f}".replace("-", "−")
        start = (_LEFT + _RIGHT - width_of(f"{name}, r {words}", "title")) / 2
        shapes = [
            Label("title", start, 9, name + ","),
            *symbol_and_words("title", start + width_of(name + ", ", "title"), 9, "r", words),
            Label("title", _LEFT - 8, (_TOP + _BOTTOM) / 2 + 2, "y", "middle", italic=True),
        ]
        panels.append(_sketch(x, y, (min(y), max(y)), shapes, f"Scatter plot. {name}, r {words}."))
    return tuple(panels)


@cache
def residual_gallery() -> tuple[Plot, ...]:
    x = _places()
    pairs = list(zip(x, _noise(7), strict=True))
    patterns = {
        "Healthy: an even band": [noise for _, noise in pairs],
        "Curved: the relation is not linear": [noise / 5 - 2 * at**2 for at, noise in pairs],
        "Fanning: the variance is not constant": [(at + 1.12) * noise for at, noise in pairs],
        "Not independent: each follows the last": [sin(7.5 * at) + noise / 6 for at, noise in pairs],
    }
    middle = (_TOP + _BOTTOM) / 2
    panels = []
    for title, errors in patterns.items():
        residuals = _without(_standardised(x), errors)
        reach = max(map(abs, residuals))
        shapes: list[Shape] = [
            Label("title", (_LEFT + _RIGHT) / 2, 9, title, "middle"),
            Path("zero", (((_LEFT, middle), (_RIGHT, middle)),)),
            Label("tick label", _LEFT - 3, middle + 2.8, "0", "end"),
            Label("title", 9, middle, "Residual", "middle", rotation=90),
        ]
        panels.append(_sketch(x, residuals, (-reach, reach), shapes, f"Residual plot. {title}."))
    return tuple(panels)


def _sketch(
    x: Sequence[float], y: Sequence[float], span: tuple[float, float], extras: Sequence[Shape], words: str
) -> Plot:
    """Axes without numbers, since only the pattern matters."""
    across = _stretched(x, (min(x), max(x)), _LEFT + _INSET, _RIGHT - _INSET)
    up = _stretched(y, span, _BOTTOM - _INSET, _TOP + _INSET)
    shapes = (
        *extras,
        Path("axis", (((_LEFT, _TOP), (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)),)),
        Label("title", (_LEFT + _RIGHT) / 2, _BOTTOM + 11, "x", "middle", italic=True),
        Dots("small dot", tuple(zip(across, up, strict=True))),
    )
    return Plot(_WIDTH, _HEIGHT, words, shapes)


def _stretched(values: Sequence[float], span: tuple[float, float], start: float, end: float) -> list[float]:
    low, high = span
    return [start + (end - start) * (value - low) / (high - low) for value in values]


def _places() -> list[float]:
    return evenly(-1, 1, _POINTS - 1)


def _noise(seed: int) -> list[float]:
    """Each few points cover the whole range, so that chance makes no pattern of its own."""
    chance = Random(seed).random
    quarters = [quarter for _ in range(_POINTS // 4) for quarter in sorted(range(4), key=lambda _: chance())]
    return [(quarter + chance()) / 2 - 1 for quarter in quarters]


def _centred(values: Sequence[float]) -> list[float]:
    mean = fsum(values) / len(values)
    return [value - mean for value in values]


def _standardised(values: Sequence[float]) -> list[float]:
    """With mean 0 and length 1."""
    centred = _centred(values)
    length = hypot(*centred)
    return [value / length for value in centred]


def _without(x: Sequence[float], values: Sequence[float]) -> list[float]:
    """The residuals of the values from their line on a standardised x."""
    pairs = list(zip(x, _centred(values), strict=True))
    slope = fsum(along * value for along, value in pairs)
    return [value - slope * along for along, value in pairs]

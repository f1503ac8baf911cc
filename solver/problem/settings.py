"""The options that say how to work a problem, read and checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, cast

from solver.errors import InputError
from solver.problem.options import Options, pairs, single
from solver.problem.typed import read_typed
from solver.wording import quoted

Tail = Literal["two", "left", "right"]
_MOST_PLACES = 30
_MIXED_UP = Fraction(4, 5)
_LEAST_CHANCE = Fraction(1, 10**12)


@dataclass(frozen=True)
class Settings:
    book: str
    ask: tuple[str, ...]
    by_hand: bool
    places: Mapping[str, int]  # by the name typed; "" for all
    routes: Mapping[str, str]
    alpha: Fraction
    confidence: Fraction
    tail: Tail
    null_slope: Fraction


def settings_of(options: Options) -> Settings:
    return Settings(
        book=single(options, "book") or "black",
        ask=tuple(name for entry in options.get("ask", ()) for name in re.findall(r"[^,\s]+", entry)),
        by_hand=single(options, "rounding") == "hand",
        places={name: _places(count) for name, count in pairs(options, "places")},
        routes=dict(pairs(options, "route")),
        alpha=_level(options, "alpha", "0.05", "5%"),
        confidence=_level(options, "confidence", "0.95", "95%"),
        tail=cast(Tail, single(options, "tail") or "two"),
        null_slope=_bare_number(single(options, "null-slope") or "0", "null-slope"),
    )


def whole_number(text: str, option: str, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) < least:
        raise InputError(f"--{option} takes a whole number from {least} up, not {quoted(text)}.", option)
    return int(text)


def _places(text: str) -> int:
    if (count := whole_number(text, "places")) > _MOST_PLACES:
        raise InputError(f"--places is at most {_MOST_PLACES}, not {count}.", "places")
    return count


def _bare_number(text: str, option: str) -> Fraction:
    typed = read_typed(text, option)
    if typed.unit:
        raise InputError(f"Give --{option} as a bare number in the data's units, not {quoted(text)}.", option)
    return typed.value


def _level(options: Options, name: str, usual: str, as_percent: str) -> Fraction:
    text = single(options, name) or usual
    level = read_typed(text, name).as_proportion()
    if level.unit or not _LEAST_CHANCE <= level.value <= 1 - _LEAST_CHANCE:
        raise InputError(
            f"--{name} lies between 0 and 1, as {usual} or {as_percent} does. {quoted(text)} does not.", name
        )
    if abs(level.value - Fraction(usual)) >= _MIXED_UP:
        raise InputError(f"--{name} is usually {usual}, so {quoted(text)} looks like its complement.", name)
    return level.value

"""A column's unit, as a heading writes it: $1,000, $ millions, °C, passengers."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.engine.numbers import Real
from solver.errors import InputError
from solver.problem.typed import Typed
from solver.wording import quoted

SCALES = {"hundred": 10**2, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
_CURRENCY_WORDS = {"dollar": "$", "usd": "$", "euro": "€", "eur": "€", "gbp": "£", "yen": "¥"}
_SCALE = re.compile(
    rf"(?i)(?:(?<![\w/,.])|(?<=\bx))(?:(?P<word>{'|'.join(SCALES)})s?"
    r"|(?P<zeros>(?:10{0,2}|['’]?000)(?:[, ]?000)*)['’]?s?)(?![\w,.^-])"
)
# A range or an index's base is no unit, and its round number is no scale: 0-100, out of 10, 2010 = 100.
_RANGE = re.compile(
    r"(?i)(?:\w+ )?\d+ ?(?:[-–=]|to) ?\d+(?: \w+)?"
    r"|(?:out of|scale of|max\w*\.?|base) \d+|\d+[- ]point(?: \w+)?"
)
_FILLER = re.compile(r"(?i)^(?:(?:of|in|[×x,])(?: |$))+")
_COUNTED = re.compile(r"(?i)(?:number|no\.?|num\.?|count|#) of (.+)")
_SELF_COUNTING = re.compile(r"(?i)(year|quarter|month|week|day|hour|minute|mile|period|unit)s?")
_IRREGULAR = {
    "century": "centuries",
    "feet": "foot",
    "people": "person",
    "children": "child",
    "men": "man",
    "women": "woman",
} | {
    "buses": "bus",
    "series": "series",
    "species": "species",
}
_SHORT_NOUNS = ("day", "car", "ton", "ad", "job", "bed", "egg", "box", "lap")


class Unit(NamedTuple):
    label: str = ""  # as it stands after a number
    currency: str = ""
    scale: int = 1
    rest: str = ""  # what is counted or measured, without currency and scale

    @property
    def one(self) -> str:
        """As it stands after "per"."""
        if self.scale == 1:
            return f"{self.currency} {singular(self.rest)}".strip().replace(" /", "/")
        word = scale_word(self.scale)
        size = f"{self.scale // SCALES[word]:,} {word}" if word else f"{self.scale:,}"
        return f"{self.currency}{size} {self.rest}".strip()


def read_unit(text: str) -> Unit:
    label = re.sub(r"(?i)^in (?=\S)", "", text.strip())
    if _RANGE.fullmatch(label):
        return Unit()
    rest, currency, scale = label, "", 1
    if sign := next((letter for letter in rest.split("/")[0] if unicodedata.category(letter) == "Sc"), None):
        if prefixed := re.search(rf"\b[A-Z]{{1,3}}{re.escape(sign)}", rest):
            sign = prefixed[0]
        currency, rest = sign, rest.replace(sign, " ", 1)
    elif word := re.search(rf"(?i)(?<!per )(?<!/)\b({'|'.join(_CURRENCY_WORDS)})s?\b", rest):
        currency, rest = _CURRENCY_WORDS[word[1].lower()], rest.replace(word[0], " ", 1)
    while (found := _SCALE.search(rest)) and not re.search(r"(?i)\bper\b|/", rest[: found.start()]):
        scale *= SCALES[found["word"].lower()] if found["word"] else 10 ** found["zeros"].count("0")
        rest = rest.replace(found[0], " ", 1)
    rest = " ".join(rest.split())
    if currency or scale > 1:  # by itself, "in" is inches
        rest = _FILLER.sub("", rest)
    if currency and rest.lower() in _SHORT_SCALES:
        scale, rest = scale * _SHORT_SCALES[rest.lower()], ""
    return Unit(label, currency, scale, "%" if rest.lower() in ("percent", "pct") else rest)


def scale_word(size: Real | int) -> str:
    """The largest of million, billion and so on that the size reaches, or nothing."""
    return next((word for word in reversed(SCALES) if size >= SCALES[word] >= 10**6), "")


def implied_unit(name: str) -> Unit:
    """The unit in a name that counts something, such as Number of passengers or Hours."""
    if counted := _COUNTED.fullmatch(name):
        return Unit(counted[1].lower(), rest=counted[1].lower())
    if period := _SELF_COUNTING.fullmatch(name):
        return Unit(f"{period[1].lower()}s", rest=f"{period[1].lower()}s")
    return Unit()


def singular(noun: str) -> str:
    """Only where it is plain: the last word of "ms" or "miles per hour" is left alone."""
    *first, last = noun.split(" ")
    stem = re.sub(r"(?<=[^aeiou]{2})ies$|(?<=[ltr])ies$", "y", last).replace("calory", "calorie")
    stem = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<![sui])s$", "", stem)
    if "per" in first or "/" in noun or (len(stem) < 4 and stem not in (*_SHORT_NOUNS, *_IRREGULAR)):
        return noun
    return " ".join([*first, _IRREGULAR.get(last, stem)])


def converted(typed: Typed, unit: Unit) -> Typed:
    """A typed amount in a column's unit. A bare number is in that unit already."""
    if not typed.unit:
        return typed
    given = read_unit(typed.unit)
    if unit.currency and given.rest.lower() in _SHORT_SCALES:
        given = read_unit(f"{unit.currency} {given.rest}")
    same_money = not given.currency or unit.currency.endswith(given.currency) or not unit.label
    factor = Fraction(given.scale, unit.scale)
    if same_money and (not given.rest or singular(given.rest).lower() == singular(unit.rest).lower()):
        return typed.scaled(factor)
    measures = _registry()
    known = {*measures, *(f"{name}s" for name in measures if len(name) > 1)}  # ms is not metres
    if same_money and {given.rest, unit.rest} <= known:
        amount = measures.Quantity(typed.value * given.scale, given.rest)
        if amount.is_compatible_with(unit.rest):
            return Typed(Fraction(amount.to(unit.rest).magnitude) / unit.scale, None)
    own = f"is in {quoted(unit.label)}" if unit.label else "has no unit"
    raise InputError(f"{quoted(typed.unit)} cannot be converted: the column {own}. Give a bare number.")


@cache
def _registry() -> Any:
    """Only these units: pint's own list reads "units" as micro-nits and "pH" as picohenries."""
    from pint import UnitRegistry

    return UnitRegistry(str(Path(__file__).with_name("measures.txt")), non_int_type=Fraction)

"""The text of one month, quarter or date."""

import re
from functools import cache

from solver.reading.numerals import ASCII_FORMS

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_NAME = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_YEAR = r"(?P<year>[12]\d{3})"
_ANY_YEAR = r"'?(?P<year>[12]\d{3}|\d\d)"
_MONTH = r"(?P<month>0?[1-9]|1[0-2])"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_QUARTER = r"(?:q|qtr\.?|quarter) ?(?P<quarter>[1-4])"
_NTH_QUARTER = r"(?P<quarter>[1-4])(?:st|nd|rd|th)? ?(?:q|qtr\.?|quarter)"
_GAP = r"[-/.,: ]{0,2}"
_FORMS = (
    rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}",
    rf"(?P<day>\d\d?)\.{_MONTH}\.{_ANY_YEAR}",  # no country puts the month first with dots
    rf"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/]{_ANY_YEAR}",
    rf"{_YEAR}(?:[-/]|m){_MONTH}",
    rf"{_YEAR}[-/](?P<next_year>\d\d|\d{{4}})",
    rf"{_MONTH}[-/]{_YEAR}",
    rf"{_NAME}(?:{_GAP}{_YEAR})?",
    rf"{_NAME}{_GAP}'?(?P<day_or_year>\d\d?)",
    rf"(?P<day_or_year>\d\d?){_GAP}{_NAME}",
    rf"{_YEAR}{_GAP}{_NAME}",
    rf"{_DAY}{_GAP}{_NAME}{_GAP}{_ANY_YEAR}",
    rf"{_NAME}{_GAP}{_DAY}[-/, ]{{1,2}}{_ANY_YEAR}",
    rf"{_QUARTER}(?:{_GAP}{_ANY_YEAR})?",
    rf"{_NTH_QUARTER}(?:{_GAP}{_ANY_YEAR})?",
    rf"{_YEAR}{_GAP}{_QUARTER}",
)
_MIDNIGHT = re.compile(r"[t ](?:0?0:00(?::00(?:\.0+)?)?(?:z|\+00:00)?|12:00(?::00)? am)$")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(form, re.ASCII) for form in _FORMS]


def parse_time(text: str) -> dict[str, int] | None:
    """The parts that the text gives, by the group names above. What they mean may depend on the column."""
    if len(text) > 40 or (text.isalpha() and text.isascii() and text[:3].lower() not in MONTHS):
        return None  # and a column of plain words is spared compiling the patterns
    text = _WEEKDAY.sub("", _MIDNIGHT.sub("", " ".join(text.translate(ASCII_FORMS).lower().split())))
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _patterns())), None)
    if not match:
        return None
    found = {part: value for part, value in match.groupdict().items() if value}
    name = found.pop("name", None)
    parts = {part: int(value) for part, value in found.items()}
    if name:
        parts["month"] = MONTHS.index(name[:3]) + 1
    if "year" in parts:
        parts["year"] = full_year(parts["year"])
    if "next_year" in parts and (parts["next_year"] - parts["year"]) % 100 != 1:
        return None
    return parts


def full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < 50 else 1900)


def is_time(text: str) -> bool:
    return parse_time(text) is not None


def is_year(text: str) -> bool:
    return bool(re.fullmatch(r"(?:19|20)[0-9]{2}", text))

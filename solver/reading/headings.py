"""A column's heading, and the unit in it."""

import re
import unicodedata

from solver.reading.numerals import is_symbol

_BRACKETS = str.maketrans("（）［］", "()[]")
_WITH_UNIT = re.compile(r"(.*?\S) ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\])")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff]")
_UNIT = re.compile(
    r"[kmµμ]?g|[kcmµμn]?m[²³]?|m[lLs]|[sLKMhk]|°[CF]?|lbs?|oz|ft|in|mi|yd|mp[gh]|[kM]?Wh?|k?Pa|psi|k?cal|bn"
    r"|(?i:(?:sec|second|min|minute|hr|hour|day|week|month|yr|year|mile|met(?:er|re)|lit(?:er|re)|gram|ton"
    r"|tonne|pound|dollar|euro|unit|thousand|million|billion)s?|percent|inches|feet|sq ft|usd|eur|gbp)"
)


def tidy(text: str) -> str:
    """Text on one line, with one spelling of each accent and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub("", text).split()))


def split_heading(heading: str) -> tuple[str, str]:
    """("Cost", "$1,000") from "Cost ($1,000)" or "Cost [$1,000]". The unit is "" if there is none."""
    heading = tidy(heading)
    parts = _WITH_UNIT.fullmatch(heading.translate(_BRACKETS)) if len(heading) < 500 else None
    if not parts or re.fullmatch(r"(?i:ln|log\d*|sqrt|exp|abs)|[fPE]", parts[1]):  # ln(x) is all name
        return heading, ""
    return parts[1].rstrip(",") or parts[1], (parts[2] or parts[3]).strip()


def is_unit(text: str) -> bool:
    """Whether text can be told for a unit with no brackets round it, as kg, km/h and $1,000 can."""
    if text and is_symbol(text[0]):
        return len(text) == 1 or text[1:].lstrip()[:1].isdigit() or is_unit(text[1:].lstrip(" /")[:20])
    return all(_UNIT.fullmatch(part) for part in text.split("/"))

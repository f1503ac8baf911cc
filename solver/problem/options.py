"""The options that state a problem: one definition for the command line, problem files and Python."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from solver.errors import InputError
from solver.wording import listed, quoted, suggestion

# Whatever their source, options are held as they would be typed. A flag is "yes" or "no".
Options = Mapping[str, tuple[str, ...]]
TOPICS = ("correlation", "line", "residuals", "fit", "tests", "intervals", "diagnostics", "printout")


class Option(NamedTuple):
    name: str
    value: str  # what to call its value; "" for a flag
    help: str
    repeats: Literal["no", "as a list", "by name"] = "no"
    choices: tuple[str, ...] = ()


def _choice(name: str, help: str, *choices: str) -> Option:
    return Option(name, "|".join(choices), help, choices=choices)


OPTIONS = {
    option.name: option
    for option in (
        Option("y", "COL", "the column to predict, by heading or by position"),
        Option("x", "COL", "a column to predict it from; repeat for several", "as a list"),
        _choice("book", "notation, formulas and tables (default black)", "black", "render", "a-level"),
        Option("ask", "PARTS", f"what to find: {', '.join(TOPICS)}, or names such as b1", "as a list"),
        _choice("rounding", "hand rounds each result and carries it on (default exact)", "exact", "hand"),
        Option("places", "[ID=]N", "decimal places, for one quantity or for all", "by name"),
        Option("route", "ID=NAME", "another of the book's formulas, such as sse=shortcut", "by name"),
        Option("alpha", "A", "the tests' significance level (default .05)"),
        Option("confidence", "C", "the intervals' confidence level (default .95)"),
        _choice("tail", "the slope test's alternative (default two)", "two", "left", "right"),
        Option("null-slope", "V", "the slope test's null value (default 0)"),
        Option("at", "[COL=]VALUE", "where to predict; repeat for more columns or points", "as a list"),
        Option("unit", "COL=UNIT", "a column's unit, where its heading gives none", "by name"),
        Option("trend", "", "x is time"),
        Option("code-time", "", "x is time, and is counted 1, 2, 3…"),
        Option("categorical", "COL[=BASELINE]", "a column of categories, and its baseline", "as a list"),
        Option("degree", "N", "fit a polynomial in the one x"),
        Option("no-intercept", "", "fit through the origin"),
        Option("given", "ID=VALUE", "a summary figure, instead of data; repeat for each", "by name"),
        Option("sheet", "NAME", "the workbook's sheet that holds the data"),
        Option("range", "A1:B10", "the cells that hold the data"),
        _choice("decimal", "the data's decimal mark", "point", "comma"),
    )
}
READING_OPTIONS = ("sheet", "range", "decimal")
PART_OPTIONS = ("ask", "at", "alpha", "confidence", "tail", "null-slope")


def as_options(values: Mapping[str, object], other_keys: Iterable[str] = ()) -> Options:
    """Options from a problem file's keys or Python's keywords. `other_keys` only improves a suggestion."""
    options = {}
    for key, value in values.items():
        name = key.replace("_", "-")
        if name not in OPTIONS:
            hint = suggestion(name.lower(), [*OPTIONS, *other_keys])
            raise InputError(f"There is no option called {quoted(key)}.{hint}")
        if value is not None and (typed := _checked(OPTIONS[name], value)):
            options[name] = typed
    return options


def overridden(base: Options, changes: Options) -> Options:
    """`changes` win. Places, routes, units and given figures are replaced name by name."""
    merged = {**base, **changes}
    for name in base.keys() & changes.keys():
        if OPTIONS[name].repeats == "by name":
            replaced = {_name_in(entry) for entry in changes[name]}
            kept = [entry for entry in base[name] if _name_in(entry) not in replaced]
            merged[name] = (*kept, *changes[name])
    return merged


def _name_in(entry: str) -> str:
    return entry.rpartition("=")[0].strip().casefold()


def single(options: Options, name: str) -> str | None:
    return options[name][0] if name in options else None


def is_on(options: Options, name: str) -> bool:
    return single(options, name) == "yes"


def pairs(options: Options, name: str) -> list[tuple[str, str]]:
    """Each NAME=VALUE of an option, taken apart."""
    found = []
    for entry in options.get(name, ()):
        key, equals, value = (part.strip() for part in entry.rpartition("="))
        if not value or not (key if equals else OPTIONS[name].value.startswith("[")):
            raise InputError(f"Write --{name} as {OPTIONS[name].value}, not {quoted(entry)}.", name)
        found.append((key, value))
    return found


def _checked(option: Option, value: object) -> tuple[str, ...]:
    if not option.value:
        if not isinstance(value, bool):
            raise InputError(f"{option.name} is true or false, not {quoted(value)}.", option.name)
        return ("yes" if value else "no",)
    typed = tuple(_as_typed(value))
    if len(typed) > 1 and option.repeats == "no":
        raise InputError(f"--{option.name} takes one value, not {len(typed)}.", option.name)
    if option.choices and typed:
        if typed[0].lower() not in option.choices:
            choices = listed(option.choices, "or")
            raise InputError(f"--{option.name} is {choices}, not {quoted(typed[0])}.", option.name)
        return (typed[0].lower(),)
    return typed


def _as_typed(value: object) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{key}={text}" for key, entry in value.items() for text in _as_typed(entry)]
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [text for entry in value for text in _as_typed(entry)]
    return [str(value).strip().encode(errors="replace").decode()]  # a shell may pass bytes that are no text

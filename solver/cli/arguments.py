"""The commands and their arguments."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from solver.choices import CLASS_FORMATS, FEEDBACK_FORMATS, FORMATS, LEVELS, PAPERS
from solver.errors import InputError
from solver.problem.options import OPTIONS
from solver.wording import listed, quoted, suggestion

_SOURCE = "a data file, a problem or assignment file (.toml), - for standard input, or an example's name"
_NEGATIVE_NUMBER = re.compile(r"-[\d.$€£]")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}. See {self.prog} --help.")


def _problem(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help=_SOURCE)
    group = parser.add_argument_group("the problem")
    for option in OPTIONS.values():
        if option.value:
            action = "store" if option.repeats == "no" else "append"
            group.add_argument(f"--{option.name}", action=action, metavar=option.value, help=option.help)
        else:
            group.add_argument(f"--{option.name}", action="store_true", default=None, help=option.help)


def _paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="letter")


def _document(parser: argparse.ArgumentParser) -> None:
    _problem(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="where to write; its extension picks the format"
    )
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help="default text")
    _paper(parser)


def _check(parser: argparse.ArgumentParser) -> None:
    _document(parser)
    parser.add_argument("pairs", nargs="*", metavar="ID=VALUE", help="an answer, such as b1=.0407")
    parser.add_argument("--answers", metavar="FILE", help="a file with one ID=VALUE to a line")


def _level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="guided", help="how much help a worksheet gives")


def _worksheet(parser: argparse.ArgumentParser) -> None:
    _document(parser)
    _level(parser)


def _workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workers", type=int, metavar="N", help="processes to use (default one for each core)"
    )


def _assign(parser: argparse.ArgumentParser) -> None:
    _problem(parser)
    parser.add_argument("--roster", metavar="FILE", help="the students' IDs: a list, a CSV or a workbook")
    parser.add_argument("--count", type=int, metavar="N", help="number the students 001, 002… instead")
    parser.add_argument(
        "--seed", default="1", metavar="S", help="the same seed gives the same data (default 1)"
    )
    parser.add_argument("--format", type=str.lower, choices=CLASS_FORMATS, default="pdf", help="default pdf")
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="the class folder to make")
    _level(parser)
    _paper(parser)
    _workers(parser)


def _grade(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a class folder that solver assign made")
    parser.add_argument("answers", metavar="ANSWERS", help="its answers.csv filled in, as CSV or .xlsx")
    parser.add_argument("-o", "--output", metavar="MARKS.csv", help="feedback and a summary go beside it")
    formats = (*FEEDBACK_FORMATS, "none")
    parser.add_argument("--feedback", type=str.lower, choices=formats, default="html", help="default html")
    _paper(parser)
    _workers(parser)


def _examples(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--copy", metavar="DIR", help="copy their problem files and data to a folder")


def _serve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="default 8000; 0 for any free one"
    )
    parser.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 serves your network")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="a further name to answer to"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")


COMMANDS: dict[str, tuple[str, Callable[[argparse.ArgumentParser], None]]] = {
    "solve": ("write the worked solution", _document),
    "worksheet": ("write the same sheet to fill in", _worksheet),
    "check": ("check a hand calculation, and say why it differs", _check),
    "assign": ("give each student new data, with worksheets and keys", _assign),
    "grade": ("mark a class's answers, with feedback", _grade),
    "serve": ("open the tutor in a web browser", _serve),
    "examples": ("list the bundled examples", _examples),
}


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    command = arguments[0] if arguments else "--help"
    if command not in COMMANDS:
        _overview(command)
    summary, define = COMMANDS[command]
    parser = _Parser(prog=f"solver {command}", description=f"{summary.capitalize()}.", allow_abbrev=False)
    define(parser)
    parsed, unknown = parser.parse_known_intermixed_args(_with_negatives_attached(arguments[1:]))
    if flags := [word.partition("=")[0] for word in unknown if word.startswith("-")]:
        known = [f"--{name.replace('_', '-')}" for name in vars(parsed)]
        hint = suggestion(flags[0], known) or f" See {parser.prog} --help."
        raise InputError(f"There is no option {quoted(flags[0])}.{hint}")
    if unknown:
        raise InputError(
            f"{quoted(unknown[0])} is one word too many. Put quotes around a name that has spaces, repeat "
            "an option for each of its values (--x A --x B), or join --ask's parts with commas."
        )
    parsed.command = command
    return parsed


def _with_negatives_attached(arguments: Sequence[str]) -> list[str]:
    """argparse takes -1e-3 or -1,200 for an option, unless = joins it to its own."""
    joined: list[str] = []
    for word in arguments:
        if joined and _NEGATIVE_NUMBER.match(word) and joined[-1].removeprefix("--") in OPTIONS:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _overview(typed: str) -> NoReturn:
    if typed == "--version":
        from importlib.metadata import version

        print(f"regression-solver {version('regression-solver')}")
    elif typed in ("-h", "--help", "help"):
        print("usage: solver COMMAND [options]\n\nStep-by-step regression.\n")
        print(*(f"  {name:<11}{summary}" for name, (summary, _) in COMMANDS.items()), sep="\n")
        print("\nTry:  solver solve airline -o airline.pdf\nsolver COMMAND --help lists a command's options.")
    else:
        hint = suggestion(typed, COMMANDS) or f" Start with {listed(COMMANDS, 'or')}."
        raise InputError(f"There is no command {quoted(typed)}.{hint}")
    sys.exit(0)

"""What each command does. Each returns its exit status."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

import solver
from solver.cli import head_start
from solver.errors import InputError
from solver.output import format_of, refuse_overwriting, write_file, write_to_standard_output
from solver.problem.options import OPTIONS, as_options
from solver.wording import quoted, reason_for

_BINARY = ("pdf", "docx")


def solve(arguments: Namespace) -> int:
    write = _writer(arguments)
    write(solver.solve(_problem(arguments)))
    return 0


def worksheet(arguments: Namespace) -> int:
    write = _writer(arguments)
    write(solver.worksheet(_problem(arguments), level=arguments.level))
    return 0


def check(arguments: Namespace) -> int:
    from solver.checking.answer_files import answers_from, answers_in

    # With --given there is no source, and an answer may come before the source.
    words = [arguments.source, *arguments.pairs] if arguments.source else arguments.pairs
    words = _rejoined(words)
    names = [word for word in words if not set(word) & set("=<>") or os.path.exists(word)]
    arguments.source = names[0] if names else None
    write, problem = _writer(arguments), _problem(arguments)
    file = Path(arguments.answers) if arguments.answers else None
    pairs = answers_in(_read(arguments, file), file.name) if file else []
    typed = answers_from(word for word in words if word is not arguments.source)
    for group in (pairs, typed):
        if twice := [name for name, value in group if dict(group)[name] != value]:
            raise InputError(f"{quoted(twice[0])} is answered twice, with different values.")
    report = solver.check(problem, dict(pairs + typed))
    write(report)
    return 0 if report.all_right else 1


def assign(arguments: Namespace) -> int:
    from solver.cli import classroom

    return classroom.assign(arguments, _problem(arguments))


def grade(arguments: Namespace) -> int:
    from solver.cli import classroom

    return classroom.grade(arguments)


def serve(arguments: Namespace) -> int:
    from solver.web import server

    is_watched = sys.stdout.isatty() and not arguments.no_browser
    server.serve(arguments.host, arguments.port, arguments.allow_host, open_browser=is_watched)
    return 0


def examples(arguments: Namespace) -> int:
    from solver.problem.examples import FOLDER, descriptions

    if not arguments.copy:
        for name, (title, _) in descriptions().items():
            print(f"{name:<22}{title}")
        return 0
    folder = Path(arguments.copy)
    files = {
        folder / path.name: path.read_bytes() for path in FOLDER.iterdir() if path.suffix in (".toml", ".csv")
    }
    try:
        if changed := [
            path for path, contents in files.items() if path.exists() and path.read_bytes() != contents
        ]:
            raise InputError(f"{quoted(changed[0])} is there already, and differs. Copy to another folder.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise InputError(f"Cannot copy to {quoted(folder)}: {reason_for(fault)}.") from None
    for path, contents in files.items():
        write_file(path, contents)
    print(f"Copied {len(files)} files to {folder}.")
    return 0


def _rejoined(words: list[str]) -> list[str]:
    """b1 = 2.96 comes from the shell as three words."""
    joined: list[str] = []
    for word in words:
        if joined and (word.startswith("=") or (joined[-1].endswith("=") and "=" not in word)):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _problem(arguments: Namespace) -> solver.Problem | solver.Assignment:
    from solver.problem import sources

    options = as_options({name: getattr(arguments, name.replace("-", "_")) for name in OPTIONS})
    if arguments.source == "-":
        from solver.reading import read_stream

        return sources.from_contents(read_stream(sys.stdin.buffer), "standard input", options)
    return sources.load(arguments.source, options, partial(_read, arguments))


def _read(arguments: Namespace, path: Path) -> bytes:
    from solver.reading import read_file

    refuse_overwriting(arguments.output, path)
    return read_file(path)


def _format(arguments: Namespace) -> str:
    """Settled before the work starts, so that a slip costs no time."""
    output, format = arguments.output, arguments.format
    if output in (None, "-"):
        if format in _BINARY and sys.stdout.isatty():
            raise InputError(f"A {format} cannot be shown here. Name a file with -o.")
        return format or "text"
    return format_of(output, format)


def _writer(arguments: Namespace) -> Callable[[solver.Document], None]:
    format = _format(arguments)
    typeset = head_start.typesetter() if format == "pdf" and arguments.has_own_process else None

    def write(document: solver.Document) -> None:
        contents = b""
        if typeset:
            from solver.render.pdf import paged_html

            contents = typeset(paged_html(document.sheet, arguments.paper))
        contents = contents or document.render(format, arguments.paper)
        if arguments.output in (None, "-"):
            write_to_standard_output(contents)
        else:
            write_file(arguments.output, contents)

    return write

"""From whatever a user has (a path, an example's name, lists, a DataFrame) to a problem."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NoReturn

from solver.errors import InputError
from solver.problem.examples import examples
from solver.problem.files import Neighbours, parse, table_in
from solver.problem.options import Options
from solver.problem.problem import Assignment, Problem
from solver.reading import read_file, table_from_columns, table_from_rows
from solver.wording import quoted, suggestion

Source = str | os.PathLike[str] | Problem | Assignment | Mapping[str, Any] | Iterable[Any] | None
Read = Callable[[Path], bytes]


def load(source: Source, options: Options, read: Read = read_file) -> Problem | Assignment:
    """`read` opens each file, those that a problem file names included."""
    if source is None:
        if "given" not in options:
            raise InputError(
                "Name a data file, a problem file or an example such as airline, or use --given."
            )
        return Problem(None, options)
    if isinstance(source, Problem | Assignment):
        return source.with_options(options)
    if isinstance(source, str) and "\n" in source:
        return from_contents(source, "the table", options)
    if isinstance(source, str | os.PathLike):
        return _from_file(_located(os.fspath(source), Path()), options, read)
    if hasattr(source, "items"):
        return Problem(table_from_columns(source), options)  # type: ignore[arg-type]  # or a DataFrame
    if isinstance(source, Iterable):
        return Problem(table_from_rows(source), options)
    raise InputError("The data is a path, an example's name, a dict of lists, a list of rows or a DataFrame.")


def from_contents(data: bytes | str, name: str, options: Options) -> Problem | Assignment:
    """An upload or pasted text. It can name a bundled example, and no file."""

    def refuse(file: str) -> NoReturn:
        raise InputError(
            f"{quoted(file)} is another file, and cannot be opened from here. Put its data inline."
        )

    def example(file: str, own: Options) -> Problem:
        return _one_problem(examples().get(file) or refuse(file), own, read_file)

    if name.lower().endswith(".toml"):
        return parse(data, name, options, Neighbours(refuse, example))
    return Problem(table_in(data, name, options), options)


def _located(name: str, folder: Path) -> Path:
    path, known = folder / os.path.expanduser(name), examples()
    if not os.path.isfile(path) and (example := known.get(name.lower().replace("_", "-"))):
        return example
    if "=" in name and not os.path.exists(path):
        raise InputError(
            f"{quoted(name)} is not a file. Each NAME=VALUE needs its own option, such as --given."
        )
    if not os.path.exists(path) and not path.suffix and path.parent == folder:
        hint = suggestion(name, known) or " solver examples lists the examples."
        raise InputError(f"There is no file or example called {quoted(name)}.{hint}")
    return path


def _from_file(
    path: Path, options: Options, read: Read, *, inside_assignment: bool = False
) -> Problem | Assignment:
    def data(file: str) -> bytes:
        return read(path.parent / file.replace("\\", "/"))

    def problem(file: str, own: Options) -> Problem:
        if inside_assignment:
            raise InputError("An assignment cannot hold another assignment.")
        return _one_problem(_located(file.replace("\\", "/"), path.parent), own, read)

    if path.suffix.lower() == ".toml":
        return parse(read(path), path.name, options, Neighbours(data, problem))
    return from_contents(read(path), path.name, options)


def _one_problem(path: Path, options: Options, read: Read) -> Problem:
    problem = _from_file(path, options, read, inside_assignment=True)
    if isinstance(problem, Assignment):
        raise InputError("An assignment cannot hold another assignment.")
    return problem

"""Jinja environments for the folders of templates."""

from functools import cache
from importlib import import_module
from pathlib import Path

from jinja2 import BytecodeCache, Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

FOLDER: Path = Path(import_module("solver.templates").__path__[0])


@cache
def bytecode_cache() -> BytecodeCache | None:
    """Compiled templates are kept between runs, where there is a private folder to keep them in."""
    try:
        return FileSystemBytecodeCache()
    except (OSError, RuntimeError):
        return None


@cache
def environment(folder: str) -> Environment:
    return Environment(
        loader=FileSystemLoader(FOLDER / folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=bytecode_cache(),
    )

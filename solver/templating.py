"""Jinja environments for the folders of templates."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from jinja2 import BytecodeCache, Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

FOLDER: Path = Path(import_module("solver.templates").__path__[0])
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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


def for_xml(text: str) -> str:
    """Without the control characters that HTML lets pass, and a file of XML may not hold."""
    return _NOT_IN_XML.sub(" ", text)

"""Writing results to files, whole or not at all."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from solver.choices import FORMATS
from solver.errors import InputError
from solver.wording import listed, quoted, reason_for

_EXTENSIONS = {".txt": "text", ".htm": "html", **{f".{name}": name for name in FORMATS[1:]}}


def format_of(path: str | os.PathLike[str], asked: str | None = None) -> str:
    named = _EXTENSIONS.get(Path(path).suffix.lower())
    if named and asked not in (None, named):
        raise InputError(
            f"{quoted(path)} would hold {asked}. Change its extension, or leave out --format.", "format"
        )
    if format := asked or named:
        return format
    known = listed((".txt", *(f".{name}" for name in FORMATS[1:])), "or")
    raise InputError(
        f"The name {quoted(path)} gives no format. End it in {known}, or add --format.", "format"
    )


def write_to_standard_output(contents: bytes) -> None:
    try:
        sys.stdout.buffer.write(contents)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as fault:
        raise InputError(f"Cannot write the output: {reason_for(fault)}.") from None


def refuse_overwriting(output: str | None, input: str | Path) -> None:
    if output and os.path.isfile(output) and os.path.isfile(input) and os.path.samefile(output, input):
        raise InputError(f"-o would write over {quoted(output)}, which is the input. Choose another name.")


def write_file(path: str | os.PathLike[str], contents: bytes) -> None:
    """A failure or an interruption leaves any earlier file as it was."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".solver-{os.urandom(6).hex()}.partial")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device cannot be replaced
            Path(path).write_bytes(contents)
            return
        partial.write_bytes(contents)
        if target.exists():
            target.open("ab").close()  # a read-only file stays so
            partial.chmod(target.stat().st_mode)
        partial.replace(target)
    except OSError as fault:
        reason = "its folder does not exist" if isinstance(fault, FileNotFoundError) else reason_for(fault)
        raise InputError(f"Cannot write {quoted(path)}: {reason}. Choose another place with -o.") from None
    finally:
        with suppress(OSError):
            partial.unlink()

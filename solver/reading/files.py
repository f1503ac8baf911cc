"""From a file to bytes, and from bytes to text."""

import re
from math import inf
from pathlib import Path
from typing import BinaryIO

from solver import limits
from solver.errors import InputError
from solver.reading.sizes import check_bytes
from solver.wording import quoted, reason_for

SAVE_AS = "Save it as an Excel workbook (.xlsx) or as CSV UTF-8."

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": f"is an old Excel file (.xls), or one with a password. {SAVE_AS}",
    b"%PDF-": "is a PDF. Copy its table and paste that into a text file.",
    b"{\\rtf": "is rich text (.rtf). Save it as plain text.",
}


def read_file(path: Path) -> bytes:
    if "\0" in str(path):
        raise InputError(f"{quoted(path)} is not a file's name.")
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {reason_for(error)}.") from None


def read_stream(stream: BinaryIO, name: str = "standard input") -> bytes:
    data = stream.read(limits.FILE_BYTES + 1)
    check_bytes(len(data), name)
    return data


def decode(data: bytes, name: str) -> str:
    """The text in UTF-8, UTF-16 or Windows bytes, without its byte-order mark."""
    from charset_normalizer import from_bytes

    for signature, advice in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"Cannot read {name}: it {advice}")
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # The library ranks by how much text looks like prose, and so would turn "Σx" into "Î£x".
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or _is_binary(str(match)):
        raise InputError(f"Cannot read {name}: it is binary, or text in an unusual encoding. {SAVE_AS}")
    return str(match).removeprefix("\ufeff")


def _is_binary(text: str) -> bool:
    # Some exports leave a stray control character in what is plainly text.
    start = text[:4096]
    return len(_CONTROL.findall(start)) > len(start) / 40

"""Plain data as a short word that can stand in an address."""

import base64
import json
import zlib
from typing import Any

from werkzeug.exceptions import BadRequest

from solver.tutoring.progress import Progress

MOST_BYTES = 200_000  # unpacked, so that a short address cannot swell into a huge problem


class DamagedLink(BadRequest):
    description = "This link is damaged. Perhaps only part of it was copied."


def pack(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpack(word: str) -> Any:
    unzip = zlib.decompressobj()
    try:
        text = unzip.decompress(base64.urlsafe_b64decode(word + "=="), MOST_BYTES)
        data = json.loads(text)
        json.dumps(data, ensure_ascii=False).encode()  # half of a surrogate pair could never be shown
    except (ValueError, zlib.error, RecursionError):
        raise DamagedLink from None
    if not unzip.eof:
        raise DamagedLink
    return data


def is_mapping_to(kind: type, data: object) -> bool:
    return isinstance(data, dict) and all(isinstance(value, kind) for value in data.values())


def pack_progress(progress: Progress) -> str:
    parts = [progress.answers, progress.hints, progress.slips, progress.shown, progress.only]
    return pack(parts) if any(parts) else ""


def unpack_progress(word: str) -> Progress:
    if not word:
        return Progress()
    match unpack(word):
        case [answers, hints, slips, shown, list(only)] if all(isinstance(name, str) for name in only):
            if all(map(is_mapping_to, (str, int, str, int), (answers, hints, slips, shown))):
                return Progress(answers, hints, slips, shown, only)
    raise DamagedLink

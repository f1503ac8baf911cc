"""A statement as a token in an address, so that a restart, a reload or a second tab loses nothing.

Only what is too long for an address stays on the server, on a shelf of fixed size.
"""

import hashlib
from collections import OrderedDict
from threading import Lock

from werkzeug.exceptions import Gone

from solver.problem.options import OPTIONS
from solver.web.packing import MOST_BYTES, DamagedLink, is_mapping_to, pack, unpack
from solver.web.statement import Statement

_LONGEST_TOKEN = 4000
_SHELF_BYTES = 64_000_000
_SHELVED = "~"  # which no packed word begins with


class Shelf:
    """When it is full, whatever has gone longest unused is dropped."""

    def __init__(self, room: int = _SHELF_BYTES) -> None:
        self._room, self._lock = room, Lock()
        self._held: OrderedDict[str, tuple[Statement, int]] = OrderedDict()

    def put(self, statement: Statement) -> str:
        written = repr(statement).encode()
        key = _SHELVED + hashlib.sha256(written).hexdigest()[:32]
        with self._lock:
            self._held[key] = statement, len(written)
            self._held.move_to_end(key)
            while len(self._held) > 1 and sum(size for _, size in self._held.values()) > self._room:
                self._held.popitem(last=False)
        return key

    def get(self, key: str) -> Statement:
        with self._lock:
            if key not in self._held:
                raise Gone(
                    "This data was too long to travel in a link, and the tutor no longer holds it. "
                    "Paste or upload it again."
                )
            self._held.move_to_end(key)
            return self._held[key][0]


_shelf = Shelf()


def token_for(statement: Statement) -> str:
    contents = statement.contents
    if len(contents or b"") + len(repr((statement.options, statement.words))) < MOST_BYTES // 10:
        text = None if contents is None else contents.decode("latin-1")  # a letter for each byte
        token = pack([statement.name, text, statement.options, statement.words, statement.seed])
        if len(token) <= _LONGEST_TOKEN:
            return token
    return _shelf.put(statement)


def is_shelved(token: str) -> bool:
    return token.startswith(_SHELVED)


def statement_in(token: str) -> Statement:
    if is_shelved(token):
        return _shelf.get(token)
    match unpack(token):
        case [str(name), str() | None as text, options, words, str(seed)] if is_mapping_to(str, words):
            contents = None if text is None else text.encode("latin-1", "replace")
            return Statement(name, contents, None if options is None else _options(options), words, seed)
    raise DamagedLink


def _options(unpacked: dict[str, list[str]]) -> dict[str, tuple[str, ...]]:
    def is_valid(name: str, typed: list[str]) -> bool:
        if name not in OPTIONS or not typed or not all(isinstance(text, str) for text in typed):
            return False
        return not OPTIONS[name].choices or typed[0] in OPTIONS[name].choices

    if not is_mapping_to(list, unpacked) or not all(is_valid(*option) for option in unpacked.items()):
        raise DamagedLink
    return {name: tuple(typed) for name, typed in unpacked.items()}

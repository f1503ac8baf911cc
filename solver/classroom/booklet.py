"""Everybody's worksheets in one PDF, to print on both sides.

pypdf's own merging keeps every page in memory, which for 2,000 students is over 600 MB. So here each
student's objects are renumbered and written out at once, and only the file's index waits for the end.
"""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject, NameObject

_CATALOGUE, _PAGES = 1, 2  # the numbers of the booklet's own two objects


def print_copy(worksheet: bytes) -> bytes:
    """Without tags and links, and with an even number of pages, so that the next starts on a new sheet."""
    copy, buffer = PdfWriter(), BytesIO()
    for page in PdfReader(BytesIO(worksheet)).pages:
        copy.add_page(page, excluded_keys=("/Annots", "/StructParents", "/Tabs"))
    if len(copy.pages) % 2:
        copy.add_blank_page()
    copy.write(buffer)
    return buffer.getvalue()


def bind(target: Path, print_copies: Iterable[bytes]) -> None:
    with target.open("wb") as booklet:
        booklet.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        starts: dict[int, int] = {}  # where each object is in the file, by its number
        branches, page_count = [], 0
        for copy in print_copies:
            reader, shift = PdfReader(BytesIO(copy)), _PAGES + len(starts)
            pages: Any = reader.root_object["/Pages"]
            branches.append(b"%d 0 R" % (pages.indirect_reference.idnum + shift))
            page_count += pages["/Count"]
            pages[NameObject("/Parent")] = IndirectObject(_PAGES - shift, 0, reader)  # shifted with the rest
            for number in range(1, int(str(reader.trailer["/Size"]))):
                starts[number + shift] = _write_object(
                    booklet, number + shift, _shifted(reader.get_object(number), shift)
                )
        tree = b"<< /Type /Pages /Count %d /Kids [%s] >>" % (page_count, b"\n".join(branches))
        starts[_PAGES] = _write_object(booklet, _PAGES, tree)
        starts[_CATALOGUE] = _write_object(
            booklet, _CATALOGUE, b"<< /Type /Catalog /Pages %d 0 R >>" % _PAGES
        )
        _write_index(booklet, [starts[number] for number in sorted(starts)])


def _shifted(item: Any, shift: int) -> bytes:
    """The object as it is written, with each of its references moved on by `shift`."""

    def move_references(container: Any) -> None:
        for key, value in list(container.items()):
            if isinstance(value, IndirectObject):
                container[key] = IndirectObject(value.idnum + shift, 0, value.pdf)
            elif isinstance(value, dict | list):
                move_references(value)

    if isinstance(item, dict | list):
        move_references(item)
    item.write_to_stream(buffer := BytesIO())
    return buffer.getvalue()


def _write_object(booklet: BinaryIO, number: int, body: bytes) -> int:
    start = booklet.tell()
    booklet.write(b"%d 0 obj\n%s\nendobj\n" % (number, body))
    return start


def _write_index(booklet: BinaryIO, starts: list[int]) -> None:
    index, size = booklet.tell(), len(starts) + 1
    booklet.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
    booklet.writelines(b"%010d 00000 n \n" % start for start in starts)
    booklet.write(
        b"trailer\n<< /Size %d /Root %d 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (size, _CATALOGUE, index)
    )

"""Short ways to state what a table should hold."""

from collections.abc import Iterable, Mapping
from io import BytesIO

from openpyxl import Workbook

from solver.reading import Field, Table


def shown(field: Field) -> str:
    """Numbers with spaces between them, labels with slashes, and _ for a missing value."""
    values = field.numbers() if field.is_numeric else field.labels()
    return (" " if field.is_numeric else "/").join("_" if value is None else str(value) for value in values)


def contents(table: Table) -> dict[str, str]:
    return {field.heading: shown(field) for field in table.fields}


def workbook(
    sheets: Mapping[str, Iterable[Iterable[object]]], formats: Mapping[str, str] | None = None
) -> bytes:
    """`formats` gives number formats by column letter."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(list(row))
        for letter, number_format in (formats or {}).items():
            for cell in sheet[letter]:
                cell.number_format = number_format
    return saved(book)


def saved(book: Workbook) -> bytes:
    stream = BytesIO()
    book.save(stream)
    return stream.getvalue()

"""Files as people really save them, read into a table of exact numbers.

`pipeline` names the stages. What cannot be read for certain is refused, never guessed in silence.
"""

from solver.reading.field import Field
from solver.reading.files import decode, read_file, read_stream
from solver.reading.headings import split_heading
from solver.reading.numerals import read_number
from solver.reading.pipeline import read_grid, read_table, table_from_columns, table_from_rows
from solver.reading.table import LeftOut, Table
from solver.reading.timeline import Timeline

__all__ = [
    "Field",
    "LeftOut",
    "Table",
    "Timeline",
    "decode",
    "read_file",
    "read_grid",
    "read_number",
    "read_stream",
    "read_table",
    "split_heading",
    "table_from_columns",
    "table_from_rows",
]

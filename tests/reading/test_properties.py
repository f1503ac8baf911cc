"""Random tables read back as they were written, and random text gives a result or a refusal."""

import csv
from contextlib import suppress
from decimal import Decimal
from io import StringIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading.tables import workbook

from solver.errors import InputError
from solver.reading import read_grid, read_number, read_table, split_heading

quick = settings(derandomize=True, deadline=None, database=None, max_examples=300)

HEADINGS = ["x", "Score", "Cost ($1,000)", "Net sales", "Rate (%)", "Température (°C)"]
NAMES = ["North", "New York", "Lee, Ann", "São Paulo", "West"]
FRAGMENTS = [
    *["0", "1", "25", "1,234", "4.280", "2,5", "2020", "1/2/2024", "Jan", "Q1", "²", "٣"],
    *["x", "y", "kg", "NA", "Total", "Mean", "Σ", "sep=", "($1,000)", "Source:", "---", "## ", "<dbl>"],
    *'-−.,;|"()$%e=:#',
    *"\n\n\n\n\n\n,,,   \t\r\u00a0\x0c",
    *["  ", "\x1b[0m"],
]
fragments = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)
cells = st.lists(st.sampled_from(FRAGMENTS), max_size=2).map("".join) | st.integers(0, 20).map(str)
grids = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)),
    st.lists(st.lists(cells, max_size=5), max_size=7),
    st.sampled_from([",", ";", "\t", " ", "   ", "|"]),
)


def written(number: Decimal, style: dict[str, str]) -> str:
    digits = f"{abs(number):,f}".translate({ord(","): style["thousands"], ord("."): style["point"]})
    text = style["money"].format(digits)
    return style["negative"].format(text) if number < 0 else text


def as_file(rows: list[list[str]], form: str, chance: Random) -> bytes:
    if form == "workbook":
        return workbook({"Data": rows})
    if form == "aligned":
        pad = chance.choice([str.ljust, str.rjust])
        text = "\n".join("   ".join(pad(cell, 20) for cell in row) for row in rows)
    elif form == "markdown":
        text = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    else:
        stream = StringIO()
        quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        csv.writer(
            stream, delimiter=form, quoting=quoting, lineterminator=chance.choice(["\n", "\r\n"])
        ).writerows(rows)
        text = stream.getvalue()
    return text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def check_round_trip(form: str, seed: int) -> None:
    chance = Random(seed)
    point, thousands = chance.choice([(".", ""), (".", ","), (",", ""), (",", "."), (",", "\u00a0")])
    style = {"point": point, "thousands": thousands, "money": chance.choice(["{}", "{}", "${}", "{} €"])}
    style["negative"] = chance.choice(["-{}", "−{}", "({})"])
    headings = chance.sample(HEADINGS, chance.randint(2, 4))
    height = chance.randint(6, 12)
    # The first column's places show the decimal mark. Without that a table may be truly ambiguous.
    places = [chance.choice([1, 2, 4]), *(chance.randint(0, 4) for _ in headings[1:])]
    columns = [
        [Decimal(chance.randint(-size // 4, size)).scaleb(-count) for _ in range(height)]
        for count in places
        for size in [10 ** chance.randint(2, 7)]
    ]
    rows = [headings, *([written(number, style) for number in row] for row in zip(*columns, strict=True))]
    if chance.random() < 0.2:
        rows = [list(row) for row in zip(*rows, strict=True)]
    else:
        if chance.random() < 0.3:
            rows = [[chance.choice(NAMES) if index else "Place", *row] for index, row in enumerate(rows)]
        if chance.random() < 0.3:
            rows.append(["Total", *rows[1][1:]])
        if chance.random() < 0.3:
            rows.insert(3, [])
    rows = chance.choice([[], [["Table 3: Sales, by year"], []], [["Homework"]]]) + rows
    rows += chance.choice([[], [[], ["Source: Census, 2020"]], [["Figures are rounded"]]])

    # Between commas, 1.234 beside "2,5" is truly ambiguous.
    decimal = "comma" if form == point == "," and thousands == "." else None
    table = read_table(as_file(rows, form, chance), decimal=decimal)
    fields = [field for field in table.fields if field.is_numeric]

    assert [field.heading for field in fields] == headings
    assert [list(map(str, field.numbers())) for field in fields] == [list(map(str, c)) for c in columns]


@pytest.mark.parametrize("form", [",", ";", "\t", "|", "aligned", "markdown", "workbook"])
def test_random_tables_in_random_styles(form: str) -> None:
    for seed in range(20 if form == "workbook" else 80):
        check_round_trip(form, seed)


@quick
@given(st.decimals(-(10**12), 10**12, places=3))
def test_numbers_read_back(number: Decimal) -> None:
    assert read_number(f"{number:,f}") == read_number(f"{number:e}") == number


@quick
@given(fragments | st.text())
def test_any_text_is_a_number_or_refused(text: str) -> None:
    split_heading(text)
    with suppress(InputError):
        assert read_number(text).is_finite()


@quick
@given(grids | fragments | st.text() | st.binary())
def test_any_file_is_a_table_or_refused(data: str | bytes) -> None:
    with suppress(InputError):
        read_grid(data, "a file")
        table = read_table(data)
        for field in table.fields:
            assert isinstance(field.name + field.unit, str)
            assert len(field.labels()) == len(table.rows)
            with suppress(InputError):
                field.timeline()
            with suppress(InputError):
                assert len(field.numbers()) == len(table.rows)

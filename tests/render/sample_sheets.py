"""Sheets built by hand, with every kind of block."""

from decimal import Decimal

from solver.engine.nodes import MINUS, PLUS, Fence, Letters, Number, Over, Radical, joined, raised, row
from solver.engine.notation import notation
from solver.plots.model import Dots, Label, Path, Plot
from solver.sheets.model import (
    Blank,
    Bullets,
    Emphasis,
    Equation,
    Figure,
    Item,
    Key,
    Math,
    Paragraph,
    Section,
    Sheet,
    Side,
    Space,
    Table,
    TableColumn,
)

AWKWARD = 'O\'Brien & José <b>$5</b> 10% #1 a_b {x} ~ \\input{secret} ^^5c "q" </style> 価格 😀'


def number(digits):
    return Number(Decimal(digits))


def cells(*numbers):
    return tuple((Math(number(digits)),) for digits in numbers)


def sheet_of(*blocks, title="Airline cost"):
    return Sheet(title, "Worked solution", blocks)


def plot(label="Passengers"):
    shapes = (
        Path("area", (((30, 90), (60, 60), (60, 90)),)),
        Path("axis", (((30, 10), (30, 90), (190, 90)),)),
        Path("carried on", (((30, 80), (190, 20)),)),
        Dots("dot", ((60, 72), (110, 46), (160, 35))),
        Label("title", 110, 105, label, "middle"),
        Label("title", 20, 50, "ŷ", "middle", italic=True, rotation=90),
    )
    return Plot(200, 110, "Cost rises with passengers.", shapes)


SQUARES = row(notation("Σx²"), MINUS, Over(raised(Fence(notation("Σx")), number(2)), notation("n")))
SLOPE = Equation(
    (
        Side("", notation("b_1")),
        Side("=", Over(notation("Σ(X − X̄)(Y − Ȳ)"), SQUARES)),
        Side("=", Over(number("68.745"), number("1689"))),
        Side("≈", number("0.04070")),
    ),
    boxed="result",
    unit="$1,000 per passenger",
)
ERROR = Equation(
    (
        Side("", notation("s_e²")),
        Side("=", raised(Fence(Radical(Over(notation("Σ(y − ŷ)²"), notation("n − 2")))), number(2))),
        Side("=", row(notation("x̄ + ȳ + Ŷ + Ȳ + X̄"), PLUS, Radical(notation("MSE")))),
        Side("=", Blank()),
    )
)
LONG_LINE = Equation(
    (
        Side("", notation("ŷ")),
        Side(
            "=",
            joined((row(number(f"{term}234.5678"), notation(f"x_{term}")) for term in range(1, 31)), PLUS),
        ),
    )
)
WIDE_FRACTION = Equation((Side("", notation("r")), Side("=", Over(LONG_LINE.sides[1].content, number(7)))))
SUMS = Table(
    (Emphasis("Table 1.", strong=True), " The sums"),
    (
        TableColumn(("Flight",), (("First",), ("Second",), ("Last",)), align="left"),
        TableColumn(
            ("Number of passengers",),
            cells("61", "1063", "7"),
            notation("x"),
            ((Math(notation("Σx")), " = ", Math(number(930))),),
        ),
        TableColumn(("Residual",), cells("0.227", "-12.5", "3"), notation("y − ŷ")),
    ),
    gap_after=2,
    notes=(("Some rows are left out.",),),
    stub=1,
)
PRINTOUT = Table(
    ("Regression Statistics",),
    (
        TableColumn((), (("R Square",), ("Observations",)), align="left"),
        TableColumn((), (("0.8991", Key(1)), ("12", Key(99)))),
    ),
    style="printout",
)
TO_FILL_IN = Table(
    ("Complete the table",),
    (
        TableColumn((), cells("3", "4"), notation("X")),
        TableColumn((), ((Blank(),), (Blank(),)), notation("X²"), (("Σ = ", Blank(4)),)),
    ),
    style="to fill in",
)


def big_table(columns, rows):
    stub = TableColumn(("Row",), tuple((f"row {index}",) for index in range(rows)), align="left")
    numbers = (
        TableColumn((f"Heading {at}",), cells(*(f"{at + 1}00{index}.25" for index in range(rows))))
        for at in range(columns)
    )
    return Table(("Many numbers",), (stub, *numbers), stub=1)


def everything(words="Least squares"):
    """Every block, with `words` wherever a user's text can go."""
    slope = Item(
        1,
        ("Find the slope ", Math(notation("b_1"))),
        (
            Paragraph(("The ", Emphasis("slope"), f" comes from {words}.")),
            SLOPE,
            Paragraph(("Each passenger adds ", Emphasis("$40.70", strong=True), "."), "reading"),
        ),
    )
    named = Equation((Side("", notation("y")), Side("=", Letters(words))), "all", words, (words,))
    headed = Table(
        (words,), (TableColumn((words,), ((words,),), align="left"), TableColumn((words,), cells(1)))
    )
    tones = (
        Paragraph((f"A {tone}: ", Math(notation("ŷ − ȳ + x̄"))), tone) for tone in ("note", "warning", "small")
    )
    blocks = (
        Section("1", (words,), (SUMS, slope, Item(2, (words,), (ERROR, named), "wrong"), *tones)),
        Section("2", ("Output",), (PRINTOUT, headed, Figure((words,), (plot(words), plot())), LONG_LINE)),
        Section(
            "(a)",
            ("What is the slope?",),
            (TO_FILL_IN, Bullets(((words,),)), Space(2, True)),
            "3 marks",
            True,
        ),
    )
    return Sheet(words, "Worked solution", blocks, (words,), (("Name", ""), ("Class", words)), words)

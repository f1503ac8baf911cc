import pytest
from reading.tables import contents

from solver.errors import InputError
from solver.reading import read_table

XY = {"x": "1 2 4", "y": "3 4 8"}
DATA = "x,y\n1,3\n2,4\n4,8\n"
NAMED = "name,x,y\nAnn,1,3\nBo,2,4\nCy,4,8\n"


@pytest.mark.parametrize(
    "text",
    [
        "x,y\r1,3\r2,4\r4,8",
        "x, y,\n1, 3,\n\n2, 4,\n4, 8,\n,,\n",
        ",,\n,x,y\n,1,3\n,2,4\n,4,8",
        "sep=:\nx:y\n1:3\n2:4\n4:8",
        "x\t\ty\n1\t\t3\n2\t4\n4\t\t\t8",
        "```csv\n" + DATA + "```",
        "| x | y |\n|:-:|--:|\n| **1** | 3 |\n| 2 | 4 |\n| 4 | 8 |",
        "x | y\n--|--\n1 | 3\n2 | 4\n4 | 8",
        "+---+---+\n| x | y |\n+---+---+\n| 1 | 3 |\n| 2 | 4 |\n| 4 | 8 |\n+---+---+",
        "Table 12.1 Costs, by flight\nx   y\n--- ---\n1   3\n2   4\n4   8\nSource: FAA, 2019",
        "x\u00a0y\n1\u00a03\n2\u00a04\n4\u00a08",
        "# x y\n1 3\n2 4\n4 8",
        "Sales report, 2020\nx;y\n1;3\n2;4\n4;8",
        "Name: Ann Lee\nClass,4\n\n" + DATA + "\nCollected in May, 2020",
        "# Exported: 2018-02-20\n# Source: a shop\n" + DATA,
        "Values,\n" + DATA,
        '"","x","y"\n"1",1,3\n"2",2,4\n"5",4,8',
        '"x","y"\n"1",1,3\n"2",2,4\n"5",4,8',
        "  x y\n1 1 3\n2 2 4\n3 4 8",
        ",x,y\n0,1,3\n1,2,4\n2,4,8",
        "x,y,,,\n1,3,,slope,1.4\n2,4,,,\n4,8,,,",
        "x,y,x,y\n1,3,4,8\n2,4,,",
        "Exercise 4\nx 1 2 4\ny 3 4 8",
        "x,1,2\ny,3,4\n\nx,4\ny,8",
        "x: 1, 2, 4\ny: 3, 4, 8",
        "x = [1,2,4]\ny = [3,4,8]",
        "x <- c(1, 2, 4)\ny <- c(3, 4, 8)",
        "(1, 3), (2, 4), (4, 8)",
        "x,y\n-,-\n1,3\n2,4\n4,8",
        'x,y\n\'1,="3"\n\'2,="4"\n\'4,="8"',
        "x y\n1 1 3\n2 2 4\n3 4 8",
        "> head(d)\n  x y\n1 1 3\n2 2 4\n3 4 8\n> ",
        "##   x y\n## 1 1 3\n## 2 2 4\n## 3 4 8",
        "# A tibble: 3 × 2\n      x     y\n  <dbl> <dbl>\n1     1     3\n2     2     4\n3     4     8",
        "x y\n1 3\n2 4\n4 8\na. Find the line.\nb. Predict y when x = 6.\nPage 4",
        "12.6 Use the data to find the line.\nx 1 2 4\ny 3 4 8",
        "| $x$ | 1 | 2 | 4 |\n|--|--|--|--|\n| _y_ | $3$ | 4 | 8 |",
        DATA + ",\nSUMMARY OUTPUT,\n,\nRegression Statistics,\nMultiple R,0.99\nObservations,3",
        "x,y,,Slope,1.7\n1,3,,Intercept,1\n2,4,,r,0.98\n4,8,,,",
    ],
)
def test_layouts_of_one_table(text: str) -> None:
    table = read_table(text)
    assert contents(table) == XY
    assert list(table.rows) == [1, 2, 3]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Number of seats Cost ($1,000)\n61 4.280\n63 4.080",
            {"Number of seats": "61 63", "Cost ($1,000)": "4.280 4.080"},
        ),
        (
            "Number of  Cost\nSeats      ($1,000)\n61         4.2\n63         4.0",
            {"Number of Seats": "61 63", "Cost ($1,000)": "4.2 4.0"},
        ),
        ('Ads,Cost\n,"($1,000)"\n1,3\n2,4', {"Ads": "1 2", "Cost ($1,000)": "3 4"}),
        ("Mass,Price,Age\nkg,$,-\n1,3,5\n2,4,6", {"Mass (kg)": "1 2", "Price ($)": "3 4", "Age": "5 6"}),
        (
            "City Pop Rent\nNew York 8.4 3,100\nBoston 0.7 2,800",
            {"City": "New York/Boston", "Pop": "8.4 0.7", "Rent": "3100 2800"},
        ),
        (
            "           mpg wt\nMazda RX4 21.0  3\nFiat 128  22.8  2\nValiant   18.0  4",
            {"Column 1": "Mazda RX4/Fiat 128/Valiant", "mpg": "21.0 22.8 18.0", "wt": "3 2 4"},
        ),
        ("Month Sales\nJan 2020 5\nFeb 2020 7", {"Month": "Jan 2020/Feb 2020", "Sales": "5 7"}),
        ("x   y   z\n1   3   4\n2       5\n4   8   9", {"x": "1 2 4", "y": "3 _ 8", "z": "4 5 9"}),
        ("x       y\n1 200   3,5\n950     1,0", {"x": "1200 950", "y": "3.5 1.0"}),
        ("Name;x\nLee, A;1,5\nWu, B;2,5", {"Name": "Lee, A/Wu, B", "x": "1.5 2.5"}),
        ('"g" "y"\n"1" "a" 3\n"2" "b" 4', {"g": "a/b", "y": "3 4"}),
        ("Country,2019,2020\nA,1,3\nB,2,4", {"Country": "A/B", "2019": "1 2", "2020": "3 4"}),
        (
            "North,1,3\nEast,2,4\nWest,4,8",
            {"Column 1": "North/East/West", "Column 2": "1 2 4", "Column 3": "3 4 8"},
        ),
        (",Sales\n2010,3\n2011,4", {"Column 1": "2010 2011", "Sales": "3 4"}),
        ("Ad spend ($) 1 2 4\nNet sales 3 4 8", {"Ad spend ($)": "1 2 4", "Net sales": "3 4 8"}),
        ("Month,Jan,Feb,Mar\nSales,3,4,8", {"Month": "Jan/Feb/Mar", "Sales": "3 4 8"}),
        (
            "Pupil,A,B,C,D\nHours,1,2,4,5\nScore,3,4,8,7",
            {"Pupil": "A/B/C/D", "Hours": "1 2 4 5", "Score": "3 4 8 7"},
        ),
        ("Cost ($1,000),Seats\n4.2,61\n4.0,63", {"Cost ($1,000)": "4.2 4.0", "Seats": "61 63"}),
        ("Number of Seats Cost\n61 4\n63 5", {"Number of Seats": "61 63", "Cost": "4 5"}),
        ("Shop,Sales\nShop 1,200\nShop 2,300", {"Shop": "Shop 1/Shop 2", "Sales": "200 300"}),
        ("Shop Sales\nEast 1,200\nWest 2,300", {"Shop": "East/West", "Sales": "1200 2300"}),
        ("x y\n− 1 3\n− 2 4", {"x": "-1 -2", "y": "3 4"}),
        ("x,,y\n1,,3\n2,,4", {"x": "1 2", "y": "3 4"}),
        ("x,y\nNA,NA\n2,4\n5,7", {"x": "_ 2 5", "y": "_ 4 7"}),
    ],
)
def test_headings_and_labels(text: str, expected: dict[str, str]) -> None:
    assert contents(read_table(text)) == expected


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (DATA + "Total,15", [4]),
        (DATA + "Σx = 7,Σy = 15", [4]),
        (DATA + "\nTOTALS:,99\nMean,5\nn,3", [4, 5, 6]),
        (DATA + "Σx,Σy\n7,15", [4, 5]),
        (DATA + "7,15,Total", [4]),
        ("x y\n1 3\n2 4\n4 8\nTotal 7 15", [4]),
        ("x,1,2,4,Total\ny,3,4,8,15", [4]),
        ("x,y\n1,3\n2,4\nSubtotal,7\n4,8", [3]),
        ("x,y\n1,3\n# checked twice\n2,4\nx,y\n4,8", [2, 4]),
        (NAMED + "Average,2.3,5\nSD,1.5,2.6", [4, 5]),
        (NAMED + "Total for the class,7,15", [4]),
        ("name,x,y\nTotal,7,15\nAnn,1,3\nBo,2,4\nCy,4,8", [1]),
        (",x,y,remark\n,1,3,ok\n,2,4,ok\n,4,8,ok\nMean,2,5,ok", [4]),
    ],
)
def test_rows_left_out_keep_the_numbers_of_the_file(text: str, rows: list[int]) -> None:
    table = read_table(text)
    assert [left.row for left in table.left_out] == rows
    assert list(table.rows) == [row for row in range(1, 4 + len(rows)) if row not in rows]
    assert XY.items() <= contents(table).items()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (DATA + "7,15", "Row 4 equals the sums"),
        ("x,y\n1,3\n2,4\n3,5\n2,4", "Row 4 equals the means"),
        (NAMED + ",2.33,5", "Row 4 equals the means"),
        ("lot,x,y\nP,1,3\nQ,2,4\nR,4,8\nS,5,9", "Row 4 is labelled “S”"),
        (NAMED + "Total Recall,5,9", "Row 4 is labelled “Total Recall”"),
        (NAMED + "Max,5,9", "Row 4 is labelled “Max”"),
        ("firm,x,y\nBP,1,3\nTotal,2,4\nShell,4,8\nEni,5,5", "Row 2 is labelled “Total”"),
        ("price,state\n1,Good\n2,Poor\n5,Good\n9,Average", "Row 4 is labelled “Average”"),
        ("1,3\n2,4\n4,8\n5,7", "no headings"),
        (DATA + "5,7\nSource: a survey", "below the table is not read as data: “Source: a survey”"),
    ],
)
def test_doubtful_rows_stay_with_a_note(text: str, note: str) -> None:
    table = read_table(text)
    assert (len(table.rows), table.left_out) == (4, ())
    assert note in " ".join(table.notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,y\n10,900\n20,1,200", "Row 2, “20,1,200”, has 3 cells"),
        ("x,y\n1,2,5\n2,3,7\n3,4,1", "Row 1, “1,2,5”, has 3 cells"),
        ("x y\n10 1 200\n20 1 500", "Row 1, “10 1 200”, has 3 cells"),
        ("x y z\n1 3 4\n2 5\n4 8 9", "Line 3, “2 5”"),
        ('x,y\n1,"3\n2,4\n4,8', "quotation mark"),
        (DATA + "\na,b\n5,6\n7,8", "second table starts at line 6.*--range"),
        ("x,y,,x,y\n1,3,,5,7\n2,4,,8,13", "side by side.*--range"),
    ],
)
def test_ambiguous_layouts_are_refused(text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_table(text)


@pytest.mark.parametrize("cell_range", ["B3:C6", "$b$3:$c$6", "C6:B3"])
def test_a_range_counts_blank_lines(cell_range: str) -> None:
    assert contents(read_table("a,b,c\n\n9,x,y\n9,1,3\n9,2,4\n9,4,8\n9,9,9", cell_range=cell_range)) == XY


@pytest.mark.parametrize(
    ("options", "option"),
    [
        ({"cell_range": "A1"}, "range"),
        ({"cell_range": "F1:G9"}, "range"),
        ({"sheet": "Data"}, "sheet"),
        ({"decimal": "dot"}, "decimal"),
    ],
)
def test_unusable_options(options: dict[str, str], option: str) -> None:
    with pytest.raises(InputError) as refusal:
        read_table(DATA, **options)
    assert refusal.value.option == option

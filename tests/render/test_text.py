from render.sample_sheets import AWKWARD, SUMS, WIDE_FRACTION, big_table, everything, sheet_of

from solver.render.text import COLUMNS, text
from solver.render.text_table import length


def test_a_table_is_aligned_on_the_point():
    assert text(sheet_of(SUMS)).splitlines()[4:] == [
        "Table 1. The sums",
        "────────────────────────────",
        "         Number of",
        "        passengers  Residual",
        "Flight           x     y − ŷ",
        "────────────────────────────",
        "First           61     0.227",
        "Second       1,063   −12.5",
        "⋮                ⋮     ⋮",
        "Last             7     3",
        "────────────────────────────",
        "          Σx = 930",
        "────────────────────────────",
        "Some rows are left out.",
    ]


def test_no_line_is_too_long():
    for sheet in (everything(AWKWARD), everything("x" * 200), sheet_of(big_table(30, 2), WIDE_FRACTION)):
        assert max(map(length, text(sheet).splitlines())) <= COLUMNS


def test_a_figure_is_described():
    assert "[Cost rises with passengers.]" in text(everything())


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in text(everything("red\x1b[31m"))

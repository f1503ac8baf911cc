import pytest
from render.sample_sheets import LONG_LINE, SQUARES, WIDE_FRACTION, number

from solver.engine.linear import as_text
from solver.engine.nodes import Fence, Over, Radical, row
from solver.engine.notation import notation
from solver.render.boxes import AXIS, lay_out
from solver.render.breaking import pieces, slashed
from solver.render.spelling import is_flat


@pytest.mark.parametrize(
    ("node", "flat"),
    [(notation("Σ(y − ŷ)²"), True), (notation("s_e²"), False), (SQUARES, False), (Radical(number(2)), False)],
)
def test_only_what_stacks_needs_a_picture(node, flat):
    assert is_flat(node) == flat


def test_a_fraction_is_centred_on_a_bar_at_the_height_of_a_minus_sign():
    box = lay_out(Over(number(930), number(2)))
    top, bottom = box.ink()[0]
    assert top.y > AXIS > bottom.y + 0.66
    assert bottom.x - top.x == pytest.approx(0.495)
    assert {y for _, y in box.ink()[1][0].points} == {AXIS}


def test_a_root_covers_what_is_under_it():
    inside, root = lay_out(SQUARES), lay_out(Radical(SQUARES))
    end_x, end_y = root.ink()[1][0].points[-1]
    assert end_x >= root.ink()[0][0].x + inside.width
    assert end_y > inside.up


def test_brackets_stretch_only_around_something_tall():
    assert not lay_out(Fence(number(3))).ink()[1]
    assert sum(stroke.crescent for stroke in lay_out(Fence(SQUARES)).ink()[1]) == 2


def test_a_bar_is_drawn_above_its_letter():
    small, capital = (lay_out(notation(symbol)) for symbol in ("x̄", "Ȳ"))
    assert (small.ink()[0][0].text, capital.ink()[0][0].text) == ("x", "Y")
    assert 0.48 < small.ink()[1][0].points[0][1] < 0.66 < capital.ink()[1][0].points[0][1]


def test_a_long_sum_breaks_before_its_signs_and_loses_nothing():
    whole = LONG_LINE.sides[1].content
    parts = pieces(whole, 16)
    assert row(*parts) == whole
    assert [as_text(part)[:3] for part in parts[1:]] == [" + "] * 29


def test_a_fraction_too_wide_to_scale_takes_a_slash():
    text = "".join(map(as_text, pieces(WIDE_FRACTION.sides[1].content, 16)))
    assert text == f"({as_text(LONG_LINE.sides[1].content)})/7"


def test_a_slash_keeps_the_meaning():
    assert as_text(slashed(Over(notation("SSE"), notation("n − 2")))) == "SSE/(n − 2)"
    assert not is_flat(slashed(Over(SQUARES, number(2))))

import pytest

from solver.plots.scale import named_scale, round_scale


@pytest.mark.parametrize(
    ("values", "kind", "labels", "unit"),
    [
        ((61, 97), "measure", "60 70 80 90 100", ""),
        ((-0.28, 0.3), "measure", "−0.4 −0.2 0 0.2 0.4", ""),
        ((0.00004, 0.00007), "measure", "0.00004 0.00005 0.00006 0.00007", ""),
        ((1400, 3800), "measure", "1,000 2,000 3,000 4,000", ""),
        ((2e9, 9e9), "measure", "2 4 6 8 10", "in billions"),
        ((1e100, 5e100), "measure", "1 2 3 4 5", "in units of 10¹⁰⁰"),
        ((1e-100, 5e-100), "measure", "1 2 3 4 5", "in units of 10⁻¹⁰⁰"),
        ((1000000001, 1000000004), "measure", "1,000,000,000 1,000,000,002 1,000,000,004", ""),
        ((4, 4), "measure", "3.6 3.8 4.0 4.2 4.4", ""),
        ((2010, 2011), "time", "2010 2011", ""),
        ((0, 2), "count", "0 1 2", ""),
    ],
)
def test_ticks_are_round(values, kind, labels, unit):
    scale = round_scale(values, 150, upright=False, kind=kind)
    assert (" ".join(scale.labels), scale.unit) == (labels, unit)
    assert all(0 < scale.share(value) < 1 for value in values)


def test_months_are_named_at_a_steady_stride():
    names = {month: f"Month {month}" for month in range(1, 25)}
    assert named_scale([1, 24], 200, names).ticks == (1, 7, 13, 19)
